#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

constexpr sim::Command slide{.forward = 1, .sprint = true, .crouch = true};
const Setting ledge{.brushes = box({-9, -3, 0}, {6, 3, 5}), .start = {0, 0, 5}};

/// On the left of the start, a little out of touch.
std::string side_wall(const std::string& texture = "a") { return box({4, 0.5, 0}, {80, 2, 30}, texture); }

void start_wall_run(Scene& scene) {
    scene.until_x(5, sprint);
    scene.until(State::wall_run, leap);
}

TEST(Jump, OnePressIsOneJumpOfTheBallisticHeightAndLength) {
    Scene scene;
    scene.play(0.5, sprint);
    float highest = 0;
    for (int step = 0; step < 120; ++step) {
        scene.step(leap);
        highest = std::max(highest, scene.feet().z);
    }
    EXPECT_NEAR(highest, 7.6 * 7.6 / (2 * 22), 0.025);
    ASSERT_THAT(scene.all(Kind::jump), testing::SizeIs(1));
    const sim::Event jump = scene.all(Kind::jump)[0];
    EXPECT_EQ(std::pair(jump.name, jump.outcome), std::pair(std::string_view("ground"), std::string_view("landed")));
    EXPECT_NEAR(jump.other_place.value().x - jump.feet.x, 10 * 2 * 7.6 / 22, 0.2);
    EXPECT_NEAR(jump.value.value(), 2 * 7.6 / 22, 0.02);
}

TEST(Jump, WorksJustAfterTheGroundEndsAndNoLater) {
    for (const auto& [late_s, jumps] : {std::pair(0.08, 1U), std::pair(0.15, 0U)}) {
        Scene scene(ledge);
        scene.until([&] { return !scene.body().ground; }, sprint);
        scene.play(late_s, sprint);
        scene.play(2, leap);
        ASSERT_EQ(scene.all(Kind::jump).size(), jumps);
        for (const sim::Event& jump : scene.all(Kind::jump)) EXPECT_EQ(jump.name, "coyote");
    }
}

TEST(Jump, APressJustBeforeLandingIsKeptAndAnEarlierOneIsNot) {
    for (const auto& [height, jumps] : {std::pair(1.0F, 1U), std::pair(2.5F, 0U)}) {
        Scene scene({.start = {0, 0, 5}});
        scene.until([&, height = height] { return scene.feet().z < height; });
        scene.step({.jump = true});
        scene.play(2);
        EXPECT_EQ(scene.all(Kind::jump).size(), jumps);
    }
}

TEST(Dash, CoversItsDistanceLevelAndThenWaitsForItsCooldown) {
    Scene scene({.start = {0, 0, 20}});
    const float height = scene.feet().z;
    scene.step({.right = -1, .dash = true});
    scene.until(State::air);
    EXPECT_NEAR(scene.feet().y, 24 * 0.18, 0.3);
    EXPECT_NEAR(scene.feet().z, height, 0.01);
    EXPECT_NEAR(scene.body().velocity.y, 10, 0.01);
    for (int press = 0; press < 60; ++press) scene.step({.dash = press % 2 == 0});
    EXPECT_EQ(scene.all(Kind::dash).size(), 1U);
    scene.play(0.05);
    scene.play(2, {.dash = true});
    EXPECT_EQ(scene.all(Kind::dash).size(), 2U);
}

TEST(Slide, StartsFromASprintGoesFarAndFitsUnderABeam) {
    Scene walker;
    walker.play(0.5, walk);
    walker.play(0.5, slide);
    EXPECT_THAT(walker.all(Kind::slide), testing::IsEmpty());

    Scene scene({box({10, -3, 1.25}, {14, 3, 3})});
    scene.until_x(6, sprint);
    scene.step(slide);
    EXPECT_NEAR(scene.speed(), 13, 0.1);
    scene.until(State::ground, slide);
    EXPECT_NEAR(scene.feet().x, 6 + (13 * 13 - 4 * 4) / (2 * 4.5), 0.5);
}

TEST(Slide, GainsSpeedDownhillAndAJumpOutOfItKeepsThat) {
    Scene scene(
        {.brushes = box({-9, -3, 0}, {6, 3, 12}) + box({6, -3, -1}, {36, 3, 12}, "a", -12), .start = {0, 0, 12}});
    scene.until_x(6, sprint);
    scene.until_x(37, slide);
    EXPECT_NEAR(scene.speed(), std::sqrt(13 * 13 + 2 * 22 * 12 - 2 * 4.5 * 33.3), 0.5);
    EXPECT_EQ(scene.all(Kind::slide).size(), 1U);
    const float speed = scene.speed();
    scene.until(Kind::jump, leap);
    const sim::Event jump = scene.all(Kind::jump)[0];
    EXPECT_EQ(jump.name, "slide");
    EXPECT_NEAR(jump.other_place.value().x - jump.feet.x, speed * 2 * 7.6 / 22, 0.4);
}

TEST(Vault, ReachesALedgeWithinArmsLengthOfTheJumpIfThereIsRoomOnIt) {
    const auto height_reached = [](const std::string& brushes) {
        Scene scene({brushes});
        scene.until_x(1.5, walk);
        scene.play(1.5, {.forward = 1, .jump = true});
        return std::pair(std::round(scene.feet().z * 4) / 4, scene.all(Kind::vault).size());
    };
    EXPECT_EQ(height_reached(box({3, -3, 0}, {30, 3, 2.75})), std::pair(2.75F, std::size_t{1}));
    EXPECT_EQ(height_reached(box({3, -3, 0}, {30, 3, 3.25})), std::pair(0.0F, std::size_t{0}));
    EXPECT_EQ(height_reached(box({3, -3, 0}, {30, 3, 2}) + box({3, -3, 2.75}, {30, 3, 9})),
              std::pair(0.0F, std::size_t{0}));
}

TEST(WallRun, GoesTheWayTheBodyWasMovingHeldToTheWallWithTheCameraTilted) {
    Scene scene({side_wall()});
    start_wall_run(scene);
    scene.play(1, sprint);
    EXPECT_EQ(scene.runner().state, State::wall_run);
    EXPECT_NEAR(scene.body().velocity.x, 11, 0.05);
    EXPECT_NEAR(scene.feet().y, 0.09, 0.02);
    EXPECT_NEAR(scene.body().velocity.z, -0.8, 0.1);
    EXPECT_NEAR(scene.runner().tilt_deg, 12, 0.1);
    EXPECT_EQ(scene.all(Kind::jump).at(0).outcome, "wall");

    Scene back({.brushes = side_wall(), .start = {40, 0, 0}});
    back.play(0.5, {.forward = -1, .sprint = true});
    back.play(1, {.forward = -1, .sprint = true, .jump = true});
    EXPECT_NEAR(back.body().velocity.x, -11, 0.05);
}

TEST(WallRun, ClimbsWhenLookingUpEndsInTimeAndBansTheWallBriefly) {
    Scene scene({.brushes = side_wall() + box({-9, -3, 0}, {6, 0.5, 20}), .start = {0, 0, 20}});
    scene.step({.turn = {0, 40}});
    start_wall_run(scene);
    EXPECT_NEAR(scene.until(State::air, sprint), 1.6, 0.04);
    EXPECT_GT(scene.feet().z, 24);
    EXPECT_NEAR(scene.until(State::wall_run, sprint), 0.8, 0.04);
}

TEST(WallRun, SurfacesCanForbidItOrMakeItEndless) {
    Scene endless({side_wall("footfall/endless_wall_run")});
    start_wall_run(endless);
    EXPECT_GT(endless.until(State::air, sprint), 6.5);
    EXPECT_NEAR(endless.feet().x, 80, 0.5);
    EXPECT_NEAR(endless.body().velocity.y, 0, 1.1) << "the wall's end doesn't swing the body round";

    Scene smooth({side_wall("footfall/no_wall_run")});
    smooth.until_x(5, sprint);
    for (int step = 0; step < 35; ++step) smooth.step(step % 10 == 0 ? leap : sprint);
    smooth.play(1);
    EXPECT_THAT(smooth.all(Kind::wall_run), testing::IsEmpty());
    EXPECT_LE(smooth.all(Kind::jump).size(), 1U);
}

TEST(WallJump, PushesHardAwayAndLessHighThanAJump) {
    Scene scene({side_wall()});
    start_wall_run(scene);
    scene.play(0.5, sprint);
    scene.step({.forward = 1, .right = 1, .jump = true});
    EXPECT_NEAR(scene.body().velocity.x, 11, 0.3);
    EXPECT_NEAR(scene.body().velocity.y, -8, 0.3);
    EXPECT_NEAR(scene.body().velocity.z, 7.2 - 22 / 60.0, 0.01);
    scene.until(Kind::jump);
    EXPECT_EQ(scene.all(Kind::jump).back().name, "wall");
}

TEST(WallJump, WellTimedJumpsScaleOneWallOrAChimneyAndLateOnesDoNot) {
    const auto height_reached = [](const std::string& walls, bool alternate, int wait_steps) {
        Scene scene({walls});
        scene.play(0.3, walk);
        scene.step(leap);
        scene.play(0.2, walk);
        float highest = 0;
        for (int jump = 0; jump < 6; ++jump) {
            const float towards = alternate && jump % 2 == 0 ? -1 : 1;
            scene.step({.forward = towards, .jump = true});
            scene.play(0.15, {.forward = towards});
            scene.until([&] { return scene.feet().x * towards > 1; }, {.forward = towards});
            for (int step = 0; step < wait_steps; ++step) scene.step({.forward = towards});
            highest = std::max(highest, scene.feet().z);
        }
        return highest;
    };
    const std::string wall = box({1.5, -3, 0}, {3, 3, 30});
    EXPECT_GT(height_reached(wall, false, 0), 3.3);
    EXPECT_GT(height_reached(wall + box({-3, -3, 0}, {-1.5, 3, 30}), true, 0), 7);
    EXPECT_LT(height_reached(wall, false, 18), 1.5);
}

TEST(Knockback, ARocketJumpGoesFarHigherThanAJumpAndCostsHealth) {
    Scene scene;
    scene.arm("rocket");
    scene.step({.turn = {0, -89}});
    scene.step({.jump = true, .fire = true});
    scene.until([&] { return scene.body().velocity.z < 0; });
    EXPECT_NEAR(scene.feet().z, 6.1, 0.3);
    EXPECT_NEAR(scene.player().health, 75, 4);
    EXPECT_EQ(scene.all(Kind::knockback).size(), 1U);
}

TEST(Knockback, AnOpponentsShotThrowsTheBodyAndAWallShieldsFromABlast) {
    Scene scene({.brushes = box({-1.5, -3, 0}, {-1, 3, 3}),
                 .entities = standing("info_player_deathmatch", {0, 8, 0}, keys({"angle", "270"})),
                 .seats = 2});
    scene.match.explode({-2, 0, 1}, bomb(90, 14), 1);
    EXPECT_EQ(scene.player().health, 100);
    scene.arm("railgun", 1);
    scene.step({.fire = true, .aim = true}, 1);
    EXPECT_NEAR(scene.body().velocity.y, -7, 0.01);
}

TEST(Props, ArePushedAndShotAndNeverKnockThePlayerOffTheirLine) {
    const Setting crates{.entities = entity("func_prop", box({4, -0.25, 0}, {5, 0.75, 1})) +
                                     entity("func_prop", box({0, -0.5, 6}, {1, 0.5, 7}))};
    Scene scene(crates);
    Scene empty;
    for (Scene* each : {&scene, &empty}) {
        each->play(1);
        each->play(1.5, walk);
    }
    EXPECT_EQ(scene.feet(), empty.feet());
    EXPECT_GT(glm::distance(scene.match.world().props().places()[0].second, vec3(4.5, 0.25, 0.5)), 2);

    Scene range({.entities = entity("func_prop", box({6, -0.5, 0}, {7, 0.5, 2}))});
    range.play(3);
    EXPECT_NEAR(range.match.world().props().places()[0].second.x, 6.5, 0.02);
    range.arm("railgun");
    range.step({.fire = true});
    range.play(1);
    EXPECT_GT(range.match.world().props().places()[0].second.x, 8);
}

}  // namespace
}  // namespace footfall::test
