#include <numbers>

#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

/// A pipe along Y with sixteen sides.
std::string pipe(glm::dvec3 centre, double radius) {
    std::string faces = face({0, -9, 0}, {0, -9, 1}, {1, -9, 0}, "a") + face({0, 9, 0}, {1, 9, 0}, {0, 9, 1}, "a");
    for (int side = 0; side < 16; ++side) {
        const glm::dvec3 normal(std::sin(side * std::numbers::pi / 8), 0, std::cos(side * std::numbers::pi / 8));
        const glm::dvec3 point = centre + normal * radius;
        faces += face(point, point + glm::dvec3(0, 1, 0), point + glm::dvec3(normal.z, 0, -normal.x), "a");
    }
    return "{\n" + faces + "}\n";
}

TEST(Ground, WalksSprintsAndCrouchesAtTheirSpeedsAndStops) {
    Scene scene;
    for (const auto& [command, speed, state] :
         {std::tuple(walk, 6.5, "walk"), std::tuple(sim::Command{.forward = 1, .crouch = true}, 3.0, "crouch"),
          std::tuple(sprint, 10.0, "sprint"), std::tuple(sim::Command{}, 0.0, "walk")}) {
        scene.play(0.5, command);
        EXPECT_NEAR(scene.body().velocity.x, speed, 0.01);
        EXPECT_STREQ(sim::state_name(scene.runner()), state);
    }
    scene.play(1, {.forward = 1, .right = 1});
    EXPECT_NEAR(scene.speed(), 6.5, 0.01) << "a diagonal is no faster";
    EXPECT_LT(scene.feet().y, -4);
}

TEST(Ground, StandsOnlyWhereThereIsRoom) {
    Scene scene({box({2, -3, 1.25}, {6, 3, 3})});
    scene.play(1, walk);
    EXPECT_LT(scene.feet().x, 1.7);
    scene.until_x(4, {.forward = 1, .crouch = true});
    scene.play(0.5);
    EXPECT_FLOAT_EQ(scene.body().height_m, 1.1F);
    EXPECT_NEAR(scene.runner().eye().z, 0.91, 0.02);
    scene.until_x(7, walk);
    EXPECT_FLOAT_EQ(scene.body().height_m, 1.8F);
}

TEST(Ground, LeansBothWaysButNotThroughAWall) {
    Scene scene({box({-3, 0.45, 0}, {3, 1, 3})});
    scene.play(0.4, {.lean = 1});
    EXPECT_NEAR(scene.runner().eye().y, -0.55, 0.01);
    EXPECT_NEAR(scene.runner().tilt_deg, 12, 0.01);
    scene.play(0.6, {.lean = -1});
    EXPECT_NEAR(scene.runner().eye().y, 0.45 - 0.18, 0.01);
    EXPECT_EQ(scene.feet().y, 0);
}

TEST(Ground, AirControlSteersAndATurnGainsSpeed) {
    Scene scene({.tuning = "classic"});
    scene.play(1, walk);
    scene.step({.forward = 1, .jump = true});
    scene.play(0.6, {.right = -1, .turn = {3, 0}});
    EXPECT_GT(scene.body().velocity.y, 9);
    EXPECT_GT(glm::length(scene.body().level_velocity()), 11);
}

TEST(Ground, BrushingAWallOrItsSeamsNeverSlowsTheBody) {
    std::string tiles;
    for (int i = -1; i < 40; ++i) tiles += box({i, -2, 0}, {i + 1, 2, 0.25}) + box({i, 0.5, 0.25}, {i + 1, 2, 3});
    Scene scene({.brushes = tiles, .start = {0, 0, 0.25}});
    scene.step({.turn = {20, 0}});
    scene.play(0.6, sprint);
    for (int step = 0; step < 150; ++step) {
        scene.step(sprint);
        ASSERT_GT(scene.body().velocity.x, 9.9) << scene.feet().x;
    }
    EXPECT_NEAR(scene.feet().y, 0.1, 0.03);
}

TEST(Ground, PressingOnAWallDoesNotSlowAFall) {
    const auto fall_s = [](const sim::Command& command) {
        return Scene({.brushes = box({0.4375, -3, 0}, {2, 3, 20}), .start = {0, 0, 10}}).until_landed(command);
    };
    EXPECT_NEAR(fall_s(walk), fall_s({}), 0.02);
}

TEST(Ground, VelocityPitchesAlongSlopesWithNoLossAndNoFlight) {
    Scene scene(
        {box({6, -3, -1}, {18, 3, 0}, "a", 9) + box({18, -3, 0}, {24, 3, 9}) + box({24, -3, -1}, {36, 3, 9}, "a", -9)});
    scene.play(0.4, sprint);
    for (int step = 0; step < 300 && scene.feet().x < 40; ++step) {
        scene.step(sprint);
        const float x = scene.feet().x;
        ASSERT_TRUE(scene.body().ground) << x;
        ASSERT_NEAR(scene.speed(), 10, 0.01) << x;
        if (std::abs(x - 12) < 4 || std::abs(x - 30) < 4) {
            ASSERT_NEAR(scene.body().velocity.z, x < 20 ? 6 : -6, 0.02) << x;
        }
    }
    EXPECT_GE(scene.feet().x, 40);
}

TEST(Ground, StairsAreTakenUpAndDownAtAnyPaceWithoutLeavingThem) {
    std::string stairs;
    for (int i = 0; i < 6; ++i) stairs += box({2 + i * 0.75, -3, 0}, {14 - i * 0.75, 3, 0.5 * (i + 1)});
    for (const sim::Command& pace : {sprint, walk, sim::Command{.forward = 0.2F}}) {
        Scene scene({stairs});
        float highest = 0;
        for (int step = 0; step < 1000 && scene.feet().x < 16; ++step) {
            scene.step(pace);
            highest = std::max(highest, scene.feet().z);
            ASSERT_TRUE(scene.body().ground) << pace.forward << " at " << scene.feet().x;
        }
        EXPECT_GE(scene.feet().x, 16);
        EXPECT_NEAR(highest, 3.01, 0.02);
    }
    Scene ledge({box({2, -3, 0}, {9, 3, 0.75})});
    ledge.play(2, sprint);
    EXPECT_LT(ledge.feet().x, 1.7) << "too high to step onto";
}

TEST(Ground, NobodyHangsOnALedgeOrInACrackWhileFalling) {
    const std::string crack = box({10, -3, 0}, {12, 3, 6}, "a", -5) + box({12, -3, 0}, {14, 3, 1}, "a", 5);
    for (const double x : {-0.1, 0.0, 0.1, 0.2, 0.28, 0.3, 0.35, 0.39, 11.5, 12.0}) {
        for (const float forward : {0.0F, -0.4F}) {
            Scene scene({.brushes = box({-9, -3, 0}, {0, 3, 3}) + crack, .start = {x, 0, x < 1 ? 3.5 : 7}});
            scene.play(1.5, {.forward = forward});
            for (int step = 0; step < 30; ++step) {
                scene.step({.forward = forward});
                ASSERT_EQ(scene.runner().state, State::ground) << x << ' ' << forward;
            }
        }
    }
}

TEST(Ground, ASteepSlopeCannotBeClimbedAndIsSlidOff) {
    const std::string cliff = box({2, -9, -1}, {12, 9, 0}, "a", 12);  // 50 degrees
    Scene below({cliff});
    below.play(2, sprint);
    EXPECT_LT(below.feet().z, 0.05);
    for (int jump = 0; jump < 20; ++jump) below.play(0.2, jump % 2 == 0 ? leap : sprint);
    below.play(2);
    EXPECT_LT(below.feet().z, 0.05);
    Scene above({.brushes = cliff, .start = {8, 0, 8}});
    above.play(2.5, walk);
    EXPECT_LT(above.feet().z, 0.05);
}

TEST(Ground, ARoundPipeHoldsOnTopAndShedsFromItsSide) {
    for (const auto& [x, z] : {std::pair(0.0, 4.0), std::pair(1.2, 0.0)}) {
        Scene scene({.brushes = pipe({0, 0, 3}, 1), .start = {x, 0, 4.2}});
        scene.play(2);
        EXPECT_NEAR(scene.feet().z, z, 0.03);
    }
}

TEST(Ground, ClassicIsQuakesBodySpeedAndJumpWithNoParkour) {
    Scene scene({.brushes = box({-9, 0.625, 0}, {40, 2, 9}) + box({40, -9, 0}, {50, 9, 2.25}), .tuning = "classic"});
    EXPECT_EQ(std::pair(scene.body().radius_m * 64, scene.body().height_m * 32), std::pair(32.0F, 56.0F));
    scene.play(1, {.forward = 1, .lean = 1, .sprint = true, .crouch = true, .dash = true});
    EXPECT_NEAR(scene.speed() * 32, 320, 0.1);
    float highest = 0;
    for (int step = 0; step < 400; ++step) {
        scene.step({.forward = 1, .jump = step % 8 == 0});
        highest = std::max(highest, scene.feet().z);
        ASSERT_THAT(sim::state_name(scene.runner()), testing::AnyOf(testing::StrEq("walk"), testing::StrEq("air")));
    }
    EXPECT_NEAR(highest * 32, 45.6, 1);
}

}  // namespace
}  // namespace footfall::test
