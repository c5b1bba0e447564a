// Loading a map of 1,000 brushes as far as its first step and its meshes, and the cost of a step.
#include <benchmark/benchmark.h>

#include <fstream>

#include "game/client/level_mesh.hpp"
#include "game/playtest/round.hpp"
#include "schema/session/scratch_path.hpp"
#include "tests/support/maps.hpp"

namespace footfall {
namespace {

void load_1000_brushes(benchmark::State& state) {
    const session::ScratchPath file;
    std::string brushes;
    for (int i = 0; i < 1000; ++i) {
        const glm::dvec3 corner(i % 32 * 3, i / 32 * 3, -1);
        brushes += test::box(corner, corner + glm::dvec3(3, 3, 1), "stone", i % 5 * 0.25);
    }
    std::ofstream(file.path()) << test::entity("worldspawn", brushes) << test::standing("info_player_start", {1, 1, 0});
    for ([[maybe_unused]] const auto iteration : state) {
        const auto stage = playtest::load_stage({file.path().string()});
        sim::Match match(stage->arena, 1, 1);
        match.step(std::array<sim::Command, 1>{});
        benchmark::DoNotOptimize(client::level_meshes(stage->arena));
    }
}

void step_with_8_bots_recorded(benchmark::State& state) {
    const session::ScratchPath file;
    const auto stage = playtest::load_stage({});
    playtest::Round round(*stage, {.bots = 8, .seed = 1}, file.path());
    for ([[maybe_unused]] const auto iteration : state) round.step();
    round.finish();
}

BENCHMARK(load_1000_brushes)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(step_with_8_bots_recorded)->Unit(benchmark::kMicrosecond)->UseRealTime();

}  // namespace
}  // namespace footfall
