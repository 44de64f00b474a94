#include "base/platform/posix/child.hpp"

#include "base/platform/posix/fail.hpp"

#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

namespace sweep::platform {

pid_t start_child(const std::vector<std::string>& command, const std::string& output,
                  void (*prepare)()) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);

    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC;
    const int file = output.empty() ? -1 : open(output.c_str(), flags, 0600);
    if (!output.empty() && file < 0) {
        fail("cannot write " + output);
    }
    const pid_t child = fork();
    if (child < 0) {
        fail("cannot start " + command[0]);
    }
    if (child == 0) {
        if (file >= 0) {
            dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
            dup2(file, STDOUT_FILENO);
            dup2(file, STDERR_FILENO);
            prepare();
        }
        execvp(words[0], words.data());
        std::perror(words[0]);
        _exit(127);
    }
    if (file >= 0) {
        close(file);
    }
    return child;
}

} // namespace sweep::platform
