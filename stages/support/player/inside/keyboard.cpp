// The keyboard inside a program that is being played. Every way of reading takes from one line,
// as on a terminal, so the moment at which the program needs another line is known exactly.
#define SWEEPLAB_KEEP_NAMES
#include "clock.hpp"
#include "prelude.h"
#include "protocol.hpp"

#include <algorithm>
#include <cctype>
#include <cstdarg>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

namespace protocol = sweep::protocol;

constexpr int most_reads_in_vain = 20'000;
constexpr int typing_milliseconds = 2'000;

void attach(std::intptr_t pipe, int stream) {
#ifdef _WIN32
    _dup2(_open_osfhandle(pipe, _O_BINARY), stream);
#else
    dup2(static_cast<int>(pipe), stream);
#endif
}

class Keyboard : public std::streambuf {
public:
    Keyboard() {
        if (const char* pipes = std::getenv(protocol::pipes)) {
            char* second = nullptr;
            attach(static_cast<std::intptr_t>(std::strtoll(pipes, &second, 10)), 0);
            attach(static_cast<std::intptr_t>(std::strtoll(second, nullptr, 10)), 1);
            played_ = true;
        }
        const char* unbuffered = std::getenv(protocol::unbuffered);
        const bool buffered = played_ && (unbuffered == nullptr || *unbuffered != '1');
        std::setvbuf(stdout, nullptr, buffered ? _IOFBF : _IONBF, 1U << 13U);
        std::cin.rdbuf(this);
        std::cerr.rdbuf(std::cout.rdbuf());
        std::clog.rdbuf(std::cout.rdbuf());
    }

    bool ended() const { return ended_; }
    bool line_is_used_up() const { return at_ == line_.size(); }
    const char* rest() const { return line_.c_str() + at_; }
    void clear_screen() const { say(protocol::cleared); }
    void drop_line() { at_ = line_.size(); }

    int peek() {
        if (++reads_in_vain_ > most_reads_in_vain && played_) {
            say(protocol::stuck);
            std::_Exit(1);
        }
        if (line_is_used_up() && !ended_) {
            wait_for_line();
        }
        return line_is_used_up() ? EOF : static_cast<unsigned char>(line_[at_]);
    }

    int take() {
        const int letter = peek();
        skip(letter == EOF ? 0 : 1);
        return letter;
    }

    // A format that ends in a blank waits for a further line, so each answer would come one line
    // late. The player is told of that, and the program need not wait.
    bool is_spared_next_line() {
        const bool waits = played_ && line_.find_first_not_of(" \t\r\n", at_) == std::string::npos;
        if (waits) {
            say(protocol::reads_ahead);
            drop_line();
        }
        return waits;
    }

    void skip(std::size_t count) { at_ += count; }
    void put_back(int letter) { line_.insert(at_, 1, static_cast<char>(letter)); }

    int pauses = 0; // calls of _getch since the last line

private:
    void say(const char* mark) const {
        std::fputs(played_ ? mark : "", stdout);
        std::fflush(stdout);
    }

    void wait_for_line() {
        say(protocol::waiting);
        line_.clear();
        at_ = 0;
        while (!ended_ && (line_.empty() || line_.back() != '\n')) {
            const int letter = std::getchar();
            ended_ = letter == EOF;
            line_.append(ended_ ? 0 : 1, static_cast<char>(letter));
        }
        reads_in_vain_ = pauses = 0;
        sweeplab_pass_time(typing_milliseconds);
    }

    int_type underflow() override { return peek(); }
    int_type uflow() override { return take(); }
    std::streamsize showmanyc() override { return static_cast<int>(line_.size() - at_); }

    int_type pbackfail(int_type letter) override {
        if (letter != EOF) {
            put_back(letter);
            return letter;
        }
        return at_ == 0 ? EOF : static_cast<unsigned char>(line_[--at_]);
    }

    int sync() override {
        drop_line();
        return 0;
    }

    std::string line_;
    std::size_t at_ = 0;
    int reads_in_vain_ = 0;
    bool ended_ = false;
    bool played_ = false;
};

Keyboard& keyboard() {
    static Keyboard& only = *new Keyboard; // never freed: a destructor may still read
    return only;
}

[[maybe_unused]] const Keyboard& attached_before_main = keyboard();

// A string, for sscanf_s, read in the same way.
struct Text {
    const char* letters;

    int peek() const { return *letters == '\0' ? EOF : static_cast<unsigned char>(*letters); }
    const char* rest() const { return letters; }
    void skip(std::size_t count) { letters += count; }
    static bool is_spared_next_line() { return false; }
};

// Where the conversion that starts at this % has its last character.
const char* end_of_conversion(const char* start) {
    const char* end = start + 1 + std::strspn(start + 1, "*0123456789hlLjzt");
    if (*end == '[') {
        end += end[1] == '^' ? 2 : 1;
        return *end == '\0' ? nullptr : std::strchr(end + 1, ']');
    }
    return *end == '\0' ? nullptr : end;
}

// Does what scanf does, one conversion at a time, since any of them may need a new line.
// With `sized`, a size follows each buffer, as for scanf_s.
template <typename Source>
int scan(Source& source, const char* format, va_list places, bool sized) {
    int assigned = 0;
    int consumed = 0;
    const auto skip = [&](int count) {
        source.skip(static_cast<std::size_t>(count));
        consumed += count;
    };
    const auto skip_blanks = [&] {
        while (std::isspace(source.peek()) != 0) {
            skip(1);
        }
    };
    for (const char* at = format; *at != '\0'; ++at) {
        if (std::isspace(static_cast<unsigned char>(*at)) != 0) {
            const bool ends_format = at[std::strspn(at, " \t\r\n")] == '\0';
            if (ends_format && assigned > 0 && source.is_spared_next_line()) {
                break;
            }
            skip_blanks();
            continue;
        }
        const char* end = *at == '%' ? end_of_conversion(at) : at;
        if (end == nullptr) {
            break;
        }
        const bool converts = *at == '%' && *end != '%';
        const bool stores = converts && at[1] != '*';
        if (stores && *end == 'n') {
            *va_arg(places, int*) = consumed;
            at = end;
            continue;
        }
        if (converts && *end != 'c' && *end != ']') {
            skip_blanks();
        }
        if (source.peek() == EOF) {
            return assigned == 0 ? EOF : assigned;
        }
        const std::string piece = std::string(at, end + 1) + "%n";
        int used = -1;
        if (stores) {
            std::sscanf(source.rest(), piece.c_str(), va_arg(places, void*), &used);
        } else {
            std::sscanf(source.rest(), piece.c_str(), &used);
        }
        if (used < 0) {
            break;
        }
        if (stores && sized && std::strchr("cs]", *end) != nullptr) {
            static_cast<void>(va_arg(places, unsigned));
        }
        skip(used);
        assigned += stores ? 1 : 0;
        at = end;
    }
    return assigned;
}

int scan_file(void* file, const char* format, va_list places, bool sized) {
    return file == stdin ? scan(keyboard(), format, places, sized)
                         : std::vfscanf(static_cast<FILE*>(file), format, places);
}

std::string read_line(FILE* file, std::size_t most) {
    std::string line;
    while (line.size() < most && (line.empty() || line.back() != '\n')) {
        const int letter = sweeplab_fgetc(file);
        if (letter == EOF) {
            break;
        }
        line += static_cast<char>(letter);
    }
    return line;
}

char* copied(const std::string& line, char* buffer) {
    return static_cast<char*>(std::memcpy(buffer, line.c_str(), line.size() + 1));
}

} // namespace

#define RETURN_WITH_PLACES(call)                                                                   \
    va_list places;                                                                                \
    va_start(places, format);                                                                      \
    const int result = call;                                                                       \
    va_end(places);                                                                                \
    return result

extern "C" {

int sweeplab_scanf(const char* format, ...) {
    RETURN_WITH_PLACES(scan_file(stdin, format, places, false));
}

int sweeplab_scanf_s(const char* format, ...) {
    RETURN_WITH_PLACES(scan_file(stdin, format, places, true));
}

int sweeplab_fscanf(FILE* file, const char* format, ...) {
    RETURN_WITH_PLACES(scan_file(file, format, places, false));
}

int sweeplab_fscanf_s(void* file, const char* format, ...) {
    RETURN_WITH_PLACES(scan_file(file, format, places, true));
}

int sweeplab_sscanf_s(const char* text, const char* format, ...) {
    Text source{text};
    RETURN_WITH_PLACES(scan(source, format, places, true));
}

int sweeplab_getchar() {
    return keyboard().take();
}

int sweeplab_fgetc(FILE* file) {
    return file == stdin ? keyboard().take() : std::fgetc(file);
}

int sweeplab_ungetc(int letter, FILE* file) {
    if (file != stdin || letter == EOF) {
        return std::ungetc(letter, file);
    }
    keyboard().put_back(letter);
    return letter;
}

char* sweeplab_fgets(char* buffer, int size, FILE* file) {
    const std::string line = read_line(file, static_cast<std::size_t>(std::max(size, 1) - 1));
    return line.empty() ? nullptr : copied(line, buffer);
}

char* sweeplab_gets_s(char* buffer, std::size_t size) {
    const std::string line = read_line(stdin, std::string::npos);
    return line.empty() ? nullptr
                        : copied(line.substr(0, std::min(line.find('\n'), size - 1)), buffer);
}

long sweeplab_getline(char** buffer, std::size_t* size, FILE* file) {
    const std::string line = read_line(file, std::string::npos);
    *size = line.size() + 1;
    *buffer = copied(line, static_cast<char*>(std::realloc(*buffer, *size)));
    return line.empty() ? -1 : static_cast<long>(line.size());
}

// Mostly "press any key". A program that is not content with Enter gets the next real key.
int sweeplab_getch() {
    if (keyboard().pauses++ == 0) {
        return '\r';
    }
    int key = keyboard().take();
    while (key == '\n') {
        key = keyboard().take();
    }
    keyboard().skip(*keyboard().rest() == '\n' ? 1 : 0);
    return key;
}

int sweeplab_feof(FILE* file) {
    return file == stdin ? static_cast<int>(keyboard().ended()) : std::feof(file);
}

// Students are taught these three to throw the rest of a line away, which works on Windows.
int sweeplab_fflush(FILE* file) {
    return file == stdin ? keyboard().pubsync() : std::fflush(file);
}

void sweeplab_rewind(FILE* file) {
    file == stdin ? keyboard().drop_line() : std::rewind(file);
}

void sweeplab_setbuf(FILE* file, char* buffer) {
    file == stdin ? keyboard().drop_line() : std::setbuf(file, buffer);
}

int sweeplab_system(const char* command) {
    std::string words = command == nullptr ? "" : command;
    for (char& letter : words) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    if (words.find("cls") != std::string::npos || words.find("clear") != std::string::npos) {
        keyboard().clear_screen();
    }
    return 0;
}
}
