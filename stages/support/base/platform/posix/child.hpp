// Starting a child process, on Linux and macOS.
#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

namespace sweep::platform {

// With an `output` file, the child appends all its output there and gets no input. Then `prepare`
// runs in the child, before the command does.
pid_t start_child(const std::vector<std::string>& command, const std::string& output,
                  void (*prepare)());

} // namespace sweep::platform
