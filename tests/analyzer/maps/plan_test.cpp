#include "schema/map/stored_level.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

using session::Surface;
using testing::ElementsAre;

maps::Sheet from_above(const maps::Plan& plan, const maps::Range& band = {}) {
    return maps::make_sheet(plan, {plan.frame}, band);
}

session::Level level_of(const std::string& brushes,
                        const std::string& entities = standing("info_player_start", {1, 1, 0})) {
    return map::stored_level(blockout_of(entity("worldspawn", brushes) + entities));
}

maps::Plan plan_of(const session::Level& level) {
    return maps::make_plan(std::make_shared<session::Level>(level), session::quake_frame);
}

maps::Sheet sheet_of(const std::string& brushes) { return from_above(plan_of(level_of(brushes))); }

double length_of(const maps::Outlines& lines) {
    double metres = 0;
    for (const maps::Polyline& line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) metres += study::distance(line[i - 1], line[i]);
    }
    return metres;
}

/// A ramp leads up to a gallery at 3 m, over x = 12 to 20.
std::string hall() {
    return room({0, 0, 0}, {20, 10, 8}) + box({12, 0, 2.5}, {20, 10, 3}) + box({4, 0, -1}, {12, 2, 0}, "stone", 3);
}

session::Point units(double x, double y, double z) { return {32 * x, 32 * y, 32 * z}; }

std::vector<double> totals_of(const maps::Scene& scene) {
    std::vector<double> totals;
    totals.reserve(scene.panels.size());
    for (const maps::Panel& panel : scene.panels) totals.push_back(std::round(panel.heat.total * 100) / 100);
    return totals;
}

TEST(Plan, ASealedRoomShowsItsFloorAndNeitherCeilingSkyNorHull) {
    for (const char* ceiling : {"stone", "sky1"}) {
        const maps::Sheet plan = sheet_of(room({0, 0, 0}, {20, 10, 8}, ceiling) + box({5, 4, 0}, {7, 6, 8}) +
                                          box({10, 0, 5}, {11, 10, 5.5}));
        EXPECT_EQ(plan.at({15, 5}).shade_m, 0);
        EXPECT_EQ(plan.at({10.5, 5}).shade_m, 0) << "a beam overhead";
        EXPECT_FALSE(plan.at({6, 5}).open()) << "a pillar";
        EXPECT_FALSE(plan.at({-0.5, 5}).open()) << "a wall";
        EXPECT_THAT(plan.bounds, testing::FieldsAre(testing::DoubleNear(0, 0.03), testing::DoubleNear(0, 0.03),
                                                    testing::DoubleNear(20, 0.03), testing::DoubleNear(10, 0.03)));
        EXPECT_NEAR(length_of(plan.walls), 60 + 8, 0.01);
    }
}

TEST(Plan, AnUpperFloorShowsOverTheOneBelowWithItsLedge) {
    const maps::Sheet sheet = sheet_of(hall());
    EXPECT_EQ(sheet.at({15, 5}).shade_m, 3);
    EXPECT_NEAR(sheet.at({8, 1}).shade_m, 1.5, 0.02);
    EXPECT_NEAR(length_of(sheet.ledges), 8 + 8 * (3 - 1.2) / 3, 0.1)
        << "the gallery's edge, and the high part of the ramp's";
}

TEST(Plan, ASlantedWallIsOneStraightLine) {
    session::Level level = level_of(box({-5, -3, -1}, {5, 3, 0}), "");
    for (session::Vertex& vertex : level.vertices)
        vertex = {0.8F * vertex[0] - 0.6F * vertex[1], 0.6F * vertex[0] + 0.8F * vertex[1], vertex[2]};
    const maps::Sheet sheet = from_above(plan_of(level));
    ASSERT_EQ(sheet.walls.size(), 1U);
    EXPECT_LE(sheet.walls[0].size(), 7U);
    EXPECT_NEAR(length_of(sheet.walls), 32, 0.1);
}

TEST(Plan, TheTopOfAnOpenAirWallIsNoFloor) {
    const maps::Sheet sheet = sheet_of(box({0, 0, -1}, {20, 10, 0}) + box({8, 0, 0}, {9, 7, 4}));
    EXPECT_FALSE(sheet.at({8.5, 3}).open());
    EXPECT_NEAR(length_of(sheet.solids), 2 * (7 + 1), 0.01);
    EXPECT_EQ(sheet.at({15, 3}).shade_m, 0);
}

TEST(Plan, OnlyWhatTheLevelCallsReachableIsWalkable) {
    session::Level level = level_of(room({0, 0, 0}, {20, 10, 8}));
    EXPECT_TRUE(from_above(plan_of(level)).at({18, 8}).walkable);
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    level.vertices.insert(level.vertices.end(), {{0, 0, 6}, {320, 0, 6}, {0, 320, 6}});
    level.triangles.push_back({first, first + 1, first + 2});
    level.surfaces.push_back(Surface::reachable);
    const maps::Sheet sheet = from_above(plan_of(level));
    EXPECT_THAT(sheet.at({2, 2}), testing::FieldsAre(0, Surface::solid, false, true));
    EXPECT_THAT(sheet.at({18, 8}), testing::FieldsAre(0, Surface::solid, false, false));
}

TEST(Floors, GroundOverGroundMakesThemAndATerraceOrALavaPitDoesNot) {
    const maps::Plan plan = plan_of(level_of(hall()));
    EXPECT_THAT(plan.cuts, ElementsAre(testing::DoubleNear(1.5, 1)));
    EXPECT_EQ(from_above(plan, plan.band_of(1)).at({15, 5}).shade_m, 0);
    EXPECT_EQ(from_above(plan, plan.band_of(2)).at({15, 5}).shade_m, 3);
    EXPECT_FALSE(from_above(plan, plan.band_of(2)).at({5, 5}).open());
    EXPECT_EQ(plan_of(level_of(hall() + box({12, 0, 0}, {20, 10, 2.5}))).floors(), 1);
    EXPECT_EQ(plan_of(level_of(hall() + box({11, 0, 0}, {20, 10, 0.5}, "*lava"))).floors(), 1);
}

class Hall : public testing::Test {
protected:
    /// Events come in powers of two, so that a total says exactly which were picked.
    Hall() {
        sketch_.add_session("hall", "v1", session::quake_frame);
        sketch_.set_level(level_of(hall()));
        add(1, units(15, 5, 0));
        add(2, units(6, 6, 3.4));   // High in the air, over the lower floor.
        add(4, units(15, 5, 2.5));  // On the gallery's underside.
        add(8, units(15, 5, 3));
        add(16, units(11.8, 6, 3));    // On its very edge.
        add(32, units(11.5, 1, 2.8));  // At the top of the ramp.
    }

    void add(int count, const session::Point& place) {
        for (int i = 0; i < count; ++i) sketch_.event("jump", place);
    }

    Sketch sketch_;
};

TEST_F(Hall, EachPlaceBelongsToTheFloorBelowIt) {
    EXPECT_THAT(totals_of(sketch_.scene({.layer = "jump"})), ElementsAre(7, 56));
    EXPECT_THAT(totals_of(sketch_.scene({.layer = "jump", .floor = 2})), ElementsAre(56));
    EXPECT_THAT(totals_of(sketch_.scene({.layer = "jump", .floor = study::merged_floors})), ElementsAre(63));
    EXPECT_THAT(totals_of(sketch_.scene({.layer = "jump", .heights = study::Range{96, 200}})), ElementsAre(24));
    EXPECT_EQ(error_of([&] { sketch_.total({.layer = "jump", .floor = 3}); }),
              "there is no floor 3: this level has 2 floors");
}

TEST_F(Hall, PresenceIsSharedOutAmongThemAndNoneIsLost) {
    sketch_.walk(0, 4, units(13, 5, 0), units(19, 5, 0));
    sketch_.walk(5, 7, units(13, 8, 3), units(19, 8, 3));
    const maps::Scene scene = sketch_.scene({.radius_m = 0, .cell_m = 1});
    EXPECT_THAT(totals_of(scene), ElementsAre(4, 2));
    EXPECT_EQ(value_at(scene.panels[0].heat, 16, 8) + value_at(scene.panels[1].heat, 16, 5), 0);
    EXPECT_EQ(scene.panels[1].heading, "Floor 2");
}

TEST_F(Hall, AnElevationHasHeightUpThePage) {
    const maps::Scene scene =
        sketch_.scene({.layer = "jump", .projection = study::Projection::front, .radius_m = 0, .cell_m = 0.25});
    ASSERT_EQ(scene.panels.size(), 1U);
    EXPECT_EQ(value_at(scene.panels[0].heat, 15.1, 3.1), 8);
    EXPECT_EQ(value_at(scene.panels[0].heat, 6.1, 3.4), 2);
    const maps::Sheet& sheet = *scene.panels[0].sheet;
    EXPECT_NEAR(sheet.at({15, 5}).shade_m, 10, 0.1) << "the hall is 10 m deep";
    EXPECT_FALSE(sheet.at({15, 2.75}).open()) << "the gallery's slab";
    EXPECT_EQ(
        value_at(sketch_.scene({.layer = "jump", .projection = study::Projection::side, .radius_m = 0, .cell_m = 0.25})
                     .panels[0]
                     .heat,
                 6.1, 3.1),
        16);
}

TEST(Floors, WithNoGeometryTheyComeFromThePositionsAndJumpsStayBelow) {
    Sketch sketch;
    sketch.add_session();
    for (int lane = 0; lane < 10; ++lane) {
        sketch.walk(30 * lane, 30 * lane + 10, {0, 2.0 * lane, 0}, {20, 2.0 * lane, 0});
        sketch.walk(30 * lane + 11, 30 * lane + 16, {10, 2.0 * lane, 4}, {20, 2.0 * lane, 4});
    }
    sketch.walk(400, 401, {5, 5, 0}, {6, 5, 2.4});
    const maps::Scene scene = sketch.scene({});
    EXPECT_THAT(totals_of(scene), ElementsAre(101, 50));
    EXPECT_GT(length_of(scene.panels[0].sheet->backdrop), 1.8 * length_of(scene.panels[1].sheet->backdrop))
        << "where anyone went";
}

TEST(Floors, AHillsideIsOneFloor) {
    Sketch sketch;
    sketch.add_session();
    for (int lane = 0; lane < 10; ++lane)
        sketch.walk(30 * lane, 30 * lane + 29, {0, 2.0 * lane, 0}, {40, 2.0 * lane, 12});
    EXPECT_EQ(sketch.scene({}).panels.size(), 1U);
}

TEST(Floors, RadarPicturesGiveTheirOwn) {
    Sketch sketch;
    sketch.add_session();
    sketch.set_level({.pictures = {{{1}, {0, 0, -5}, {20, 20, 1000}}, {{2}, {0, 0, -1000}, {20, 20, -5}}}});
    for (const double height : {-6.0, -4.0, 30.0}) sketch.event("death", {3, 3, height});
    const maps::Scene scene = sketch.scene({.layer = "death"});
    EXPECT_THAT(totals_of(scene), ElementsAre(1, 2));
    ASSERT_EQ(scene.panels[0].sheet->pictures.size(), 1U);
    EXPECT_THAT(scene.panels[0].sheet->pictures[0]->image, ElementsAre(2));
}

TEST(Plan, OutdoorsARoofIsLiftedOffAndIslandsStillShow) {
    const maps::Sheet plan =
        sheet_of(box({0, 0, -1}, {20, 10, 0}) + box({10, 0, 4}, {20, 10, 5}) + box({30, 0, 1}, {35, 5, 2}));
    EXPECT_EQ(plan.at({15, 5}).shade_m, 0);
    EXPECT_EQ(plan.at({32, 2}).shade_m, 2);
    EXPECT_FALSE(plan.at({25, 2}).open());
}

TEST(Plan, LiquidsMarkOnlyTheFloorThatTheyLieOn) {
    const maps::Sheet plan =
        sheet_of(room({0, 0, -2}, {20, 10, 8}) + box({0, 0, -2}, {5, 10, 0}) + box({0, 0, -2}, {12, 10, -1}, "*lava1") +
                 box({12, 0, -2}, {20, 10, -1}, "*water") + box({5, 4, -0.5}, {12, 6, 0}));
    EXPECT_EQ(plan.at({8, 2}).surface, Surface::hazard);
    EXPECT_EQ(plan.at({15, 2}).surface, Surface::water);
    EXPECT_THAT(plan.at({8, 5}), testing::FieldsAre(0, Surface::solid, true, true)) << "a bridge over the lava";
    EXPECT_THAT(plan.at({2, 2}), testing::FieldsAre(0, Surface::solid, false, true))
        << "a bank that the lava brush runs under";
}

TEST(Plan, AnEnginesOneSidedMeshIsReadWithThePlacesVisited) {
    // Y is up. A floor at 1, and at 4 a ceiling with a roof on it.
    session::Level level;
    for (const auto& [height, faces_up] : {std::pair(1.0F, true), std::pair(4.0F, false), std::pair(4.2F, true)}) {
        const auto first = static_cast<std::uint32_t>(level.vertices.size());
        level.vertices.insert(level.vertices.end(), {{0, height, 0}, {0, height, 10}, {20, height, 0}});
        level.triangles.push_back({first, first + (faces_up ? 1 : 2), first + (faces_up ? 2 : 1)});
        level.surfaces.push_back(Surface::solid);
    }
    const maps::Sheet plan =
        from_above(maps::make_plan(std::make_shared<session::Level>(level), session::find_frame("unity").value(),
                                   std::array{maps::Spot{2, 2, 1}}));
    EXPECT_EQ(plan.at({10, 2}).shade_m, 1);
    EXPECT_FALSE(plan.at({18, 8}).open());
}

}  // namespace
}  // namespace footfall::test
