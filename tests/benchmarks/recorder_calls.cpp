// What recording costs the game's thread: 200 calls in each 60 Hz frame, beside what a game might use instead.
#include <benchmark/benchmark.h>
#include <spdlog/async.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <footfall/footfall.hpp>
#include <numeric>
#include <thread>

#include "schema/session/scratch_path.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::uint32_t calls_per_frame = 200;

void no_more(int /*frame*/) {}

/// Sleeps out the rest of each frame, so that caches go as cold as they would. `end_frame` is timed too.
void play_frames(benchmark::State& state, const auto& call, const std::function<void(int)>& end_frame = no_more) {
    std::vector<double> frames_us;
    frames_us.reserve(static_cast<std::size_t>(state.max_iterations));
    auto next_frame = Clock::now();
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::this_thread::sleep_until(next_frame += 16'667us);
        const double t = ++frame / 60.0;
        const auto start = Clock::now();
        for (std::uint32_t actor = 1; actor <= calls_per_frame; ++actor) call(actor, t, actor + t, actor - t, 2.0);
        end_frame(frame);
        const std::chrono::duration<double> spent = Clock::now() - start;
        state.SetIterationTime(spent.count());
        frames_us.push_back(spent.count() * 1e6);
    }
    std::ranges::sort(frames_us);
    state.counters["mean_ns_per_call"] =
        std::reduce(frames_us.begin(), frames_us.end()) * 1000 / calls_per_frame / frame;
    state.counters["median_ns_per_call"] = frames_us[frames_us.size() / 2] * 1000 / calls_per_frame;
    if (frame < 1000) return;
    state.counters["frame_p99.9_us"] = frames_us[frames_us.size() * 999 / 1000];
    state.counters["frame_worst_us"] = frames_us.back();
}

/// The floor: an inlined store into a single-producer ring, with no checks, which another thread empties.
void bare_ring(benchmark::State& state) {
    struct Sample {
        std::uint32_t actor;
        double t, x, y, z;
    };
    constexpr std::size_t capacity = 1U << 17U;
    std::vector<Sample> ring(capacity);
    alignas(64) std::atomic<std::size_t> head = 0;
    alignas(64) std::atomic<std::size_t> tail = 0;
    const std::jthread consumer([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(8ms)) {
            std::size_t at = head.load(std::memory_order_relaxed);
            for (const std::size_t end = tail.load(std::memory_order_acquire); at < end; ++at)
                benchmark::DoNotOptimize(ring[at % capacity].x + 1);
            head.store(at, std::memory_order_release);
        }
    });
    play_frames(state, [&](std::uint32_t actor, double t, double x, double y, double z) {
        const std::size_t at = tail.load(std::memory_order_relaxed);
        if (at - head.load(std::memory_order_acquire) == capacity) return;
        ring[at % capacity] = {actor, t, x, y, z};
        tail.store(at + 1, std::memory_order_release);
    });
}

struct Game {
    Game() {
        for (std::uint32_t actor = 0; actor < calls_per_frame; ++actor) recorder.actor("runner");
    }

    session::ScratchPath file;
    Recorder recorder{file.path().string(), "bench", "v1"};
};

void position(benchmark::State& state) {
    const Game game;
    footfall_session* const session = game.recorder.handle();
    play_frames(state, [=](auto... arguments) { footfall_position(session, arguments...); });
}

/// From a thread other than the first to log a position.
void position_other_thread(benchmark::State& state) {
    const Game game;
    std::thread([&] { game.recorder.position(1, 0, {}); }).join();
    footfall_session* const session = game.recorder.handle();
    play_frames(state, [=](auto... arguments) { footfall_position(session, arguments...); });
}

void pose(benchmark::State& state) {
    const Game game;
    footfall_session* const session = game.recorder.handle();
    play_frames(state, [=](auto... arguments) { footfall_pose(session, arguments..., 90, 10, "sprint"); });
}

void spdlog_async(benchmark::State& state) {
    const session::ScratchPath file;
    const auto pool = std::make_shared<spdlog::details::thread_pool>(8192, 1);
    const auto logger = std::make_shared<spdlog::async_logger>(
        "bench", std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.path()), pool);
    play_frames(state, [&](auto... arguments) { logger->info("{},{},{},{},{}", arguments...); });
}

/// A prepared insert for each call, and a commit as often as the recorder's.
void sqlite_on_game_thread(benchmark::State& state) {
    const session::ScratchPath file;
    const session::Database database(file.path(), session::Database::Access::write, "", file.path());
    database.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE p(actor, t, x, y, z); BEGIN");
    session::Statement insert(database, "INSERT INTO p VALUES(?, ?, ?, ?, ?)");
    play_frames(
        state, [&](auto... arguments) { insert.run(arguments...); },
        [&](int frame) {
            if (frame % 12 == 0) database.execute("COMMIT; BEGIN");
        });
}

// Short turns, shuffled, so that a noisy spell on the machine falls on all alike.
void in_turns(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->Iterations(120)->Repetitions(10)->DisplayAggregatesOnly();
}
void for_a_minute(benchmark::internal::Benchmark* run) { run->UseManualTime()->Iterations(3600); }

BENCHMARK(bare_ring)->Name("call/bare_ring")->Apply(in_turns);
BENCHMARK(position)->Name("call/footfall_position")->Apply(in_turns);
BENCHMARK(position_other_thread)->Name("call/footfall_position_other_thread")->Apply(in_turns);
BENCHMARK(pose)->Name("call/footfall_pose")->Apply(in_turns);
BENCHMARK(spdlog_async)->Name("call/spdlog_async")->Apply(in_turns);
BENCHMARK(sqlite_on_game_thread)->Name("call/sqlite_on_game_thread")->Apply(in_turns);
BENCHMARK(bare_ring)->Name("frame/bare_ring")->Apply(for_a_minute);
BENCHMARK(position)->Name("frame/footfall_position")->Apply(for_a_minute);
BENCHMARK(sqlite_on_game_thread)->Name("frame/sqlite_on_game_thread")->Apply(for_a_minute);

}  // namespace
}  // namespace footfall
