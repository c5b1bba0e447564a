#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

using Kind = sim::Event::Kind;
constexpr sim::Command run{.forward = 1};
const std::string opposite = standing("info_player_deathmatch", {8, 0, 0}, "\"angle\" \"180\"\n");

TEST(Match, LavaKillsAndThePlayerRespawns) {
    Scene scene(box({3, -3, 0}, {30, 3, 0.25}, "*lava1"));
    scene.play(1.2, run);
    ASSERT_THAT(scene.all(Kind::death), testing::SizeIs(1));
    EXPECT_STREQ(scene.all(Kind::death)[0].cause, "lava");
    EXPECT_NEAR(scene.all(Kind::death)[0].feet.x, 3 + 10 * 100 / 240.0, 0.3);
    EXPECT_FALSE(scene.player().alive());
    scene.play(1.5);
    EXPECT_EQ(scene.player().health, 100);
    EXPECT_NEAR(scene.body().feet.x, 0, 0.01);
}

TEST(Match, LeavingTheLevelIsAFall) {
    Scene scene;
    scene.play(4.5, run);
    ASSERT_THAT(scene.all(Kind::death), testing::SizeIs(1));
    EXPECT_STREQ(scene.all(Kind::death)[0].cause, "fall");
}

TEST(Match, ShotsHurtAtTheWeaponsRateAndCreditTheKill) {
    Scene scene("", opposite, 2);
    scene.play(1.5, {.fire = true, .weapon = 2});
    const auto shots = scene.all(Kind::shot);
    ASSERT_EQ(shots.size(), 2U);
    EXPECT_EQ(std::pair(shots[0].damage, shots[1].damage), std::pair(80.0F, 20.0F));
    ASSERT_THAT(scene.all(Kind::kill), testing::SizeIs(1));
    const sim::Event death = scene.all(Kind::death).at(0);
    EXPECT_EQ(death.seat, 1U);
    EXPECT_EQ(death.other, 0U);
    EXPECT_EQ(death.other_place, scene.body().feet);
    EXPECT_STREQ(death.weapon, "railgun");
    EXPECT_EQ(std::pair(scene.player(0).kills, scene.player(1).deaths), std::pair(1, 1));
}

TEST(Match, WallsStopShotsButClipBrushesAndMissesDoNot) {
    for (const auto& [texture, pitch, health] :
         {std::tuple("stone", 0.0F, 100), std::tuple("clip", 0.0F, 20), std::tuple("clip", 4.0F, 100)}) {
        Scene scene(box({3.5, -3, 0}, {4.5, 3, 3}, texture), opposite, 2);
        scene.step({.turn = {0, pitch}, .fire = true, .weapon = 2});
        EXPECT_EQ(scene.player(1).health, health) << texture << ' ' << pitch;
    }
}

TEST(Match, PadsThrowTheBodyAsEachQuakeMeans) {
    const std::string pad = box({-1, -1, 0}, {1, 1, 0.125});
    const auto apex_of = [](const std::string& entities) {
        Scene scene("", entities);
        while (scene.body().velocity.z > 0) scene.step();
        return scene.body().feet;
    };
    EXPECT_NEAR(apex_of(entity("trigger_push", "\"angle\" \"-1\"\n\"speed\" \"64\"\n" + pad)).z, 20 * 20 / (2 * 25.0),
                0.4);
    const glm::vec3 apex = apex_of(entity("trigger_push", "\"target\" \"top\"\n" + pad) +
                                   entity("target_position", "\"targetname\" \"top\"\n\"origin\" \"0 320 192\"\n"));
    EXPECT_NEAR(apex.y, 10, 0.6);
    EXPECT_NEAR(apex.z, 6, 0.4);
}

TEST(Match, ATeleporterMovesAndTurnsTheBody) {
    Scene scene("",
                entity("trigger_teleport", "\"target\" \"out\"\n" + box({2, -1, 0}, {3, 1, 2})) +
                    standing("info_teleport_destination", {-10, 5, 0}, "\"targetname\" \"out\"\n\"angle\" \"90\"\n"));
    scene.play(0.6, run);
    EXPECT_EQ(scene.all(Kind::teleport).size(), 1U);
    EXPECT_NEAR(scene.body().feet.x, -10, 0.01);
    EXPECT_EQ(scene.player().aim.yaw_deg, 90);
}

TEST(Match, AMapWithNoSpawnIsRefused) {
    EXPECT_THAT(error_of([] { const sim::Arena arena(blockout_of(entity("worldspawn", box({0, 0, 0}, {1, 1, 1})))); }),
                HasSubstr("test.map: the map has no spawn"));
}

}  // namespace
}  // namespace footfall::test
