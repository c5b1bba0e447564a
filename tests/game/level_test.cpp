// What a map's entities do.
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

std::string gate(double x, const std::string& classname, const std::string& own_keys = "") {
    return entity(classname, own_keys + box({x, -3, 0}, {x + 1, 3, 3}));
}

/// How far the map's third entity has moved.
vec3 offset(const Scene& scene) { return scene.match.world().pose(2).value()[3]; }

TEST(Level, SpawnsAreDealtFromAShuffledDeck) {
    std::string spawns;
    for (int i = 1; i <= 6; ++i) spawns += standing("info_player_deathmatch", {3 * i, 0, 0});
    const Scene scene({.entities = spawns});
    std::set<std::vector<float>> orders;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const sim::Match match(scene.arena, {}, 6, seed);
        std::vector<float> order;
        for (const sim::Player& player : match.players()) order.push_back(player.runner.body.feet.x);
        EXPECT_THAT(order, testing::UnorderedElementsAre(3, 6, 9, 12, 15, 18));
        orders.insert(order);
    }
    EXPECT_EQ(orders.size(), 5U);
}

TEST(Level, HazardsKillWithTheirCause) {
    const std::map<std::string, Setting> hazards{
        {"lava", {box({3, -3, 0}, {30, 3, 0.25}, "*lava1")}},
        {"slime", {box({3, -3, 0}, {80, 3, 0.25}, "*slime")}},
        {"water", {box({3, -30, 0}, {90, 30, 9}, "*water")}},
        {"hazard", {.entities = gate(3, "trigger_hurt", keys({"dmg", "1000"}))}},
        {"fall",
         {.brushes = box({-3, -3, 0}, {3, 3, 9}),
          .entities = entity("info_kill_plane", keys({"origin", "0 0 64"})),
          .start = {0, 0, 9}}}};
    for (const auto& [cause, setting] : hazards) {
        Scene scene(setting);
        scene.until(Kind::death, walk);
        EXPECT_EQ(scene.all(Kind::death).at(0).name, cause);
        EXPECT_NEAR(scene.until(Kind::spawn), 1.2, 0.02);
        EXPECT_EQ(std::pair(scene.player().health, scene.feet().x), std::pair(100.0F, 0.0F));
    }
}

TEST(Level, ADeathReturnsToTheLastCheckpointAndTheGoalEndsTheRun) {
    Scene scene({.entities = gate(4, "trigger_checkpoint", keys({"name", "one", "angle", "90"})) +
                             gate(8, "trigger_hurt", keys({"dmg", "1000"})) + gate(-6, "trigger_goal")});
    scene.until(Kind::spawn, walk);
    EXPECT_EQ(std::pair(scene.feet().x, scene.runner().aim.yaw_deg), std::pair(4.5F, 90.0F));
    scene.until(Kind::goal, {.right = -1});
    EXPECT_THAT(scene.all(Kind::checkpoint), testing::ElementsAre(testing::Field(&sim::Event::name, "one")));
    EXPECT_NEAR(scene.all(Kind::goal)[0].value.value(), scene.match.time_s(), 1e-3);
    scene.play(5, walk);
    EXPECT_FALSE(scene.player().in_play());
}

TEST(Level, HealthIsTakenOnlyWhenNeededAndComesBack) {
    Scene scene({.entities = standing("item_health", {}) + standing("weapon_nailgun", {})});
    EXPECT_THAT(scene.all(Kind::pickup), testing::ElementsAre(testing::Field(&sim::Event::name, "weapon_nailgun")));
    scene.match.explode(scene.body().centre(), bomb(80, 0), 0);
    scene.play(19);
    EXPECT_EQ(scene.player().health, 45);
    scene.play(1.1);
    EXPECT_EQ(scene.player().health, 70);
}

TEST(Level, WaterSlowsAWaderAndASwimmerCanClimbOut) {
    Scene ford({box({-9, -9, 0}, {30, 9, 0.25}, "*water")});
    ford.play(1, walk);
    EXPECT_NEAR(ford.speed(), 0.7 * 6.5, 0.01);
    for (const char* tuning : {"parkour", "classic"}) {
        Scene pool(
            {.brushes = box({-9, -9, 0}, {9, 9, 4}, "*water") + box({9, -9, 0}, {60, 9, 4.25}), .tuning = tuning});
        EXPECT_STREQ(sim::state_name(pool.runner()), "swim");
        pool.play(3, {.forward = 1, .jump = true});
        pool.step(walk);
        pool.play(1.5, {.forward = 1, .jump = true});
        EXPECT_NEAR(pool.feet().z, 4.25, 0.03) << tuning;
    }
}

TEST(Level, TheFloodRisesSlowsThenDrownsAndACheckpointResetsIt) {
    Scene scene({.brushes = box({-3, -3, 0}, {80, 3, 5}),
                 .entities = entity("env_flood", keys({"targetname", "tide", "speed", "32"})) +
                             entity("trigger_checkpoint",
                                    keys({"target", "tide", "flood_below", "64"}) + box({2, -3, 5}, {3, 3, 8})),
                 .start = {0, 0, 5}});
    scene.play(2);
    EXPECT_EQ(scene.match.world().flood_m(), 0);
    scene.until(Kind::checkpoint, walk);
    scene.play(5.1);
    scene.play(0.5, walk);
    EXPECT_NEAR(scene.match.world().flood_m().value(), 5.6, 0.03);
    EXPECT_NEAR(scene.speed(), 0.7 * 6.5, 0.01);
    EXPECT_NEAR(scene.until(Kind::death, {.jump = true}), 0.3 + 5 + 100 / 35.0, 0.8);
    EXPECT_EQ(scene.all(Kind::death).at(0).name, "flood");
    scene.until(Kind::spawn);
    EXPECT_EQ(scene.match.world().flood_m(), 3);
}

TEST(Level, PadsThrowTheBodyAsEachQuakeMeans) {
    const auto apex_of = [](const std::string& own_keys) {
        Scene scene({.entities = entity("trigger_push", own_keys + box({-1, -1, 0}, {1, 1, 0.125})) +
                                 entity("target_position", keys({"targetname", "top", "origin", "0 320 192"})),
                     .tuning = "classic"});
        scene.until([&] { return scene.body().velocity.z <= 0; });
        EXPECT_EQ(scene.all(Kind::pad).size(), 1U);
        return scene.feet();
    };
    EXPECT_NEAR(apex_of(keys({"angle", "-1", "speed", "64"})).z, 20 * 20 / (2 * 25.0), 0.4);
    EXPECT_LT(glm::distance(apex_of(keys({"target", "top"})), vec3(0, 10, 6)), 0.4);
}

TEST(Level, ATeleporterMovesAndTurnsTheBody) {
    Scene scene(
        {.entities = gate(2, "trigger_teleport", keys({"target", "out"})) +
                     standing("info_teleport_destination", {-10, 5, 0}, keys({"targetname", "out", "angle", "90"}))});
    scene.until(Kind::teleport, walk);
    EXPECT_EQ(std::tuple(scene.feet().x, scene.feet().y, scene.runner().aim.yaw_deg), std::tuple(-10, 5, 90));
}

TEST(Level, ADoorOpensForWhoeverComesAndClosesBehindThem) {
    Scene scene({.entities = gate(6, "func_door", keys({"angle", "-1", "speed", "160", "wait", "1"}))});
    scene.until_x(6.5, walk);
    scene.play(3);
    EXPECT_EQ(offset(scene), vec3(0, 0, 2.75));
    scene.until_x(10, walk);
    EXPECT_NEAR(scene.until([&] { return offset(scene) == vec3(); }), 1 + 2.75 / 5, 0.15);
}

TEST(Level, AClosingDoorHurtsAndTurnsBack) {
    Scene scene({.entities = gate(3, "func_door",
                                  keys({"angle", "-1", "speed", "320", "wait", "1", "targetname", "d", "dmg", "10"})) +
                             gate(1, "trigger_once", keys({"target", "d"}))});
    scene.until_x(2.9F, walk);
    scene.play(1.5);
    EXPECT_EQ(scene.player().health, 90);
    EXPECT_NEAR(scene.feet().z, 0, 0.02);
}

TEST(Level, ALiftAndATrainCarryTheirRiderWhoKeepsTheirSpeed) {
    Scene lift(
        {.entities = entity("func_plat", keys({"height", "192", "speed", "96"}) + box({2, -2, 5.5}, {6, 2, 6.25}))});
    lift.until_x(3, walk);
    for (int step = 0; step < 180; ++step) {
        lift.step();
        ASSERT_TRUE(lift.body().ground) << step;
    }
    EXPECT_NEAR(lift.feet().z, 6.26, 0.02);

    Scene train({.entities = entity("func_train", keys({"target", "a", "speed", "128"}) + box({-2, -2, 0}, {2, 2, 1})) +
                             entity("path_corner",
                                    keys({"targetname", "a", "target", "b", "origin", "-64 -64 192", "wait", "0.5"})) +
                             entity("path_corner", keys({"targetname", "b", "target", "a", "origin", "-64 704 32"})),
                 .start = {0, 0, 7}});
    train.play(2);
    const vec3 aboard = train.feet() - offset(train);
    EXPECT_GT(train.feet().y, 5);
    EXPECT_LT(glm::distance(aboard, vec3(0, 0, 1)), 0.03);
    train.until(Kind::jump, {.jump = true});
    train.play(1);
    EXPECT_LT(glm::distance(train.feet() - offset(train), aboard), 0.15);
}

TEST(Level, AButtonWorksByTouchOrByAShot) {
    const std::string door = gate(-9, "func_door", keys({"targetname", "d", "angle", "-1", "wait", "-1"}));
    Scene touched({.entities = door + gate(3, "func_button", keys({"target", "d", "message", "Open"}))});
    touched.play(2, walk);
    EXPECT_EQ(offset(touched).z, 2.75);
    EXPECT_EQ(touched.all(Kind::trigger).at(0).message, "Open");

    Scene shot({.entities = door + gate(3, "func_button", keys({"target", "d", "health", "1"}))});
    shot.play(2, walk);
    EXPECT_EQ(offset(shot).z, 0);
    shot.play(2, {.fire = true});
    EXPECT_EQ(offset(shot).z, 2.75);
}

TEST(Level, TriggersAreWiredWithDelayOnceRelayAndCounter) {
    const std::string wiring =
        gate(-9, "func_wall", keys({"targetname", "wall"})) +
        entity("trigger_counter", keys({"targetname", "count", "count", "2", "target", "relay"})) +
        entity("trigger_relay", keys({"targetname", "relay", "delay", "2", "killtarget", "wall"}));
    Scene scene({.entities = wiring + gate(2, "trigger_once", keys({"target", "count"})) +
                             gate(12, "trigger_once", keys({"target", "count"}))});
    const auto wall_gone = [&] { return !scene.match.world().pose(2); };
    scene.until_x(2.5, {.forward = 0.3F});
    scene.play(3);
    EXPECT_FALSE(wall_gone()) << "standing in the first trigger counts once";
    scene.until(Kind::trigger, walk);
    EXPECT_NEAR(scene.until(wall_gone), 2, 0.02);
    EXPECT_FALSE(scene.match.world().collision().ray({0, 0, 1}, {-1, 0, 0}, 20).entity);

    Scene repeated({.entities = wiring + gate(-0.5, "trigger_multiple", keys({"target", "count", "wait", "1"}))});
    EXPECT_NEAR(repeated.until([&] { return !repeated.match.world().pose(2); }), 1 + 2 - 0.1, 0.04);
}

TEST(Level, ALoopInTheWiringDoesNotHangTheGame) {
    const std::string relay = entity("trigger_relay", keys({"targetname", "loop", "target", "loop"}));
    Scene scene({.entities = gate(-0.5, "trigger_once", keys({"target", "loop"})) + relay + relay});
    scene.play(1, walk);
    EXPECT_GT(scene.feet().x, 5);
}

TEST(Level, ATargetThatNamesNothingIsWarnedOfInOurOwnMaps) {
    const auto warnings = [](const std::string& game, const std::string& target) {
        const std::string text = "// Game: " + game + '\n' + gate(3, "trigger_teleport", keys({"target", target})) +
                                 standing("info_player_start", {}, keys({"targetname", "out"})) + gate(9, "func_wall");
        return sim::make_layout(blockout_of(text), shipped_tuning("parkour"), shipped_armoury()).warnings;
    };
    EXPECT_THAT(warnings("Footfall", "otu"),
                testing::ElementsAre(
                    R"(test.map: line 2: this trigger_teleport's target is "otu", but nothing has that targetname)"));
    EXPECT_THAT(warnings("Footfall", "out"), testing::IsEmpty());
    EXPECT_THAT(warnings("Quake", "otu"), testing::IsEmpty());
}

TEST(Level, UnknownEntitiesGetOneLineAndMistakesTheirOwn) {
    const Scene scene({.entities = entity("monster_ogre", "") + entity("monster_ogre", "") + entity("misc_bell", "") +
                                   entity("light", keys({"delay", "inverse2"}))});
    EXPECT_THAT(scene.arena.layout.warnings,
                testing::ElementsAre("test.map: ignored entities of unknown classes: 1 misc_bell, 2 monster_ogre"));
    const auto error = [](const std::string& entities) {
        return error_of([&] { const Scene broken({.entities = entities}); });
    };
    EXPECT_THAT(error(gate(3, "func_door", keys({"speed", "fast"}))),
                HasSubstr("line 16: this func_door's \"speed\" must be a number"));
    EXPECT_THAT(error(gate(3, "func_train")), HasSubstr("line 16: this func_train needs a target"));
    EXPECT_THAT(
        error_of([] { const sim::Arena arena(blockout_of(entity("worldspawn", box({0, 0, 0}, {1, 1, 1}))), {}, {}); }),
        HasSubstr("the map has no spawn"));
}

}  // namespace
}  // namespace footfall::test
