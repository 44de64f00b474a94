// Child processes, on Linux and macOS.
#include "base/platform/platform.hpp"
#include "base/platform/posix/child.hpp"

#include <csignal>
#include <ctime>
#include <fstream>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#else
#include <sys/prctl.h>
#endif

namespace sweep::platform {
namespace {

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

void detach_from_console() {
    setpgid(0, 0);
#ifndef __APPLE__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // Ctrl-C no longer reaches it
#endif
    const rlimit no_core_file{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
}

#ifdef __APPLE__
std::optional<rusage_info_v2> usage_of(std::intptr_t process) {
    rusage_info_v2 usage{};
    const int failed = proc_pid_rusage(static_cast<int>(process), RUSAGE_INFO_V2,
                                       reinterpret_cast<rusage_info_t*>(&usage));
    return failed == 0 ? std::optional(usage) : std::nullopt;
}
#endif

} // namespace

Process::Process(const std::vector<std::string>& command, const std::string& output)
    : process_(start_child(command, output, detach_from_console)),
      family_(output.empty() ? 0 : process_) {}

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

#ifdef __APPLE__
std::optional<double> Process::cpu_seconds() const {
    const std::optional<rusage_info_v2> usage = usage_of(process_);
    mach_timebase_info_data_t tick{}; // a nanosecond only on Intel's processors
    if (!usage || mach_timebase_info(&tick) != KERN_SUCCESS) {
        return std::nullopt;
    }
    const auto ticks = static_cast<double>(usage->ri_user_time + usage->ri_system_time);
    return ticks * tick.numer / tick.denom / 1e9;
}

std::optional<double> Process::megabytes() const {
    const std::optional<rusage_info_v2> usage = usage_of(process_);
    if (!usage) {
        return std::nullopt;
    }
    return static_cast<double>(usage->ri_phys_footprint) / (1U << 20U);
}
#else
std::optional<double> Process::cpu_seconds() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process_), &clock) == 0 &&
        clock_gettime(clock, &time) == 0) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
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
#endif

} // namespace sweep::platform
