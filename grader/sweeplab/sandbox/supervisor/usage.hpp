// What the command and all that it started are using at this moment.
#pragma once

#include "request.hpp"

#include <array>
#include <dirent.h>
#include <fcntl.h>
#include <map>
#include <set>
#include <sys/stat.h>

namespace supervisor {

struct Process {
    pid_t id = 0;
    pid_t parent = 0;
    char state = 0;
    long threads = 0;
    long memory_bytes = 0;
    double cpu_seconds = 0; // with the children that it has waited for
};

inline bool read_process(pid_t id, Process& process) {
    const int file = open(("/proc/" + std::to_string(id) + "/stat").c_str(), O_RDONLY);
    if (file < 0) {
        return false;
    }
    std::array<char, 1024> text{};
    const ssize_t size = read(file, text.data(), text.size() - 1);
    close(file);
    char* cursor = size > 0 ? std::strrchr(text.data(), ')') : nullptr; // the end of its name
    if (cursor == nullptr) {
        return false;
    }
    const char state = cursor[2];
    cursor += 3;
    std::array<long, 25> field{}; // numbered as in proc(5)
    for (std::size_t number = 4; number < field.size(); ++number) {
        field[number] = std::strtol(cursor, &cursor, 10);
    }
    const auto ticks = static_cast<double>(field[14] + field[15] + field[16] + field[17]);
    process = {id,
               static_cast<pid_t>(field[4]),
               state,
               field[20],
               field[24] * sysconf(_SC_PAGESIZE),
               ticks / static_cast<double>(sysconf(_SC_CLK_TCK))};
    return true;
}

class Usage {
public:
    // Empty on a system without /proc.
    std::vector<Process> descendants() {
        const std::map<pid_t, Process> unsorted = read_all_but_strangers();
        std::vector<Process> found;
        for (const auto& [id, process] : unsorted) {
            pid_t ancestor = process.parent;
            for (std::size_t step = 0; step < unsorted.size() && unsorted.count(ancestor) != 0;
                 ++step) {
                ancestor = unsorted.at(ancestor).parent;
            }
            if (ancestor == getpid()) {
                found.push_back(process);
            } else if (ancestor == 0 || strangers_.count(ancestor) != 0) {
                strangers_.insert(id);
            }
        }
        return found;
    }

private:
    std::map<pid_t, Process> read_all_but_strangers() {
        std::map<pid_t, Process> all;
        DIR* folder = opendir("/proc");
        if (folder == nullptr) {
            return all;
        }
        std::set<pid_t> still_there;
        while (const dirent* entry = readdir(folder)) {
            const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
            Process process;
            if (strangers_.count(id) != 0) {
                still_there.insert(id);
            } else if (id > 0 && id != getpid() && read_process(id, process)) {
                all[id] = process;
            }
        }
        closedir(folder);
        strangers_ = still_there;
        return all;
    }

    std::set<pid_t> strangers_; // the machine's other processes, which need reading only once
};

// Takes what a folder holds off `left`, until that is below 0. Closes the handle.
inline void count_files(int handle, long& left, int depth = 0) {
    constexpr long cost_of_a_name = megabyte / 4; // so that empty files are bounded too
    constexpr int deepest = 8;
    DIR* folder = fdopendir(handle);
    if (folder == nullptr) {
        if (errno != ENOENT) {
            left = -1; // what cannot be counted may be of any size
        }
        return;
    }
    while (const dirent* entry = left >= 0 ? readdir(folder) : nullptr) {
        const std::string name = entry->d_name;
        struct stat facts {};
        if (name == "." || name == ".." ||
            fstatat(handle, name.c_str(), &facts, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        left -= facts.st_size + cost_of_a_name;
        if (!S_ISDIR(facts.st_mode)) {
            continue;
        }
        const int inner = openat(handle, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
        if (inner >= 0) {
            count_files(inner, left, depth + 1);
        }
        if (depth >= deepest || (inner < 0 && errno != ENOENT)) {
            left = -1;
        }
    }
    closedir(folder);
}

inline bool work_folder_exceeds(long bytes) {
    count_files(open(".", O_RDONLY | O_DIRECTORY), bytes);
    return bytes < 0;
}

} // namespace supervisor
