#include <random>

#include "analyzer/study/breakdown.hpp"
#include "analyzer/study/poses.hpp"
#include "tests/analyzer/sketch.hpp"

namespace footfall::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pair;

auto near(double value) { return DoubleNear(value, 1e-6); }

/// The game's clock starts at 100. In one life the player runs from x = 0 to 20 in 10 s, swaps weapons after 4, and
/// dies. In the next, from 112, they stand at x = 0 for 3 s, and fall in lava.
class TwoLives : public testing::Test {
protected:
    TwoLives() {
        sketch_.add_session();
        sketch_.set_level({.zones = {{"Start", {-1, -1, 0}, {4.9, 1, 3}}, {"Start", {3, -1, 0}, {5.9, 1, 3}}}});
        sketch_.walk(100, 110, {0, 0, 0}, {20, 0, 0}, "run");
        sketch_.walk(112, 115, {0, 0, 2}, {0, 0, 2}, "stand");
        sketch_.event(100, "spawn", {0, 0, 0}, {.weapon = "axe"});
        sketch_.event(104, "swap", {8, 0, 0}, {.weapon = "bow"});
        for (const double t : {105.0, 106.0, 107.0, 108.0})
            sketch_.event(t, "shot", {2 * (t - 100), 0, 0}, {.weapon = "bow", .fields = {{"charge", t - 104}}});
        for (const double damage : {30.0, 10.0})
            sketch_.event(106, "hit", {12, 0, 0}, {.weapon = "bow", .value = damage});
        sketch_.event(106, "kill", {12, 0, 0}, {.weapon = "bow", .other_place = {15, 4, 0}});
        sketch_.event(110, "death", {20, 0, 0}, {.weapon = "axe", .fields = {{"cause", "weapon"}}});
        sketch_.event(112, "spawn", {0, 0, 2}, {.weapon = "axe"});
        sketch_.event(115, "death", {0, 0, 2}, {.fields = {{"cause", "lava"}}});
    }

    double seconds(const study::Filter& where) {
        return sketch_.total({.where = where, .floor = study::merged_floors});
    }
    double count(const char* kind, const study::Filter& where) {
        return sketch_.total({.where = where, .layer = kind, .floor = study::merged_floors});
    }
    study::Breakdown counts(const study::Filter& where) {
        const study::Study study = sketch_.study();
        return study::break_down(study::select(study, where));
    }

    Sketch sketch_;
};

TEST_F(TwoLives, TimeCountsFromTheSessionsStartAndCutsThroughSamples) {
    EXPECT_THAT(seconds({{"time", {"2.03..3.58"}}}), near(1.55));
    EXPECT_THAT(seconds({{"time", {"..1", "9..13"}}}), near(3));
    EXPECT_EQ(count("shot", {{"time", {"6..7"}}}), 2);
}

TEST_F(TwoLives, AfterASpawnEndsWithThatLife) {
    EXPECT_THAT(seconds({{"after_spawn", {"0..2"}}}), near(4));
    EXPECT_THAT(seconds({{"after_spawn", {"5.."}}}), near(5));
    EXPECT_EQ(count("death", {{"after_spawn", {"..4"}}}), 1);
}

TEST_F(TwoLives, BeforeAnEventStopsAtTheSpawnAndFieldsPickTheEvent) {
    EXPECT_THAT(seconds({{"before", {"death:6"}}}), near(6 + 3));
    EXPECT_THAT(seconds({{"before", {"death:6"}}, {"cause", {"lava"}}}), near(3));
    EXPECT_EQ(count("shot", {{"before", {"death:3"}}, {"weapon", {"axe"}}}), 2)
        << "shots before being killed by an axe";
}

TEST_F(TwoLives, IdleTimeStatesAndWeaponsPickPositionsAndEventsAlike) {
    EXPECT_THAT(seconds({{"idle", {"no"}}}), near(10));
    EXPECT_THAT(seconds({{"idle", {"yes"}}}), near(3));
    EXPECT_THAT(seconds({{"weapon", {"axe"}}}), near(4 + 3));
    EXPECT_THAT(seconds({{"state!", {"run"}}}), near(3));
    EXPECT_EQ(count("death", {{"state", {"stand"}}}), 1);
    EXPECT_EQ(count("spawn", {{"state", {"stand"}}}), 1) << "at the very time of its first sample";
    EXPECT_EQ(count("shot", {{"charge", {"2..3", "4.0"}}}), 3);
}

TEST_F(TwoLives, PlacesArePickedByAxisRectangleLassoAndZone) {
    EXPECT_THAT(seconds({{"z", {"2.."}}}), near(3));
    EXPECT_THAT(seconds({{"region", {"9.9,1 13.9,-1"}}}), near(2));
    EXPECT_THAT(seconds({{"region", {"xz: -1,1 1,3"}}}), near(3));
    EXPECT_THAT(seconds({{"region", {"7.9,-1 15.9,-1 11.9,1"}}}), near(2)) << "half way up a triangle";
    EXPECT_THAT(seconds({{"zone", {"Start"}}}), near(3 + 3));
    EXPECT_EQ(sketch_.total({.where = {{"region", {"14,3 16,5"}}}, .layer = "kill", .end = study::End::other}), 1);
    EXPECT_EQ(count("kill", {{"region", {"14,3 16,5"}}}), 0);
}

TEST_F(TwoLives, AValueOfTheWrongFormSaysTheRightOne) {
    const auto error = [&](const char* key, const char* value) { return error_of([&] { seconds({{key, {value}}}); }); };
    EXPECT_THAT(error("time", "5..2"), HasSubstr("must be a range such as 2..5"));
    EXPECT_THAT(error("z", "high"), HasSubstr("must be a range"));
    EXPECT_THAT(error("before", "death"), HasSubstr("such as before=death:5"));
    EXPECT_THAT(error("before", "deth:5"), HasSubstr("there is death, hit"));
    EXPECT_THAT(error("region", "1,2"), HasSubstr("two opposite corners"));
    EXPECT_THAT(error("zone", "Yard"), HasSubstr("there is Start"));
    EXPECT_THAT(error("time!", "1..2"), HasSubstr("can't be used"));
}

TEST_F(TwoLives, TheChartsNumbersAreThoseWorkedOutByHand) {
    const study::Breakdown all = counts({});
    EXPECT_THAT(all.weapons.at("bow"), testing::FieldsAre(4, 1, 40, 1, near(6), ElementsAre(5)));
    EXPECT_THAT(all.weapons.at("axe").held_s, near(7));
    EXPECT_THAT(all.causes, ElementsAre(Pair("lava", 1), Pair("weapon", 1)));
    EXPECT_THAT(all.lifetimes_s, ElementsAre(10, 3));
    EXPECT_THAT(all.state_s, ElementsAre(Pair("run", near(10)), Pair("stand", near(3))));
    EXPECT_THAT(all.zone_s, ElementsAre(Pair("Start", near(6))));

    const study::Breakdown late = counts({{"time", {"6.5.."}}, {"cause", {"lava"}}});
    EXPECT_THAT(late.weapons.at("bow"), testing::FieldsAre(2, 0, 0, 0, near(3.5), testing::IsEmpty()))
        << "a cause picks only deaths";
    EXPECT_THAT(late.lifetimes_s, ElementsAre(3));
}

TEST_F(TwoLives, APoseLiesBetweenSamplesAndNowhereDuringABreak) {
    const study::Study study = sketch_.study(study::Caching::keep);
    const study::Member member = study::select(study, {}).members.at(0);
    EXPECT_THAT(study::pose_at(member, 2.55).value().spot.x, near(5.1));
    EXPECT_FALSE(study::pose_at(member, 11));
    EXPECT_FALSE(study::pose_at(member, -1));
    std::vector<study::Spot> trail;
    study::trail_at(member, 13, 4, 8, trail);
    EXPECT_EQ(trail.size(), 3U) << "it ends at the spawn";
    study::trail_at(member, 9, 4, 4, trail);
    EXPECT_THAT(trail.back().x, near(12));
}

TEST(Poses, YawIsReadAsEachEngineMeansIt) {
    // A quarter turn faces +Y in Quake, +X in Unity and -X in Godot.
    for (const auto& [frame, x, y] :
         {std::tuple("quake", 0, 1), std::tuple("unity", 1, 0), std::tuple("godot", -1, 0)}) {
        Sketch sketch;
        sketch.add_session("pit", "v1", session::find_frame(frame).value());
        sketch.position(0, {}, "", 90);
        const study::Study study = sketch.study(study::Caching::keep);
        const double heading = study::pose_at(study::select(study, {}).members.at(0), 0).value().heading_rad;
        EXPECT_THAT(std::pair(std::cos(heading), std::sin(heading)), Pair(near(x), near(y))) << frame;
    }
}

TEST(Filters, TogetherTheyEqualANaiveLoopOverTheSamples) {
    struct Step {
        double t, seconds, x, z;
        bool sprint;
    };
    std::mt19937 random(11);
    Sketch sketch;
    sketch.add_session();
    std::vector<Step> steps;
    for (double t = 0; steps.size() < 3500; t += steps.back().seconds) {
        const auto draw = [&](unsigned below, double unit) { return static_cast<double>(random() % below) * unit; };
        const Step& step =
            steps.emplace_back(Step{t, 0.001 + draw(90, 0.001), draw(400, 0.1), draw(30, 0.1), random() % 3 == 0});
        sketch.position(t, {step.x, 0, step.z}, step.sprint ? "sprint" : "walk");
    }
    steps.back().seconds = 0;
    for (int trial = 0; trial < 6; ++trial) {
        const double from_s = static_cast<double>(random() % 10'000) / 100;
        const double low_x = static_cast<double>(random() % 200) / 10 + 0.05;
        double expected = 0;
        for (const Step& step : steps) {
            if (step.sprint && step.z > 0.95 && step.x > low_x && step.x < low_x + 15)
                expected += std::max(std::min(step.t + step.seconds, from_s + 50) - std::max(step.t, from_s), 0.0);
        }
        const study::Filter where{{"state", {"sprint"}},
                                  {"z", {"1.."}},
                                  {"x", {study::range_text({low_x, low_x + 15})}},
                                  {"time", {study::range_text({from_s, from_s + 50})}}};
        ASSERT_GT(expected, 1);
        EXPECT_NEAR(sketch.total({.where = where, .floor = study::merged_floors}), expected, 1e-6);
    }
}

}  // namespace
}  // namespace footfall::test
