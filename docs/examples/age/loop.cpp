#include "try_lines.hpp"

#include <climits>

std::optional<int> parse_age(const std::string& line) {
    const char* text = line.c_str();
    int at = 0;
    while (text[at] == ' ') {
        ++at;
    }
    const int first_digit = at;
    long long age = 0;
    while (text[at] >= '0' && text[at] <= '9' && age <= INT_MAX) {
        age = age * 10 + (text[at] - '0');
        ++at;
    }
    if (at == first_digit || age > INT_MAX) {
        return std::nullopt;
    }
    while (text[at] == ' ') {
        ++at;
    }
    if (text[at] != '\0') {
        return std::nullopt;
    }
    return static_cast<int>(age);
}

int main() {
    try_lines(parse_age);
}
