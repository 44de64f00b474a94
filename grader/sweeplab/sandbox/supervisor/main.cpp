// Runs one command in the current folder under limits, and leaves nothing of it running.
//
// The report goes to standard output: one line of JSON, then the command's output and the
// collected files, whose sizes that line gives. When standard input closes, the grader has
// died or given up, and the command is stopped.
#include "confine.hpp"
#include "request.hpp"
#include "usage.hpp"

#include <csignal>
#include <ctime>
#include <poll.h>
#include <sys/wait.h>

namespace supervisor {
namespace {

constexpr double usage_interval = 0.02;
constexpr std::size_t chunk_size = 65536;

struct Report {
    int status = 0;
    const char* stopped_by = "";
    bool out_of_memory = false;
    double wall_seconds = 0;
    double idle_seconds = 0; // while no process even wanted the CPU
    double inspected_at = 0;
    std::string output;
};

double now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double cpu_of_the_finished() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// Reads once, and keeps what fits. False at the end of the input.
bool read_some(int from, std::string& kept, long most) {
    std::array<char, chunk_size> chunk; // filled by read
    const ssize_t size = read(from, chunk.data(), chunk.size());
    if (size > 0) {
        const long room = most - static_cast<long>(kept.size());
        kept.append(chunk.data(), static_cast<std::size_t>(std::min<long>(size, room)));
    }
    return size > 0;
}

std::array<int, 2> make_pipe() {
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0, "pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return ends;
}

pid_t start(const Request& request, int output) {
    // Closes by itself once the command runs, so that no command can pose as a failed start.
    const std::array<int, 2> trouble = make_pipe();
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        setsid();
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(trouble[1], STDERR_FILENO);
        confine(request);
        dup2(output, STDERR_FILENO);
        execv(request.command[0], request.command);
        dup2(trouble[1], STDERR_FILENO);
        give_up(request.command[0]);
    }
    close(trouble[1]);
    close(output);
    std::string complaint;
    if (read_some(trouble[0], complaint, chunk_size)) {
        std::fputs(complaint.c_str(), stderr);
        _exit(own_fault);
    }
    return child;
}

// Returns the limit that the whole command has passed, if any.
const char* inspect(const Request& request, const std::vector<Process>& all, Report& report) {
    Process total;
    Process largest;
    bool busy = all.empty();
    for (const Process& process : all) {
        total.threads += process.threads;
        total.memory_bytes += process.memory_bytes;
        total.cpu_seconds += process.cpu_seconds;
        busy = busy || process.state == 'R' || process.state == 'D';
        largest = process.memory_bytes > largest.memory_bytes ? process : largest;
    }
    report.idle_seconds += busy ? 0 : report.wall_seconds - report.inspected_at;
    report.inspected_at = report.wall_seconds;
    if (total.threads > request.processes) {
        return "processes";
    }
    if (total.memory_bytes > request.memory_bytes) {
        // Only the culprit goes, so that a stage's other checks still run.
        report.out_of_memory = true;
        kill(largest.id, SIGKILL);
    }
    if (total.cpu_seconds + cpu_of_the_finished() > request.cpu_seconds) {
        return "cpu";
    }
    if (work_folder_exceeds(request.disk_bytes)) {
        return "disk";
    }
    return report.wall_seconds > request.wall_seconds ? "wall" : "";
}

bool has_ended(pid_t child, Report& report) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == child) {
            report.status = status;
            return true;
        }
    }
    return false;
}

void watch(const Request& request, pid_t child, int output, Usage& usage, Report& report) {
    std::array<pollfd, 2> inputs{{{STDIN_FILENO, POLLIN, 0}, {output, POLLIN, 0}}};
    const double began = now();
    while (*report.stopped_by == '\0' && !has_ended(child, report)) {
        // The output closes a moment before the command can be waited for.
        const int patience = inputs[1].fd < 0 ? 1 : static_cast<int>(usage_interval * 1000);
        poll(inputs.data(), inputs.size(), patience);
        if (inputs[1].revents != 0 && !read_some(output, report.output, request.output_bytes)) {
            inputs[1].fd = -1;
        }
        report.wall_seconds = now() - began;
        if (inputs[0].revents != 0) {
            report.stopped_by = "grader";
        } else if (report.wall_seconds >= report.inspected_at + usage_interval) {
            report.stopped_by = inspect(request, usage.descendants(), report);
        }
    }
}

// Orphans are handed to the supervisor, so having no child means having no descendant.
void end_descendants(pid_t child, Usage& usage) {
    kill(-child, SIGKILL);
    for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended == 0) {
            for (const Process& process : usage.descendants()) {
                kill(process.id, SIGKILL);
            }
            usleep(100);
        }
    }
}

// The command may have left a link or a pipe under that name. Those count as no file.
bool collect(const std::string& name, long most, std::string& content) {
    const int file = open(name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    struct stat facts {};
    if (file < 0 || fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_nlink != 1 ||
        facts.st_size > most) {
        return false;
    }
    while (read_some(file, content, most)) {
    }
    return true;
}

void send(const Request& request, const Report& report) {
    std::string sizes = std::to_string(report.output.size());
    std::string body = report.output;
    for (const std::string& name : request.collect) {
        std::string content;
        const bool found = collect(name, request.disk_bytes, content);
        sizes += ", " + (found ? std::to_string(content.size()) : "null");
        body += content;
    }
    const int code =
        WIFSIGNALED(report.status) ? -WTERMSIG(report.status) : WEXITSTATUS(report.status);
    std::printf(R"({"code": %d, "stopped_by": "%s", "out_of_memory": %s, "cpu_seconds": %f, )"
                R"("wall_seconds": %f, "idle_seconds": %f, "sizes": [%s]})"
                "\n",
                *report.stopped_by == '\0' ? code : -SIGKILL, report.stopped_by,
                report.out_of_memory ? "true" : "false", cpu_of_the_finished(), report.wall_seconds,
                report.idle_seconds, sizes.c_str());
    std::fwrite(body.data(), 1, body.size(), stdout);
    require(std::fflush(stdout) == 0, "report");
}

} // namespace
} // namespace supervisor

int main(int count, char** words) {
    using namespace supervisor;
    const Request request = read_request(count, words);
#ifdef __linux__
    require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0, "subreaper");
    require(prctl(PR_SET_DUMPABLE, 0) == 0, "dumpable"); // closes our files to the same user
#endif
    umask(S_IWGRP | S_IWOTH);
    const std::array<int, 2> output = make_pipe();
    const pid_t child = start(request, output[1]);

    Usage usage;
    Report report;
    watch(request, child, output[0], usage, report);
    end_descendants(child, usage);
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    while (read_some(output[0], report.output, request.output_bytes)) {
    }
    send(request, report);
}
