#include "base/workspace.hpp"

#include "base/files.hpp"
#include "base/platform/platform.hpp"

namespace sweep {
namespace {

// Git Bash and MSYS2 set MSYSTEM.
bool has_windows_shell() {
    return platform::is_windows() && platform::environment("MSYSTEM").empty();
}

std::string shell_word(const std::string& path) {
    const bool plain = path.find_first_of(" ()&;'$#") == std::string::npos;
    if (has_windows_shell()) {
        return plain ? replaced(path, "/", "\\") : '"' + replaced(path, "/", "\\") + '"';
    }
    return plain ? path : "'" + replaced(path, "'", "'\\''") + "'";
}

} // namespace

Workspace Workspace::find() {
    const std::string build = parent_of(platform::program_path());
    const Json layout = read_json(build + "/layout.json");
    std::string kit = layout["kit_from_build"].text();
    if (kit.starts_with("..")) {
        const std::size_t depth = split(kit, '/').size();
        kit = build;
        for (std::size_t level = 0; level < depth; ++level) {
            kit = parent_of(kit);
        }
    }
    return {build, kit, layout};
}

std::vector<Stage> Workspace::stages() const {
    std::vector<Stage> asked;
    for (const std::string& id : layout["stages"].keys()) {
        if (!layout["stages"][id]["source"].text().empty()) {
            asked.push_back(stage(id));
            asked.back().facts = read_stage_facts(kit + "/stages/" + id);
        }
    }
    return asked;
}

std::vector<Stage> Workspace::stages_with_program() const {
    std::vector<Stage> all = stages();
    if (const std::string& id = layout["program_stage"].text(); !id.empty()) {
        all.push_back({id, read_stage_facts(kit + "/stages/" + id), ""});
    }
    return all;
}

Stage Workspace::stage(const std::string& id) const {
    return {id, {}, layout["stages"][id]["file"].text()};
}

void Workspace::read_layout() {
    layout = read_json(build + "/layout.json");
}

std::string Workspace::language_file() const {
    return build + "/progress/language.json";
}

std::string Workspace::language() const {
    std::string choice = platform::environment("SWEEPLAB_LANG");
    if (choice.empty()) {
        choice = read_stored(language_file())["language"].text();
    }
    if (choice.empty()) {
        choice = read_stored(kit + "/stages/support/handout.json")["language"].text();
    }
    if (choice.empty()) {
        choice = platform::user_locale();
    }
    return choice.starts_with("zh") ? "zh" : "en";
}

std::string Workspace::source(const Stage& stage) const {
    return layout["stages"][stage.id]["source"].text();
}

std::string Workspace::starter(const Stage& stage) const {
    return checks_in(kit + "/stages/" + stage.id) + "/starter.txt";
}

std::string Workspace::released(const Stage& stage) const {
    return kit + "/released/" + stage.id + "/" + stage.file_name();
}

const std::string& Workspace::solution(const std::string& stage) const {
    return layout["stages"][stage]["solution"].text();
}

std::string Workspace::module_file(const std::string& kind, const std::string& stage) const {
    return build + "/modules/" + kind + "/" + stage + layout["module_suffix"].text();
}

std::string Workspace::student_module(const std::string& stage) const {
    return module_file("student", stage);
}

std::string Workspace::reference_module(const std::string& stage) const {
    return module_file("reference", stage);
}

std::string Workspace::given_module(const std::string& stage) const {
    return solution(stage).empty() ? student_module(stage) : reference_module(stage);
}

std::string Workspace::verdict_file(const std::string& stage) const {
    return build + "/progress/" + stage + ".json";
}

std::string Workspace::compile_log(const std::string& stage) const {
    return build + "/progress/" + stage + ".log";
}

std::string Workspace::program_file(const std::string& name) const {
    return build + '/' + name + (platform::is_windows() ? ".exe" : "");
}

std::string Workspace::check_command(const std::string& number) const {
    if (has_windows_shell()) {
        return trimmed(".\\check.cmd " + number);
    }
    if (!platform::environment("SWEEPLAB_CHECK_SCRIPT").empty()) { // they have just typed it
        return trimmed("./check " + number);
    }
    const std::string choice = number.empty() ? "" : " -R " + number;
    return "ctest --test-dir " + shell_word(layout["build_as_typed"].text()) + choice;
}

std::string Workspace::program_command(const std::string& program) const {
    const std::string path = layout["build_as_typed"].text() + "/" + program;
    const bool needs_dot = has_windows_shell() && !contains(path, ":");
    return shell_word(needs_dot ? "./" + path : path);
}

std::string load_stage_module(const std::string& path) {
    return platform::load_module(path, "sweep_register_functions");
}

} // namespace sweep
