#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

const std::string opposite = standing("info_player_deathmatch", {8, 0, 0}, keys({"angle", "180"}));

TEST(Match, ShotsHurtAtTheWeaponsRateAndCreditTheKill) {
    Scene scene({.entities = opposite, .seats = 2});
    scene.play(1.5, {.fire = true, .weapon = 2});
    const auto shots = scene.all(Kind::shot);
    ASSERT_EQ(shots.size(), 2U);
    EXPECT_EQ(std::pair(shots[0].value.value(), shots[1].value.value()), std::pair(80.0F, 20.0F));
    ASSERT_THAT(scene.all(Kind::kill), testing::SizeIs(1));
    const sim::Event death = scene.all(Kind::death).at(0);
    EXPECT_EQ(death.seat, 1U);
    EXPECT_EQ(death.other, 0U);
    EXPECT_EQ(death.other_place, scene.feet());
    EXPECT_STREQ(death.weapon, "railgun");
    EXPECT_EQ(std::pair(scene.player(0).kills, scene.player(1).deaths), std::pair(1, 1));
}

TEST(Match, WallsStopShotsButClipBrushesAndMissesDoNot) {
    for (const auto& [texture, pitch, health] :
         {std::tuple("stone", 0.0F, 100), std::tuple("clip", 0.0F, 20), std::tuple("clip", 4.0F, 100)}) {
        Scene scene({.brushes = box({3.5, -3, 0}, {4.5, 3, 3}, texture), .entities = opposite, .seats = 2});
        scene.step({.turn = {0, pitch}, .fire = true, .weapon = 2});
        EXPECT_EQ(scene.player(1).health, health) << texture << ' ' << pitch;
    }
}

TEST(Match, ARocketTakesTimeAndBurstsOnWhoeverItMeets) {
    Scene scene({.entities = opposite, .seats = 2});
    scene.step({.turn = {0, -5}, .fire = true, .weapon = 3});
    EXPECT_NEAR(scene.until(Kind::blast), 7.6 / 30, 0.03);
    EXPECT_NEAR(scene.player(1).health, 100 - 90 * (1 - 0.5 / 4), 1);
    EXPECT_EQ(scene.player(0).health, 100);
}

}  // namespace
}  // namespace footfall::test
