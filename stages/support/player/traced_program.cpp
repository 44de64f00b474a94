#include "player/traced_program.hpp"

#include "base/files.hpp"
#include "compiling/tools.hpp"
#include "source/traced_copy.hpp"

namespace sweep::player {

std::string report_of_traced_program(const Workspace& workspace, const Finding& finding,
                                     Launcher launcher) {
    const Json& program = workspace.layout["program"];
    for (const std::string& name : words_of(program["files"])) {
        const std::string copy = workspace.build + "/generated/traced-program/" + name;
        if (file_exists(copy)) { // CMake has made one for each file that is compiled
            const source::Outline outline(read_file(program["folder"].text() + '/' + name));
            write_file(copy, source::line_noting_copy(outline));
        }
    }
    for (const std::string& object : objects_of(workspace, "traced-program")) {
        remove_file(object);
    }
    if (!build_only(workspace, {"traced-program"}).succeeded) {
        return "";
    }
    launcher.replies.clear();
    launcher.program = workspace.program_file("traced-program");
    launcher.questions.clear(); // their answers are among the typed lines
    launcher.cpu_used = 0;
    Run run(launcher, finding.deal, finding.typed);
    const Reply& reply = finding.input_ended ? run.end_input() : run.reply();
    const bool is_alike = reply.end == Reply::crashed && reply.crash == finding.reply.crash;
    return is_alike ? reply.report : "";
}

} // namespace sweep::player
