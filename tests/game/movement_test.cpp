#include <glm/geometric.hpp>

#include "game/playtest/stage.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

using Kind = sim::Event::Kind;
constexpr sim::Command run{.forward = 1};

TEST(Movement, RunsAtFullSpeedWhereItLooksAndStops) {
    Scene scene;
    scene.step({.turn = {90, 0}});
    scene.play(1, run);
    EXPECT_NEAR(scene.body().velocity.y, 10, 0.01);
    EXPECT_NEAR(scene.body().feet.x, 0, 0.01);
    scene.play(1);
    EXPECT_EQ(scene.body().velocity, glm::vec3(0));
    scene.play(0.5, {.right = 1});
    EXPECT_GT(scene.body().feet.x, 3);
    EXPECT_NEAR(scene.body().feet.z, 0.01, 0.01);
}

TEST(Movement, OnePressIsOneJumpOfTheBallisticHeight) {
    Scene scene;
    float highest = 0;
    for (int step = 0; step < 120; ++step) {
        scene.step({.jump = true});
        highest = std::max(highest, scene.body().feet.z);
    }
    EXPECT_NEAR(highest, 8.4375 * 8.4375 / (2 * 25), 0.025);
    EXPECT_EQ(scene.all(Kind::jump).size(), 1U);
    EXPECT_TRUE(scene.body().ground);
}

TEST(Movement, AWallStopsTheBodyAndLetsItSlideAlong) {
    Scene scene(box({3, -30, 0}, {4, 30, 4}));
    scene.play(1, run);
    EXPECT_NEAR(scene.body().feet.x, 2.5, 0.025);
    scene.step({.turn = {60, 0}});
    scene.play(1, run);
    EXPECT_NEAR(scene.body().feet.x, 2.5, 0.04);
    EXPECT_GT(scene.body().velocity.y, 8);
}

TEST(Movement, StairsAreClimbedAtAnyPaceWithoutLeavingTheGround) {
    std::string stairs;
    for (int i = 0; i < 6; ++i) stairs += box({2 + i * 0.75, -3, 0}, {30, 3, 0.5 * (i + 1)});
    for (const float pace : {1.0F, 0.3F}) {
        Scene scene(stairs);
        for (int step = 0; step < 400 && scene.body().feet.x < 9; ++step) {
            scene.step({.forward = pace});
            ASSERT_TRUE(scene.body().ground) << "pace " << pace << " at x " << scene.body().feet.x;
        }
        EXPECT_NEAR(scene.body().feet.z, 3, 0.03) << pace;
    }
}

TEST(Movement, ALedgeAboveStepHeightNeedsAJump) {
    Scene scene(box({2, -3, 0}, {30, 3, 0.75}));
    scene.play(2, run);
    EXPECT_LT(scene.body().feet.x, 1.6);
    scene.play(1.5, {.forward = 1, .jump = true});
    EXPECT_NEAR(scene.body().feet.z, 0.75, 0.03);
}

TEST(Movement, RampsKeepSpeedAndContactBothWaysAndSteepOnesCannotBeClimbed) {
    Scene ramp(box({4, -3, -1}, {24, 3, 0}, "stone", 12));
    for (const float forward : {1.0F, -1.0F}) {
        for (int step = 0; step < 100; ++step) {
            ramp.step({.forward = forward});
            ASSERT_TRUE(ramp.body().ground) << ramp.body().feet.x;
        }
        EXPECT_NEAR(ramp.body().velocity.x, 10 * forward, 0.01);
        EXPECT_NEAR(ramp.body().feet.x, forward > 0 ? 15.8 : 1, 1);
    }
    Scene cliff(box({2, -3, -1}, {6, 3, 0}, "stone", 7));
    cliff.play(3, run);
    EXPECT_LT(cliff.body().feet.z, 0.1);
}

TEST(Movement, SeamsBetweenBrushesDoNotCatch) {
    std::string tiles;
    for (int i = -1; i < 28; ++i) tiles += box({i, -2, 0}, {i + 1, 2, 0.25}) + box({i, 0.625, 0.25}, {i + 1, 2, 3});
    Scene scene(tiles);
    scene.play(0.6, {.forward = 1, .right = -0.1F});
    for (int step = 0; step < 100; ++step) {
        scene.step({.forward = 1, .right = -0.1F});
        ASSERT_GT(scene.body().velocity.x, 9.8) << scene.body().feet.x;
    }
}

void expect_never_in_a_solid(map::MapFile map, int steps) {
    const playtest::Stage stage(std::move(map));
    sim::Match match(stage.arena, 4, 7);
    std::mt19937 random(7);
    const auto between = [&](float least, float most) { return std::uniform_real_distribution(least, most)(random); };
    std::vector<sim::Command> commands(4);
    for (int step = 0; step < steps; ++step) {
        for (sim::Command& command : commands) {
            if (random() % 20 == 0)
                command = {.forward = between(-0.3F, 1),
                           .right = between(-1, 1),
                           .turn = {between(-3, 3), 0},
                           .jump = random() % 3 == 0};
        }
        match.step(commands);
        for (const sim::Player& player : match.players()) {
            const glm::vec3 feet = player.body.feet;
            ASSERT_LT(glm::length(stage.arena.collision.way_out(feet).value_or(glm::vec3(0))), 0.02)
                << stage.name << " step " << step << " at " << feet.x << ' ' << feet.y << ' ' << feet.z;
            ASSERT_GT(feet.z, stage.arena.layout.kill_height_m + 3) << stage.name << ": fell through at step " << step;
        }
    }
}

TEST(Movement, RandomCommandsNeverEndInsideOurLevelOrLeaveIt) {
    expect_never_in_a_solid(playtest::first_level(), 20'000);
}

TEST(Movement, RandomCommandsNeverEndInsideARealLevelOrLeaveIt) {
    if (!fs::exists(real_file("levels"))) GTEST_SKIP();
    for (const auto& item : fs::directory_iterator(real_file("levels"))) {
        if (item.path().extension() == ".map") expect_never_in_a_solid(map::read_map(item.path()), 6000);
    }
}

}  // namespace
}  // namespace footfall::test
