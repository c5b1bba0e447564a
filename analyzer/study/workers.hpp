#pragma once

#include <cstddef>
#include <functional>

/// Marks a function whose loops gain from AVX2. The program picks the version for the processor as it starts.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define FOOTFALL_WIDE_LOOPS __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define FOOTFALL_WIDE_LOOPS
#endif

namespace footfall::study {

/// How many threads suit `jobs`, given how many of them it takes to be worth starting one.
std::size_t workers_for(std::size_t jobs, std::size_t worth_a_thread);

/// Calls `work` with each number below `workers`, all at once. It waits for them, and throws what one threw.
void in_parallel(std::size_t workers, const std::function<void(std::size_t)>& work);

/// Calls `work` with each number below `jobs`, and with the number of the worker that was free to take it. Worker 0 is
/// the caller's thread. Once one has thrown, no more jobs begin.
void share_out(std::size_t jobs, std::size_t workers, const std::function<void(std::size_t, std::size_t)>& work);

/// The same, on as many threads as suit the jobs, for work that needn't know which it is on.
inline void for_each_job(std::size_t jobs, std::size_t worth_a_thread, const std::function<void(std::size_t)>& work) {
    share_out(jobs, workers_for(jobs, worth_a_thread), [&](std::size_t job, std::size_t /*worker*/) { work(job); });
}

}  // namespace footfall::study
