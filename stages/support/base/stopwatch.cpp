#include "base/stopwatch.hpp"

#include "base/files.hpp"

#include <chrono>

namespace sweep {
namespace {

constexpr double start_up_seconds = 60;
constexpr double limits_per_process = 20;

// Code that computes gets more of the processor than this, even on a very busy machine.
constexpr double most_share_while_waiting = 0.05;

// No stage needs this much. A slow machine runs out of time before a hoard reaches the limit.
constexpr double telling_growth_megabytes = 16;

// Too short to take much memory, so the system need not be asked.
constexpr double quick_call_seconds = 0.02;

double wall_clock() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(now).count();
}

} // namespace

Stopwatch::Stopwatch(const platform::Process& child, TimeLimits limits, double patience)
    : child_(child), limits_(limits), patience_(patience), started_(wall_clock()) {}

Stopwatch::Reading Stopwatch::read() const {
    const double wall = wall_clock() - started_;
    return {wall, child_.cpu_seconds().value_or(wall / 2)};
}

void Stopwatch::begin_call(Reading now) {
    call_ = now;
    call_megabytes_ = child_.megabytes().value_or(0);
}

std::optional<Ending::Kind> Stopwatch::overrun(Reading now) const {
    if (!call_) {
        return now.wall > start_up_seconds ? std::optional(Ending::waited) : std::nullopt;
    }
    const double cpu = now.cpu - call_->cpu;
    const double wall = now.wall - call_->wall;
    const bool has_spun = cpu > limits_.cpu_seconds * patience_;
    const double growth =
        has_spun || cpu > quick_call_seconds ? child_.megabytes().value_or(0) - call_megabytes_ : 0;
    if (growth > limits_.megabytes) {
        return Ending::swelled;
    }
    if (has_spun) {
        return growth > telling_growth_megabytes ? Ending::swelled : Ending::spun;
    }
    if (wall > limits_.wall_seconds * patience_ && cpu < wall * most_share_while_waiting) {
        return Ending::waited;
    }
    if (now.cpu > limits_.cpu_seconds * limits_per_process) {
        return Ending::too_slow;
    }
    if (now.wall > limits_.wall_seconds * limits_per_process) {
        return Ending::waited;
    }
    return std::nullopt;
}

Ending run_single_call(const Lines& command, TimeLimits limits, const std::string& output_file) {
    constexpr std::size_t most_output = 1'000'000;
    platform::Process child(command, output_file);
    Stopwatch stopwatch(child, limits, 1);
    // The memory that a program takes as it starts is no growth.
    if (const auto exit = child.wait(100)) {
        return {Ending::exited, *exit};
    }
    stopwatch.begin_call(stopwatch.read());
    while (true) {
        if (const auto exit = child.wait(2)) {
            return {Ending::exited, *exit};
        }
        if (file_size(output_file) > most_output) {
            return {Ending::flooded};
        }
        if (const auto overrun = stopwatch.overrun(stopwatch.read())) {
            return {*overrun};
        }
    }
}

} // namespace sweep
