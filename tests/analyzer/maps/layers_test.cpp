#include <random>

#include "schema/map/stored_level.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

using maps::Shape;
using study::Overlay;
using testing::ElementsAre;

bool marked_at(const maps::Heat& heat, double x, double y) {
    return heat.marked.at(heat.lattice.cell_at({x, y}).value());
}

std::vector<std::string> key_texts(const maps::Scene& scene) {
    std::vector<std::string> texts;
    texts.reserve(scene.keys.size());
    for (const maps::Key& key : scene.keys) texts.push_back(key.text);
    return texts;
}

TEST(Layers, RiskIsDeathsPerVisitAndFewVisitsAreMarked) {
    Sketch sketch;
    sketch.add_session();
    for (int pass = 0; pass < 8; ++pass) sketch.walk(20 * pass, 20 * pass + 10, {0, 0.5, 0}, {20, 0.5, 0});
    sketch.walk(200, 300, {10.5, 0.5, 0}, {10.5, 0.5, 0});  // A long stay is one visit.
    sketch.position(400, {0, 0.5, 0});                      // So is a pass between two samples.
    sketch.position(402, {20, 0.5, 0});
    sketch.add_actor("q");
    for (int pass = 0; pass < 2; ++pass) sketch.walk(20 * pass, 20 * pass + 10, {0, 9.5, 0}, {20, 9.5, 0});
    for (const double y : {0.5, 0.5, 9.5, 9.5}) sketch.event("death", {10.5, y, 0});
    for (const double radius_m : {0.0, 1.0}) {
        const maps::Scene scene =
            sketch.scene({.layer = "risk", .radius_m = radius_m, .cell_m = radius_m == 0 ? 1 : 0.25});
        const maps::Heat& heat = scene.panels[0].heat;
        EXPECT_FLOAT_EQ(value_at(heat, 10.5, 0.5), 0.2F);
        EXPECT_EQ(value_at(heat, 4, 0.5), 0);
        EXPECT_EQ(std::tuple(marked_at(heat, 10.5, 0.5), marked_at(heat, 10.5, 9.5), marked_at(heat, 10.5, 5)),
                  std::tuple(false, true, false));
        EXPECT_LT(scene.scale.shown.max, 0.3) << "two deaths in two visits don't set the scale";
        EXPECT_EQ(scene.unit, "deaths per visit");
    }
}

TEST(Layers, BalanceIsKillsMinusDeathsAboutZero) {
    for (const bool logs_kills : {true, false}) {
        Sketch sketch;
        sketch.add_session();
        for (const double killer_x : {0.0, 0.0, 0.0, 8.0}) {
            sketch.event(1, "death", {8 - killer_x, 0, 0}, {.other_place = {killer_x, 0, 0}});
            if (logs_kills) sketch.event(1, "kill", {killer_x, 0, 0});
        }
        sketch.event(2, "death", {8, 0, 0});
        const maps::Scene scene = sketch.scene({.layer = "balance", .radius_m = 0, .cell_m = 1});
        EXPECT_EQ(std::pair(value_at(scene.panels[0].heat, 0, 0), value_at(scene.panels[0].heat, 8, 0)),
                  std::pair(2.0, -3.0));
        EXPECT_EQ(scene.scale.shown, (study::Range{-3, 3}));
        EXPECT_EQ(scene.sides[0].caption, "1 tester · 4 kills and 5 deaths");
    }
}

TEST(Layers, ReachCountsTestersOnceAndMarksUntouchedGroundEvenBehindAThinWall) {
    Sketch sketch;
    for (const char* tester : {"ana", "ana", "bo", "cy"}) {
        sketch.add_session("rooms", "v1", session::quake_frame);
        sketch.set_level(map::stored_level(
            blockout_of(entity("worldspawn", room({0, 0, 0}, {20, 20, 4}) + box({10, 0, 0}, {10.25, 17, 4})) +
                        standing("info_player_start", {1, 1, 0}))));
        sketch.add_actor(tester);
        sketch.walk(0, 5, {32, 96, 0}, {tester == std::string("ana") ? 304.0 : 96.0, 96, 0});
    }
    const maps::Scene scene =
        sketch.scene({.where = {{"tester", {"ana", "bo", "cy"}}}, .layer = "reach", .radius_m = 1});
    const maps::Heat& heat = scene.panels[0].heat;
    EXPECT_EQ(value_at(heat, 2, 3), 1);
    EXPECT_FLOAT_EQ(value_at(heat, 9, 4), 1.0F / 3);
    EXPECT_EQ(value_at(heat, 10.6, 3), 0);
    EXPECT_EQ(std::tuple(marked_at(heat, 9, 4), marked_at(heat, 10.6, 3), marked_at(heat, -0.5, 3)),
              std::tuple(false, true, false));
}

TEST(Layers, StatisticsWeighTimeAndMissNoReadingBetweenSamples) {
    Sketch sketch;
    sketch.add_session();
    for (const double t : {0.0, 9.0}) sketch.position(t, {0.5, 0.5, 0});
    sketch.position(10, {3.5, 4.5, 0});
    for (const auto& [t, ms] : {std::pair(0.0, 10.0), {4.0, 100.0}, {4.5, 20.0}}) sketch.reading(t, "frame_ms", ms);
    sketch.event(1, "kill", {0.5, 0.5, 0}, {.other_place = {6.5, 8.5, 0}});
    const auto at_start = [&](const char* layer) {
        return value_at(sketch.scene({.layer = layer, .radius_m = 0, .cell_m = 1}).panels[0].heat, 0.5, 0.5);
    };
    EXPECT_NEAR(at_start("mean:frame_ms"), (4 * 10 + 0.5 * 100 + 5.5 * 20) / 10, 1e-5);
    EXPECT_EQ(std::tuple(at_start("min:frame_ms"), at_start("p40:frame_ms"), at_start("p95:frame_ms"),
                         at_start("p96:frame_ms"), at_start("max:frame_ms")),
              std::tuple(10, 10, 20, 100, 100));
    EXPECT_NEAR(at_start("mean:speed"), 0.5, 1e-6);
    EXPECT_EQ(at_start("max:kill.distance"), 10);
    const maps::Scene scene = sketch.scene({.layer = "p95:frame_ms", .radius_m = 0, .cell_m = 1});
    EXPECT_TRUE(std::isnan(value_at(scene.panels[0].heat, 2, 2)));
    EXPECT_EQ(scene.title + " / " + scene.unit, "95th percentile of frame time on pit / frame time, ms");
    EXPECT_THAT(error_of([&] { at_start("mean:helth"); }), HasSubstr("there is frame_ms, speed, kill.distance"));
}

struct Stay {
    double x, y, seconds, health;
    int tester;
};

/// Hops about the middles of half-metre cells, too fast for anything between the samples to count.
std::vector<Stay> hop_about(Sketch& sketch) {
    std::mt19937 random(5);
    std::vector<Stay> stays;
    sketch.add_session();
    for (int tester = 0; tester < 12; ++tester) {
        sketch.add_actor("t" + std::to_string(tester));
        for (int hop = 0; hop < 40; ++hop) {
            const auto draw = [&](unsigned below) { return static_cast<double>(random() % below); };
            const Stay& stay = stays.emplace_back(
                Stay{draw(40) / 2 + 0.25, draw(40) / 2 + 0.25, (1 + draw(9)) / 10, draw(100), tester});
            sketch.reading(hop, "health", stay.health);
            sketch.walk(hop, hop + stay.seconds, {stay.x, stay.y, 0}, {stay.x, stay.y, 0});
        }
    }
    return stays;
}

TEST(Layers, StatisticsAndReachEqualANaiveSearchOfEachDisc) {
    Sketch sketch;
    std::vector<Stay> stays = hop_about(sketch);
    std::ranges::sort(stays, {}, &Stay::health);
    const auto heat = [&](const char* layer) {
        return sketch.scene({.where = {{"tester!", {"p1"}}}, .layer = layer, .radius_m = 1, .cell_m = 0.5})
            .panels[0]
            .heat;
    };
    const std::array heats{heat("mean:health"), heat("p30:health"), heat("max:health"), heat("reach")};
    for (int probe = 0; probe < 100; ++probe) {
        const int row = probe / 10;
        const maps::Spot at{probe % 10 * 2 + 0.25, row * 2 + 0.75};
        std::vector<Stay> near;
        std::ranges::copy_if(stays, std::back_inserter(near),
                             [&](const Stay& stay) { return std::hypot(stay.x - at.x, stay.y - at.y) < 2.001; });
        double seconds = 0;
        double sum = 0;
        std::set<int> testers;
        for (const Stay& stay : near) {
            seconds += stay.seconds;
            sum += stay.seconds * stay.health;
            testers.insert(stay.tester);
        }
        double below = 0;
        const auto third = std::ranges::find_if(
            near, [&](const Stay& stay) { return (below += stay.seconds) >= 0.3 * seconds - 1e-9; });
        ASSERT_FALSE(near.empty());
        const std::array expected{sum / seconds, third->health, near.back().health,
                                  static_cast<double>(testers.size()) / 12};
        for (std::size_t layer = 0; layer < heats.size(); ++layer)
            EXPECT_NEAR(value_at(heats[layer], at.x, at.y), expected[layer], 1e-4) << layer << " at " << probe;
    }
}

TEST(Layers, AGamesOwnKindMayHaveALayersName) {
    Sketch sketch;
    sketch.add_session();
    sketch.event("risk", {});
    EXPECT_EQ(maps::layer_of_events("risk"), "event:risk");
    EXPECT_EQ(sketch.total({.layer = "event:risk"}), 1);
}

TEST(Overlays, PathsBreakWhereTracksDoAndTakeTheirColours) {
    Sketch sketch;
    sketch.add_session();
    sketch.walk(0, 10, {0, 0, 0}, {10, 0, 0}, "walk");
    sketch.walk(11, 12, {0, 5, 0}, {10, 5, 0}, "sprint");
    const auto scene = [&](study::PathColour colour) {
        return sketch.scene({.overlays = {Overlay::paths}, .path_colour = colour});
    };
    const maps::Scene by_state = scene(study::PathColour::state);
    const std::vector<maps::Mark>& marks = by_state.panels[0].marks;
    ASSERT_EQ(marks.size(), 2U);
    EXPECT_EQ(std::tuple(marks[0].points.back().x, marks[1].points.front().y, marks[1].tone.index),
              std::tuple(10, 5, 1));
    EXPECT_THAT(key_texts(by_state), ElementsAre("walk", "sprint"));
    EXPECT_THAT(key_texts(scene(study::PathColour::tester)), ElementsAre("p1"));
    const maps::Scene by_speed = scene(study::PathColour::speed);
    EXPECT_EQ(std::pair(by_speed.panels[0].marks.front().tone.index, by_speed.panels[0].marks.back().tone.index),
              (std::pair<std::size_t, std::size_t>(0, 7)));
}

TEST(Overlays, TrafficBothWaysDoesNotCancelOut) {
    Sketch sketch;
    sketch.add_session();
    sketch.walk(0, 30, {0, 0, 0}, {30, 0, 0});
    sketch.walk(40, 70, {0, 9, 0}, {30, 9, 0});
    sketch.walk(80, 110, {30, 9, 0}, {0, 9, 0});
    std::set<std::pair<bool, bool>> ways;  // Whether in the far lane, and whether towards +X.
    const maps::Scene scene = sketch.scene({.overlays = {Overlay::flow}});
    for (const maps::Mark& arrow : scene.panels[0].marks)
        ways.emplace(arrow.points[0].y > 5, arrow.points[1].x > arrow.points[0].x);
    EXPECT_THAT(ways, ElementsAre(std::pair(false, true), std::pair(true, false), std::pair(true, true)));
}

TEST(Overlays, FlowGoesBothWaysAlongALaneInAnyDirection) {
    for (int degrees = 0; degrees < 180; degrees += 15) {
        const study::Spot along{std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
        Sketch sketch;
        sketch.add_session();
        sketch.walk(0, 30, {0, 0, 0}, {30 * along.x, 30 * along.y, 0});
        sketch.walk(40, 70, {30 * along.x, 30 * along.y, 0}, {0, 0, 0});
        std::set<std::int64_t> cosines;  // In hundredths, between each arrow and the lane.
        const maps::Scene scene = sketch.scene({.overlays = {Overlay::flow}});
        for (const maps::Mark& arrow : scene.panels[0].marks) {
            const study::Spot way{arrow.points[1].x - arrow.points[0].x, arrow.points[1].y - arrow.points[0].y};
            cosines.insert(std::lround(100 * (way.x * along.x + way.y * along.y) / study::distance(way, {})));
        }
        EXPECT_THAT(cosines, ElementsAre(-100, 100)) << degrees;
    }
}

TEST(Overlays, EventsBecomeArcsLinesDotsAndNotes) {
    Sketch sketch;
    sketch.add_session();
    sketch.event(1, "jump", {1, 0, 0}, {.other_place = {4, 0, 0}, .fields = {{"outcome", "fell"}}});
    sketch.event(2, "death", {9, 0, 0}, {.weapon = "bow", .other_place = {5, 0, 0}, .fields = {{"cause", "weapon"}}});
    sketch.event(3, "note", {7, 0, 0}, {.fields = {{"text", "<b>lost</b>"}}});
    const maps::Scene scene =
        sketch.scene({.layer = "none", .overlays = {Overlay::jumps, Overlay::kills, Overlay::events, Overlay::notes}});
    std::vector<std::tuple<Shape, double, double, std::string>> marks;
    marks.reserve(scene.panels[0].marks.size());
    for (const maps::Mark& mark : scene.panels[0].marks)
        marks.emplace_back(mark.shape, mark.points.front().x, mark.points.back().x, mark.text);
    using testing::FieldsAre;
    EXPECT_THAT(marks, ElementsAre(FieldsAre(Shape::arc, 1, 4, ""), FieldsAre(Shape::kill, 5, 9, ""),
                                   FieldsAre(Shape::dot, 9, 9, ""), FieldsAre(Shape::note, 7, 7, "<b>lost</b>")));
    EXPECT_THAT(key_texts(scene), ElementsAre("jump: fell", "killer to victim: bow", "death: weapon", "note"));
}

}  // namespace
}  // namespace footfall::test
