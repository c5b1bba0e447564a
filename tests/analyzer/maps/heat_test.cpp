#include <numbers>
#include <numeric>
#include <random>

#include "schema/map/stored_level.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

/// A wall a quarter of a metre thick, at x = 10, with a door at its far end.
session::Level two_rooms() {
    return map::stored_level(
        blockout_of(entity("worldspawn", room({0, 0, 0}, {20, 20, 4}) + box({10, 0, 0}, {10.25, 17, 4})) +
                    standing("info_player_start", {1, 1, 0})));
}

double sum_where(const maps::Heat& heat, const std::function<bool(const maps::Spot&)>& test) {
    double sum = 0;
    for (std::size_t cell = 0; cell < heat.values.size(); ++cell)
        sum += test(heat.lattice.middle_of(cell)) ? heat.values[cell] : 0;
    return sum;
}

TEST(Heat, PresenceIsSecondsWhateverTheSamplingRate) {
    Sketch sketch;
    sketch.add_session();
    for (int i = 0; i < 3000; ++i) sketch.position(i / 1000.0, {0.5, 0.5, 0}, "run");
    for (int i = 3; i <= 8; ++i) sketch.position(i, {10.5, -0.5, 0}, "air");
    const maps::Scene scene = sketch.scene({.radius_m = 0, .cell_m = 1});
    EXPECT_EQ(scene.unit, "seconds per m²");
    EXPECT_FLOAT_EQ(value_at(scene.panels[0].heat, 0.5, 0.5), 3);
    EXPECT_FLOAT_EQ(value_at(scene.panels[0].heat, 10.5, -0.5), 5);
    EXPECT_NEAR(sketch.total({.where = {{"state", {"air"}}}}), 5, 1e-9);
}

TEST(Heat, StreamedKeptAndThreadedSumsEqualANaiveOne) {
    Sketch sketch;
    std::mt19937 random(3);
    std::map<std::pair<int, int>, double> expected;
    sketch.add_session("pit", "v1", session::find_frame("godot", 0.5).value());
    for (int actor = 0; actor < 1800; ++actor) {
        sketch.add_actor("p");
        double t = 0;
        for (int i = 0; i < 20; ++i) {
            const int x = static_cast<int>(random() % 80) - 40;
            const int z = static_cast<int>(random() % 40) - 30;
            const double stay_s = i == 19 ? 0 : static_cast<double>(random() % 500) / 1000;
            sketch.position(std::exchange(t, t + stay_s), {1.0 * x, 99, 1.0 * z});
            expected[{static_cast<int>(std::floor(x / 4.0)), static_cast<int>(std::floor(z / 4.0))}] += stay_s;
        }
    }
    for (const auto caching : {study::Caching::stream, study::Caching::keep}) {
        const maps::Heat heat = sketch.scene({.radius_m = 0, .cell_m = 2}, caching).panels[0].heat;
        for (const auto& [cell, seconds] : expected)
            ASSERT_NEAR(value_at(heat, 2 * cell.first + 1, 2 * cell.second + 1), seconds, 1e-4);
        EXPECT_THAT(heat.strays, testing::IsEmpty());
    }
}

TEST(Heat, SmoothingIsAGaussianInMetresThatKeepsTheTotal) {
    Sketch sketch;
    sketch.add_session();
    sketch.event("death", {0.025, 0.025, 0});
    for (const double cell_m : {0.05, 0.25}) {
        const maps::Scene scene = sketch.scene({.layer = "death", .radius_m = 2, .cell_m = cell_m});
        const maps::Heat& heat = scene.panels[0].heat;
        EXPECT_NEAR(std::accumulate(heat.values.begin(), heat.values.end(), 0.0), 1, 1e-5);
        EXPECT_NEAR(scene.scale.found.value().max, 1 / (2 * std::numbers::pi * 4), 1e-4);
        EXPECT_NEAR(value_at(heat, 2.025, 0.025) / value_at(heat, 0.025, 0.025), std::exp(-0.5), 1e-3);
    }
}

TEST(Heat, SmoothingStopsAtAWallAndKeepsTheTotalWhateverTheCell) {
    Sketch sketch;
    sketch.add_session("rooms", "v1", session::quake_frame);
    sketch.set_level(two_rooms());
    sketch.event("death", {9.7 * 32, 3 * 32, 0});
    sketch.event("shot", {10 * 32, 3 * 32, 32});
    sketch.event("jump", {9.5 * 32, 18.5 * 32, 0});
    for (const double cell_m : {0.1, 0.5, 2.0}) {
        const auto sides = [&](const char* layer) {
            const maps::Heat heat = sketch.scene({.layer = layer, .radius_m = 1.5, .cell_m = cell_m}).panels[0].heat;
            EXPECT_NEAR(sum_where(heat, [](const maps::Spot& at) { return maps::Rect{0, 0, 20, 20}.contains(at); }), 1,
                        1e-4)
                << layer << cell_m;
            return sum_where(heat, [](const maps::Spot& at) { return at.x > 10; });
        };
        EXPECT_EQ(sides("death"), 0) << cell_m;
        EXPECT_GT(sides("jump"), 0.25) << "through the door";
        if (cell_m < 0.2) {
            EXPECT_EQ(sides("shot"), 0) << "on the wall's own face";
        }
    }
}

TEST(Heat, AmongWallsItIsStillAGaussianInTheOpenAndAMirroredOneAtAWall) {
    Sketch sketch;
    sketch.add_session("rooms", "v1", session::quake_frame);
    sketch.set_level(two_rooms());
    sketch.event("death", {5.05 * 32, 10.05 * 32, 0});
    sketch.event("jump", {0.55 * 32, 10.05 * 32, 0});
    const auto gaussian = [](double x, double y) {
        return std::exp(-(x * x + y * y) / 2) / (2 * std::numbers::pi) / 100;
    };
    const maps::Heat open = sketch.scene({.layer = "death", .radius_m = 1, .cell_m = 0.1}).panels[0].heat;
    const maps::Heat walled = sketch.scene({.layer = "jump", .radius_m = 1, .cell_m = 0.1}).panels[0].heat;
    for (const double away : {0.0, 0.5, 1.0, 2.0}) {
        EXPECT_NEAR(value_at(open, 5.05 + away, 10.55) / gaussian(away, 0.5), 1, 0.01) << away;
        EXPECT_NEAR(value_at(walled, 0.55 + away, 10.55) / (gaussian(away, 0.5) + gaussian(away + 1.1, 0.5)), 1, 0.01)
            << away;
    }
}

TEST(Heat, AStrayPointIsCountedButDoesNotShrinkThePicture) {
    Sketch sketch;
    sketch.add_session();
    for (int i = 0; i <= 100; ++i)
        sketch.position(i, i == 51 ? session::Point{10'000, 0, 0} : session::Point{i * 0.2, i % 10 * 1.0, 0});
    const maps::Scene scene = sketch.scene({});
    EXPECT_LT(scene.region.longer_side(), 25);
    EXPECT_NEAR(scene.panels[0].heat.total, 100, 1e-9);
    EXPECT_THAT(scene.sides[0].cautions, testing::ElementsAre("1 s far outside the picture"));
}

TEST(Heat, OneHugeHotspotDoesNotSetTheScale) {
    Sketch sketch;
    sketch.add_session();
    for (int i = 0; i < 400; ++i) sketch.position(i, {i % 20 * 1.0, std::floor(i / 20.0), 0});
    sketch.position(10'000, {});
    const maps::Scene scene = sketch.scene({.radius_m = 0, .cell_m = 1});
    EXPECT_EQ(scene.scale.found.value().max, 9601);
    EXPECT_EQ(scene.scale.shown.max, 2);
}

TEST(Heat, SidesShareOneLatticeAndOneScale) {
    Sketch sketch;
    sketch.add_session();
    sketch.event("death", {0, 0, 0});
    sketch.add_session();
    for (int i = 0; i < 4; ++i) sketch.event("death", {30, 20, 0});
    const maps::Scene scene = sketch.scene({.sides = {{study::Filter{{"session", {"1"}}}, {{"session", {"2"}}}}},
                                            .layer = "death",
                                            .radius_m = 0,
                                            .cell_m = 1});
    EXPECT_EQ(scene.scale.shown.max, 4);
    EXPECT_EQ(value_at(scene.panels[0].heat, 30, 20), 0);
    EXPECT_EQ(value_at(scene.panels[1].heat, 30, 20), 4);
}

TEST(Heat, SamplesWithNoTimeAreCountedAndNeverAddedToSeconds) {
    Sketch sketch;
    sketch.add_session();
    for (int i = 0; i < 3; ++i) sketch.position(session::unlogged, {});
    sketch.add_session();
    sketch.position(0, {});
    EXPECT_EQ(sketch.scene({.where = {{"session", {"1"}}}}).sides[0].caption, "1 tester · 3 samples");
    EXPECT_THAT(error_of([&] { sketch.total({}); }), HasSubstr("have no times"));
}

TEST(Heat, AGridPastTheLimitsIsRefused) {
    Sketch sketch;
    sketch.add_session();
    for (const double place : {0.0, 500.0}) sketch.event("jump", {place, place, 0});
    EXPECT_THAT(error_of([&] { sketch.total({.layer = "jump", .radius_m = 0, .cell_m = 0.01}); }),
                HasSubstr("over 20 million"));
    EXPECT_THAT(error_of([&] { sketch.total({.layer = "jump", .radius_m = 100, .cell_m = 0.5}); }),
                HasSubstr("cells of at least 1.56 m"));
    EXPECT_THAT(error_of([&] { sketch.total({.layer = "jump", .cell_m = NAN}); }),
                HasSubstr("the cell from a millimetre"));
}

}  // namespace
}  // namespace footfall::test
