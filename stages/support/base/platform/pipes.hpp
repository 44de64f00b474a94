// Two pipes to a child process, for the player.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sweep::platform {

class Pipes {
public:
    Pipes();
    ~Pipes() {
        close_childs_ends();
        close_end(input_);
        close_end(output_);
    }
    Pipes(const Pipes&) = delete;
    Pipes& operator=(const Pipes&) = delete;

    // The child's ends, which the next process to start inherits: "input output".
    std::string childs_ends() const {
        return std::to_string(childs_input_) + ' ' + std::to_string(childs_output_);
    }
    void close_childs_ends() {
        close_end(childs_input_);
        close_end(childs_output_);
    }

    void send(const std::string& bytes);
    void end_input() { close_end(input_); }

    // What has arrived, which may be "". Nothing once the child has closed its end.
    std::optional<std::string> receive(int milliseconds);

private:
    static void close_end(std::intptr_t& end); // and makes it -1

    std::intptr_t input_ = -1;
    std::intptr_t output_ = -1;
    std::intptr_t childs_input_ = -1;
    std::intptr_t childs_output_ = -1;
};

// Keeps child processes away from this one's memory and open files, where the system can.
void keep_children_out();

} // namespace sweep::platform
