// What the player and the code inside a student's program tell each other.
#pragma once

namespace sweep::protocol {

// Environment variables.
constexpr const char* deal = "SWEEPLAB_DEAL";             // a number, from which the clock starts
constexpr const char* pipes = "SWEEPLAB_PIPES";           // "input output"; without it, the console
constexpr const char* unbuffered = "SWEEPLAB_UNBUFFERED"; // 1: a crash loses no output

// On this deal rand() crowds the mines together, so that high counts come up.
constexpr int crowded_deal = 999;

// Marks in the program's output.
constexpr const char* waiting = "\x1b_sweeplab: waiting\x1b\\";
constexpr const char* stuck = "\x1b_sweeplab: stuck\x1b\\";       // its reads fail, again and again
constexpr const char* reads_ahead = "\x1b_sweeplab: ahead\x1b\\"; // of its answer to this line
constexpr const char* cleared = "\x1b[2J";                        // as a terminal is told

} // namespace sweep::protocol
