// The restrictions that a command starts under. None can be lifted afterwards.
#pragma once

#include "request.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>

#ifdef __linux__
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace supervisor {

template <typename Resource>
void cap(Resource resource, long most) {
    rlimit limit{};
    require(getrlimit(resource, &limit) == 0, "getrlimit");
    limit.rlim_cur = limit.rlim_max = std::min(static_cast<rlim_t>(most), limit.rlim_max);
    require(setrlimit(resource, &limit) == 0, "setrlimit");
}

#ifdef __linux__

// Landlock, spelled out because distributions ship headers older than their kernels.
namespace landlock {

constexpr long create_ruleset = 444;
constexpr long add_rule = 445;
constexpr long restrict_self = 446;
constexpr std::uint64_t execute = 1U << 0U;
constexpr std::uint64_t write_file = 1U << 1U;
constexpr std::uint64_t read_file = 1U << 2U;
constexpr std::uint64_t read_folder = 1U << 3U;
constexpr std::uint64_t everything = (1U << 13U) - 1;

struct __attribute__((packed)) Beneath {
    std::uint64_t access;
    std::int32_t folder;
};

inline void allow(long rules, const char* path, std::uint64_t access) {
    const int handle = open(path, O_PATH | O_CLOEXEC);
    struct stat facts {};
    require(handle >= 0 && fstat(handle, &facts) == 0, path);
    const std::uint64_t of_files = execute | write_file | read_file;
    const Beneath rule{S_ISDIR(facts.st_mode) ? access : access & of_files, handle};
    require(syscall(add_rule, rules, 1, &rule, 0) == 0, "landlock_add_rule");
    close(handle);
}

} // namespace landlock

// Does nothing on a kernel without Landlock. The grader finds that out by trying.
inline void restrict_files(const std::vector<std::string>& readable) {
    using namespace landlock;
    const long rules = syscall(create_ruleset, &everything, sizeof everything, 0);
    if (rules < 0) {
        return;
    }
    for (const std::string& path : readable) {
        allow(rules, path.c_str(), execute | read_file | read_folder);
    }
    allow(rules, "/dev/null", read_file | write_file);
    allow(rules, ".", everything);
    require(syscall(restrict_self, rules, 0) == 0, "landlock_restrict_self");
}

#if defined(__x86_64__) || defined(__aarch64__)
// Refuses the network, other processes' memory, and storage that no limit counts.
inline void filter_calls() {
#ifdef __x86_64__
    constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
#else
    constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#endif
    constexpr std::uint32_t second_numbering = 0x40000000; // x32
    constexpr std::uint32_t io_uring_setup = 425;
    constexpr std::uint32_t pidfd_getfd = 438;
    constexpr std::uint32_t clone3 = 435;
    constexpr std::uint32_t new_user_namespace = 0x10000000;
    constexpr std::uint32_t refuse = SECCOMP_RET_ERRNO | EPERM;
    const std::initializer_list<std::uint32_t> refused = {
        SYS_socket,           SYS_socketpair,        io_uring_setup, SYS_ptrace,  pidfd_getfd,
        SYS_process_vm_readv, SYS_process_vm_writev, SYS_shmget,     SYS_msgget,  SYS_semget,
        SYS_memfd_create,     SYS_mq_open,           SYS_add_key,    SYS_keyctl,  SYS_request_key,
        SYS_perf_event_open,  SYS_userfaultfd,       SYS_bpf,        SYS_unshare, SYS_setns};

    std::vector<sock_filter> steps = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 1, 0), BPF_STMT(BPF_RET | BPF_K, refuse),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, second_numbering, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, refuse),
        // A filter cannot see clone3's flags; the C library then falls back on clone.
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, clone3, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)};
    for (const std::uint32_t call : refused) {
        steps.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
        steps.push_back(BPF_STMT(BPF_RET | BPF_K, refuse));
    }
    steps.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3));
    steps.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)));
    steps.push_back(BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, new_user_namespace, 0, 1));
    steps.push_back(BPF_STMT(BPF_RET | BPF_K, refuse));
    steps.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));

    // As with Landlock, a kernel may lack this, and the grader finds that out by trying.
    const sock_fprog program{static_cast<unsigned short>(steps.size()), steps.data()};
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}
#else
inline void filter_calls() {}
#endif

inline void restrict_kernel(const Request& request) {
    // Fixed addresses make a read of an unset variable repeat itself, and spare older
    // sanitizers a hang. Some containers refuse, which is harmless.
    personality(ADDR_NO_RANDOMIZE);
    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "no_new_privs");
    if (!request.readable.empty()) {
        restrict_files(request.readable);
    }
    if (request.filter_calls) {
        filter_calls();
    }
}

#else
inline void restrict_kernel(const Request&) {}
#endif

inline void confine(const Request& request) {
    constexpr long open_files = 64;
    cap(RLIMIT_CORE, 0);
    cap(RLIMIT_STACK, 8 * megabyte);
    cap(RLIMIT_NOFILE, open_files);
    cap(RLIMIT_FSIZE, request.disk_bytes);
    cap(RLIMIT_CPU, static_cast<long>(request.cpu_seconds) + 2); // if the supervisor cannot count
    restrict_kernel(request);
    if (request.user != 0) {
        require(chown(".", request.user, request.user) == 0, "chown");
        require(setgroups(0, nullptr) == 0, "setgroups");
        require(setgid(request.user) == 0 && setuid(request.user) == 0, "setuid");
    }
    if (request.user_tasks != 0) {
        cap(RLIMIT_NPROC, request.user_tasks);
    }
}

} // namespace supervisor
