#include "tests/support/sessions.hpp"

#include <footfall/footfall.hpp>

namespace footfall::test {

Whole::Whole(const std::filesystem::path& file) {
    session::Reader reader(file);
    catalog = reader.catalog();
    session::Run run;
    for (const session::RunExtent& extent : catalog.runs) {
        reader.load_run(extent, run);
        std::ranges::copy(run.samples(), std::back_inserter(tracks[extent.actor]));
        std::vector<double>& own = weights[extent.actor];
        own.resize(own.size() + extent.count);
        run.unpack_weights(std::span(own).last(extent.count));
    }
    reader.for_each_event(catalog, {}, [&](const session::Event& event) { events.push_back(event); });
    for (const session::SeriesRun& series : reader.series(catalog)) {
        std::ranges::copy(series.readings(), std::back_inserter(numbers[{series.actor, catalog.names[series.name]}]));
    }
    for (const auto& [id, hash] : catalog.level_hashes) levels[id] = reader.level(id);
}

void record_reference_session(const std::filesystem::path& file) {
    const Recorder recorder(file.string(), "bridge", "v1");
    recorder.frame("unity");
    recorder.tag("room", "lab 2");
    const std::array<float, 12> floor{0, 0, 0, 0, 0, 8, 200, 0, 8, 200, 0, 0};
    const std::array<std::uint32_t, 6> corners{0, 1, 2, 0, 2, 3};
    recorder.level_mesh(floor.data(), 4, corners.data(), 2);
    recorder.level_marker("spawn", "west", {1, 0, 4});
    recorder.level_zone("Far bank", {150, 0, 0}, {200, 4, 8});
    recorder.level_picture("\x89PNG", 4, {0, 0, 0}, {200, 4, 8});

    const std::uint32_t runner = recorder.actor("runner");
    const std::uint32_t guard = recorder.actor("guard");
    recorder.describe(runner, "p1", "human", "red");
    recorder.describe(guard, nullptr, "enemy");
    for (int i = 0; i < 1200; ++i) {
        const double t = i < 1100 ? i / 20.0 : 10 + i / 20.0;
        if (i == 1100) recorder.break_track(runner);
        recorder.pose(runner, t, {(i % 1100) * 0.15, 0, 4 + (i % 3) * 0.5}, 90 - i % 7, -2.5,
                      i % 100 < 80 ? "run" : "air");
        if (i % 100 == 80) recorder.event(runner, t, "jump", {(i % 1100) * 0.15, 0, 4});
        if (i % 200 == 0) recorder.number(runner, t, "health", 100 - i / 16.0);
    }
    recorder.position(guard, 50, {170, 0, 2});
    recorder.position(guard, 54.95, {168.5, 0, 2});
    recorder.event(guard, 54.9, "shot", {168.5, 0, 2},
                   Details().weapon("bow").other_place({164.85, 1, 4.5}).value(37.5));
    recorder.event(runner, 54.95, "death", {164.85, 0, 4.5},
                   Details()
                       .weapon("bow")
                       .other_actor(guard)
                       .other_place({168.5, 0, 2})
                       .field("cause", "weapon")
                       .field("streak", 3));
}

}  // namespace footfall::test
