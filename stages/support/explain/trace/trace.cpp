#include "explain/trace/trace.hpp"

#include "base/platform/platform.hpp"

#include <algorithm>

namespace sweep::trace {

std::string TracedFile::code(int line) const {
    return line < 1 || line > static_cast<int>(lines.size()) ? "" : trimmed(lines[line - 1]);
}

TracedFile traced_file(const Stage& stage, const std::string& source) {
    TracedFile file{stage.file_name(), stage.file(), {}, std::make_shared<source::Outline>(source)};
    for (const std::string& line : split(platform::as_utf8(file.outline->tokens.source()), '\n')) {
        file.lines.push_back(trimmed_right(printable(replaced(line, "\t", "    "))));
    }
    return file;
}

std::string cell_text(int row, int col) {
    return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

std::string character_text(char cell) {
    const auto code = static_cast<unsigned char>(cell);
    return code >= ' ' && code <= '~' ? std::string{'\'', cell, '\''}
                                      : "char(" + std::to_string(code) + ')';
}

int Trace::count(Step::Kind kind) const {
    int found = 0;
    for (const Step& step : steps) {
        found += step.kind == kind ? 1 : 0;
    }
    return found;
}

const source::Statement& Trace::statement_of(int step) const {
    return outline_of(step).statements[steps[step].statement];
}

int Trace::owner_of(int step, int variable) const {
    return outline_of(step).variables[variable].function < 0 ? -1 - call_of(step).file
                                                             : steps[step].call;
}

const Value* Trace::value_at(int step, int variable) const {
    const auto found = values.find({owner_of(step, variable), variable});
    if (found == values.end()) {
        return nullptr;
    }
    const std::vector<Value>& history = found->second;
    const auto later = std::partition_point(history.begin(), history.end(),
                                            [&](const Value& value) { return value.step <= step; });
    return later == history.begin() ? nullptr : &*(later - 1);
}

int Trace::next_statement(int step) const {
    const int depth = call_of(step).depth;
    for (int next = step + 1; next < size() && call_of(next).depth >= depth; ++next) {
        if (steps[next].call == steps[step].call && steps[next].kind == Step::run) {
            return next;
        }
    }
    return -1;
}

std::string Trace::call_text(int call) const {
    const int entry = calls[call].first_step;
    const source::Outline& outline = outline_of(entry);
    const int heading = outline.functions[statement_of(entry).function].entry;
    Lines arguments;
    for (const int parameter : outline.statements[heading].declares) {
        const Value* value = value_at(entry, parameter);
        const bool is_short = value != nullptr && value->text.size() <= 20 &&
                              (value->size < 0 || value->text.starts_with('"'));
        arguments.push_back(is_short ? value->text : printable(outline.variables[parameter].name));
    }
    const std::string& name = calls[call].function;
    return (name.empty() ? "[]" : name) + '(' + join(arguments, ", ") + ')';
}

} // namespace sweep::trace
