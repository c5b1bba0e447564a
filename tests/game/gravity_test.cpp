#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

TEST(Gravity, AZoneSetsItsStrength) {
    Scene scene(
        {.entities = entity("trigger_gravity", keys({"gravity", "0 0 -0.25"}) + box({-9, -9, -1}, {9, 9, 20}))});
    scene.play(0.3);
    scene.step({.jump = true});
    scene.until([&] { return scene.body().velocity.z < 0; });
    EXPECT_NEAR(scene.feet().z, 4 * 7.6 * 7.6 / (2 * 22), 0.05);
}

TEST(Gravity, ASwitchInvertsItForPlayersAndPropsAndTheCameraTurnsSmoothly) {
    Scene scene({.brushes = box({-30, -30, 8}, {30, 30, 9}),
                 .entities = entity("trigger_once", keys({"target", "flip"}) + box({2, -3, 0}, {3, 3, 2})) +
                             entity("target_gravity", keys({"targetname", "flip"})) +
                             entity("func_prop", box({0, 5, 0}, {1, 6, 1}))});
    scene.until(Kind::gravity, walk);
    for (int step = 0; step < 150; ++step) {
        const sim::Runner before = scene.runner();
        scene.step();
        const float cosine = glm::dot(before.view_frame * vec3(0, 0, 1), scene.runner().view_frame * vec3(0, 0, 1));
        ASSERT_LT(glm::degrees(std::acos(std::min(cosine, 1.0F))), 400.0 / 60 + 0.1);
        ASSERT_LT(glm::distance(before.eye_from_centre, scene.runner().eye_from_centre), 0.1);
    }
    EXPECT_NEAR(scene.feet().z, 8, 0.02);
    EXPECT_NEAR((scene.runner().view_frame * vec3(0, 0, 1)).z, -1, 1e-4);
    EXPECT_NEAR(scene.runner().ahead().x, 1, 1e-4);
    EXPECT_NEAR(scene.match.world().props().places()[0].second.z, 7.5, 0.05);
}

TEST(Gravity, ABodyCurlsUpToTurnWhereItWouldNotFit) {
    Scene scene({.brushes = box({-9, 0.5, 0}, {9, 2, 5}) + box({-9, -2, 0}, {9, -0.5, 5}),
                 .entities = entity("trigger_gravity", keys({"gravity", "0 1 0"}) + box({2, -3, -1}, {9, 3, 5}))});
    scene.until(Kind::gravity, walk);
    scene.play(0.5);
    EXPECT_FLOAT_EQ(scene.body().height_m, 0.8F);
    EXPECT_NEAR(scene.feet().y, 0.5, 0.02);
}

/// Every move in turn, on a level that is turned as a whole, gravity and all.
Driver run_the_gamut(const sim::Arena& arena, const glm::quat& turn) {
    Driver driver(arena);
    const sim::Runner& runner = driver.runner();
    driver.step({.turn = runner.turn_towards(turn * vec3(1, 0, 0))});
    driver.until_landed();
    const auto until_x = [&](float x, const sim::Command& command) {
        driver.until([&] { return (glm::inverse(turn) * driver.feet()).x > x; }, command);
    };
    driver.play(0.4, {.lean = 1});
    until_x(8, sprint);
    until_x(15, {.forward = 1, .crouch = true});
    until_x(17, sprint);
    driver.step(leap);
    driver.until(State::ground, sprint);
    until_x(25, sprint);
    driver.until(State::wall_run, leap);
    driver.play(0.5, sprint);
    driver.play(0.3, leap);
    driver.until(State::dash, {.forward = 1, .dash = true});
    driver.play(1.5);
    return driver;
}

TEST(Gravity, EveryMoveWorksWhicheverWayItPulls) {
    const std::string flat = entity("worldspawn", box({-9, -30, -1}, {90, 30, 0}) + box({3, -3, 0}, {5, 3, 0.5}) +
                                                      box({12, -3, 1.25}, {14, 3, 4}) + box({20, -3, 0}, {26, 3, 2.5}) +
                                                      box({26, 0.5, 0}, {50, 2, 9}));
    vec3 upright_end{};
    for (const auto& [degrees, axis] : {std::pair(0.0F, vec3(1, 0, 0)), std::pair(180.0F, vec3(1, 0, 0)),
                                        std::pair(90.0F, vec3(0, 1, 0)), std::pair(127.0F, vec3(0.6, -0.8, 0))}) {
        SCOPED_TRACE(degrees);
        const glm::quat turn = glm::angleAxis(glm::radians(degrees), axis);
        const vec3 down = turn * vec3(0, 0, -1);
        // A spawn is placed upright, and then turned about its middle.
        map::MapFile map = map::parse_map(
            "// Game: Footfall\n" + flat + standing("info_player_start", -down * 1.2F - vec3(0, 0, 0.9F)), "test.map");
        map.entities[0].properties["gravity"] = fmt::format("{} {} {}", down.x, down.y, down.z);
        for (map::Brush& brush : map.entities[0].brushes) {
            for (map::Face& face : brush.faces)
                face.plane.normal = glm::normalize(glm::dquat(turn) * face.plane.normal);
        }
        const sim::Arena arena(map::make_blockout(map), shipped_tuning("parkour"), shipped_armoury());
        const Driver driver = run_the_gamut(arena, turn);
        std::vector<Kind> kinds(driver.events.size());
        std::ranges::transform(driver.events, kinds.begin(), &sim::Event::kind);
        EXPECT_THAT(kinds, testing::ElementsAre(Kind::slide, Kind::vault, Kind::jump, Kind::wall_run, Kind::jump,
                                                Kind::dash, Kind::jump));
        const vec3 end = glm::inverse(turn) * driver.feet();
        if (degrees == 0) upright_end = end;
        EXPECT_LT(glm::distance(end, upright_end), 0.02);
        EXPECT_NEAR(end.z, 0, 0.03);
    }
}

}  // namespace
}  // namespace footfall::test
