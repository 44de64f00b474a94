#include "referee/crashes.hpp"

#include "common/files.hpp"

#include <algorithm>
#include <cctype>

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
    {"[] index out of bounds", "fault.container"},
    {"out of bounds", "fault.array"},
    {"buffer-overflow", "fault.array"},
    {"buffer-underflow", "fault.array"},
    {"_M_is_engaged", "fault.empty-optional"},
    {"disengaged value", "fault.empty-optional"},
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

// A report of the form "file:line: ..." begins with the file's path, or for assert() with the
// program's name. A print with no newline stands just before that.
std::size_t path_start(const std::string& line, const std::string& source_name) {
    constexpr std::size_t longest_path = 1000;
    for (std::size_t end = line.find(':'); end != std::string::npos;
         end = line.find(':', end + 1)) {
        const bool number_follows = std::isdigit(static_cast<unsigned char>(line[end + 1])) != 0;
        for (std::size_t start = end - std::min(end, longest_path); number_follows && start < end;
             ++start) {
            const std::string path = line.substr(start, end - start);
            const bool is_source =
                path == source_name || (path.starts_with('/') &&
                                        path.ends_with('/' + source_name) && !contains(path, " "));
            if (is_source || file_exists(path)) {
                return std::min(
                    {start, line.rfind("suite-", start), line.rfind("tracer: ", start)});
            }
        }
    }
    return 0;
}

// Where the student's prints end and such a report begins.
std::size_t report_start(const std::string& output, const std::string& source_name) {
    std::size_t start = output.size();
    for (const char* opening :
         {"=================================================================", "AddressSanitizer:D",
          "terminate called", "libc++abi:", "Run-Time Check", "Assertion failed"}) {
        start = std::min(start, output.find(opening));
    }
    for (const char* middle : {"AddressSanitizer", "(total_mmaped", "runtime error:", "Assertion",
                               ": assertion ", "Hardening assertion", "_LIBCPP_ASSERT"}) {
        const std::size_t found = output.find(middle);
        if (found < start) {
            const std::size_t line = output.rfind('\n', found) + 1;
            const std::size_t near = std::max(line, found - std::min<std::size_t>(found, 4000));
            start = near + path_start(output.substr(near, found - near), source_name);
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
                    const std::string& source_name, std::size_t most_prints) {
    constexpr std::size_t most_read = 200'000;
    const std::size_t size = file_size(output_file);
    const std::string tail = read_file(output_file, most_read, size - std::min(size, most_read));
    const std::string report = tail.substr(report_start(tail, source_name));

    const std::string fault = fault_of(ending, report);
    Crash crash{{fault}};
    crash.prints = read_file(output_file, std::min(most_prints, size - report.size()));
    crash.hung = fault == "fault.time-out" || fault == "fault.flood" ||
                 fault == "fault.stack-overflow" || fault == "fault.memory";
    crash.overran =
        fault == "fault.array" || fault == "fault.container" || fault == "fault.bad-address";
    return crash;
}

} // namespace sweep
