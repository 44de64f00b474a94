// Writes a zip archive without compression, since students install no library.
#pragma once

#include <string>
#include <vector>

namespace sweep::coach {

struct ZipEntry {
    std::string name; // ASCII, with / between folders
    std::string bytes;
};

// Every entry is dated now.
std::string zip_of(const std::vector<ZipEntry>& entries, const std::string& comment);

} // namespace sweep::coach
