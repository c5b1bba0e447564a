#pragma once

#include <csignal>
#include <thread>

namespace footfall::recorder {

/// Starts a thread on which none of the game's signal handlers will run, and which a file-size limit
/// can't kill. Faults stay deliverable, so that a crash reporter still sees them.
template <class Work>
std::thread start_background_thread(Work work) {
    return std::thread([work] {
#ifndef _WIN32
        sigset_t blocked;
        sigfillset(&blocked);
        for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigdelset(&blocked, fault);
        pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
#endif
#ifdef __linux__
        // Such a thread gets its share of the processor, but never takes a core from the game just by waking.
        const sched_param no_priority{};
        pthread_setschedparam(pthread_self(), SCHED_BATCH, &no_priority);
#endif
        work();
    });
}

}  // namespace footfall::recorder
