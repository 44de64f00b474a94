#include "try_lines.hpp"

#include <sstream>

std::optional<int> parse_age(const std::string& line) {
    std::istringstream input(line);
    int age = 0;
    char leftover = ' ';
    if (!(input >> age)) {
        return std::nullopt;
    }
    if (input >> leftover) {
        return std::nullopt;
    }
    return age;
}

int main() {
    try_lines(parse_age);
}
