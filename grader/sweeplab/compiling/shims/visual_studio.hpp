// Read before a student's file that did not compile as it was. It supplies what Visual Studio
// does without being asked: standard headers that come with others, and the _s functions.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace sweeplab_shims {

// The _s scanners take a size after each buffer, where the standard ones take only pointers.
template <typename Argument>
auto unless_size(Argument argument) {
    if constexpr (std::is_integral_v<Argument>) {
        return std::tuple<>();
    } else {
        return std::tuple<Argument>(argument);
    }
}

} // namespace sweeplab_shims

using errno_t = int;

// A pause costs no time in a check.
inline void Sleep(unsigned long /*milliseconds*/) {}

template <typename... Arguments>
int sscanf_s(const char* text, const char* format, Arguments... arguments) {
    return std::apply(std::sscanf, std::tuple_cat(std::tuple(text, format),
                                                  sweeplab_shims::unless_size(arguments)...));
}

template <typename... Arguments>
int scanf_s(const char* format, Arguments... arguments) {
    return std::apply(
        std::scanf, std::tuple_cat(std::tuple(format), sweeplab_shims::unless_size(arguments)...));
}

template <typename... Arguments>
int printf_s(const char* format, Arguments... arguments) {
    return std::apply(std::printf, std::tuple(format, arguments...));
}

template <typename... Arguments>
int sprintf_s(char* buffer, std::size_t size, const char* format, Arguments... arguments) {
    return std::apply(std::snprintf, std::tuple(buffer, size, format, arguments...));
}

template <std::size_t size, typename... Arguments>
int sprintf_s(char (&buffer)[size], const char* format, Arguments... arguments) {
    return sprintf_s(&buffer[0], size, format, arguments...);
}

inline errno_t strncpy_s(char* buffer, std::size_t size, const char* text, std::size_t most) {
    const std::size_t length = std::min(std::strlen(text), most);
    if (length >= size) {
        std::abort(); // as Visual Studio's does
    }
    std::memcpy(buffer, text, length);
    buffer[length] = '\0';
    return 0;
}

template <std::size_t size>
errno_t strncpy_s(char (&buffer)[size], const char* text, std::size_t most) {
    return strncpy_s(&buffer[0], size, text, most);
}

inline errno_t strcpy_s(char* buffer, std::size_t size, const char* text) {
    return strncpy_s(buffer, size, text, size);
}

template <std::size_t size>
errno_t strcpy_s(char (&buffer)[size], const char* text) {
    return strcpy_s(&buffer[0], size, text);
}

inline errno_t strcat_s(char* buffer, std::size_t size, const char* text) {
    const std::size_t used = std::strlen(buffer);
    return strcpy_s(buffer + used, size - used, text);
}

template <std::size_t size>
errno_t strcat_s(char (&buffer)[size], const char* text) {
    return strcat_s(&buffer[0], size, text);
}

inline char* strtok_s(char* text, const char* separators, char** context) {
    return strtok_r(text, separators, context);
}
