#include "library/runtime/observer.hpp"
#include "library/runtime/traced_variables.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string_view>

namespace sweep::runtime {
namespace {

const sweep_tracing::Frame* innermost = nullptr;
std::vector<TracedVariable> locals;
std::vector<TracedVariable> globals;

} // namespace

const sweep_tracing::Frame* innermost_frame() {
    return innermost;
}

std::vector<TracedVariable>& local_variables() {
    return locals;
}

std::vector<TracedVariable>& global_variables() {
    return globals;
}

} // namespace sweep::runtime

namespace sweep_tracing {
namespace {

namespace runtime = sweep::runtime;

bool is_filling(unsigned char byte) {
    return std::memchr(fill_bytes, byte, sizeof fill_bytes) != nullptr;
}

void write_letter(char letter, Writer& out) {
    char text[8] = {letter};
    if (letter == '\n' || letter == '\t' || letter == '\r') {
        std::snprintf(text, sizeof text, "\\%c", letter == '\n' ? 'n' : letter == '\t' ? 't' : 'r');
    } else if (letter < ' ' || letter > '~') {
        std::snprintf(text, sizeof text, "\\x%02x", static_cast<unsigned char>(letter));
    }
    out.word(text);
}

} // namespace

Frame::Frame(const char* in_file)
    : file(in_file), caller(runtime::innermost), depth(caller == nullptr ? 1 : caller->depth + 1),
      first_variable(runtime::locals.size()) {
    runtime::innermost = this;
}

Frame::~Frame() {
    runtime::locals.resize(first_variable);
    if (runtime::Observer* observer = runtime::observer()) {
        observer->leaves();
    }
    runtime::innermost = caller;
}

void Frame::at(int number, int variables) {
    statement = number;
    runtime::locals.resize(first_variable + variables);
    if (runtime::Observer* observer = runtime::observer()) {
        observer->reaches(*this);
    }
}

bool Frame::test(bool outcome) {
    if (runtime::Observer* observer = runtime::observer()) {
        observer->tested(outcome);
    }
    return outcome;
}

void Frame::see(int /*place*/, int /*variable*/, ...) {}

void Frame::keep(int place, int variable, const void* address, Show show) {
    const std::size_t index = first_variable + place;
    runtime::locals.resize(std::max(runtime::locals.size(), index + 1));
    runtime::TracedVariable& known = runtime::locals[index];
    if (known.number != variable || known.address != address) {
        known = {variable, address, show};
    }
}

void Global::keep(const char* file, int variable, const void* address, Show show) {
    runtime::globals.push_back({variable, address, show, file});
}

void Writer::word(const char* more) {
    for (; *more != '\0' && length + 1 < static_cast<int>(sizeof text); ++more) {
        text[length++] = *more;
    }
}

void Writer::number(long long value) {
    char digits[24];
    std::snprintf(digits, sizeof digits, "%lld", value);
    word(digits);
}

void Writer::real(double value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%g", value);
    word(digits);
}

void Writer::show_signed(const void* value, Writer& out) {
    const int number = *static_cast<const int*>(value);
    const auto byte = static_cast<unsigned char>(number);
    if (is_filling(byte) && static_cast<unsigned>(number) == byte * 0x01010101U) {
        out.word("?");
    } else {
        out.number(number);
    }
}

void Writer::show_bool(const void* value, Writer& out) {
    const unsigned char byte = *static_cast<const unsigned char*>(value);
    out.word(byte > 1 ? "?" : byte == 1 ? "true" : "false");
}

void Writer::show_char(const void* value, Writer& out) {
    const char letter = *static_cast<const char*>(value);
    if (is_filling(static_cast<unsigned char>(letter))) {
        out.word("?");
        return;
    }
    out.word("'");
    write_letter(letter, out);
    out.word("'");
}

void Writer::letters(const char* first, std::size_t count, bool is_array) {
    size = depth_ == 0 ? static_cast<int>(count) : size;
    // A text in GBK may start with such a byte too, but it has an end.
    if (is_array && is_filling(static_cast<unsigned char>(first[0])) &&
        std::memchr(first, '\0', count) == nullptr) {
        word("?");
        return;
    }
    word("\"");
    for (std::size_t index = 0; index < count && (!is_array || first[index] != '\0'); ++index) {
        if (length > room) {
            word("...");
            break;
        }
        write_letter(first[index], *this);
    }
    word("\"");
}

// Each compiler ends the signature with the value, and then with brackets of its own.
void Writer::enumerator(const char* signature, long long value) {
    std::string_view name = signature;
    name = name.substr(0, name.find_last_of("]>"));
    name = name.substr(name.find_last_of(" <)") + 1);
    const std::size_t colons = name.rfind("::");
    if (colons == std::string_view::npos || colons == 0) {
        number(value);
        return;
    }
    for (const char letter : name.substr(name.find_last_of(':', colons - 1) + 1)) {
        write_letter(letter, *this);
    }
}

void Writer::open(long long count) {
    size = depth_++ == 0 ? static_cast<int>(count) : size;
    word("{");
}

void Writer::close() {
    --depth_;
    word("}");
}

bool Writer::item(const char* name, const void* value, Show show) {
    if (show == nullptr || std::string_view(text, length).ends_with("...")) {
        return false;
    }
    word(text[length - 1] == '{' ? "" : ", ");
    if (length > room - 20 && *name == '\0') {
        word("...");
        return false;
    }
    if (*name != '\0' && depth_ == 1) {
        word(name);
        word(" = ");
    }
    show(value, *this);
    return true;
}

void Writer::items(const void* first, std::size_t count, std::size_t item_size, Show show) {
    const char* bytes = static_cast<const char*>(first);
    open(static_cast<long long>(count));
    for (std::size_t index = 0; index < count && item("", bytes + index * item_size, show);) {
        ++index;
    }
    close();
}

} // namespace sweep_tracing
