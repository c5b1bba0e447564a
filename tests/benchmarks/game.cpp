// Loading a map of 1,000 brushes, preparing it for bots, and the cost of a step.
#include <benchmark/benchmark.h>

#include <fstream>

#include "game/client/drawing/level_mesh.hpp"
#include "game/playtest/round.hpp"
#include "schema/session/scratch_path.hpp"
#include "tests/support/maps.hpp"

namespace footfall {
namespace {

/// Pillars of uneven height with gaps between, so that nearly every border needs links.
void write_1000_brushes(const std::filesystem::path& file) {
    std::string brushes;
    for (int i = 0; i < 1000; ++i) {
        const glm::dvec3 corner(i % 32 * 3, i / 32 * 3, -1);
        brushes +=
            test::box(corner, corner + glm::dvec3(i % 3 == 0 ? 2 : 3, 3, 1 + i % 7 * 0.25), "stone", i % 5 * 0.25);
    }
    std::ofstream(file) << test::entity("worldspawn", brushes) << test::standing("info_player_start", {1, 1, 0});
}

void load_1000_brushes(benchmark::State& state) {
    const session::ScratchPath file;
    write_1000_brushes(file.path());
    for ([[maybe_unused]] const auto iteration : state) {
        const auto stage = playtest::load_stage({file.path().string()});
        sim::Match match(stage->arena, {}, 1, 1);
        match.step(std::array<sim::Command, 1>{});
        benchmark::DoNotOptimize(client::level_meshes(stage->arena));
    }
}

void prepare_1000_brushes_for_bots(benchmark::State& state, const char* tuning) {
    const session::ScratchPath file;
    write_1000_brushes(file.path());
    const auto stage = playtest::load_stage({file.path().string(), tuning});
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["links"] = static_cast<double>(bots::Atlas(stage->arena).links.size());
}

void step_with_8_bots(benchmark::State& state, bool recorded) {
    const session::ScratchPath file;
    const auto stage = playtest::load_stage({});
    playtest::Round round(*stage, {.bots = 8, .seed = 1});
    if (recorded) round.record_to(file.path());
    for ([[maybe_unused]] const auto iteration : state) round.step();
    round.finish(playtest::Ending::time_up);
}

void five_minutes(benchmark::internal::Benchmark* steps) {
    steps->Unit(benchmark::kMicrosecond)->Iterations(18'000)->MeasureProcessCPUTime();
}

BENCHMARK(load_1000_brushes)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(prepare_1000_brushes_for_bots, classic, "classic")->Unit(benchmark::kSecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(prepare_1000_brushes_for_bots, parkour, "parkour")->Unit(benchmark::kSecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(step_with_8_bots, recorded, true)->Apply(five_minutes);
BENCHMARK_CAPTURE(step_with_8_bots, unrecorded, false)->Apply(five_minutes);

}  // namespace
}  // namespace footfall
