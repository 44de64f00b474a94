// Judges a whole program by playing it, for ctest and for the grader alike.
// docs/manual/own-program.md lists the options. With --verdict it exits 0 if the stage passed and
// 1 if it did not. It exits 2 if the kit is at fault.
#include "base/files.hpp"
#include "base/options.hpp"
#include "base/sanitizers.hpp"
#include "base/workspace.hpp"
#include "player/inside/protocol.hpp"
#include "player/verdict.hpp"

#include <cmath>
#include <exception>

namespace sweep::player {
namespace {

// Lets a person play a deal that the feedback names.
int play_by_hand(const Options& options) {
    const Workspace workspace = Workspace::find();
    const std::string program =
        workspace.build + (platform::is_windows() ? "/played-program.exe" : "/played-program");
    if (options.words().empty() || !whole_number(options.words()[0]) || !file_exists(program)) {
        const Messages messages(workspace.kit, workspace.language());
        platform::print(
            wrapped(messages.say("own.usage", {{"check", workspace.check_command("16")},
                                               {"player", workspace.program_command("player")}})));
        return 2;
    }
    platform::set_environment(protocol::deal, options.words()[0]);
    sanitizers::set_for_program_played_by_hand();
    Lines command = options.words(); // any further words are the program's arguments
    command[0] = program;
    return platform::run(command).code;
}

// For the grader. The program under test can write files, but never this program's exit status,
// so that repeats the sum of the credits, in tenths.
int status_with_criteria(const Json& verdict) {
    constexpr int status_of_no_credit = 64;
    double sum = 0;
    for (const Json& criterion : verdict["criteria"].items()) {
        sum += criterion["credit"].real();
    }
    return status_of_no_credit + static_cast<int>(std::lround(sum * 10));
}

// Lines of a character's bytes, a tab, and the same character in UTF-8.
std::map<std::string, std::string> read_characters(const std::string& path) {
    std::map<std::string, std::string> characters;
    for (const std::string& line : split(read_file(path), '\n')) {
        const std::size_t tab = line.find('\t');
        characters[line.substr(0, tab)] = line.substr(tab + 1);
    }
    return characters;
}

Json judge(const Options& options) {
    const std::string kit = options.value("--kit");
    const std::string id = options.value("--stage");
    const std::string language = options.value("--language", "en");
    const bool at_home = language == "auto";
    const Messages messages(kit, at_home ? Workspace::find().language() : language);

    const std::string log =
        replaced(read_file(options.value("--compile-log"), 1'000'000), "sweeplab_", "");
    // All is read before the program runs, since it could change these files.
    Subject subject{id,
                    options.has("--facts") ? read_json(options.value("--facts"))
                                           : read_stage_facts(kit + "/stages/" + id),
                    {kit, log, {}},
                    messages,
                    at_home ? Workspace::find().program_command("player") : "build/player",
                    !options.has("--no-marks"),
                    options.has("--mismatch")};
    subject.compilation.is_own_program = true;
    for (const std::string& name : options.values("--source")) {
        subject.compilation.sources.push_back(
            {name, read_file(options.value("--folder", ".") + '/' + name),
             join({"stages", id, name}, "/")});
    }
    if (!options.has("--program")) {
        return compile_error_verdict(subject);
    }
    Player player{Rules(subject.facts), {options.value("--program"), options.value("--work")}};
    player.characters = read_characters(options.value("--characters"));
    player.launcher.cpu_seconds = std::stod(options.value("--cpu-seconds", "1"));
    player.launcher.wall_seconds = std::stod(options.value("--wall-seconds", "10"));
    player.launcher.memory_mb = std::stoi(options.value("--memory-mb", "512"));
    write_file(player.launcher.work + "/report-0", ""); // makes the folder
    platform::keep_children_out();
    return played_verdict(subject, player);
}

} // namespace
} // namespace sweep::player

int main(int argc, char** argv) {
    using namespace sweep;
    try {
        const Options options(platform::start(argc, argv));
        if (!options.has("--kit")) {
            return player::play_by_hand(options);
        }
        const Json verdict = player::judge(options);
        if (!options.has("--verdict")) {
            platform::print(verdict.dump() + '\n');
            return player::status_with_criteria(verdict);
        }
        write_file(options.value("--verdict"), verdict.dump() + '\n');
        platform::print(printable(verdict["feedback"].text()));
        return verdict["status"].text() == "passed" ? 0 : 1;
    } catch (const std::exception& error) {
        platform::print("player: " + printable(error.what()) + '\n');
        return 2;
    }
}
