#include "analyzer/maps/plan.hpp"

#include "schema/map/stored_level.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

using session::Surface;

maps::Plan plan_of(const std::string& brushes, const std::string& entities = standing("info_player_start", {1, 1, 0})) {
    return maps::make_plan(
        std::make_shared<session::Level>(map::stored_level(blockout_of(entity("worldspawn", brushes) + entities))),
        session::quake_frame, {});
}

TEST(Plan, ASealedRoomShowsItsFloorAndNeitherCeilingSkyNorHull) {
    for (const char* ceiling : {"stone", "sky1"}) {
        const maps::Plan plan =
            plan_of(room({0, 0, 0}, {20, 10, 8}, ceiling) + box({5, 4, 0}, {7, 6, 8}) + box({10, 0, 5}, {11, 10, 5.5}));
        EXPECT_EQ(plan.at({15, 5}).height_m, 0);
        EXPECT_EQ(plan.at({10.5, 5}).height_m, 0) << "a beam overhead";
        EXPECT_FALSE(plan.at({6, 5}).open()) << "a pillar";
        EXPECT_FALSE(plan.at({-0.5, 5}).open()) << "a wall";
        EXPECT_THAT(plan.bounds, testing::FieldsAre(testing::DoubleNear(0, 0.03), testing::DoubleNear(0, 0.03),
                                                    testing::DoubleNear(20, 0.03), testing::DoubleNear(10, 0.03)));
        double walls_m = 0;
        for (const maps::Outline& line : plan.outlines)
            walls_m += line.wall ? std::hypot(line.to.x - line.from.x, line.to.y - line.from.y) : 0;
        EXPECT_NEAR(walls_m, 60 + 8, 0.3);
    }
}

TEST(Plan, AnUpperFloorShowsOverTheOneBelowWithItsLedge) {
    const maps::Plan plan = plan_of(room({0, 0, 0}, {20, 10, 8}) + box({12, 0, 2.5}, {20, 10, 3}) +
                                    box({4, 0, -1}, {12, 2, 0}, "stone", 3));
    EXPECT_EQ(plan.at({15, 5}).height_m, 3);
    EXPECT_NEAR(plan.at({8, 1}).height_m, 1.5, 0.02);
    EXPECT_TRUE(std::ranges::any_of(plan.outlines, [](const maps::Outline& line) {
        return !line.wall && line.from.x == 12 && line.to.x == 12 && std::abs(line.to.y - line.from.y) > 7.9;
    }));
}

TEST(Plan, OutdoorsARoofIsLiftedOffAndIslandsStillShow) {
    const maps::Plan plan =
        plan_of(box({0, 0, -1}, {20, 10, 0}) + box({10, 0, 4}, {20, 10, 5}) + box({30, 0, 1}, {35, 5, 2}));
    EXPECT_EQ(plan.at({15, 5}).height_m, 0);
    EXPECT_EQ(plan.at({32, 2}).height_m, 2);
    EXPECT_FALSE(plan.at({25, 2}).open());
}

TEST(Plan, LiquidsMarkOnlyTheFloorThatTheyLieOn) {
    const maps::Plan plan =
        plan_of(room({0, 0, -2}, {20, 10, 8}) + box({0, 0, -2}, {5, 10, 0}) + box({0, 0, -2}, {12, 10, -1}, "*lava1") +
                box({12, 0, -2}, {20, 10, -1}, "*water") + box({5, 4, -0.5}, {12, 6, 0}));
    EXPECT_EQ(plan.at({8, 2}).surface, Surface::hazard);
    EXPECT_EQ(plan.at({15, 2}).surface, Surface::water);
    EXPECT_THAT(plan.at({8, 5}), testing::FieldsAre(0, Surface::solid, true)) << "a bridge over the lava";
    EXPECT_THAT(plan.at({2, 2}), testing::FieldsAre(0, Surface::solid, false))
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
    const maps::Plan plan = maps::make_plan(std::make_shared<session::Level>(level),
                                            session::find_frame("unity").value(), std::array{maps::Spot{2, 2, 1}});
    EXPECT_EQ(plan.at({10, 2}).height_m, 1);
    EXPECT_FALSE(plan.at({18, 8}).open());
}

}  // namespace
}  // namespace footfall::test
