#pragma once

#include <iostream>
#include <optional>
#include <string>

inline void try_lines(std::optional<int> (*parse_age)(const std::string& line)) {
    for (const std::string line : {"19", " 7 ", "", "old", "19 20", "19x", "99999999999"}) {
        const std::optional<int> age = parse_age(line);
        std::cout << '"' << line << "\" -> " << (age ? std::to_string(*age) : "std::nullopt")
                  << '\n';
    }
}
