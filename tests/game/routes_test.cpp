// Whole levels: each goal can be reached, and real maps' jump pads go where they were meant to.
#include "game/playtest/stage.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

struct OwnStage {
    std::unique_ptr<const playtest::Stage> stage;
};

/// Follows a route by steering, and records the commands that it took.
class Pilot : public OwnStage, public Driver {
public:
    explicit Pilot(const std::string& level) : OwnStage{playtest::load_stage({level})}, Driver(stage->arena) {}

    /// Until it is abreast of the place, whatever the height.
    void go(float x, float y, sim::Command command = sprint) {
        const auto to_go = [&] { return vec3(x - feet().x, y - feet().y, 0); };
        const vec3 bearing = glm::normalize(to_go());
        for (int steps = 0; glm::dot(to_go(), bearing) > 0.25F && !player().goal_s && !testing::Test::HasFailure();
             ++steps) {
            ASSERT_TRUE(steps < 600 && player().alive())
                << "on the way to " << x << ' ' << y << ", at " << feet().x << ' ' << feet().y << ' ' << feet().z;
            command.turn = runner().turn_towards(to_go());
            step(command);
        }
    }

    void jump_to(float x, float y, const sim::Command& command = sprint) {
        step({.forward = 1, .sprint = command.sprint, .jump = true});
        go(x, y, command);
    }

    void wait_for(const std::string& classname, const std::function<bool(vec3)>& offset_is_right) {
        const auto& entities = stage->arena.blockout.map.entities;
        const auto id = static_cast<sim::EntityId>(std::ranges::find(entities, classname, &map::Entity::classname) -
                                                   entities.begin());
        until([&] { return offset_is_right(match.world().pose(id).value()[3]); });
    }

    /// The recording alone, with no steering, must finish a fresh match at the same step without a death.
    void expect_recording_to_finish() {
        ASSERT_TRUE(player().goal_s) << feet().x << ' ' << feet().y << ' ' << feet().z;
        Driver replay(stage->arena);
        for (const sim::Command& command : commands) replay.step(command);
        ASSERT_THAT(replay.all(Kind::goal), testing::SizeIs(1));
        EXPECT_EQ(replay.all(Kind::goal)[0].value, all(Kind::goal)[0].value);
        for (const sim::Event& death : replay.all(Kind::death))
            ADD_FAILURE() << death.name << " at " << death.feet.x << ' ' << death.feet.y << ' ' << death.feet.z;
    }
};

void run_to_the_long_gap(Pilot& pilot) {
    pilot.go(6, 4, walk);
    pilot.jump_to(11.3F, 4, walk);
    pilot.jump_to(17, 4);
}

void climb_the_chimney(Pilot& pilot) {
    pilot.go(18, 20, walk);
    pilot.play(0.3);
    pilot.step({.right = 1, .jump = true});
    for (float side = 1; pilot.feet().z < 5.5 && !testing::Test::HasFailure(); side = -side) {
        pilot.until([&] { return (pilot.feet().y - 20) * side > 0.9; }, {.right = side});
        if (pilot.feet().z < 5.5) pilot.step({.right = -side, .jump = true});
        if (pilot.feet().z >= 5.5) pilot.until_landed({.right = side});
    }
}

class Course : public testing::TestWithParam<int> {};

TEST_P(Course, IsFinishedByRecordedCommandsUsingEachMove) {
    const bool first_build = GetParam() == 1;
    Pilot pilot("course_v" + std::to_string(GetParam()));
    run_to_the_long_gap(pilot);
    pilot.go(first_build ? 27 : 25.5F, 4);
    pilot.jump_to(44, 4);
    pilot.jump_to(58, 4);
    pilot.go(72.5, 4, {.forward = 1, .sprint = true, .crouch = true});
    if (first_build) pilot.go(72.8F, 11, walk);
    pilot.go(78, 13);
    pilot.go(78, 20);
    pilot.go(68.2F, 20);
    pilot.jump_to(64.5, 20);
    pilot.go(55.5, 20, {.forward = 1, .sprint = true, .dash = true});
    pilot.go(52, 23.4F, walk);
    pilot.go(48.5, 23.5);
    pilot.jump_to(30, 23.5);
    pilot.go(24, 20);
    climb_the_chimney(pilot);
    pilot.go(10.5, 20, walk);
    pilot.play(0.4);
    pilot.step({.turn = {0, -89}, .weapon = pilot.stage->arena.armoury.find_card("rocket")});
    pilot.play(0.35);
    pilot.step({.jump = true, .fire = true});
    pilot.play(0.2);
    pilot.go(1, 20);
    pilot.expect_recording_to_finish();
    for (const Kind move : {Kind::vault, Kind::slide, Kind::dash, Kind::wall_run, Kind::knockback})
        EXPECT_FALSE(pilot.all(move).empty());
    EXPECT_EQ(pilot.all(Kind::checkpoint).size(), 7U);
    EXPECT_EQ(pilot.stage->name, "course");
}

TEST_P(Course, AJumpAMetreEarlyFallsAtTheLongGapOnlyInTheFirstBuild) {
    Pilot pilot("course_v" + std::to_string(GetParam()));
    run_to_the_long_gap(pilot);
    pilot.go(25, 4);
    pilot.until(Kind::jump, leap);
    EXPECT_EQ(pilot.all(Kind::jump).back().outcome, GetParam() == 1 ? "fell" : "landed");
}

TEST_P(Course, OnlyTheFirstBuildLuresStraightOnAndHidesItsWorkshop) {
    const Pilot pilot("course_v" + std::to_string(GetParam()));
    const auto in_sight = [&](vec3 from, vec3 to) {
        return !pilot.match.world().collision().ray(from, glm::normalize(to - from), glm::distance(from, to)).entity;
    };
    EXPECT_EQ(in_sight({73, 4, 1.6}, {95, 4, 1.6}), GetParam() == 1);
    EXPECT_EQ(in_sight({76, 4, 1.6}, {78, 18, 1.6}), GetParam() == 2);
    EXPECT_EQ(in_sight({40, 4, 1.6}, {44, -6, 1}), GetParam() == 2);
}

INSTANTIATE_TEST_SUITE_P(Builds, Course, testing::Values(1, 2));

TEST(Foundry, ItsStairsAndLiftJoinItsThreeFloors) {
    Pilot pilot("foundry");
    pilot.go(1.5, 15, walk);
    pilot.go(1.5, 26.5, walk);
    EXPECT_NEAR(pilot.feet().z, 4, 0.03);
    pilot.go(21.5, 26.75, walk);
    pilot.go(21.5, 25, walk);
    pilot.wait_for("func_plat", [](vec3 offset) { return offset.z == 0; });
    pilot.go(21.5, 22, walk);
    pilot.play(0.5);
    EXPECT_NEAR(pilot.feet().z, 8, 0.03);
}

TEST(Sewer, IsFinishedByRecordedCommandsAheadOfTheFlood) {
    Pilot pilot("sewer");
    pilot.go(1, 4.5);
    pilot.go(4.8F, 2.7F, walk);
    pilot.jump_to(8, 1.5, walk);
    pilot.jump_to(11, 1.5, walk);
    pilot.jump_to(14.5, 2, walk);
    pilot.go(14.5, 14.5, walk);
    pilot.go(1.5, 14);
    pilot.go(1.5, 11, walk);
    pilot.wait_for("func_plat", [](vec3 offset) { return offset.z == 0; });
    pilot.go(1.5, 4.5, walk);
    pilot.go(6.5, 4.5, walk);
    pilot.jump_to(14.5, 4.5, walk);
    pilot.go(14.5, 6, walk);
    pilot.jump_to(14.5, 8.5, walk);
    pilot.wait_for("func_train", [](vec3 offset) { return offset.z > 0; });
    pilot.wait_for("func_train", [](vec3 offset) { return offset.z == 0; });
    pilot.go(12, 8.5, walk);
    pilot.wait_for("func_train", [](vec3 offset) { return offset.z == 3.5; });
    pilot.go(0.8F, 8, walk);
    pilot.play(0.3, walk);
    pilot.go(1.5, 3, walk);
    pilot.go(1.5, -8, walk);
    pilot.expect_recording_to_finish();
    EXPECT_GT(pilot.match.world().flood_m(), 8);
}

TEST(Flip, IsFinishedByRecordedCommands) {
    Pilot pilot("flip");
    pilot.go(19.5, 0, walk);
    pilot.until_landed();
    pilot.jump_to(32, 0, walk);
    pilot.go(45, 0, walk);
    pilot.until(Kind::gravity, walk);
    pilot.go(53, 0, walk);
    pilot.until_landed();
    pilot.go(57.5, 0);
    pilot.jump_to(79, 0);
    pilot.until(Kind::goal, sprint);
    pilot.expect_recording_to_finish();
    EXPECT_EQ(pilot.all(Kind::gravity).size(), 6U);
}

/// Where a body comes to ground after stepping on each pad, in map units. A Quake 3 pad must pass through its
/// author's target. From the top of a near-vertical Quake 1 throw the body steers onwards, as players do.
std::vector<vec3> landings_on(const std::string& level) {
    const auto stage = playtest::load_stage({level});
    const map::MapFile& map = stage->arena.blockout.map;
    std::vector<vec3> landings;
    for (const sim::Volume& volume : stage->arena.layout.volumes) {
        const auto* pad = std::get_if<sim::effect::Push>(&volume.effect);
        if (pad == nullptr) continue;
        const vec3 middle = volume.bounds.centre();
        Driver driver(
            stage->arena, 1,
            sim::Spot{{middle.x, middle.y, volume.bounds.max.z + 0.1F}, sim::Aim::along(pad->velocity).yaw_deg});
        driver.until(Kind::pad);
        driver.until([&] { return driver.body().velocity.z < 0 || driver.body().ground; });
        const std::string_view target = map.entities[volume.entity].text("target");
        for (const map::Entity& apex : map.entities) {
            if (target.empty() || apex.text("targetname") != target) continue;
            EXPECT_LT(glm::distance(driver.feet(), sim::metres(map::vector_of(map, apex, "origin"))), 0.8) << target;
        }
        driver.until_landed(target.empty() && std::hypot(pad->velocity.x, pad->velocity.y) < 4 ? walk : sim::Command{});
        EXPECT_EQ(driver.player().deaths, 0);
        landings.push_back(driver.feet() * 32.0F);
    }
    return landings;
}

/// On the floor at this height, near this place.
testing::Matcher<vec3> on(float x, float y, float z) {
    return testing::Truly([=](vec3 at) { return std::hypot(at.x - x, at.y - y) < 48 && std::abs(at.z - z) < 4; });
}

TEST(Pads, OursReachTheTerraceAndTheBalcony) {
    EXPECT_THAT(landings_on("foundry"), testing::ElementsAre(on(1280, 816, 128), on(1216, 352, 256)));
}

TEST(Pads, RealMapsLandOnTheFloorsThatTheyLeadTo) {
    if (!fs::exists(real_file("levels"))) GTEST_SKIP();
    EXPECT_THAT(landings_on(real_file("levels/lqdm12.map")),
                testing::ElementsAre(on(0, -256, 240), on(0, 256, 384), on(416, -128, 384), on(-512, 704, 192),
                                     on(256, -768, 192)));
    EXPECT_THAT(landings_on(real_file("levels/lqdm13.map")),
                testing::ElementsAre(on(128, -480, 384), on(-368, -224, 576), on(-320, 1104, 128), on(32, 1200, 320),
                                     on(112, 128, 384), on(64, 272, 192)));
    EXPECT_THAT(landings_on(real_file("levels/am_underworks.map")),
                testing::ElementsAre(on(-352, -496, -640), on(160, 8, -704), on(144, 672, -704), on(640, 1104, -704)));
}

}  // namespace
}  // namespace footfall::test
