// Pipes on Windows.
#include "base/platform/pipes.hpp"
#include "base/platform/windows/native.hpp"

#include <stdexcept>

namespace sweep::platform {
namespace {

HANDLE as_handle(std::intptr_t end) {
    return reinterpret_cast<HANDLE>(end);
}

void make_pipe(std::intptr_t& reading, std::intptr_t& writing) {
    HANDLE ends[2];
    if (CreatePipe(&ends[0], &ends[1], nullptr, 1U << 16U) == FALSE) {
        throw std::runtime_error(complaint("cannot make a pipe"));
    }
    reading = reinterpret_cast<std::intptr_t>(ends[0]);
    writing = reinterpret_cast<std::intptr_t>(ends[1]);
}

} // namespace

Pipes::Pipes() {
    make_pipe(childs_input_, input_);
    make_pipe(output_, childs_output_);
    for (const std::intptr_t end : {childs_input_, childs_output_}) {
        SetHandleInformation(as_handle(end), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
}

void Pipes::close_end(std::intptr_t& end) {
    if (end != -1) {
        CloseHandle(as_handle(end));
    }
    end = -1;
}

void Pipes::send(const std::string& bytes) {
    DWORD sent = 0;
    WriteFile(as_handle(input_), bytes.data(), static_cast<DWORD>(bytes.size()), &sent, nullptr);
}

// Such a pipe cannot be waited for. An answer mostly comes sooner than the shortest Sleep ends.
std::optional<std::string> Pipes::receive(int milliseconds) {
    constexpr int tries_before_sleeping = 200;
    const ULONGLONG deadline = GetTickCount64() + static_cast<ULONGLONG>(milliseconds);
    DWORD count = 0;
    for (int tries = 0; count == 0; ++tries) {
        if (PeekNamedPipe(as_handle(output_), nullptr, 0, nullptr, &count, nullptr) == FALSE) {
            return std::nullopt;
        }
        if (count == 0 && GetTickCount64() > deadline) {
            return "";
        }
        Sleep(count == 0 && tries > tries_before_sleeping ? 1 : 0);
    }
    std::string bytes(count, '\0');
    ReadFile(as_handle(output_), bytes.data(), count, &count, nullptr);
    bytes.resize(count);
    return bytes;
}

void keep_children_out() {}

} // namespace sweep::platform
