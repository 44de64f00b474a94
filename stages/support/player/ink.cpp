#include "player/ink.hpp"

namespace sweep::player {

// Characters beyond ASCII are given in UTF-8, and then in GBK.
bool is_frame(const std::string& character) {
    if (character.size() == 1) {
        return contains("|[]()", character);
    }
    return character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95") ||
           character.starts_with("\xA9") || character == "\xEF\xBD\x9C" || character == "\xA3\xFC";
}

bool is_spacing(const std::string& character) {
    return is_frame(character) || contains(" \t:", character) || character == "\xE3\x80\x80" ||
           character == "\xA1\xA1";
}

std::optional<int> digit_of(const std::string& character) {
    for (const std::string zero : {"0", "\xEF\xBC\x90", "\xA3\xB0", "\xE2\x91\x9F", "\xA2\xD8"}) {
        const int value = character.back() - zero.back();
        const std::size_t shared = zero.size() - 1;
        if (character.size() == zero.size() && character.compare(0, shared, zero, 0, shared) == 0 &&
            value >= 0 && value <= 9) {
            return value;
        }
    }
    return std::nullopt;
}

Spread spread_out(const std::string& line, int wide) {
    constexpr int tab = 8;
    Spread spread;
    for (const std::string& character : characters_of(line)) {
        if (!is_spacing(character)) {
            spread.ink.push_back({character, spread.width});
        }
        spread.width += character == "\t"      ? tab - spread.width % tab
                        : character.size() > 1 ? wide
                                               : 1;
    }
    return spread;
}

Lines characters_in(const std::vector<Ink>& ink, std::size_t from, std::size_t to) {
    Lines characters;
    for (std::size_t at = from; at < to; ++at) {
        characters.push_back(ink[at].character);
    }
    return characters;
}

} // namespace sweep::player
