// Windows, with MSVC or MinGW.
#include "platform/platform.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <crtdbg.h>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

namespace sweep::platform {
namespace {

constexpr DWORD share_freely = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Text that is not UTF-8, such as a message in a file saved as GBK, is in the system's code page.
std::wstring widen(const std::string& text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    int length =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size);
    if (length == 0) {
        length = MultiByteToWideChar(CP_ACP, 0, text.data(), size, wide.data(), size);
    }
    wide.resize(length);
    return wide;
}

std::string narrow(const std::wstring& wide, UINT code_page = CP_UTF8) {
    const int size = static_cast<int>(wide.size());
    std::string text(4 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(code_page, 0, wide.data(), size, text.data(), 4 * size, nullptr,
                                    nullptr));
    return text;
}

std::string complaint(const std::string& what) {
    return what + ": Windows error " + std::to_string(GetLastError());
}

HANDLE handle(std::intptr_t value) {
    return reinterpret_cast<HANDLE>(value); // NOLINT(performance-no-int-to-ptr)
}

// Quotes one argument so that CommandLineToArgvW gives it back unchanged.
std::wstring quoted(const std::wstring& word) {
    std::wstring result = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        if (letter == L'"') {
            result.append(backslashes + 1, L'\\');
        }
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        result += letter;
    }
    return result.append(backslashes, L'\\') + L'"';
}

HANDLE open_for_child(const std::wstring& path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE file = CreateFileW(path.c_str(), access, share_freely, &inherited, creation, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        throw std::runtime_error(complaint("cannot open " + narrow(path)));
    }
    return file;
}

Crash crash_of(DWORD code) {
    constexpr DWORD fail_fast = 0xC0000409; // how the newer C runtime aborts
    constexpr DWORD first_error_status = 0x80000000;
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return Crash::bad_address;
    case EXCEPTION_STACK_OVERFLOW:
        return Crash::stack_overflow;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
        return Crash::arithmetic;
    case 3: // how the older one does
    case fail_fast:
        return Crash::aborted;
    default:
        return code >= first_error_status && code != MAXDWORD ? Crash::other : Crash::none;
    }
}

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

HANDLE new_job(DWORD limit_flags, SIZE_T memory = 0) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = limit_flags;
    limits.ProcessMemoryLimit = memory;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace

std::vector<std::string> start(int /*argc*/, char** /*argv*/) {
    if (IsDebuggerPresent() == FALSE) {
        forbid_dialogs();
    }
    // main's own arguments are in the ANSI code page, which cannot spell every path.
    int count = 0;
    LPWSTR* words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(narrow(words[index]));
    }
    LocalFree(words);
    return arguments;
}

bool is_windows() {
    return true;
}

std::string program_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return narrow(path);
}

std::string environment(const std::string& name) {
    std::wstring value(32768, L'\0');
    const auto size = static_cast<DWORD>(value.size());
    value.resize(GetEnvironmentVariableW(widen(name).c_str(), value.data(), size));
    return narrow(value);
}

void set_environment(const std::string& name, const std::string& value) {
    SetEnvironmentVariableW(widen(name).c_str(), widen(value).c_str());
}

std::string user_locale() {
    std::wstring name(LOCALE_NAME_MAX_LENGTH, L'\0');
    const int length =
        LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    name.resize(length > 0 ? length - 1 : 0);
    return narrow(name);
}

void sleep_milliseconds(int milliseconds) {
    Sleep(static_cast<DWORD>(milliseconds));
}

void print(const std::string& text) {
    std::fflush(stdout);
    const std::wstring wide = widen(text);
    DWORD written = 0;
    if (WriteConsoleW(GetStdHandle(STD_OUTPUT_HANDLE), wide.data(), static_cast<DWORD>(wide.size()),
                      &written, nullptr) != FALSE) {
        return;
    }
    // CTest and Visual Studio read a pipe in the console's code page.
    constexpr UINT simplified_chinese = 936;
    const std::string bytes =
        GetConsoleOutputCP() == simplified_chinese ? narrow(wide, simplified_chinese) : text;
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

std::optional<std::string> read_line() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(input, &mode) == FALSE) {
        std::string line;
        for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
            if (letter == EOF) {
                return line.empty() ? std::nullopt : std::optional(narrow(widen(line)));
            }
            line += static_cast<char>(letter);
        }
        return narrow(widen(line));
    }

    // Only the wide function reads what an input method types, whatever the code page.
    constexpr wchar_t control_z = 26;
    std::wstring line;
    while (line.empty() || line.back() != L'\n') {
        wchar_t letters[256];
        DWORD count = 0;
        if (ReadConsoleW(input, letters, 256, &count, nullptr) == FALSE || count == 0) {
            return std::nullopt;
        }
        line.append(letters, count);
    }
    if (line.front() == control_z) {
        return std::nullopt;
    }
    return narrow(line.substr(0, line.find_first_of(L"\r\n")));
}

bool shows_colour() {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(output, &mode) != FALSE &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
}

bool owns_console() {
    DWORD processes[2];
    DWORD mode = 0;
    return GetConsoleProcessList(processes, 2) == 1 &&
           GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != FALSE &&
           GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != FALSE;
}

void explain_crashes(const std::string& words) {
    last_words = new std::string(words); // never freed: a destructor may be what crashes
    ULONG spare_stack = 1U << 16U;       // for the handler, after a stack overflow
    SetThreadStackGuarantee(&spare_stack);
    std::signal(SIGABRT, [](int) { say_last_words(); });
}

void mute_standard_output(bool muted) {
    static const int original = _dup(1);
    static const int nowhere = _open("NUL", _O_WRONLY);
    std::fflush(stdout);
    _dup2(muted ? nowhere : original, 1);
}

std::string load_module(const std::string& path, const char* function) {
    std::wstring native = widen(path);
    for (wchar_t& letter : native) {
        letter = letter == L'/' ? L'\\' : letter;
    }
    HMODULE module = LoadLibraryW(native.c_str());
    FARPROC address = module == nullptr ? nullptr : GetProcAddress(module, function);
    if (address == nullptr) {
        return complaint("cannot load " + path);
    }
    reinterpret_cast<void (*)()>(address)();
    return "";
}

char* share_file(const std::string& path, std::size_t size) {
    HANDLE file = CreateFileW(widen(path).c_str(), GENERIC_READ | GENERIC_WRITE, share_freely,
                              nullptr, OPEN_EXISTING, 0, nullptr);
    HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READWRITE, 0, 0, nullptr);
    void* memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, size);
    if (memory == nullptr) {
        throw std::runtime_error(complaint("cannot map " + path));
    }
    CloseHandle(mapping);
    CloseHandle(file);
    return static_cast<char*>(memory);
}

void limit_memory(int megabytes) {
    HANDLE job = new_job(JOB_OBJECT_LIMIT_PROCESS_MEMORY, static_cast<SIZE_T>(megabytes) << 20U);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

Process::Process(const std::vector<std::string>& command, const std::string& output) {
    std::wstring line;
    for (const std::string& word : command) {
        line += (line.empty() ? L"" : L" ") + quoted(widen(word));
    }
    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    if (!output.empty()) {
        CloseHandle(open_for_child(widen(output), GENERIC_WRITE, CREATE_ALWAYS));
        streams.dwFlags = STARTF_USESTDHANDLES;
        streams.hStdInput = open_for_child(L"NUL", GENERIC_READ, OPEN_EXISTING);
        streams.hStdOutput = open_for_child(widen(output), FILE_APPEND_DATA, OPEN_EXISTING);
        streams.hStdError = open_for_child(widen(output), FILE_APPEND_DATA, OPEN_EXISTING);
    }
    PROCESS_INFORMATION child{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                       nullptr, &streams, &child) == FALSE) {
        throw std::runtime_error(complaint("cannot start " + command[0]));
    }
    process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
    if (!output.empty()) {
        HANDLE job = new_job(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
        AssignProcessToJobObject(job, child.hProcess);
        family_ = reinterpret_cast<std::intptr_t>(job);
        CloseHandle(streams.hStdInput);
        CloseHandle(streams.hStdOutput);
        CloseHandle(streams.hStdError);
    }
    ResumeThread(child.hThread);
    thread_ = reinterpret_cast<std::intptr_t>(child.hThread);
}

Process::~Process() {
    if (!exit_) {
        TerminateProcess(handle(process_), 1);
        WaitForSingleObject(handle(process_), INFINITE);
    }
    if (family_ != 0) {
        CloseHandle(handle(family_));
    }
    CloseHandle(handle(thread_));
    CloseHandle(handle(process_));
}

std::optional<Exit> Process::wait(int milliseconds) {
    if (WaitForSingleObject(handle(process_), static_cast<DWORD>(milliseconds)) == WAIT_OBJECT_0) {
        DWORD code = 0;
        GetExitCodeProcess(handle(process_), &code);
        exit_ = Exit{static_cast<int>(code), crash_of(code)};
    }
    return exit_;
}

std::optional<double> Process::cpu_seconds() const {
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    // Not GetProcessTimes, which under Wine gives the times of the process that asks.
    if (GetThreadTimes(handle(thread_), &created, &ended, &kernel, &user) == FALSE) {
        return std::nullopt;
    }
    const auto seconds = [](const FILETIME& time) {
        return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
    };
    return seconds(kernel) + seconds(user);
}

std::optional<double> Process::megabytes() const {
    PROCESS_MEMORY_COUNTERS memory{};
    if (K32GetProcessMemoryInfo(handle(process_), &memory, sizeof memory) == FALSE) {
        return std::nullopt;
    }
    return static_cast<double>(memory.WorkingSetSize) / (1U << 20U);
}

} // namespace sweep::platform
