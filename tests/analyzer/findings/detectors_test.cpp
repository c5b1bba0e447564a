#include "tests/analyzer/findings/playtest.hpp"

namespace footfall::test {
namespace {

using findings::Kind;

/// Six testers play with the fault, and again without it.
struct Planted {
    Kind kind;
    void (*play)(Playtest&, int tester, bool faulty);
    glm::dvec2 place;
    const char* summary;
};

std::ostream& operator<<(std::ostream& out, const Planted& planted) { return out << name_of(planted.kind); }

session::Level hall(const std::string& entities = "") {
    return Playtest::level_of(room({-2, -3, 0}, {44, 3, 4}), entities);
}

void hard_jump(Playtest& play, int tester, bool faulty) {
    if (faulty && tester < 4) {
        play.go({10, 0, 0});
        play.leap(3, 6, "fell");
        play.die({.fields = {{"cause", "fall"}}});
        play.spawn({0, 0, 0});
    }
    play.go({10, 0, 0});
    play.leap(4, 0, "landed");
    play.go({20, 0, 0});
}

/// Twice as many die at the crossroads, but it has twenty times the visits.
void death_trap(Playtest& play, int tester, bool faulty) {
    for (int lap = 0; lap < 10; ++lap) {
        play.go({20, 0, 0});
        play.go({0, 0, 0});
    }
    play.go({10, 0, 0});
    play.die({.fields = {{"cause", "weapon"}}});
    play.spawn({0, 0, 0});
    play.go({0, 30, 0});
    if (faulty && tester < 3) play.die({.fields = {{"cause", "crush"}}});
}

void spawn_kill(Playtest& play, int tester, bool faulty) {
    play.wait(faulty && tester < 4 ? 1 : 8);
    play.die({.weapon = "bow"});
    // A quick death that was nobody else's doing is no spawn kill.
    play.spawn({30, 0, 0});
    play.wait(1);
    play.die({.fields = {{"cause", "lava"}}});
}

void stuck(Playtest& play, int tester, bool faulty) {
    play.numbers = {{"push", 1}};
    play.go({10, 0, 0});
    play.numbers = {{"push", faulty && tester < 5 ? 1 : 0}};
    play.wait(6);
    play.numbers = {{"push", 1}};
    play.go({20, 0, 0});
}

void lost(Playtest& play, int tester, bool faulty) {
    play.go({11, 1, 0});
    if (tester < 5) {
        play.go({11, 21, 0});
        if (!faulty) play.log("pickup", {.fields = {{"item", "key"}}});
        play.go({11, 1, 0});
    }
    play.go({30, 1, 0});
}

void quit_spot(Playtest& play, int tester, bool faulty) {
    play.go({15, 0, 0});
    play.session->tags["ended"] = faulty && tester < 3 ? "gave_up" : "time_up";
}

void unvisited(Playtest& play, int /*tester*/, bool faulty) {
    play.set_level(hall());
    play.go({faulty ? 20 : 43, 0, 0});
}

void out_of_bounds(Playtest& play, int tester, bool faulty) {
    play.set_level(hall());
    play.go({20, 0, 0});
    if (faulty && tester == 0) play.go({20, 12, 0});
    play.wait(3);
}

void shortcut(Playtest& play, int tester, bool faulty) {
    for (const auto& [x, name] : {std::pair(10, "Gate"), {20, "Bridge"}, {30, "Tower"}}) {
        // Stopping short of a checkpoint isn't skipping it.
        if (tester == 5 && x > 10) return;
        play.go({x, 0, 0});
        if (!faulty || tester > 1 || x != 20) play.log("checkpoint", {.fields = {{"name", name}}});
    }
    play.log("goal");
}

void camping_spot(Playtest& play, int tester, bool faulty) {
    for (int kill = 0; kill < 2; ++kill) {
        play.go({10, 0, 0});
        play.wait(faulty && tester < 2 ? 12 : 2);
        play.log("kill", {.weapon = "bow"});
        play.go({20, 0, 0});
    }
}

void dominant_weapon(Playtest& play, int tester, bool faulty) {
    play.go({10, 0, 0});
    for (const char* weapon : {"axe", "bow", "sling"}) play.log("kill", {.weapon = weapon});
    // In the control, one tester makes more kills with it than all the rest do with anything.
    const int more = faulty ? 4 : static_cast<int>(tester == 0) * 40;
    for (int kill = 0; kill < more; ++kill) play.log("kill", {.weapon = "bow"});
}

void ignored_weapon(Playtest& play, int tester, bool faulty) {
    play.log("shot", {.weapon = "bow"});
    play.log("kill", {.weapon = "bow"});
    play.go({10, 0, 0});
    play.log("draw", {.weapon = "axe"});
    if (!faulty || tester == 0) play.log("shot", {.weapon = "axe"});
}

void slow_frames(Playtest& play, int tester, bool faulty) {
    // One machine is slow everywhere, which isn't the level's doing.
    const double usual_ms = tester == 0 ? 50 : 16;
    for (const int x : {18, 22, 40}) {
        play.numbers = {{"frame_ms", faulty && x == 22 ? 60 : usual_ms}};
        play.go({x, 0, 0});
    }
}

void notes(Playtest& play, int tester, bool faulty) {
    play.go({10 + 0.1 * tester, 0, 0});
    if (faulty && tester < 3) play.log("note", {.fields = {{"category", "too_hard"}, {"text", "no way up"}}});
}

class Detector : public testing::TestWithParam<Planted> {
protected:
    static std::vector<findings::Finding> found(bool faulty) {
        Playtest play;
        play.each(6, [&](int tester) { GetParam().play(play, tester, faulty); });
        // With no notes at all, that detector has nothing to look at.
        return GetParam().kind == Kind::notes && !faulty ? play.review().findings : play.found(GetParam().kind);
    }
};

TEST_P(Detector, FindsItsPlantedFaultOnce) {
    const std::vector<findings::Finding> findings = found(true);
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_LT(glm::distance(glm::dvec2(findings[0].spot.x, findings[0].spot.y), GetParam().place), 1.6);
    EXPECT_THAT(findings[0].summary, testing::MatchesRegex(GetParam().summary));
}

TEST_P(Detector, FindsNothingInTheControl) {
    for (const findings::Finding& finding : found(false)) ADD_FAILURE() << finding.summary;
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, Detector,
    testing::Values(
        Planted{Kind::hard_jump,
                hard_jump,
                {10, 0},
                "4 of 6 testers missed the jump .*: 4 of 10 tries missed, typically 1.0 m short."},
        Planted{Kind::death_trap,
                death_trap,
                {0, 30},
                "3 of 6 testers died .*: 3 deaths in 6 visits, a risk of 50%. All were by crush."},
        Planted{Kind::spawn_kill,
                spawn_kill,
                {0, 0},
                "4 of 6 testers were killed within 3 s of spawning .*: 4 of 6 lives there .67%.."},
        Planted{Kind::stuck,
                stuck,
                {10, 0},
                "5 of 6 testers pushed on without getting anywhere .*: 5 times, typically for 6.. s."},
        Planted{Kind::lost, lost, {11, 21}, "5 of 6 testers turned back .* 5 round trips, typically costing [78].*"},
        Planted{Kind::quit_spot, quit_spot, {15, 0}, "3 of 6 testers gave up around X 480, Y 0."},
        Planted{Kind::unvisited, unvisited, {34, 0}, "None of the 6 testers went near 120 m² of ground .*"},
        Planted{Kind::out_of_bounds, out_of_bounds, {20, 3.5}, "1 of 6 testers left the play space .*"},
        Planted{Kind::shortcut,
                shortcut,
                {20, 0},
                "2 of 6 testers got past the Bridge checkpoint without touching it, in 2 runs."},
        Planted{Kind::camping_spot, camping_spot, {10, 0}, "2 of 6 testers lay in wait .*: 4 kills, .*"},
        Planted{Kind::dominant_weapon,
                dominant_weapon,
                {10, 0},
                "6 of 6 testers made most of their kills with the bow. Of 3 weapons, it made 71% of the 42 kills.*"},
        Planted{
            Kind::ignored_weapon, ignored_weapon, {10, 0}, "5 of 6 testers had the axe in hand and never fired it."},
        Planted{Kind::slow_frames, slow_frames, {20, 0}, "5 of 6 testers had slow frames .*: typically 60 ms, .*"},
        Planted{Kind::notes, notes, {10, 0}, "3 of 6 testers left 3 notes .* .too hard 3.. “no way up”"}),
    testing::PrintToStringParamName());

TEST(Detectors, StandAsideAndSayWhyWhenALogHasOnlyDeaths) {
    Playtest play;
    play.add_session();
    for (int death = 0; death < 20; ++death) play.event("death", {1, 1, 0});
    const findings::Review& review = play.review();
    EXPECT_THAT(review.findings, testing::IsEmpty());
    EXPECT_EQ(review.latest.stood_aside.size(), findings::kind_names.size());
    EXPECT_THAT(review.notes, testing::Contains("Hard jump: not looked for, as no jumps are logged."));
}

TEST(Detectors, InferStuckFromJumpsOnTheSpotWhereNoPushIsLogged) {
    Playtest play;
    play.each(3, [&](int) {
        play.go({10, 0, 0});
        for (int hop = 0; hop < 7; ++hop) play.leap(0);
        play.go({20, 0, 0});
        play.wait(10);
    });
    EXPECT_THAT(play.found(Kind::stuck), testing::ElementsAre(testing::Field(
                                             &findings::Finding::summary, HasSubstr("3 of 3 testers seemed stuck"))));
}

TEST(Spawns, MediansCountLivesThatWereCutShort) {
    // Of five lives, two are cut short early. Of the three left, half are over at the second death.
    EXPECT_EQ(findings::median_wait({{1, false}, {2, false}, {10, true}, {20, true}, {30, true}}), 20);
    EXPECT_TRUE(std::isnan(findings::median_wait({{1, true}, {2, false}, {3, false}})));
}

TEST(Spawns, AndItemsAreTimedAndNamed) {
    Playtest play;
    play.level = hall(standing("weapon_railgun", {10, 0, 0}) + standing("item_quad", {40, 0, 0}));
    play.each(3, [&](int tester) {
        play.go({10, 0, 0});
        play.log("pickup", {.value = 4.0 + tester, .fields = {{"item", "weapon_railgun"}}});
        play.wait(1);
        play.log("damage");
        play.wait(2 + tester);
        play.die();
    });
    const findings::Audit& audit = play.review().latest;
    const auto near = [](double value) { return testing::DoubleNear(value, 1e-3); };
    ASSERT_EQ(audit.spawns.size(), 1U);
    const findings::SpawnUse& spawn = audit.spawns[0];
    EXPECT_THAT((std::array{spawn.to_weapon_s, spawn.to_damage_s, spawn.survival_s}),
                testing::ElementsAre(near(2), near(3), near(6)));
    EXPECT_EQ(spawn.place.phrase, "near the railgun");
    ASSERT_EQ(audit.items.size(), 2U);
    EXPECT_EQ(std::tuple(audit.items[0].pickups.size(), audit.items[0].untaken_s, audit.items[1].name,
                         audit.items[1].pickups.size()),
              std::tuple(3U, 5.0, "item_quad", 0U));
}

TEST(Detectors, MeasureUnvisitedGroundOnALevelOfKilometres) {
    Playtest play;
    play.level = Playtest::level_of(room({-4, -12, 0}, {2600, 12, 8}));
    play.each(3, [&](int) { play.go({20, 0, 0}); });
    const std::vector<findings::Finding> found = play.found(Kind::unvisited);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(found[0].summary, testing::ContainsRegex("near (5[6-9]|6[0-4]),[0-9]{3} m²")) << "2,600 by 24 m";
}

TEST(Detectors, DoNotCallADeadlySpawnADeathTrapToo) {
    Playtest play;
    play.each(6, [&](int) {
        play.wait(1);
        play.die({.weapon = "bow"});
        play.spawn({50, 0, 0});
        play.go({250, 0, 0});
    });
    EXPECT_THAT(play.found(Kind::spawn_kill), testing::SizeIs(1));
    EXPECT_THAT(play.found(Kind::death_trap), testing::IsEmpty());
}

}  // namespace
}  // namespace footfall::test
