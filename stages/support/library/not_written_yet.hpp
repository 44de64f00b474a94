// The placeholder in the starter files. This file is given: do not edit it.
#pragma once

namespace sweep {

[[noreturn]] void stop_as_not_written();

// Marks a function that you have still to write. Delete the call when you write it.
// It takes the function's parameters only so that the compiler sees them used.
template <typename... Unused>
[[noreturn]] void not_written_yet(const Unused&...) {
    stop_as_not_written();
}

} // namespace sweep
