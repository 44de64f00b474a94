#include "referee/compile_feedback.hpp"

#include "referee/compile_advice.hpp"

#include <algorithm>

namespace sweep {
namespace {

constexpr std::size_t most_warnings_shown = 2;

std::string compile_paragraph(const Messages& messages, const Sentence& sentence) {
    return sentence.key.empty() ? "" : '\n' + wrapped(messages.say(sentence), 2);
}

std::string show_diagnostic(const SourceFile& source, const Messages& messages, const char* key,
                            const Diagnostic& diagnostic) {
    const std::string message = shortened(printable(diagnostic.message), 220);
    std::string text = compile_paragraph(
        messages, {key, {{"file", source.name}, {"line", diagnostic.line}, {"message", message}}});
    const Lines lines = split(source.text, '\n');
    if (diagnostic.line >= 1 && diagnostic.line <= static_cast<int>(lines.size())) {
        const std::string code = trimmed(printable(lines[diagnostic.line - 1]));
        text += shortened("    " + std::to_string(diagnostic.line) + " | " + code, screen_width);
        text += '\n';
    }
    return text;
}

} // namespace

std::string show_first_error(const Compilation& compilation, const Messages& messages) {
    const SourceFile& source = compilation.sources.front();
    const Diagnostic unknown{0, trimmed(compilation.log.substr(0, 400))};
    const Diagnostic error = first_error(compilation.log, source.name).value_or(unknown);
    const bool from_linker = error.message.starts_with(undefined_reference);
    const char* key = error.line > 0 ? "feedback.error" : "feedback.error-without-line";
    std::string text =
        show_diagnostic(source, messages, from_linker ? "feedback.link-error" : key, error);
    text += compile_paragraph(messages, advice_for(error, source.text, compilation.kit));
    return text + (from_linker ? "" : compile_paragraph(messages, {"feedback.first-error-only"}));
}

Warnings show_warnings(const Compilation& compilation, const Messages& messages) {
    const SourceFile& source = compilation.sources.front();
    const std::vector<Diagnostic> warnings = warnings_in(compilation.log, source.name);
    std::string text;
    for (std::size_t index = 0; index < std::min(warnings.size(), most_warnings_shown); ++index) {
        text += show_diagnostic(source, messages, "feedback.warning", warnings[index]);
    }
    if (warnings.size() > most_warnings_shown) {
        const auto more = static_cast<int>(warnings.size() - most_warnings_shown);
        text += compile_paragraph(messages, {"feedback.more-warnings", {{"count", more}}});
    }
    return {static_cast<int>(warnings.size()), text};
}

} // namespace sweep
