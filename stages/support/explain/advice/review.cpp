#include "explain/advice/review.hpp"

#include "explain/advice/compile_advice.hpp"

#include <algorithm>
#include <utility>

namespace sweep {

std::string add_review(const Compilation& compilation, const Messages& messages, Json& verdict) {
    using compiling::Advice;
    constexpr std::size_t most_notes = 3;
    const compiling::Program program(compilation, /*with_later_stages=*/false);
    std::vector<Advice> found; // in the order of their places
    for (const Advice& advice : compiling::review_advice(compilation.log, program)) {
        const auto is_later = [&](const Advice& other) {
            return std::pair(other.place.file, other.place.offset) >
                   std::pair(advice.place.file, advice.place.offset);
        };
        if (found.size() < most_notes) {
            found.insert(std::find_if(found.begin(), found.end(), is_later), advice);
        }
    }

    Json notes = Json::array();
    std::string text;
    for (const Advice& advice : found) {
        const SourceFile& file = compilation.sources[advice.place.file];
        const std::string said = messages.say(advice.sentence);
        Json note = Json::object();
        note.set("kind", replaced(advice.sentence.key, "advice.", ""));
        note.set("file", printable(file.name)).set("line", advice.place.line).set("text", said);
        notes.add(note);
        text += "\n  " + printable(file.path) + ':' + std::to_string(advice.place.line) + ":\n";
        text += wrapped(said, 4);
    }
    text = text.empty() ? "" : '\n' + wrapped(messages.say("feedback.review"), 2) + text;
    verdict.set("review", notes).set("review_text", text);
    return text;
}

} // namespace sweep
