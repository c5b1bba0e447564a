// Bots on whole levels.
#include <set>

#include "tests/game/bot_measures.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

class Deathmatch : public testing::TestWithParam<const char*> {};

TEST_P(Deathmatch, EightBotsCoverTheGroundFightAndAreSeldomStuck) {
    const std::string level = GetParam();
    const fs::path real = real_file("levels/" + level + ".map");
    if (level != "foundry" && !fs::exists(real)) GTEST_SKIP();
    const auto stage = playtest::load_stage({level == "foundry" ? level : real.string()});
    playtest::Round round(*stage, {.bots = 8, .seed = 1, .seconds = 300});
    BotWatcher watcher;
    for (; !round.over(); round.step()) watcher.watch(round.match());
    const bots::Atlas& atlas = stage->atlas.get();
    const BotMeasures measures = watcher.measures(atlas);
    EXPECT_GE(measures.covered, 0.8);
    EXPECT_LT(measures.stuck, 0.02);
    EXPECT_GT(measures.kills, std::max(40, 5 * measures.mishaps));
    for (const bots::Landmark& landmark : atlas.landmarks) {
        const sim::Item* const item = landmark.item();
        EXPECT_TRUE(item == nullptr || item->gives_nothing() || bots::reachable(atlas, landmark))
            << "the item on line " << stage->arena.blockout.map.entities[landmark.volume->entity].line;
    }
}

INSTANTIATE_TEST_SUITE_P(Levels, Deathmatch,
                         testing::Values("foundry", "lqdm11", "lqdm12", "lqdm13", "dm4", "aggressor", "am_underworks"),
                         [](const auto& tried) { return tried.param; });

struct Runs {
    int finished = 0;
    int falls = 0;
    int falls_at_the_long_gap = 0;
};

Runs run(const std::string& level, const std::string& skill, std::uint32_t testers) {
    const auto stage = playtest::load_stage({.level = level, .skill = skill});
    Runs runs;
    for (std::uint32_t number = 1; number <= testers; ++number) {
        playtest::Round round(*stage, {.bots = 1, .seed = 1, .number = number, .seconds = 180});
        for (; !round.over(); round.step()) {
            for (const sim::Event& event : round.match().events()) {
                if (event.kind != Kind::death || event.seat != 0) continue;
                ++runs.falls;
                runs.falls_at_the_long_gap += event.feet.x > 26 && event.feet.x < 36 && event.feet.y < 8 ? 1 : 0;
            }
        }
        runs.finished += round.over() == playtest::Ending::goal ? 1 : 0;
    }
    return runs;
}

TEST(GoalLevels, SkilledBotsFinishThem) {
    EXPECT_GE(run("course_v2", "expert", 20).finished, 18);
    EXPECT_GE(run("sewer", "expert", 4).finished, 3);
    EXPECT_GE(run("flip", "expert", 4).finished, 3);
}

TEST(GoalLevels, NovicesFallAtTheLongGapOfTheFirstBuildOnly) {
    const Runs first = run("course_v1", "novice", 12);
    EXPECT_GE(first.falls_at_the_long_gap, std::max(18, first.falls * 3 / 4));
    EXPECT_LE(run("course_v2", "novice", 12).falls_at_the_long_gap, 3);
}

/// A bot in seat 0 of a scene, whose seat 1 does as it is told.
struct Watched {
    explicit Watched(const Setting& setting, sim::Seat seat = 0)
        : scene(setting),
          atlas(scene.arena),
          book(bots::read_traits(source_file("game/content/bots.toml"))),
          bot(atlas, scene.match, seat, seat == 0 ? book.draw(1) : book.enemy, 1) {}

    Scene scene;
    bots::Atlas atlas;
    bots::TraitBook book;
    bots::Bot bot;
};

TEST(Senses, ABotKnowsOfSomeoneOnlyBySightOrSound) {
    const std::string cell = room({-2, -2, 0}, {2, 2, 3});
    for (const auto& [walls, distance_m, fires, sees, hears] :
         {std::tuple("", 12, false, true, true), std::tuple("", -12, false, false, false),
          std::tuple(cell.c_str(), 12, false, false, false), std::tuple(cell.c_str(), 12, true, false, true),
          std::tuple(cell.c_str(), 60, true, false, false)}) {
        Watched watched(
            {.brushes = walls, .entities = standing("info_player_deathmatch", {distance_m, 0, 0}), .seats = 2});
        for (int step = 0; step < 30; ++step) {
            watched.scene.step({.fire = fires}, 1);
            watched.bot.decide(watched.scene.match);
        }
        EXPECT_EQ(std::pair(watched.bot.senses().foe().has_value(), watched.bot.senses().trace().has_value()),
                  std::pair(sees, hears))
            << distance_m << ' ' << fires;
    }
}

TEST(Items, AreWorthMoreToABotThatNeedsThem) {
    Scene scene({.rules = sim::Rules{.ruleset = sim::Ruleset::placed}});
    const auto worth = [&](const char* item) {
        return bots::worth_of(scene.arena.armoury.item_for(item, 0), scene.player(), scene.arena);
    };
    EXPECT_EQ(worth("item_health"), 0);
    EXPECT_GT(worth("item_quad"), worth("weapon_railgun"));
    EXPECT_GT(worth("weapon_railgun"), 5 * worth("ammo_slugs"));
    const sim::Weapon blast = bomb(80, 0);
    scene.match.explode(scene.body().centre(), blast, 0);
    EXPECT_GT(worth("item_health"), worth("weapon_railgun"));
}

TEST(Items, DrawBotsToWhereTheyLie) {
    const auto seconds_near = [](const std::string& item) {
        Watched watched({.entities = standing(item, {20, 8, 0}, keys({"wait", "8"}))});
        int steps = 0;
        for (int step = 0; step < 120 * 60; ++step) {
            watched.scene.step(watched.bot.decide(watched.scene.match));
            steps += glm::distance(watched.scene.feet(), vec3(20, 8, 0)) < 3 ? 1 : 0;
        }
        return steps / 60.0;
    };
    EXPECT_GT(seconds_near("item_quad"), 4 + 3 * seconds_near("info_null"));
}

TEST(Enemies, AChargerKnocksItsVictimBackAndAGunnerKeepsItsDistance) {
    for (const bool charger : {true, false}) {
        Watched watched(
            {.entities = standing(charger ? "enemy_charger" : "enemy_gunner", {15, 0, 0}, keys({"angle", "180"}))}, 1);
        Scene& scene = watched.scene;
        while (scene.all(Kind::hit).empty() && scene.match.time_s() < 15)
            scene.step(watched.bot.decide(scene.match), 1);
        const sim::Event hit = scene.all(Kind::hit).at(0);
        EXPECT_EQ(glm::distance(hit.feet, hit.other_place.value()) < 3, charger);
        EXPECT_EQ(scene.speed() > 10, charger);
    }
}

TEST(Traits, ComeFromTheSeedAndDifferBetweenTesters) {
    bots::TraitBook book = bots::read_traits(source_file("game/content/bots.toml"));
    std::set<std::string> kinds;
    std::set<float> reactions;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        kinds.insert(book.draw(seed).skill.name + book.draw(seed).persona.name);
        reactions.insert({book.draw(seed).skill.reaction_s, book.draw(seed).skill.reaction_s});
    }
    EXPECT_EQ(std::pair(kinds.size(), reactions.size()), std::pair(std::size_t{12}, std::size_t{100}));
    EXPECT_THAT(error_of([&] { book.keep_only("pro", ""); }), HasSubstr("There are: expert, novice, regular"));
}

}  // namespace
}  // namespace footfall::test
