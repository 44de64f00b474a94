// Compilers and build tools, on Linux and macOS.
#include "base/platform/platform.hpp"
#include "base/platform/posix/child.hpp"
#include "base/platform/posix/fail.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sweep::platform {
namespace {

void choose_english_messages() {
    if (const std::string locale = environment("LC_ALL"); !locale.empty()) {
        set_environment("LC_CTYPE", locale); // paths may still be in any alphabet
    }
    unsetenv("LC_ALL");
    set_environment("LC_MESSAGES", "C");
}

} // namespace

bool run_tool(const std::vector<std::string>& command, const std::string& output) {
    // It stays in this process group, so that Ctrl-C stops all that it has started.
    const pid_t child = start_child(command, output, choose_english_messages);
    int status = 0;
    if (waitpid(child, &status, 0) != child) {
        fail("cannot run " + command[0]);
    }
    return status == 0;
}

FileLock::FileLock(const std::string& path)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (file_ < 0) {
        fail("cannot write " + path);
    }
    // Some network drives have no locks. One check at a time works there all the same.
    [[maybe_unused]] const int refused = lockf(static_cast<int>(file_), F_LOCK, 0);
}

FileLock::~FileLock() {
    close(static_cast<int>(file_));
}

} // namespace sweep::platform
