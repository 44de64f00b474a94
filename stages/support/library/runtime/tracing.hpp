// What the traced copy of a stage's file calls: see source/traced_copy.hpp. A student waits while
// that compiles, so the templates here only say where a value is, and the library does the rest.
#pragma once

#include <cstddef>
#include <type_traits>

#ifdef _MSC_VER
#define SWEEP_SIGNATURE __FUNCSIG__
#else
#define SWEEP_SIGNATURE __PRETTY_FUNCTION__
#endif

// Outside namespace sweep, where the student's own names are.
namespace sweep_tracing {

// What GCC, Clang and MSVC put into every byte of a variable that is given no value.
constexpr unsigned char fill_bytes[] = {0xFE, 0xAA, 0xCC};

class Writer;
using Show = void (*)(const void* value, Writer& out);

template <typename T>
constexpr Show shower_of();

// Spells one value. Of a long list it keeps only a part.
class Writer {
public:
    static void show_signed(const void* value, Writer& out);
    static void show_bool(const void* value, Writer& out);
    static void show_char(const void* value, Writer& out);

    void number(long long value);
    void real(double value);
    void word(const char* text);
    void letters(const char* text, std::size_t size, bool is_array);
    void enumerator(const char* signature, long long value);
    void items(const void* first, std::size_t count, std::size_t item_size, Show show);

    void open(long long size);                                 // -1 for a struct
    bool item(const char* name, const void* value, Show show); // false once there is no room
    void close();

    template <typename T>
    void member(const char* name, const T& value) {
        constexpr Show show = shower_of<T>();
        item(name, __builtin_addressof(value), show);
    }

    static constexpr int room = 60;
    char text[4 * room] = {};
    int length = 0;
    int size = -1; // of the value, if it is a list

private:
    int depth_ = 0;
};

template <auto Value>
const char* signature_with() {
    return SWEEP_SIGNATURE;
}

// A stack or a queue keeps its items in a protected member.
template <typename Adapter>
struct ItemsOf : Adapter {
    static const auto& in(const Adapter& adapter) { return adapter.*&ItemsOf::c; }
};

template <typename T>
concept Struct = requires(const T& value, Writer& out) {
    value.sweep_show(out);
};
template <typename T>
concept Cell = requires(const T& value) {
    value.row + value.col;
};
template <typename T>
concept Pair = requires {
    typename T::second_type;
};
template <typename T>
concept Optional = requires(const T& value) {
    value.has_value(), *value;
};
template <typename T>
concept List = requires(const T& value) {
    typename T::value_type;
    value.size(), value.begin();
};
template <typename T>
concept Adapter = requires {
    typename T::container_type;
};
template <typename T>
concept Game = requires(const T& value) {
    value.safe_left;
};
template <typename T>
concept Level = requires(const T& value) {
    value.rows + value.cols + value.mine_count;
};

template <typename T>
void show_list(const T& list, Writer& out) {
    using Item = typename T::value_type;
    constexpr Show show = shower_of<Item>();
    if constexpr (requires { list.c_str(); } && sizeof(Item) == 1) {
        out.letters(list.data(), list.size(), false);
    } else if constexpr (requires { list.data() + 1; }) {
        out.items(list.data(), list.size(), sizeof(Item), show);
    } else {
        out.open(static_cast<long long>(list.size()));
        for (const Item& item : list) {
            if (!out.item("", __builtin_addressof(item), show)) {
                break;
            }
        }
        out.close();
    }
}

template <typename T>
void show_members(const T& value, Writer& out) {
    out.open(-1);
    if constexpr (Struct<T>) {
        value.sweep_show(out);
    } else if constexpr (Cell<T>) {
        out.member("row", value.row);
        out.member("col", value.col);
    } else if constexpr (Pair<T>) {
        out.member("", value.first);
        out.member("", value.second);
    } else if constexpr (Game<T>) {
        out.member("safe_left", value.safe_left);
    } else {
        out.member("rows", value.rows);
        out.member("cols", value.cols);
        out.member("mine_count", value.mine_count);
    }
    out.close();
}

template <typename T>
void show_value(const void* address, Writer& out) {
    const T& value = *static_cast<const T*>(address);
    if constexpr (std::is_floating_point_v<T>) {
        out.real(static_cast<double>(value));
    } else if constexpr (std::is_enum_v<T> && !std::is_convertible_v<T, int>) {
        const char* const names[] = {
            signature_with<static_cast<T>(0)>(), signature_with<static_cast<T>(1)>(),
            signature_with<static_cast<T>(2)>(), signature_with<static_cast<T>(3)>()};
        const auto number = static_cast<long long>(value);
        out.enumerator(number >= 0 && number < 4 ? names[number] : "", number);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.number(static_cast<long long>(value));
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        out.letters(value, std::extent_v<T>, true);
    } else if constexpr (std::is_array_v<T>) {
        constexpr Show show = shower_of<std::remove_extent_t<T>>();
        out.items(address, std::extent_v<T>, sizeof value[0], show);
    } else if constexpr (Optional<T> && !Struct<T>) {
        constexpr Show show = shower_of<std::remove_cvref_t<decltype(*value)>>();
        if (value.has_value() && show != nullptr) {
            show(__builtin_addressof(*value), out);
        } else {
            out.word(value.has_value() ? "..." : "std::nullopt");
        }
    } else if constexpr (List<T>) {
        show_list(value, out);
    } else if constexpr (Adapter<T>) {
        show_list(ItemsOf<T>::in(value), out);
    } else {
        show_members(value, out);
    }
}

// Null for what is not shown, such as a stream or a pointer.
template <typename Qualified>
constexpr Show shower_of() {
    using T = std::remove_cv_t<Qualified>;
    if constexpr (std::is_same_v<T, int>) {
        return Writer::show_signed;
    } else if constexpr (std::is_same_v<T, bool>) {
        return Writer::show_bool;
    } else if constexpr (std::is_same_v<T, char>) {
        return Writer::show_char;
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::extent_v<T> != 0 ||
                         Struct<T> || Cell<T> || Pair<T> || Optional<T> || List<T> || Adapter<T> ||
                         Game<T> || Level<T>) {
        return show_value<T>;
    } else {
        return nullptr;
    }
}

// One call of a function.
class Frame {
public:
    explicit Frame(const char* in_file);
    ~Frame();
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    // The statement begins, and the first `variables` of those that were seen still exist.
    void at(int number, int variables);
    bool test(bool outcome);

    template <typename T>
    void see(int place, int variable, const T& value) {
        if constexpr (!std::is_function_v<T>) {
            constexpr Show show = shower_of<T>();
            keep(place, variable, (const void*)__builtin_addressof(value), show); // may be volatile
        }
    }
    void see(int place, int variable, ...); // an array whose size is a variable

    const char* file;
    const Frame* caller;
    int depth;
    int statement = 0;
    std::size_t first_variable; // in sweep::runtime::local_variables()

private:
    void keep(int place, int variable, const void* address, Show show);
};

class Global {
public:
    template <typename T>
    Global(const char* file, int variable, const T& value) {
        constexpr Show show = shower_of<T>();
        keep(file, variable, (const void*)__builtin_addressof(value), show);
    }

private:
    static void keep(const char* file, int variable, const void* address, Show show);
};

} // namespace sweep_tracing
