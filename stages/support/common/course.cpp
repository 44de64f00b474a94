#include "common/course.hpp"

#include "common/files.hpp"

namespace sweep {
namespace {

Lines stage_folders_in(const std::string& parent) {
    Lines folders;
    for (const std::string& name : names_in(parent)) {
        const std::string folder = join({parent, name}, "/");
        if (file_exists(checks_in(folder) + "/stage.json")) {
            folders.push_back(folder);
        }
    }
    return folders;
}

} // namespace

std::string checks_in(const std::string& folder) {
    return file_exists(folder + "/checks/stage.json") ? folder + "/checks" : folder;
}

std::string Stage::number() const {
    return id.substr(0, id.find('-'));
}

std::string Stage::file_name() const {
    return replaced(id.substr(id.find('-') + 1), "-", "_") + ".cpp";
}

std::string Stage::file() const {
    return "stages/" + id + "/" + file_name();
}

std::vector<Stage> read_stages(const std::string& kit) {
    std::vector<Stage> stages;
    for (const std::string& folder : stage_folders_in(kit + "/stages")) {
        stages.push_back({name_of(folder), read_json(checks_in(folder) + "/stage.json")});
    }
    return stages;
}

Lines stage_folders(const std::string& kit) {
    Lines folders = stage_folders_in(kit + "/stages");
    const Lines omitted = stage_folders_in(kit + "/stages/support/omitted");
    folders.insert(folders.end(), omitted.begin(), omitted.end());
    return folders;
}

} // namespace sweep
