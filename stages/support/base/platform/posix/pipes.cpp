// Pipes on Linux and macOS.
#include "base/platform/pipes.hpp"
#include "base/platform/posix/fail.hpp"

#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#ifndef __APPLE__
#include <sys/prctl.h>
#endif

namespace sweep::platform {

Pipes::Pipes() {
    std::signal(SIGPIPE, SIG_IGN); // the child may end at any moment
    int input[2];
    int output[2];
    if (pipe(input) != 0 || pipe(output) != 0) {
        fail("cannot make a pipe");
    }
    fcntl(input[1], F_SETFD, FD_CLOEXEC);
    fcntl(output[0], F_SETFD, FD_CLOEXEC);
    fcntl(input[1], F_SETFL, O_NONBLOCK); // a child that never reads must not hold us up
    childs_input_ = input[0];
    input_ = input[1];
    output_ = output[0];
    childs_output_ = output[1];
}

void Pipes::close_end(std::intptr_t& end) {
    if (end >= 0) {
        close(static_cast<int>(end));
    }
    end = -1;
}

void Pipes::send(const std::string& bytes) {
    [[maybe_unused]] const auto sent = write(static_cast<int>(input_), bytes.data(), bytes.size());
}

std::optional<std::string> Pipes::receive(int milliseconds) {
    pollfd wanted{static_cast<int>(output_), POLLIN, 0};
    if (poll(&wanted, 1, milliseconds) <= 0) {
        return "";
    }
    char bytes[1U << 14U];
    const ssize_t count = read(wanted.fd, bytes, sizeof bytes);
    if (count <= 0) {
        return std::nullopt;
    }
    return std::string(bytes, static_cast<std::size_t>(count));
}

void keep_children_out() {
#ifndef __APPLE__
    prctl(PR_SET_DUMPABLE, 0);
#endif
}

} // namespace sweep::platform
