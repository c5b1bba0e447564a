// The ground and the links that bots find in little levels, each with one way across.
#include <set>

#include "game/bots/bot.hpp"
#include "game/bots/reach.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

using bots::Move;

const std::string slick = "no_wall_run";

/// A start at the origin, on a platform that ends at x = 8, and a goal on another.
sim::Arena crossing(double gap_m, double rise_m, const std::string& brushes = "", const std::string& entities = "",
                    sim::Tuning tuning = shipped_tuning("parkour")) {
    const double far = 8 + gap_m;
    return {blockout_of(entity("worldspawn", box({-3, -3, -9}, {8, 3, 0}, slick) +
                                                 box({far, -3, -9}, {far + 9, 3, rise_m}, slick) + brushes) +
                        standing("info_player_start", {}) +
                        entity("trigger_goal", box({far + 6, -1, rise_m}, {far + 8, 1, rise_m + 2})) + entities),
            tuning, shipped_armoury()};
}

bots::Traits traits_of(const std::string& skill) {
    bots::TraitBook book = bots::read_traits(source_file("game/content/bots.toml"));
    book.keep_only(skill, "rusher");
    return {book.skills[0], book.personas[0]};
}

/// A bot plays until the goal, or its time is up.
Driver play(const sim::Arena& arena, const bots::Atlas& atlas, const std::string& skill, std::uint64_t seed,
            double seconds) {
    Driver driver(arena);
    bots::Bot bot(atlas, driver.match, 0, traits_of(skill), seed);
    while (!driver.player().goal_s && driver.match.time_s() < seconds) driver.step(bot.decide(driver.match));
    return driver;
}

/// The moves on the way to the goal, which a skilled bot must then reach. None if there is no way.
std::optional<std::vector<Move>> way_through(const sim::Arena& arena) {
    const bots::Atlas atlas(arena);
    const bots::Place goal =
        std::ranges::find(atlas.landmarks, bots::Landmark::Kind::goal, &bots::Landmark::kind)->place.value();
    if (!atlas.areas[goal.area].reachable) return {};
    EXPECT_TRUE(play(arena, atlas, "expert", 1, 60).player().goal_s);
    bots::Search search(atlas, 10);
    search.run(atlas.grounds[0].nearest({}, 1, 1).value(), bots::never_s, {});
    std::vector<Move> moves;
    for (const bots::Search::Leg& leg : search.way_to(goal)) {
        if (leg.link) moves.push_back(atlas.links[*leg.link].move);
    }
    return moves;
}

testing::Matcher<std::optional<std::vector<Move>>> by(const std::vector<Move>& moves) {
    return testing::Optional(moves);
}

TEST(Links, CrossEachObstacleWithTheEasiestMoveThatDoes) {
    EXPECT_THAT(way_through(crossing(0, 0.5)), by({}));
    EXPECT_THAT(way_through(crossing(0, -4)), by({Move::run}));
    EXPECT_THAT(way_through(crossing(5, 0)), by({Move::jump}));
    EXPECT_THAT(way_through(crossing(0, 2.5)), by({Move::jump})) << "and a vault";
    EXPECT_THAT(way_through(crossing(12, 0)), by({Move::dash_jump}));
    EXPECT_THAT(way_through(crossing(17, 0, box({6, 3, -9}, {27, 4, 6}))), by({Move::wall_run}));
    EXPECT_THAT(way_through(crossing(0, 5, "", standing("weapon_rocketlauncher", {2, 0, 0}))), by({Move::rocket_jump}));
    EXPECT_EQ(way_through(crossing(24, 0)), std::nullopt);
}

TEST(Links, UsePadsTeleportersLiftsAndButtons) {
    const std::string pad = entity("trigger_push", keys({"target", "top"}) + box({5, -1, 0}, {7, 1, 0.25})) +
                            standing("target_position", {22, 0, 9}, keys({"targetname", "top"}));
    EXPECT_THAT(way_through(crossing(22, 5, "", pad)), by({Move::run}));
    const std::string gate = entity("trigger_teleport", keys({"target", "out"}) + box({5, -1, 0}, {6, 1, 2})) +
                             standing("misc_teleporter_dest", {49, 0, 0}, keys({"targetname", "out"}));
    EXPECT_THAT(way_through(crossing(40, 0, "", gate)), by({Move::run}));
    EXPECT_THAT(way_through(crossing(
                    3, 10, "", entity("func_plat", keys({"height", "320"}) + box({8, -1.5, 9.5}, {11, 1.5, 10})))),
                by({Move::ride}));

    const std::string door = entity(
        "func_door", keys({"targetname", "door", "angle", "-1", "wait", "-1"}) + box({6, -3, 0}, {6.5, 3, 12}, slick));
    EXPECT_THAT(way_through(crossing(
                    0, 0, "", door + entity("func_button", keys({"target", "door"}) + box({3, 2, 0}, {3.25, 3, 2})))),
                by({}));
    EXPECT_EQ(way_through(
                  crossing(0, 0, box({6, -9, -9}, {6.5, -3, 12}, slick) + box({6, 3, -9}, {6.5, 9, 12}, slick), door)),
              std::nullopt);
}

TEST(Links, LeadThroughADoorThatIsShotOrWhoseButtonIs) {
    const std::string slab = keys({"angle", "-1", "wait", "-1"}) + box({6, -3, 0}, {6.5, 3, 12}, slick);
    const std::string button =
        entity("func_button", keys({"target", "door", "health", "1"}) + box({5.5, -0.5, 6}, {6, 0.5, 7}));
    const std::array doors{entity("func_door", keys({"health", "1"}) + slab),
                           entity("func_door", keys({"targetname", "door"}) + slab) + button};
    for (const std::string& door : doors) {
        const sim::Arena arena = crossing(0, 0, "", door);
        const Driver driver = play(arena, bots::Atlas(arena), "expert", 1, 60);
        EXPECT_TRUE(driver.player().goal_s);
        EXPECT_FALSE(driver.all(Kind::trigger).empty());
    }
}

TEST(Stuck, ABotGivesUpInAPitButTakesAOneWayDropIntoTheLevel) {
    const auto level = [](double lower_m) {
        return sim::Arena(blockout_of(entity("worldspawn", box({-9, -9, -9}, {3, 9, 0}, slick) +
                                                               box({3, -2, -9}, {3 + lower_m, 2, -6}, slick)) +
                                      standing("info_player_start", {})),
                          shipped_tuning("classic"), shipped_armoury());
    };
    for (const bool pit : {true, false}) {
        const sim::Arena arena = level(pit ? 4 : 60);
        const bots::Atlas atlas(arena);
        Driver driver(arena, 1, sim::Spot{pit ? vec3(5, 0, -6) : vec3(), 0});
        bots::Bot bot(atlas, driver.match, 0, traits_of("expert"), 1);
        while (driver.match.time_s() < 30) driver.step(bot.decide(driver.match));
        EXPECT_EQ(std::pair(driver.player().deaths, driver.feet().z < -5), std::pair(pit ? 1 : 0, !pit));
    }
}

TEST(Reach, NamesASpawnWithNoGround) {
    EXPECT_THAT(bots::Atlas(crossing(4, 0, "", standing("info_player_deathmatch", {10, 0, 0}))).bad_spawns,
                testing::ElementsAre(vec3(10, 0, 0)));
}

TEST(Links, FollowTheTuning) {
    sim::Tuning tuning = shipped_tuning("classic");
    EXPECT_THAT(way_through(crossing(5.5, 0, "", "", tuning)), by({Move::jump}));
    tuning.jump.speed_m_s /= 2;
    tuning.ground.sprint_speed_m_s = tuning.ground.walk_speed_m_s = 3;
    EXPECT_EQ(way_through(crossing(5.5, 0, "", "", tuning)), std::nullopt);
}

TEST(Reach, LeavesOutARoofAndTheFloorUnderLava) {
    const sim::Arena arena = crossing(
        4, 0, box({-3, -3, 12}, {8, 3, 13}) + box({8, -3, -9}, {12, 3, -2}) + box({8, -3, -2}, {12, 3, -1}, "*lava"));
    const bots::Atlas atlas(arena);
    std::set<long> heights;
    for (const bots::Area& area : atlas.areas) {
        if (area.reachable) heights.insert(std::lround(area.centre.z));
    }
    EXPECT_THAT(heights, testing::ElementsAre(0));
    EXPECT_TRUE(atlas.grounds[0].nearest({2, 0, 13}, 1, 1)) << "the roof is ground all the same";
}

TEST(Skill, ANoviceMissesAHardJumpFarMoreThanAnEasyOneBecauseOfWhereItTakesOff) {
    const auto misses = [](double gap_m, const std::string& skill) {
        const sim::Arena arena = crossing(gap_m, 0);
        const bots::Atlas atlas(arena);
        int missed = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Driver driver = play(arena, atlas, skill, seed, 4);
            missed += driver.player().deaths > 0 ? 1 : 0;
            for (const sim::Event& jump : driver.all(Kind::jump)) {
                // The edge is at 8, and a jump with a vault carries about 9.2 m.
                EXPECT_TRUE(jump.outcome != "fell" || jump.feet.x < 8 + gap_m - 8.9 || jump.feet.x < 5) << jump.feet.x;
            }
        }
        return missed;
    };
    EXPECT_GE(misses(9.5, "novice"), 16);
    EXPECT_LE(misses(5, "novice"), 3);
    EXPECT_LE(misses(9.5, "expert"), 3);
}

TEST(Stuck, ABotGetsRoundSomethingThatItsMapLacks) {
    const sim::Arena mapped = crossing(0, 0);
    const sim::Arena blocked = crossing(0, 0, box({5, -2, 0}, {5.5, 2, 6}, slick));
    const bots::Atlas atlas(mapped);
    const Driver driver = play(blocked, atlas, "expert", 1, 40);
    EXPECT_TRUE(driver.player().goal_s);
}

}  // namespace
}  // namespace footfall::test
