// The records are those of PKWARE's APPNOTE, section 4.3.
#include "coach/zip.hpp"

#include <algorithm>
#include <cstdint>
#include <ctime>

namespace sweep::coach {
namespace {

constexpr std::size_t zip_version = 10; // 1.0 is enough for stored entries

std::string two_bytes(std::size_t number) {
    return {static_cast<char>(number & 0xFFU), static_cast<char>(number >> 8U & 0xFFU)};
}

std::string four_bytes(std::size_t number) {
    return two_bytes(number) + two_bytes(number >> 16U);
}

std::uint32_t crc32(const std::string& bytes) {
    std::uint32_t crc = 0xFFFFFFFFU;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc & 1U) == 0 ? crc >> 1U : crc >> 1U ^ 0xEDB88320U;
        }
    }
    return ~crc;
}

// As MS-DOS packed them: the time in steps of two seconds, then the date from 1980.
std::string time_and_date() {
    const std::time_t seconds = std::time(nullptr);
    const std::tm now = *std::localtime(&seconds);
    return two_bytes(now.tm_hour * 2048 + now.tm_min * 32 + now.tm_sec / 2) +
           two_bytes(std::max(0, now.tm_year - 80) * 512 + (now.tm_mon + 1) * 32 + now.tm_mday);
}

// The fields that an entry's own header shares with its record in the directory.
std::string description_of(const ZipEntry& entry) {
    const std::string no_flags_or_compression(4, '\0');
    const std::string size = four_bytes(entry.bytes.size());
    return two_bytes(zip_version) + no_flags_or_compression + time_and_date() +
           four_bytes(crc32(entry.bytes)) + size + size + two_bytes(entry.name.size()) +
           two_bytes(0);
}

} // namespace

std::string zip_of(const std::vector<ZipEntry>& entries, const std::string& comment) {
    const std::string no_comment_disk_or_attributes(10, '\0');
    std::string files;
    std::string directory;
    for (const ZipEntry& entry : entries) {
        const std::string description = description_of(entry);
        directory.append("PK\1\2").append(two_bytes(zip_version)).append(description);
        directory.append(no_comment_disk_or_attributes).append(four_bytes(files.size()));
        directory.append(entry.name);
        files.append("PK\3\4").append(description).append(entry.name).append(entry.bytes);
    }
    const std::string first_disk(4, '\0');
    const std::string count = two_bytes(entries.size());
    return files + directory + "PK\5\6" + first_disk + count + count +
           four_bytes(directory.size()) + four_bytes(files.size()) + two_bytes(comment.size()) +
           comment;
}

} // namespace sweep::coach
