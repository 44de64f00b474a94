// Decides when a child process has had its time, and why it needed more.
#pragma once

#include "base/platform/platform.hpp"
#include "base/text.hpp"

#include <optional>

namespace sweep {

struct Ending {
    enum Kind { exited, spun, swelled, waited, too_slow, flooded };

    Kind kind;
    platform::Exit exit = {};
};

struct TimeLimits {
    double cpu_seconds;
    double wall_seconds;
    double megabytes = 512; // that one call may add, for systems that cap no memory
};

class Stopwatch {
public:
    // A call gets the share `patience` of the limits. All calls together get many times them.
    Stopwatch(const platform::Process& child, TimeLimits limits, double patience);

    struct Reading {
        double wall = 0;
        double cpu = 0;
    };

    Reading read() const;
    void begin_call(Reading now);
    void set_patience(double patience) { patience_ = patience; }
    std::optional<Ending::Kind> overrun(Reading now) const;

private:
    const platform::Process& child_;
    TimeLimits limits_;
    double patience_;
    double started_;
    std::optional<Reading> call_; // as it began; nothing before the first
    double call_megabytes_ = 0;
};

// Runs a process that makes a single call, with its output in that file. It has ended afterwards.
Ending run_single_call(const Lines& command, TimeLimits limits, const std::string& output_file);

} // namespace sweep
