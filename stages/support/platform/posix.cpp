// Linux and macOS.
#include "platform/platform.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <sys/prctl.h>
#endif

namespace sweep::platform {
namespace {

[[noreturn]] void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + std::strerror(errno));
}

Crash crash_of(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return Crash::bad_address;
    case SIGFPE:
        return Crash::arithmetic;
    case SIGABRT:
        return Crash::aborted;
    case SIGKILL:
    case SIGXCPU:
    case SIGXFSZ:
        return Crash::killed;
    default:
        return Crash::other;
    }
}

// The loader names a missing function in the linker's spelling, such as _ZN5sweep4helpEv.
std::string with_readable_name(const std::string& complaint) {
    const std::size_t start = complaint.rfind(" _Z");
    if (start == std::string::npos) {
        return complaint;
    }
    char* name = abi::__cxa_demangle(&complaint[start + 1], nullptr, nullptr, nullptr);
    std::string readable = name == nullptr ? complaint : complaint.substr(0, start + 1) + name;
    std::free(name);
    return readable;
}

// Runs in the child, between fork and exec.
void detach_from_console(int output) {
    setpgid(0, 0);
#ifndef __APPLE__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // Ctrl-C no longer reaches it
#endif
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
}

const std::string* last_words = nullptr;

void say_last_words() {
    mute_standard_output(false);
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, last_words->data(), last_words->size());
    _exit(crash_status);
}

} // namespace

std::vector<std::string> start(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

bool is_windows() {
    return false;
}

std::string program_path() {
    std::string path(4096, '\0');
#ifdef __APPLE__
    auto size = static_cast<std::uint32_t>(path.size());
    const bool found = _NSGetExecutablePath(path.data(), &size) == 0;
#else
    const bool found = readlink("/proc/self/exe", path.data(), path.size() - 1) > 0;
#endif
    if (!found) {
        fail("cannot find the running program");
    }
    path.resize(path.find('\0'));
    return path;
}

std::string environment(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

void set_environment(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 1);
}

std::string user_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!environment(name).empty()) {
            return environment(name);
        }
    }
    return "";
}

void sleep_milliseconds(int milliseconds) {
    const timespec time{milliseconds / 1000, milliseconds % 1000 * 1'000'000L};
    nanosleep(&time, nullptr);
}

void print(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

std::optional<std::string> read_line() {
    std::string line;
    for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
        if (letter == EOF) {
            return line.empty() ? std::nullopt : std::optional(line);
        }
        line += static_cast<char>(letter);
    }
    return line;
}

bool shows_colour() {
    return isatty(STDOUT_FILENO) == 1 && environment("TERM") != "dumb";
}

bool owns_console() {
    return false;
}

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

void mute_standard_output(bool muted) {
    static const int original = dup(STDOUT_FILENO);
    static const int nowhere = open("/dev/null", O_WRONLY);
    std::fflush(stdout);
    dup2(muted ? nowhere : original, STDOUT_FILENO);
}

std::string load_module(const std::string& path, const char* function) {
    void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* address = module == nullptr ? nullptr : dlsym(module, function);
    if (address == nullptr) {
        return with_readable_name(dlerror());
    }
    reinterpret_cast<void (*)()>(address)();
    return "";
}

char* share_file(const std::string& path, std::size_t size) {
    const int file = open(path.c_str(), O_RDWR | O_CLOEXEC);
    void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) {
        fail("cannot map " + path);
    }
    close(file);
    return static_cast<char*>(memory);
}

void limit_memory(int megabytes) {
    const rlim_t bytes = static_cast<rlim_t>(megabytes) << 20U;
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_AS, &limit);
}

Process::Process(const std::vector<std::string>& command, const std::string& output) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);

    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC;
    const int file = output.empty() ? -1 : open(output.c_str(), flags, 0600);
    if (!output.empty() && file < 0) {
        fail("cannot write " + output);
    }
    process_ = fork();
    if (process_ < 0) {
        fail("cannot start " + command[0]);
    }
    if (process_ == 0) {
        if (file >= 0) {
            detach_from_console(file);
        }
        execvp(words[0], words.data());
        std::perror(words[0]);
        _exit(127);
    }
    if (file >= 0) {
        family_ = process_;
        close(file);
    }
}

Process::~Process() {
    if (family_ != 0) {
        kill(-static_cast<pid_t>(family_), SIGKILL);
    }
    if (!exit_) {
        kill(static_cast<pid_t>(process_), SIGKILL);
        waitpid(static_cast<pid_t>(process_), nullptr, 0);
    }
}

std::optional<Exit> Process::wait(int milliseconds) {
    constexpr int pause = 2;
    for (int waited = 0; !exit_ && waited <= milliseconds; waited += pause) {
        int status = 0;
        if (waitpid(static_cast<pid_t>(process_), &status, WNOHANG) != process_) {
            sleep_milliseconds(pause);
        } else if (WIFSIGNALED(status)) {
            exit_ = Exit{128 + WTERMSIG(status), crash_of(WTERMSIG(status))};
        } else {
            exit_ = Exit{WEXITSTATUS(status)};
        }
    }
    return exit_;
}

std::optional<double> Process::cpu_seconds() const {
#ifndef __APPLE__
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process_), &clock) == 0 &&
        clock_gettime(clock, &time) == 0) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
#endif
    return std::nullopt;
}

std::optional<double> Process::megabytes() const {
    std::ifstream sizes("/proc/" + std::to_string(process_) + "/statm");
    double mapped_pages = 0;
    double resident_pages = 0;
    if (!(sizes >> mapped_pages >> resident_pages)) {
        return std::nullopt;
    }
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1U << 20U);
}

} // namespace sweep::platform
