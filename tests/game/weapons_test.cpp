// Weapons as data, how they fire, and where their shots go.
#include <set>

#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

const std::string opposite = standing("info_player_deathmatch", {8, 0, 0}, keys({"angle", "180"}));
constexpr sim::Command aimed_fire{.fire = true, .aim = true};

/// A copy of the game's weapons, enemies and items, to change.
class WeaponFiles : public testing::Test {
protected:
    WeaponFiles() {
        for (const char* part : {"weapons", "enemies", "items.toml"})
            fs::copy(source_file("game/content") / part, folder_ / part, fs::copy_options::recursive);
    }

    [[nodiscard]] sim::Armoury with_weapon(const std::string& settings) const {
        folder_.write("weapons/mine.toml",
                      "[look]\ncolour = [1, 0, 0]\n[sound]\npitch_hz = 200\n[weapon]\n" + settings);
        return sim::read_armoury(folder_ / "");
    }

    Folder folder_;
};

TEST_F(WeaponFiles, ANewFileIsANewCard) {
    Scene scene(
        {.entities = opposite, .seats = 2, .armoury = with_weapon("damage = 33\nshots_per_s = 1\nammunition = 2\n")});
    EXPECT_EQ(scene.arena.armoury.cards, 9U);
    scene.arm("mine");
    scene.step(aimed_fire);
    EXPECT_EQ(scene.player(1).health, 67);
}

TEST_F(WeaponFiles, AMistakeGivesTheFileTheLineAndTheKey) {
    const std::string good = "damage = 1\nshots_per_s = 1\nammunition = 2\n";
    const auto error = [&](const std::string& settings) {
        return error_of([&] { std::ignore = with_weapon(settings); });
    };
    EXPECT_THAT(error(good + "pelets = 3"),
                HasSubstr("mine.toml: line 9: [weapon] has no setting 'pelets'. It has: damage,"));
    EXPECT_THAT(error(good + "pellets = 2.5"), HasSubstr("line 9: pellets must be a whole number from 1 to 64"));
    EXPECT_THAT(error(good + "automatic = 1"), HasSubstr("line 9: automatic must be true or false"));
    EXPECT_THAT(error(good + "[projectile]\ndrag_per_s = 1"), HasSubstr("line 9: [projectile] lacks speed_m_s"));
    EXPECT_THAT(error(good + "[splosh]"), HasSubstr("line 9: 'splosh' is not a section"));
    EXPECT_THAT(error("damage = 1"), HasSubstr("line 5: [weapon] lacks shots_per_s"));
    fs::remove(folder_ / "weapons/railgun.toml");
    EXPECT_THAT(error(good),
                testing::ContainsRegex("items.toml: line [0-9]+: ammunition names 'railgun', but there is no"));
}

class Arc : public WeaponFiles, public testing::WithParamInterface<double> {};
INSTANTIATE_TEST_SUITE_P(Drags, Arc, testing::Values(0.0, 0.05, 0.8));

TEST_P(Arc, MatchesTheClosedForm) {
    const double k = GetParam();
    Scene scene(
        {.armoury = with_weapon(fmt::format("damage = 1\nshots_per_s = 1\nammunition = 2\n[projectile]\nspeed_m_s = "
                                            "40\ngravity_share = 0.5\ndrag_per_s = {}",
                                            k))});
    scene.arm("mine");
    const vec3 eye = scene.runner().eye();
    scene.step({.turn = {0, 50}, .fire = true});
    const double g = 11;
    const double across = 40 * std::cos(glm::radians(50.0));
    const double up = 40 * std::sin(glm::radians(50.0));
    for (int step = 1; step <= 150; ++step, scene.step()) {
        const double t = step / 60.0;
        const vec3 flown = scene.match.projectiles()[0].place - eye;
        ASSERT_NEAR(flown.x, k == 0 ? across * t : across / k * (1 - std::exp(-k * t)), 1e-3) << t;
        ASSERT_NEAR(flown.z, k == 0 ? up * t - g * t * t / 2 : (up + g / k) / k * (1 - std::exp(-k * t)) - g * t / k,
                    1e-3)
            << t;
    }
}

TEST_F(WeaponFiles, NoSpeedTakesAProjectileThroughAThinWallOrABody) {
    for (const int speed : {30, 700, 5000}) {
        const sim::Armoury armoury = with_weapon(
            fmt::format("damage = 10\nshots_per_s = 1\nammunition = 2\n[projectile]\nspeed_m_s = {}", speed));
        for (const bool walled : {true, false}) {
            Scene scene({.brushes = walled ? box({4, -3, 0}, {4.03125, 3, 3}) : "",
                         .entities = opposite,
                         .seats = 2,
                         .armoury = armoury});
            scene.arm("mine");
            scene.until(Kind::impact, aimed_fire);
            EXPECT_NEAR(scene.all(Kind::impact)[0].other_place->x, walled ? 4 : 7.6, 0.01);
            EXPECT_EQ(scene.player(1).health, walled ? 100 : 90);
        }
    }
}

TEST_F(WeaponFiles, ARateThatFallsBetweenStepsIsKeptOnAverage) {
    Scene scene({.armoury = with_weapon("damage = 1\nshots_per_s = 13\nammunition = 999\nautomatic = true\n")});
    scene.arm("mine");
    scene.play(10, aimed_fire);
    EXPECT_EQ(scene.all(Kind::shot).size(), 130U);
}

TEST(Weapons, HoldingTheTriggerFiresOneShotABurstOrAStream) {
    for (const auto& [weapon, shots] : {std::pair("shotgun", 1U), std::pair("carbine", 3U), std::pair("rifle", 16U)}) {
        Scene scene;
        scene.arm(weapon);
        scene.play(2, aimed_fire);
        EXPECT_EQ(scene.all(Kind::shot).size(), shots) << weapon;
    }
}

TEST(Weapons, SightsNarrowTheSpreadAndRecoilLiftsTheAimAndSettles) {
    for (const auto& [aim, spread_deg] : {std::pair(false, 2.0), std::pair(true, 0.5)}) {
        Scene scene({box({20, -9, 0}, {21, 9, 9})});
        scene.arm("rifle");
        scene.play(0.5, {.aim = aim});
        scene.play(4, {.fire = true, .aim = aim});
        float widest_m = 0;
        for (const sim::Event& shot : scene.all(Kind::shot))
            widest_m = std::max(widest_m, std::abs(shot.other_place->y));
        EXPECT_THAT(glm::degrees(std::atan(widest_m / 20.0)),
                    testing::AllOf(testing::Gt(spread_deg * 0.7), testing::Le(spread_deg)));
        EXPECT_GT(scene.player().gun_aim().pitch_deg, 0.3);
        scene.play(1.5);
        EXPECT_NEAR(scene.player().gun_aim().pitch_deg, 0, 0.001);
    }
}

TEST(Weapons, WallsStopShotsButClipBrushesAndMissesDoNot) {
    for (const auto& [texture, pitch, health] :
         {std::tuple("stone", 0.0F, 100), std::tuple("clip", 0.0F, 20), std::tuple("clip", 4.0F, 100)}) {
        Scene scene({.brushes = box({3.5, -3, 0}, {4.5, 3, 3}, texture), .entities = opposite, .seats = 2});
        scene.arm("railgun");
        scene.step({.turn = {0, pitch}, .fire = true, .aim = true});
        EXPECT_EQ(scene.player(1).health, health) << texture << ' ' << pitch;
    }
}

TEST(Weapons, ARocketTakesTimeAndItsImpactAndSplashAreOneHit) {
    Scene scene({.entities = opposite, .seats = 2});
    scene.arm("rocket");
    scene.step({.turn = {0, -5}, .fire = true});
    EXPECT_NEAR(scene.until(Kind::blast), 7.6 / 30, 0.03);
    ASSERT_THAT(scene.all(Kind::hit), testing::SizeIs(1));
    EXPECT_NEAR(scene.all(Kind::hit)[0].value.value(), 10 + 90 * (1 - 0.5 / 4), 1);
    EXPECT_EQ(scene.player(0).health, 100);
}

TEST(Weapons, AGrenadeBouncesBackOffAWallAndBurstsAtTheEndOfItsFuse) {
    Scene scene({box({6, -9, 0}, {7, 9, 9})});
    scene.arm("grenade");
    EXPECT_NEAR(scene.until(Kind::blast, aimed_fire), 2, 0.02);
    const vec3 burst = scene.all(Kind::blast)[0].other_place.value();
    EXPECT_TRUE(burst.x < 4 && burst.z > 0 && burst.z < 0.3) << burst.x << ' ' << burst.z;
}

TEST(Weapons, NoGrenadeSinksThroughAFloorOrLeavesARoom) {
    Scene scene({room({-7, -7, 0}, {7, 7, 5}) + box({2, -7, 0}, {7, 7, 0}, "stone", 2)});
    std::mt19937 random(1);
    std::uniform_real_distribution turn(-80.0F, 80.0F);
    for (int shot = 0; shot < 200; ++shot) {
        scene.match.give(0, {.power = sim::Power::protection});
        scene.arm("grenade");
        scene.step({.turn = {2 * turn(random), turn(random) - scene.runner().aim.pitch_deg}, .fire = true});
        scene.play(0.1);
    }
    ASSERT_GT(scene.all(Kind::blast).size(), 150U);
    for (const sim::Event& blast : scene.all(Kind::blast))
        EXPECT_TRUE(
            (sim::Bounds{{-7, -7, 0}, {7, 7, 5}}.touches({blast.other_place.value(), blast.other_place.value()})))
            << blast.other_place->x << " " << blast.other_place->y << " " << blast.other_place->z;
}

std::string held(const Scene& scene) { return scene.match.weapon_of(0).name; }

TEST(Deck, EveryCardComesUpOnceBeforeAnyAgainAndTheTwoHeldAlwaysDiffer) {
    std::set<std::vector<sim::WeaponId>> orders;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::mt19937_64 random(seed);
        sim::Hand hand;
        hand.deal(shipped_armoury(), random);
        std::vector<sim::WeaponId> order{hand.cards()[0].weapon, hand.cards()[1].weapon};
        for (int draw = 0; draw < 100; ++draw) {
            if (random() % 2 == 0) hand.swap();
            const sim::WeaponId before = hand.held().weapon;
            hand.draw(shipped_armoury(), random);
            ASSERT_NE(hand.held().weapon, before);
            ASSERT_NE(hand.cards()[0].weapon, hand.cards()[1].weapon);
            if (draw < 6) order.push_back(hand.held().weapon);
        }
        EXPECT_THAT(order, testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
        orders.insert(order);
    }
    EXPECT_EQ(orders.size(), 20U);
}

TEST(Deck, DrawingHasACooldownAndSwappingKeepsEachCardsRounds) {
    Scene scene;
    scene.arm("shotgun");
    scene.step({.fire = true});
    scene.play(1, {.swap = true});
    EXPECT_NE(held(scene), "shotgun");
    for (int tap = 0; tap < 6 * 30; ++tap) {
        scene.step({.draw = true});
        scene.step();
    }
    EXPECT_EQ(scene.all(Kind::draw).size(), 3U) << "at 0, 2.5 and 5 s";
    scene.step({.swap = true});
    EXPECT_EQ(std::pair(held(scene), scene.player().hand.held().rounds), std::pair(std::string("shotgun"), 7));
}

TEST(Deck, RunningDryDrawsTheNextCardOnceTheCooldownAllows) {
    Scene scene;
    scene.arm("lightning");
    EXPECT_NEAR(scene.until(Kind::draw, aimed_fire), 80 / 20.0, 0.05);
    EXPECT_EQ(scene.all(Kind::shot).size(), 80U);
    EXPECT_EQ(scene.player().hand.held().rounds, scene.match.weapon_of(0).ammunition);
    EXPECT_NEAR(scene.until(Kind::shot, aimed_fire), 0.3, 0.02) << "it has to be raised";
}

TEST(PlacedItems, AreTheDefaultOnAQuakeMapWithNoDeckAndNoRegeneration) {
    Scene scene({.entities = standing("weapon_supershotgun", {4, 0, 0}) + standing("item_shells", {6, 0, 0}) +
                             standing("item_armor1", {8, 0, 0})});
    EXPECT_EQ(scene.match.rules().ruleset, sim::Ruleset::placed);
    scene.step({.draw = true});
    EXPECT_EQ(held(scene), "rifle");
    scene.until_x(9, walk);
    EXPECT_EQ(std::pair(held(scene), scene.player().hand.held().rounds), std::pair(std::string("shotgun"), 8 + 4));
    const sim::Weapon blast = bomb(50, 0);
    scene.match.explode(scene.body().centre(), blast, 0);
    for (int step = 0; step < 12 * 60; ++step) scene.step({.fire = step % 2 == 0});
    EXPECT_NEAR(scene.player().health, 80, 0.01);
    EXPECT_NEAR(scene.player().armour, 30, 0.01);
    EXPECT_EQ(held(scene), "rifle") << "the shotgun has run dry";
}

TEST(PlacedItems, PowerUpsLastTheirTimeAndAnItemInTheAirFallsToTheFloor) {
    Scene scene({.entities = opposite + standing("item_quad", {0, 0, 4}) +
                             standing("item_health", {}, keys({"spawnflags", "2"})),
                 .seats = 2});
    EXPECT_EQ(scene.player().health, 200);
    scene.play(1, {.aim = true});
    scene.step(aimed_fire);
    EXPECT_EQ(scene.player(1).health, 100 - 3 * 9);
    scene.play(30, {.aim = true});
    scene.step(aimed_fire);
    EXPECT_EQ(scene.player(1).health, 100 - 4 * 9);
    EXPECT_NEAR(scene.until([&] { return scene.match.time_s() > 45; }) + scene.until(Kind::pickup), 60 - 31.1, 0.1);
}

}  // namespace
}  // namespace footfall::test
