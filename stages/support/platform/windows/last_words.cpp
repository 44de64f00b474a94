// Lets a crash end in plain words, and never in a dialog, on Windows.
#include "platform/platform.hpp"
#include "platform/windows/native.hpp"

#include <csignal>
#include <cstdlib>

#include <crtdbg.h>

namespace sweep::platform {
namespace {

const std::string* last_words = nullptr;

void say_last_words() {
    mute_standard_output(false);
    print(*last_words);
    TerminateProcess(GetCurrentProcess(), crash_status);
}

LONG WINAPI end_without_dialog(EXCEPTION_POINTERS* crash) {
    if (last_words != nullptr) {
        say_last_words();
    }
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

void forbid_dialogs() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter(end_without_dialog);
    _set_error_mode(_OUT_TO_STDERR);
#ifdef _MSC_VER
    _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
    for (const int report : {_CRT_WARN, _CRT_ERROR, _CRT_ASSERT}) {
        _CrtSetReportMode(report, _CRTDBG_MODE_FILE);
        _CrtSetReportFile(report, _CRTDBG_FILE_STDERR);
    }
#endif
}

void explain_crashes(const std::string& words) {
    last_words = new std::string(words); // never freed: a destructor may be what crashes
    ULONG spare_stack = 1U << 16U;       // for the handler, after a stack overflow
    SetThreadStackGuarantee(&spare_stack);
    std::signal(SIGABRT, [](int) { say_last_words(); });
}

} // namespace sweep::platform
