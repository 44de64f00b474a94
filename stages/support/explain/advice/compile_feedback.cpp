#include "explain/advice/compile_feedback.hpp"

#include "base/files.hpp"
#include "base/platform/platform.hpp"
#include "explain/advice/compile_advice.hpp"

#include <algorithm>

namespace sweep::compiling {
namespace {

constexpr std::size_t most_warnings_shown = 2;
constexpr int longest_quotation = 220;

std::string paragraph(const Messages& messages, const Sentence& sentence) {
    return '\n' + wrapped(messages.say(sentence), 2);
}

std::string on_screen(const std::string& bytes) {
    return printable(platform::as_utf8(bytes));
}

// The line, and a mark under the place. A long line is cut so that the place stays in view.
std::string show_line(const Tokens& tokens, const Place& place) {
    const std::string& source = tokens.source();
    const std::size_t start = tokens.start_of_line(place.line);
    const std::size_t end = std::min(source.find('\n', start), source.size());
    if (start == end || contains(source, std::string(1, '\0'))) {
        return "";
    }
    const std::size_t mark = std::clamp(place.offset, start, end);
    const std::string number = "    " + std::to_string(place.line);
    const int room = screen_width - display_width(number) - 4;
    const std::string marked = on_screen(source.substr(mark, std::min(place.length, end - mark)));
    const std::string rest = trimmed_right(on_screen(source.substr(mark, end - mark)));
    std::string before = on_screen(source.substr(start, mark - start));
    before.erase(0, before.find_first_not_of(' '));
    const int needed_after = std::max(display_width(rest), 1); // the mark may follow the line's end
    const int room_before = std::max(room - needed_after, room * 2 / 3);
    if (display_width(before) > room_before) {
        before.erase(0, before.size() - std::min<std::size_t>(before.size(), 3 * room));
        while (display_width(before) > room_before - 3 || (before[0] & 0xC0) == 0x80) {
            before.erase(0, 1);
        }
        before.insert(0, "...");
    }
    std::string text = number + " | " + shortened(trimmed(before + rest), room) + '\n';
    if (place.length > 0) {
        const int width = std::clamp(display_width(marked), 1, room - display_width(before));
        text += padded("", display_width(number)) + " | " + padded("", display_width(before)) +
                std::string(width, '^') + '\n';
    }
    return text;
}

std::string show(const Diagnostic& diagnostic, const Advice& advice, const Compilation& compilation,
                 const Program& program, const Messages& messages) {
    const Place& place = advice.place;
    std::string text;
    if (place.file >= 0) {
        // Never wrapped: .vscode/tasks.json reads this line.
        text += "\n  " + printable(compilation.sources[place.file].path) + ':' +
                std::to_string(place.line) + ": " +
                messages.say(diagnostic.is_error ? "feedback.error" : "feedback.warning") + '\n';
        text += show_line(program.files()[place.file].tokens(), place);
    }
    const Sentence unexplained{diagnostic.is_error    ? "feedback.unexplained-error"
                               : diagnostic.was_error ? "feedback.former-error"
                                                      : "feedback.unexplained-warning"};
    text += paragraph(messages, advice.sentence.key.empty() ? unexplained : advice.sentence);
    const std::string words = shortened(printable(diagnostic.text), longest_quotation);
    return text + paragraph(messages, {"feedback.compilers-words", {{"message", words}}});
}

// One slip may bring several warnings, as `!in >> a >> b` does for a and for b.
bool is_same_slip(const Advice& one, const Advice& other, const Messages& messages) {
    return !one.sentence.key.empty() && one.place.file == other.place.file &&
           one.place.offset == other.place.offset &&
           messages.say(one.sentence) == messages.say(other.sentence);
}

bool is_unused_parameter(const Diagnostic& warning) {
    return contains(warning.message, "-parameter") || warning.message.starts_with("C4100");
}

std::vector<Diagnostic> diagnostics_of(const Compilation& compilation) {
    Lines files;
    for (const SourceFile& source : compilation.sources) {
        files.push_back(source.name);
    }
    return read_log(compilation.log, files);
}

} // namespace
} // namespace sweep::compiling

namespace sweep {
namespace {

// Beside the file that includes it, or else in a stage's folder. "" if it is in neither.
std::string find_own_header(const std::string& kit, const std::string& includer,
                            const std::string& name) {
    Lines folders{parent_of(includer)};
    for (const std::string& stage : names_in(kit + "/stages")) {
        folders.push_back(join({kit, "stages", stage}, "/"));
    }
    for (const std::string& folder : folders) {
        if (std::string path = normal_path(name, folder); file_exists(path) && !is_folder(path)) {
            return path;
        }
    }
    return "";
}

// The grader keeps a stage's files in a folder of its own.
std::string path_in_kit(const std::string& kit, const std::string& id, const std::string& path) {
    const std::string top = normal_path(kit + "/");
    return path.starts_with(top) ? path.substr(top.size())
                                 : join({"stages", id, name_of(path)}, "/");
}

} // namespace

std::vector<SourceFile> stage_sources(const std::string& kit, const std::string& id,
                                      const std::string& path) {
    constexpr std::size_t most_files = 20;
    const std::string given = read_file(kit + "/stages/support/cmake/given_headers.txt");
    Lines paths{normal_path(path)};
    std::vector<SourceFile> sources;
    for (std::size_t index = 0; index < std::min(paths.size(), most_files); ++index) {
        sources.push_back(
            {name_of(paths[index]), read_file(paths[index]), path_in_kit(kit, id, paths[index])});
        const source::Tokens tokens(sources.back().text);
        for (int at = 1; at <= tokens.last(); ++at) {
            if (tokens[at - 1].text != "include" || tokens[at].kind != "text") {
                continue;
            }
            const std::string name = replaced(tokens[at].text, "\"", "");
            const std::string header = contains(given, '/' + name_of(name))
                                           ? ""
                                           : find_own_header(kit, paths[index], name);
            if (!header.empty()) {
                add_once(paths, header);
            }
        }
    }
    return sources;
}

std::string show_first_error(const Compilation& compilation, const Messages& messages,
                             Json& verdict) {
    std::vector<compiling::Diagnostic> found = compiling::diagnostics_of(compilation);
    const bool has_error = !found.empty() && found.back().is_error;
    if (!has_error) { // the loader's complaint, say
        found.emplace_back().text = trimmed(compilation.log.substr(0, 400));
        found.back().message = found.back().text;
    }
    const compiling::Diagnostic& error = found.back();
    const compiling::Program program(compilation);
    const compiling::Advice advice = advice_for(error, program);
    if (has_error && advice.place.file >= 0 && advice.place.line > 0) {
        verdict.set("lines", Json::array().add(advice.place.line));
        verdict.set("lines_file", compilation.sources[advice.place.file].name);
    }
    const std::string text = compiling::show(error, advice, compilation, program, messages);
    return error.file < 0 ? text
                          : text + compiling::paragraph(messages, {"feedback.first-error-only"});
}

std::vector<LineWarning> warnings_by_line(const Compilation& compilation) {
    const compiling::Program program(compilation);
    std::vector<LineWarning> found;
    for (const compiling::Diagnostic& one : compiling::diagnostics_of(compilation)) {
        const compiling::Advice advice = advice_for(one, program);
        const Sentence words{"feedback.compilers-words", {{"message", printable(one.text)}}};
        if (!one.is_error && advice.place.file == 0 && !compiling::is_unused_parameter(one)) {
            found.push_back(
                {advice.place.line, advice.sentence.key.empty() ? words : advice.sentence});
        }
    }
    return found;
}

Warnings show_warnings(const Compilation& compilation, const Messages& messages) {
    using compiling::most_warnings_shown;
    const std::vector<compiling::Diagnostic> all = compiling::diagnostics_of(compilation);
    // A missing return, or an error that the grader overlooked, matters most. An unused name
    // is often only the effect of what another warning is about.
    const auto rank = [](const compiling::Diagnostic& warning) {
        const bool is_grave =
            contains(warning.message, "non-void function") || warning.message.starts_with("error:");
        const bool is_unused = compiling::is_unused_parameter(warning) ||
                               warning.message.starts_with("unused variable");
        return is_grave ? 0 : is_unused ? 2 : 1;
    };
    std::vector<compiling::Diagnostic> found;
    for (const int wanted : {0, 1, 2}) {
        for (const compiling::Diagnostic& one : all) {
            if (!one.is_error && rank(one) == wanted) {
                found.push_back(one);
            }
        }
    }
    if (found.empty()) {
        return {};
    }
    const compiling::Program program(compilation);
    compiling::Advice previous;
    std::string text;
    for (std::size_t index = 0; index < std::min(found.size(), most_warnings_shown); ++index) {
        const compiling::Advice advice = advice_for(found[index], program);
        if (!compiling::is_same_slip(previous, advice, messages)) {
            text += compiling::show(found[index], advice, compilation, program, messages);
        }
        previous = advice;
    }
    if (found.size() > most_warnings_shown) {
        const auto more = static_cast<int>(found.size() - most_warnings_shown);
        text += compiling::paragraph(messages, {"feedback.more-warnings", {{"count", more}}});
    }
    return {static_cast<int>(found.size()), text};
}

} // namespace sweep
