// What a traced call leaves behind: a run of events of one size. The recorder writes them as
// they happen, and read_trace turns them into steps.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sweep::trace {

struct Event {
    // What x, y and z hold follows each kind.
    enum Kind : std::uint8_t {
        none,     // the recording ends here
        at,       // statement, depth: a call has reached it, and deeper ones have ended
        value,    // variable, its size as a list; then `text`. It has changed since the last `at`
        tested,   // the outcome of the condition that has just run
        leave,    // the innermost call returns
        board,    // a board is first seen, or replaced: height, width; then `text` with its cells
        text,     // x bytes follow, in as many events as they fill
        look,     // row, column, whether an untraced function did it
        change,   // row, column, the new character
        draw,     // bound, the number drawn
        print,    // `text` follows: whether it went to the stream that the call was given
        stopped,  // the watch has stopped the call
        returned, // whether it used rand()
        full,     // there was no room for more
    };

    Kind kind = none;
    std::uint8_t file = 0; // among those traced
    std::uint16_t board_number = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
};

// The bytes of the events that a text fills.
constexpr std::size_t room_for_text(std::size_t size) {
    return (size + sizeof(Event) - 1) / sizeof(Event) * sizeof(Event);
}

// An endless call shows what repeats early on. One that ends must be followed to its end.
constexpr std::size_t short_recording = 40'000 * sizeof(Event);
constexpr std::size_t long_recording = 250'000 * sizeof(Event);

} // namespace sweep::trace
