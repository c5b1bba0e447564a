// Makes recording calls on threads that may not enter the kernel, and counts their allocations and locks.
// hot-path-probe FILE [lock|call]: the second argument commits that offence, to show that it is caught.
#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <footfall/footfall.hpp>
#include <thread>

namespace {

thread_local bool watched = false;
std::atomic<int> allocations = 0;
std::atomic<int> locks = 0;
std::atomic<int> finished = 0;

/// Any system call but the thread's exit now kills the process.
bool forbid_system_calls() {
    std::array<sock_filter, 4> rules{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_exit},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_KILL_PROCESS}}};
    const sock_fprog program{rules.size(), rules.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

void record(const footfall::Recorder& recorder, const std::string& offence) {
    recorder.position(1, 0, {});
    [[maybe_unused]] const std::string arena(1000, ' ');  // So that an offending allocation needs no system call.
    if (!forbid_system_calls()) _exit(3);
    watched = true;
    const std::uint32_t actor = recorder.actor("a");
    recorder.describe(actor, "p1", "human");
    recorder.tag("key", "value");
    // Fast enough to fill the queue, so dropping is covered too.
    for (int i = 0; i < 400'000; ++i) {
        recorder.position(actor, i, {1, 2, 3});
        recorder.pose(actor, i, {1, 2, 3}, 4, 5, "run");
        recorder.event(actor, i, "jump", {1, 2, 3});
        recorder.number(actor, i, "health", 100);
        if (i % 100 != 0) continue;
        recorder.event(actor, i, "shot", {},
                       footfall::Details().weapon("bow").field("zone", "head").field("charge", 0.5));
        recorder.break_track(actor);
        recorder.position(actor, NAN, {});
        recorder.position(999, 0, {});
    }
    if (offence == "lock") recorder.error();  // It allocates too.
    if (offence == "call") getppid();
    ++finished;
    syscall(SYS_exit, 0);
}

}  // namespace

// NOLINTBEGIN(*-reserved-identifier,readability-*): these stand in for the C library's own
extern "C" void* __libc_malloc(std::size_t);

extern "C" __attribute__((visibility("default"))) void* malloc(std::size_t bytes) noexcept {
    if (watched) ++allocations;
    return __libc_malloc(bytes);
}

extern "C" __attribute__((visibility("default"))) int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
    if (watched) ++locks;
    static const auto real = reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_lock"));
    return real(mutex);
}
// NOLINTEND(*-reserved-identifier,readability-*)

int main(int argc, char** argv) {
    footfall::Recorder recorder(argc > 1 ? argv[1] : nullptr, "l", "b");
    const std::string offence = argc > 2 ? argv[2] : "";
    recorder.actor("first");
    // One thread gets the ring to itself, and the other uses the shared one.
    for (int thread = 0; thread < 2; ++thread) std::thread(record, std::cref(recorder), offence).detach();
    while (finished < 2) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    std::printf("%d allocations, %d locks, %s\n", allocations.load(), locks.load(),
                recorder.counters().events > 0 ? "recorded" : "nothing recorded");
    return 0;
}
