#include "checking/stamps.hpp"

#include "base/files.hpp"

namespace sweep::checking {

std::string fingerprint_of_text(const std::string& text) {
    return hex(std::hash<std::string>()(text));
}

std::string fingerprint(const Lines& files) {
    std::string parts;
    for (const std::string& file : files) {
        parts += fingerprint_of_text(read_file(file)) + ' ';
    }
    return fingerprint_of_text(parts);
}

Lines fingerprint_each(const Lines& files) {
    Lines lines;
    for (const std::string& file : files) {
        lines.push_back(fingerprint({file}) + ' ' + file);
    }
    return lines;
}

Lines changed_files(const Lines& before, const Lines& now) {
    Lines files;
    for (const std::string& line : now) {
        if (!is_among(line, before)) {
            files.push_back(line.substr(line.find(' ') + 1));
        }
    }
    return files;
}

std::string read_stamp(const Workspace& workspace, const std::string& name) {
    return read_file(workspace.build + "/stamps/" + name);
}

void write_stamp(const Workspace& workspace, const std::string& name, const std::string& text) {
    write_file(workspace.build + "/stamps/" + name, text);
}

void remove_stamp(const Workspace& workspace, const std::string& name) {
    remove_file(workspace.build + "/stamps/" + name);
}

} // namespace sweep::checking
