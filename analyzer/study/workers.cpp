#include "analyzer/study/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace footfall::study {

std::size_t workers_for(std::size_t jobs, std::size_t worth_a_thread) {
    // Each may hold a grid of its own, and beyond a few they only wait for memory.
    constexpr std::size_t most = 4;
    return std::min(1 + jobs / worth_a_thread, std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most));
}

void in_parallel(std::size_t workers, const std::function<void(std::size_t)>& work) {
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workers; ++worker)
        others.push_back(std::async(std::launch::async, std::cref(work), worker));
    if (workers > 0) work(0);
    for (auto& other : others) other.get();
}

void share_out(std::size_t jobs, std::size_t workers, const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    in_parallel(workers, [&](std::size_t worker) {
        try {
            for (std::size_t job = next++; job < jobs; job = next++) work(job, worker);
        } catch (...) {
            next = jobs;
            throw;
        }
    });
}

}  // namespace footfall::study
