// Prints what a student would be shown of a build:  show KIT LANGUAGE LOG SOURCE...
// With a log that begins "review", prints the notes that a pass would get, as JSON.
// With an empty log, prints the advice that an unknown error on any line would get.
#include "base/files.hpp"
#include "explain/advice/compile_advice.hpp"
#include "explain/advice/review.hpp"

#include <cstdio>

using namespace sweep;

std::string advice_on_every_line(const Compilation& compilation) {
    const compiling::Program program(compilation);
    const Lines lines = split(compilation.sources[0].text, '\n');
    compiling::Diagnostic error;
    error.file = 0;
    std::string text;
    for (const std::string& line : lines) {
        ++error.line;
        const std::string key = compiling::advice_for(error, program).sentence.key;
        text += key.empty() ? "" : join({key, line, "\n"}, " ");
    }
    return text;
}

int main(int count, char** words) {
    const Messages messages(words[1], words[2]);
    Compilation compilation{words[1], read_file(words[3]), {}};
    for (int index = 4; index < count; ++index) {
        compilation.sources.push_back({name_of(words[index]), read_file(words[index])});
    }
    Json verdict = Json::object();
    if (compilation.log.starts_with("review")) {
        add_review(compilation, messages, verdict);
        std::puts(verdict.dump().c_str());
        return 0;
    }
    const std::string text = compilation.log.empty() ? advice_on_every_line(compilation)
                             : contains(compilation.log, "error")
                                 ? show_first_error(compilation, messages, verdict)
                                 : show_warnings(compilation, messages).text;
    std::fputs(text.c_str(), stdout);
}
