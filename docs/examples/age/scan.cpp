#include "try_lines.hpp"

#include <climits>
#include <cstdio>

std::optional<int> parse_age(const std::string& line) {
    long long age = 0;
    char leftover = ' ';
    if (sscanf(line.c_str(), "%15lld %c", &age, &leftover) != 1) {
        return std::nullopt;
    }
    if (age < INT_MIN || age > INT_MAX) {
        return std::nullopt;
    }
    return static_cast<int>(age);
}

int main() {
    try_lines(parse_age);
}
