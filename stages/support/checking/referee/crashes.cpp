#include "referee/crashes.hpp"

#include "common/files.hpp"

#include <algorithm>
#include <cstdlib>

namespace sweep {
namespace {

struct Sign {
    const char* words; // in the report of a sanitizer or a standard library
    const char* fault;
};

// The first that fits decides.
constexpr Sign signs[] = {
    {"stack-overflow", "fault.stack-overflow"},
    {"mmap_limit_mb", "fault.memory"},
    {"allocation-size-too-big", "fault.memory"},
    {"out of memory", "fault.memory"},
    {"out-of-memory", "fault.memory"},
    {"out of bounds", "fault.array"},
    {"buffer-overflow", "fault.array"},
    {"buffer-underflow", "fault.array"},
    {"_M_is_engaged", "fault.empty-optional"},
    {"empty optional", "fault.empty-optional"},
    {"empty()", "fault.container"},
    {"size()", "fault.container"},
    {"subscript out of range", "fault.container"},
    {"use-after-", "fault.dangling"},
    {"double-free", "fault.dangling"},
    {"division by zero", "fault.division"},
    {"AddressSanitizer: FPE", "fault.division"},
    {"integer overflow", "fault.int-overflow"},
    {"negation of", "fault.int-overflow"},
    {"not a valid value for type", "fault.no-value"},
    {"without being initialized", "fault.no-value"},
    {"null pointer", "fault.bad-address"},
    {"AddressSanitizer: SEGV", "fault.bad-address"},
    {"runtime error:", "fault.undefined"},
    {"AddressSanitizer", "fault.bad-address"},
};

// Where the student's prints end and such a report begins.
std::size_t report_start(const std::string& output) {
    std::size_t start = output.size();
    for (const char* opening :
         {"=========================", "AddressSanitizer", "(total_mmaped",
          "runtime error:", "Assertion", "terminate called", "libc++abi:", "Run-Time Check"}) {
        const std::size_t found = output.find(opening);
        if (found != std::string::npos) {
            start = std::min(start, output.rfind('\n', found) + 1);
        }
    }
    return start;
}

const char* fault_of_exit(const platform::Exit& exit) {
    switch (exit.crash) {
    case platform::Crash::none:
        return "fault.exit";
    case platform::Crash::bad_address:
        return "fault.bad-address";
    case platform::Crash::stack_overflow:
        return "fault.stack-overflow";
    case platform::Crash::arithmetic:
        return "fault.division";
    case platform::Crash::aborted:
        return "fault.abort";
    case platform::Crash::killed:
        return "fault.killed";
    default:
        return "fault.crash";
    }
}

std::string fault_of(const Ending& ending, const std::string& report) {
    for (const Sign& sign : signs) {
        if (contains(report, sign.words) && ending.kind != Ending::flooded) {
            return sign.fault;
        }
    }
    switch (ending.kind) {
    case Ending::spun:
        return "fault.time-out";
    case Ending::swelled:
        return "fault.memory";
    case Ending::waited:
        return "fault.waiting";
    case Ending::too_slow:
        return "fault.too-slow";
    case Ending::flooded:
        return "fault.flood";
    default:
        return fault_of_exit(ending.exit);
    }
}

} // namespace

Crash explain_crash(const Ending& ending, const std::string& output_file,
                    const std::string& source_name) {
    constexpr std::size_t most_read = 200'000;
    const std::size_t size = file_size(output_file);
    const std::string tail = read_file(output_file, most_read, size - std::min(size, most_read));
    const std::string report = tail.substr(report_start(tail));

    const std::string fault = fault_of(ending, report);
    Crash crash{{fault}};
    crash.prints = read_file(output_file, std::min<std::size_t>(2000, size - report.size()));
    crash.hung = fault == "fault.time-out" || fault == "fault.flood" ||
                 fault == "fault.stack-overflow" || fault == "fault.memory";
    crash.overran =
        fault == "fault.array" || fault == "fault.container" || fault == "fault.bad-address";

    // Where an endless thing happens to be stopped tells nothing, and differs from run to run.
    const std::size_t place = report.find(source_name + ':');
    if (place != std::string::npos && !crash.hung) {
        const int line = std::atoi(&report[place + source_name.size() + 1]);
        crash.place = {"fault.place", {{"file", source_name}, {"line", line}}};
    }
    return crash;
}

} // namespace sweep
