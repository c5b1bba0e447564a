// How much the recorder sustains, in how much memory, and what it takes on disk.
#include <benchmark/benchmark.h>

#include <cmath>
#include <footfall/footfall.hpp>
#include <fstream>
#include <random>
#include <thread>

#include "schema/session/scratch_path.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall {
namespace {

using Clock = std::chrono::steady_clock;

/// Of the whole process, so run one load at a time.
double peak_resident_mb() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes * 1024 / 1e6;
}

double stored(const session::ScratchPath& file, const char* query) {
    return static_cast<double>(
        session::Database(file.path(), session::Database::Access::read, "", file.path()).integer(query));
}

enum class Pace : std::uint8_t { dropping, waiting, flat_out };

/// 200 actors for 900 frames: at 60 Hz, 2 million poses and 200,000 events a second for 15 s.
void load(benchmark::State& state, Pace pace) {
    constexpr std::uint32_t actors = 200;
    constexpr int frames = 900;
    constexpr int rounds_per_frame = 167;
    const session::ScratchPath file;
    Recorder recorder(file.path().string(), "bench", "v1");
    recorder.wait_when_full(pace != Pace::dropping);
    for (std::uint32_t actor = 0; actor < actors; ++actor) recorder.actor("runner");
    const Details rifle = Details().weapon("rifle");
    const auto start = Clock::now();
    for ([[maybe_unused]] const auto iteration : state) {
        for (int round = 0; round < frames * rounds_per_frame; ++round) {
            if (pace != Pace::flat_out && round % rounds_per_frame == 0) {
                std::this_thread::sleep_until(start + round / rounds_per_frame * std::chrono::microseconds(16'667));
            }
            const double t = round / 20.0;
            const Place centre{40 * std::cos(t / 7), 40 * std::sin(t / 5), 3 * std::sin(t)};
            for (std::uint32_t actor = 1; actor <= actors; ++actor) {
                const Place at{centre.x + actor * 0.1, centre.y - actor * 0.1, centre.z};
                recorder.pose(actor, t, at, centre.x * 4, centre.y, round % 64 < 40 ? "sprint" : "air");
                if ((actor + static_cast<std::uint32_t>(round)) % 10 == 0) recorder.event(actor, t, "shot", at, rifle);
            }
        }
        recorder.close();
    }
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    state.counters["peak_MB"] = peak_resident_mb();
    state.counters["positions_per_s"] = stored(file, "SELECT sum(count) FROM track_runs") / seconds;
    state.counters["events_per_s"] = stored(file, "SELECT count(*) FROM event_rows") / seconds;
    state.counters["dropped_percent"] =
        100 * stored(file, "SELECT dropped FROM sessions") / (1.1 * actors * frames * rounds_per_frame);
}

/// Ten minutes of four players at 20 Hz on a square of the given side, written five times a second of play.
void size(benchmark::State& state) {
    const auto side_m = static_cast<double>(state.range(0));
    const session::ScratchPath file;
    for ([[maybe_unused]] const auto iteration : state) {
        const Recorder recorder(file.path().string(), "bench", "v1");
        std::mt19937 random(1);
        std::normal_distribution<double> noise;
        std::array<Place, 4> places{};
        std::array<double, 4> headings{};
        for (std::size_t i = 0; i < places.size(); ++i) recorder.actor("runner");
        for (int step = 0; step < 12'000; ++step) {
            const double t = step / 20.0 + 0.002 * noise(random);
            for (std::uint32_t i = 0; i < places.size(); ++i) {
                headings[i] += 0.1 * noise(random);
                places[i] = {std::clamp(places[i].x + 0.4 * std::cos(headings[i]), 0.0, side_m),
                             std::clamp(places[i].y + 0.4 * std::sin(headings[i]), 0.0, side_m), 4 * std::sin(t + i)};
                recorder.pose(i + 1, t, places[i], std::remainder(headings[i] * 57.3, 360), 20 * noise(random),
                              step % 64 < 40 ? "sprint" : "air");
            }
            if (step % 4 == 0) recorder.flush();
        }
    }
    const double free_bytes = 4096 * stored(file, "PRAGMA freelist_count");
    state.counters["track_bytes_per_position"] =
        (stored(file, "SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'track%'") + free_bytes) / 48'000;
    state.counters["file_bytes_per_position"] = static_cast<double>(std::filesystem::file_size(file.path())) / 48'000;
}

void once(benchmark::internal::Benchmark* run) { run->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond); }

BENCHMARK_CAPTURE(load, dropping, Pace::dropping)->Apply(once);
BENCHMARK_CAPTURE(load, waiting, Pace::waiting)->Apply(once);
BENCHMARK_CAPTURE(load, flat_out, Pace::flat_out)->Apply(once);
BENCHMARK(size)->ArgName("side_m")->Arg(100)->Arg(2000)->Apply(once);

}  // namespace
}  // namespace footfall
