// Health, deaths and scores, in each mode.
#include <set>

#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

const std::string opposite = standing("info_player_deathmatch", {8, 0, 0}, keys({"angle", "180"}));
constexpr sim::Command aimed_fire{.fire = true, .aim = true};

std::pair<int, int> scores(const Scene& scene) { return {scene.player(0).score, scene.player(1).score}; }

TEST(Health, RegeneratesAfterFiveQuietSecondsAndAnyHarmStartsThemAgain) {
    Scene scene;
    const sim::Weapon blast = bomb(30, 0);
    for (const float left : {70.0F, 40.0F}) {
        scene.match.explode(scene.body().centre(), blast, 0);
        scene.play(5);
        EXPECT_EQ(scene.player().health, left);
    }
    scene.play(1);
    EXPECT_NEAR(scene.player().health, 60, 0.01);
    scene.play(5);
    EXPECT_EQ(scene.player().health, 100);
}

TEST(Score, AKillCountsOneAndIsLoggedWithBothPlaces) {
    Scene scene({.entities = opposite, .seats = 2});
    scene.arm("railgun");
    scene.step(aimed_fire);
    scene.play(1.5, {.aim = true});
    scene.step(aimed_fire);
    const auto hits = scene.all(Kind::hit);
    ASSERT_EQ(hits.size(), 2U);
    EXPECT_EQ(std::pair(hits[0].value.value(), hits[1].value.value()), std::pair(80.0F, 20.0F));
    const sim::Event kill = scene.all(Kind::kill).at(0);
    const sim::Event death = scene.all(Kind::death).at(0);
    EXPECT_EQ(std::tuple(death.seat, death.other, death.name, death.weapon->name),
              std::tuple(1U, 0U, "weapon", "railgun"));
    EXPECT_EQ(std::pair(kill.feet, kill.other_place.value()), std::pair(death.other_place.value(), death.feet));
    EXPECT_EQ(scores(scene), std::pair(1, 0));
}

TEST(Score, OnesOwnRocketOrARestartCostsOneInADeathmatch) {
    Scene scene;
    scene.arm("rocket");
    const sim::Weapon blast = bomb(95, 0);
    scene.match.explode(scene.body().centre(), blast, 0);
    scene.until(Kind::death, {.turn = {0, -89}, .fire = true});
    scene.until(Kind::spawn);
    scene.play(3, {.restart = true});
    EXPECT_THAT(scene.all(Kind::death), testing::ElementsAre(testing::Field(&sim::Event::name, "own_rocket"),
                                                             testing::Field(&sim::Event::name, "restart")));
    EXPECT_THAT(scene.all(Kind::kill), testing::IsEmpty());
    EXPECT_EQ(scene.player().score, -2);
}

TEST(Score, BeingKnockedIntoAPitCreditsTheAttackerButWalkingInLaterDoesNot) {
    for (const bool knocked : {true, false}) {
        Scene scene({.brushes = box({-2, -2, 0}, {knocked ? 8.2 : 14, 2, 9}),
                     .entities = standing("info_player_deathmatch", {8, 0, 9}) +
                                 entity("info_kill_plane", keys({"origin", "0 0 64"})),
                     .seats = 2,
                     .start = {0, 0, 9}});
        scene.arm("railgun");
        scene.step(aimed_fire);
        if (!knocked) scene.play(5);
        while (scene.player(1).alive() && scene.match.time_s() < 20) scene.step(knocked ? sim::Command() : walk, 1);
        EXPECT_EQ(scene.all(Kind::death).at(0).name, "fall");
        EXPECT_EQ(scene.all(Kind::kill).size(), knocked ? 1U : 0U);
        EXPECT_EQ(scores(scene), knocked ? std::pair(1, 0) : std::pair(0, -1));
    }
}

TEST(CoOp, PlayersHurtEachOtherOnlyWithFriendlyFireAndThenItCosts) {
    for (const sim::Mode mode : {sim::Mode::run, sim::Mode::waves}) {
        for (const bool friendly_fire : {false, true}) {
            Scene scene(
                {.entities = opposite, .seats = 2, .rules = sim::Rules{mode, sim::Ruleset::deck, friendly_fire}});
            scene.arm("lightning");
            scene.play(1, aimed_fire);
            EXPECT_EQ(scene.player(1).alive(), !friendly_fire);
            EXPECT_EQ(scores(scene), std::pair(friendly_fire ? -1 : 0, 0));
        }
    }
}

TEST(CoOp, PlayersWhoShareASpawnStandSideBySide) {
    const Scene scene({.seats = 4});
    std::set<long> places;
    for (const sim::Player& player : scene.match.players()) places.insert(std::lround(player.runner.body.feet.y));
    EXPECT_EQ(places.size(), 4U);
}

TEST(Health, LeapingFromAFloodDoesNotSaveASwimmer) {
    Scene scene({.entities = entity("env_flood", keys({"origin", "0 0 40", "speed", "14"}))});
    for (int step = 0; step < 15 * 60 && scene.player().alive(); ++step) scene.step({.jump = step % 6 != 0});
    EXPECT_EQ(scene.all(Kind::death).at(0).name, "flood");
}

TEST(Waves, EachIsLargerAndComesOnlyOnceTheLastIsDead) {
    Scene scene({.entities = opposite, .rules = sim::Rules{sim::Mode::waves}});
    const sim::Weapon blast = bomb(1000, 0);
    std::vector<std::string> waves;
    for (int wave = 0; wave < 4; ++wave) {
        scene.until(Kind::wave);
        scene.play(15);
        std::map<std::string, int> breeds;
        for (const sim::Player& enemy : scene.match.players().subspan(1)) {
            if (enemy.alive()) ++breeds[scene.arena.armoury.breeds[enemy.breed.value()].name];
        }
        waves.push_back(fmt::format("{}+{}", breeds["charger"], breeds["gunner"]));
        scene.match.explode({8, 0, 1}, blast, 0);
    }
    EXPECT_THAT(waves, testing::ElementsAre("3+0", "4+1", "5+1", "6+2"));
    EXPECT_EQ(scene.player().score, 22);
}

TEST(Enemies, APlacedOneSleepsUntilTriggeredAndFiresItsTargetAsItDies) {
    Scene scene({.entities = standing("enemy_charger", {12, 0, 0}, keys({"targetname", "guard", "target", "way"})) +
                             entity("trigger_once", keys({"target", "guard"}) + box({3, -3, 0}, {4, 3, 3})) +
                             standing("trigger_relay", {}, keys({"targetname", "way", "message", "Clear"}))});
    for (int step = 0; step < 60; ++step) scene.step(walk, 1);
    EXPECT_EQ(scene.player(1).runner.body.feet.x, 12);
    scene.until_x(4, walk);
    EXPECT_FALSE(scene.player(1).asleep);
    EXPECT_EQ(scene.all(Kind::trigger).size(), 1U);
    scene.arm("railgun");
    scene.step(aimed_fire);
    scene.play(3);
    EXPECT_EQ(scene.all(Kind::trigger).back().message, "Clear");
    EXPECT_FALSE(scene.player(1).alive()) << "and it stays dead";
}

}  // namespace
}  // namespace footfall::test
