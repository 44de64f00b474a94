// The stages' functions, each ready to be called on typed arguments. cmake/tracing.cmake writes
// the list from the headers.
#pragma once

#include "tracer/parameters.hpp"

#include <memory>
#include <tuple>
#include <type_traits>
#include <utility>

namespace sweep::tracer {

// A function with its arguments.
class ReadyCall {
public:
    virtual ~ReadyCall() = default;

    virtual Lines arguments() const = 0; // as they are spelled
    virtual void run() = 0;
    virtual Shown shown() const = 0;

    std::string result; // once it has run; empty if it is none, or is among the boards shown
};

struct Function {
    std::string stage;
    std::string name;
    // Empty if one of its types cannot be typed.
    std::function<std::unique_ptr<ReadyCall>(TypedArguments& typed)> prepare;
};

std::vector<Function> all_functions();

template <typename Result, typename... Types>
class CallOf : public ReadyCall {
public:
    template <std::size_t... place>
    CallOf(Result (*function)(Types...), TypedArguments& typed, const Lines& names,
           std::index_sequence<place...> /*places*/)
        // Braces run from left to right.
        : function_(function), parameters_{std::make_unique<Parameter<std::remove_cvref_t<Types>>>(
                                   typed, names[place])...} {}

    Lines arguments() const override {
        return std::apply([](const auto&... each) { return Lines{each->spelling...}; },
                          parameters_);
    }

    void run() override {
        const auto call = [&](auto&... each) { return function_(each->value...); };
        if constexpr (std::is_void_v<Result>) {
            std::apply(call, parameters_);
        } else if constexpr (std::is_same_v<Result, Board> || std::is_same_v<Result, Game>) {
            returned_.add("try.result", std::apply(call, parameters_));
        } else {
            result = spelled(std::apply(call, parameters_));
        }
    }

    Shown shown() const override {
        Shown all = returned_;
        const auto show = [&](const auto& parameter) {
            if constexpr (requires { parameter.show(all); }) {
                parameter.show(all);
            }
        };
        std::apply([&](const auto&... each) { (show(*each), ...); }, parameters_);
        return all;
    }

private:
    Result (*function_)(Types...);
    std::tuple<std::unique_ptr<Parameter<std::remove_cvref_t<Types>>>...> parameters_;
    Shown returned_;
};

template <typename Type>
concept CanBeTyped = requires {
    sizeof(Parameter<std::remove_cvref_t<Type>>);
};

template <typename Type>
concept CanBeShown = std::is_void_v<Type> || std::is_same_v<Type, Board> ||
    std::is_same_v<Type, Game> || requires(Type result) {
    spelled(result);
};

template <typename Result, typename... Types>
Function offer(const char* stage, const char* name, const char* parameters,
               [[maybe_unused]] Result (*function)(Types...)) {
    Function offered{stage, name, {}};
    if constexpr (CanBeShown<Result> && (CanBeTyped<Types> && ...)) {
        offered.prepare = [function, names = split(replaced(parameters, " ", ""), ',')](
                              TypedArguments& typed) -> std::unique_ptr<ReadyCall> {
            return std::make_unique<CallOf<Result, Types...>>(function, typed, names,
                                                              std::index_sequence_for<Types...>());
        };
    }
    return offered;
}

} // namespace sweep::tracer
