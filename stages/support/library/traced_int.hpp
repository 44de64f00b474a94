// An int that knows the line it was written on. You need not read this, and must not edit it.
#pragma once

#include <type_traits>

namespace sweep {

// Where a function takes a TracedInt, pass an ordinary int. The checks can then tell you which
// of your lines used a cell or drew a number.
struct TracedInt {
    TracedInt(int number, int at_line = __builtin_LINE(), const char* in_file = __builtin_FILE());

    // C++ would not convert twice: from an object to an int, and from there to this.
    template <typename Object>
    requires std::is_class_v<Object> && std::is_convertible_v<const Object&, int>
    TracedInt(const Object& number, int at_line = __builtin_LINE(),
              const char* in_file = __builtin_FILE())
        : TracedInt(static_cast<int>(number), at_line, in_file) {}

    int value;
    int line;
    const char* file;
};

} // namespace sweep
