// What is out of date goes by contents and not by dates, so that a file which comes back from a zip
// or a backup counts as changed. Each product has a stamp: a fingerprint of what it was made from.
#pragma once

#include "base/workspace.hpp"

#include <string>

namespace sweep::checking {

// It is the same only within one build folder: each standard library has its own hash.
std::string fingerprint_of_text(const std::string& text);

// Of the files' contents, wherever they lie. A missing file counts as an empty one.
std::string fingerprint(const Lines& files);

// A line "<fingerprint> <file>" for each file, and the files whose line has changed since.
Lines fingerprint_each(const Lines& files);
Lines changed_files(const Lines& before, const Lines& now);

std::string read_stamp(const Workspace& workspace, const std::string& name); // "" if there is none
void write_stamp(const Workspace& workspace, const std::string& name, const std::string& text);
void remove_stamp(const Workspace& workspace, const std::string& name);

} // namespace sweep::checking
