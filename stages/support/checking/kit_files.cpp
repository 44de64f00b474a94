#include "checking/kit_files.hpp"

#include "base/files.hpp"
#include "checking/stamps.hpp"

namespace sweep::checking {
namespace {

bool has_ending(const std::string& file, const char* endings) {
    const std::size_t dot = file.rfind('.');
    return dot != std::string::npos && contains(endings, ' ' + file.substr(dot + 1) + ' ');
}

bool lies_in(const std::string& file, const std::string& folder) {
    return file.starts_with(folder + '/');
}

Lines kit_files_under(const std::string& folder) {
    Lines files;
    for (const std::string& file : files_under(folder)) {
        if (has_ending(file, " cpp hpp h json cmake txt ")) {
            files.push_back(file);
        }
    }
    return files;
}

std::string folder_of(const Workspace& workspace, const Stage& stage) {
    return stage.is_program() ? workspace.layout["program"]["folder"].text()
                              : parent_of(workspace.source(stage));
}

// As an editor on another system may have saved it.
std::string plain_text(const std::string& file) {
    return replaced(replaced(read_file(file), "\r", ""), "\xEF\xBB\xBF", "");
}

} // namespace

bool is_source_file(const std::string& file) {
    return has_ending(file, " c C cpp CPP Cpp cc cxx ");
}

bool is_header_file(const std::string& file) {
    return has_ending(file, " h H hpp hh hxx inc ");
}

Owner owner_of(const Workspace& workspace, const std::string& file) {
    const std::string& kit = workspace.kit;
    const std::string place = place_in_kit(workspace, file);
    if (lies_in(file, workspace.build) || lies_in(file, kit + "/stages/support/library") ||
        lies_in(file, kit + "/stages/support/omitted") || name_of(file) == "doctest.h" ||
        is_among(place, words_of(workspace.layout["given_headers"]))) {
        return Owner::kit;
    }
    if (contains(place, "/checks/") || lies_in(place, "stages/support")) {
        return Owner::nobody;
    }
    if (lies_in(file, workspace.layout["checked_folder"].text())) {
        return Owner::student;
    }
    if (!lies_in(file, kit)) { // Clang also lists files of its own settings
        return has_ending(file, " txt json ") ? Owner::kit : Owner::nobody;
    }
    return lies_in(place, "reference") || lies_in(place, "released") || lies_in(place, "backups")
               ? Owner::nobody
               : Owner::student;
}

std::string place_in_kit(const Workspace& workspace, const std::string& file) {
    return lies_in(file, workspace.kit) ? file.substr(workspace.kit.size() + 1) : file;
}

Lines given_files(const Workspace& workspace) {
    Lines files = kit_files_under(workspace.kit + "/stages/support") + given_headers(workspace);
    files.push_back(workspace.kit + "/CMakeLists.txt");
    for (const std::string& id : workspace.layout["stages"].keys()) {
        files = std::move(files) + check_files(workspace, id);
        if (!workspace.solution(id).empty()) {
            files.push_back(workspace.solution(id));
        }
    }
    return files;
}

Lines given_headers(const Workspace& workspace) {
    Lines headers;
    for (const Json& place : workspace.layout["given_headers"].items()) {
        headers.push_back(workspace.kit + '/' + place.text());
    }
    return headers;
}

Lines check_files(const Workspace& workspace, const std::string& stage) {
    return kit_files_under(checks_in(workspace.kit + "/stages/" + stage));
}

Lines code_in_folder(const Workspace& workspace, const Stage& stage) {
    const std::string folder = folder_of(workspace, stage);
    Lines files;
    for (const std::string& file : files_under(folder, {"checks", "mistakes", "alternatives"})) {
        if ((is_source_file(file) || is_header_file(file)) &&
            owner_of(workspace, file) == Owner::student) {
            files.push_back(file);
        }
    }
    return files;
}

// They are kept by their places, which stay true when the kit is moved.
Lines known_includes(const Workspace& workspace, const std::string& stage) {
    Lines files;
    for (const std::string& place : split(read_stamp(workspace, "includes-" + stage), '\n')) {
        files.push_back(normal_path(place, workspace.kit));
    }
    return files;
}

void record_includes(const Workspace& workspace, const std::string& stage, const Lines& files) {
    Lines places;
    for (const std::string& file : files) {
        if (!lies_in(file, workspace.build) && file_exists(file)) {
            add_once(places, place_in_kit(workspace, file));
        }
    }
    write_stamp(workspace, "includes-" + stage, join(places, "\n"));
}

Lines work_files(const Workspace& workspace, const Stage& stage) {
    Lines files = code_in_folder(workspace, stage);
    for (const std::string& file : known_includes(workspace, stage.id)) {
        if (owner_of(workspace, file) != Owner::kit) {
            add_once(files, file);
        }
    }
    return files;
}

bool is_untouched(const Workspace& workspace, const Stage& stage) {
    if (stage.is_program()) {
        return workspace.layout["program"]["targets"].items().empty();
    }
    return plain_text(workspace.source(stage)) == plain_text(workspace.starter(stage));
}

} // namespace sweep::checking
