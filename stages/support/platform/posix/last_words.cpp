// Lets a crash end in plain words, on Linux and macOS.
#include "platform/platform.hpp"

#include <csignal>

#include <dlfcn.h>
#include <unistd.h>

namespace sweep::platform {
namespace {

const std::string* last_words = nullptr;

void say_last_words() {
    mute_standard_output(false);
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, last_words->data(), last_words->size());
    _exit(crash_status);
}

} // namespace

void explain_crashes(const std::string& words) {
    last_words = new std::string(words); // never freed: a destructor may be what crashes

    // After a stack overflow the handler needs a stack of its own.
    static char spare[1U << 16U];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = [](int) { say_last_words(); };
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        sigaction(signal, &action, nullptr);
    }

    // A sanitizer ends the program without a signal. GCC keeps UBSan in a library of its own.
    for (void* library : {RTLD_DEFAULT, dlopen("libubsan.so.1", RTLD_NOW | RTLD_NOLOAD)}) {
        if (void* set_callback = dlsym(library, "__sanitizer_set_death_callback")) {
            reinterpret_cast<void (*)(void (*)())>(set_callback)(say_last_words);
        }
    }
}

} // namespace sweep::platform
