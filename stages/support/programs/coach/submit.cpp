// `coach submit`: packs the student's files, and says what is unfinished.
#include "coach/commands.hpp"
#include "coach/zip.hpp"
#include "common/files.hpp"
#include "platform/platform.hpp"

namespace sweep::coach {

int submit(const Program& program) {
    const Workspace& workspace = program.workspace;
    std::vector<ZipEntry> entries;
    for (const Stage& stage : read_stages(workspace.kit)) {
        if (file_exists(workspace.source(stage))) {
            entries.push_back({stage.file(), read_whole_file(workspace.source(stage))});
        }
    }
    // Packed first, so that the work can be handed in even if the checks cannot run.
    const std::string archive = workspace.kit + "/submission.zip";
    write_file(archive, zip_of(entries, "Sweeplab submission, format 1"));
    program.tell("coach.submit.packed",
                 {{"count", static_cast<int>(entries.size())}, {"archive", archive}});

    for (const Stage& stage : read_stages(workspace.kit)) {
        if (state_of(workspace, stage).status == "unchecked") {
            run_check(program, stage);
        }
    }
    const Progress progress = Progress::read(program);
    std::string unfinished;
    for (const StageState& state : progress.states) {
        unfinished += state.passed() ? "" : stage_line(progress, state, false);
    }
    platform::print("\n");
    program.tell(unfinished.empty() ? "coach.submit.complete" : "coach.submit.unfinished");
    platform::print(unfinished + '\n');
    program.tell("coach.submit.hand-in");
    return 0;
}

} // namespace sweep::coach
