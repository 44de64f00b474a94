#include "source/traced_copy.hpp"

#include "source/phrases.hpp"

#include <map>

namespace sweep::source {
namespace {

// In the copy, a compiler cannot see that `while (true)` never ends.
constexpr const char* preamble = R"(#include "runtime/tracing.hpp"
#ifdef _MSC_VER
#pragma warning(disable : 4715)
#else
#pragma GCC diagnostic ignored "-Wreturn-type"
#endif
)";

// Text to be put between the tokens of a file, which otherwise stays as it is.
struct Insertions {
    std::map<int, std::string> before; // by token
    std::map<int, std::string> after;

    // What is put around outer words first stays outside.
    void surround(Range words, const std::string& opening, const std::string& closing) {
        if (words.empty()) {
            before[words.first] += opening + closing;
        } else {
            before[words.first] += opening;
            after[words.end - 1].insert(0, closing);
        }
    }

    std::string applied_to(const Tokens& tokens) {
        std::string text;
        std::size_t done = 0;
        for (int index = 1; index <= tokens.last(); ++index) {
            const Token& token = tokens[index];
            text += tokens.source().substr(done, token.offset - done);
            text += before[index] + token.text + after[index];
            done = token.offset + token.text.size();
        }
        return text + tokens.source().substr(done) + '\n';
    }
};

class CopyWriter {
public:
    CopyWriter(const Outline& outline, const std::string& name)
        : outline_(outline), tokens_(outline.tokens), file_('"' + name + '"') {}

    std::string write() {
        for (std::size_t number = 0; number < outline_.statements.size(); ++number) {
            trace_statement(outline_.statements[number], number);
        }
        for (std::size_t number = 0; number < outline_.variables.size(); ++number) {
            trace_global(outline_.variables[number], std::to_string(number));
        }
        for (const Struct& type : outline_.structs) {
            show_members(type);
        }
        return preamble + ("#line 1 " + file_ + '\n') + text_.applied_to(tokens_);
    }

private:
    static std::string at(std::size_t number, std::size_t variables) {
        return " sweep_frame.at(" + std::to_string(number) + ", " + std::to_string(variables) + ')';
    }

    // Shows the frame the variables that stand after the first `known`.
    std::string see(const std::vector<int>& variables, std::size_t known, char separator) const {
        std::string text;
        for (const int number : variables) {
            text += " sweep_frame.see(" + std::to_string(known++) + ", " + std::to_string(number) +
                    ", " + outline_.variables[number].name + ')' + separator;
        }
        return text;
    }

    void trace_statement(const Statement& statement, std::size_t number) {
        const std::size_t known = statement.scope.size();
        const std::string report = at(number, known);
        if (statement.kind == Statement::entry) {
            text_.after[statement.body.first] += " ::sweep_tracing::Frame sweep_frame(" + file_ +
                                                 ");" + see(statement.declares, 0, ';') + report +
                                                 ';';
        } else if (statement.kind == Statement::start) {
            text_.before[statement.shown.first] += statement.own.empty() ? "" : report + ';';
        } else if (statement.kind == Statement::step) {
            text_.before[statement.own.first] += report + ',';
        } else if (statement.decides()) {
            trace_decision(statement, number);
        } else {
            text_.surround(statement.whole, report + ';', see(statement.declares, known, ';'));
        }
    }

    void trace_decision(const Statement& statement, std::size_t number) {
        const std::size_t known = statement.scope.size();
        const Statement* start = outline_.start_of(static_cast<int>(number));
        const std::vector<int> started = start != nullptr ? start->declares : std::vector<int>{};
        std::string in_body;
        if (statement.is_expression) {
            text_.surround(statement.own,
                           see(started, known - started.size(), ',') + at(number, known) +
                               ", sweep_frame.test((",
                           statement.own.empty() ? "true))" : ") ? true : false)");
        } else {
            text_.before[statement.shown.first] += at(number, known - started.size()) + ';';
            in_body =
                see(started, known - started.size(), ';') + see(statement.declares, known, ';');
            if (statement.kind == Statement::loop) {
                in_body += at(number, known + statement.declares.size()) + ';';
            }
            in_body += " sweep_frame.test(true);";
        }
        if (statement.kind != Statement::choice) {
            text_.surround(statement.body, '{' + in_body, "}");
        }
        if (!statement.otherwise.empty()) {
            text_.surround(statement.otherwise, "{", "}");
        }
    }

    void trace_global(const Variable& variable, const std::string& number) {
        if (variable.function < 0) {
            text_.after[variable.after] += " static const ::sweep_tracing::Global sweep_global_" +
                                           number + '(' + file_ + ", " + number + ", " +
                                           variable.name + ");";
        }
    }

    void show_members(const Struct& type) {
        if (tokens_[type.keyword + 1].text == "{") { // only a struct with a name may have functions
            text_.after[type.keyword] += " sweep_struct_" + std::to_string(type.keyword);
        }
        std::string& text = text_.before[type.closing];
        text += " public: void sweep_show([[maybe_unused]] ::sweep_tracing::Writer& sweep_out) "
                "const {";
        for (const std::string& member : type.members) {
            text.append(" sweep_out.member(\"").append(member).append("\", ");
            text.append(member).append(");");
        }
        text += '}';
    }

    const Outline& outline_;
    const Tokens& tokens_;
    std::string file_; // as a string literal
    Insertions text_;
};

} // namespace

std::string traced_copy(const Outline& outline, const std::string& name) {
    return CopyWriter(outline, name).write();
}

std::string line_noting_copy(const Outline& outline) {
    constexpr const char* leave = "sweeplab_leave(sweeplab_depth);";
    Insertions text;
    for (const Statement& statement : outline.statements) {
        const std::string note = "sweeplab_note(sweeplab_depth, __FILE__, " +
                                 std::to_string(outline.line_of(statement)) + ')';
        if (statement.kind == Statement::entry) {
            text.after[statement.body.first] += "const int sweeplab_depth = sweeplab_enter();";
            text.before[statement.body.end - 1] += leave;
        } else if (statement.kind == Statement::start || !statement.is_expression) {
            text.before[statement.shown.first] += note + ';';
        } else if (statement.kind == Statement::step || statement.decides()) {
            text.before[statement.own.first] += statement.own.empty() ? "" : note + ',';
        } else {
            // C has no destructors, so a return that could crash leaves its call on the list.
            const bool leaves = statement.kind == Statement::result &&
                                !has_word(outline.tokens, statement.own, "[ ( * / % ->");
            text.before[statement.whole.first] += leaves ? leave : note + ';';
        }
        if (statement.kind == Statement::test || statement.kind == Statement::loop) {
            text.surround(statement.body, "{", "}");
        }
        if (!statement.otherwise.empty()) {
            text.surround(statement.otherwise, "{", "}");
        }
    }
    return text.applied_to(outline.tokens);
}

} // namespace sweep::source
