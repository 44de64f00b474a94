// What the grader asks of the supervisor, as given on its command line.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <unistd.h>
#include <vector>

namespace supervisor {

constexpr long megabyte = 1024L * 1024;
constexpr int own_fault = 125;

struct Request {
    double cpu_seconds = 0; // of all processes together, as are the next three
    long memory_bytes = 0;
    long processes = 0;
    long disk_bytes = 0;
    double wall_seconds = 0;
    long output_bytes = 0;
    long user_tasks = 0; // the kernel's own count of processes; 0 leaves it alone
    uid_t user = 0;      // 0 stays the present user
    bool filter_calls = false;
    std::vector<std::string> readable; // if any, no other file outside the work folder is
    std::vector<std::string> collect;
    char** command = nullptr;
};

[[noreturn]] inline void give_up(const char* step) {
    std::fprintf(stderr, "supervisor: %s: %s\n", step, std::strerror(errno));
    _exit(own_fault);
}

inline void require(bool done, const char* step) {
    if (!done) {
        give_up(step);
    }
}

inline Request read_request(int count, char** words) {
    Request request;
    int at = 1;
    for (; at + 1 < count && std::strcmp(words[at], "--") != 0; at += 2) {
        const std::string option = words[at];
        const char* value = words[at + 1];
        const long number = std::strtol(value, nullptr, 10);
        if (option == "--cpu-seconds") {
            request.cpu_seconds = std::strtod(value, nullptr);
        } else if (option == "--wall-seconds") {
            request.wall_seconds = std::strtod(value, nullptr);
        } else if (option == "--memory-mb") {
            request.memory_bytes = number * megabyte;
        } else if (option == "--disk-mb") {
            request.disk_bytes = number * megabyte;
        } else if (option == "--processes") {
            request.processes = number;
        } else if (option == "--output-bytes") {
            request.output_bytes = number;
        } else if (option == "--user-tasks") {
            request.user_tasks = number;
        } else if (option == "--user") {
            request.user = static_cast<uid_t>(number);
        } else if (option == "--filter-calls") {
            request.filter_calls = number != 0;
        } else if (option == "--readable") {
            request.readable.emplace_back(value);
        } else if (option == "--collect") {
            request.collect.emplace_back(value);
        } else {
            errno = EINVAL;
            give_up(words[at]);
        }
    }
    errno = EINVAL;
    require(at + 1 < count, "no command");
    request.command = words + at + 1;
    return request;
}

} // namespace supervisor
