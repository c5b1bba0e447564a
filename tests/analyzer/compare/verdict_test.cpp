#include <nlohmann/json.hpp>

#include "analyzer/compare/comparison.hpp"
#include "tests/analyzer/compare/simulated.hpp"
#include "tests/analyzer/sketch.hpp"

namespace footfall::test {
namespace {

using compare::Outcome;
using study::Pairing;
using testing::Contains;

TEST(Verdict, SeldomCriesChangeWhenThereIsNone) {
    int alarms = 0;
    for (const Playtest& playtest : no_change_cases) {
        for (std::uint64_t seed = 0; seed < 25; ++seed)
            alarms += Simulation(playtest, seed + 100 * (&playtest - no_change_cases.data())).judge().outcome ==
                              Outcome::changed
                          ? 1
                          : 0;
    }
    EXPECT_LE(alarms, 19) << "of 225, where 11 are expected";
}

TEST(Verdict, FindsTwoMoreDeathsATesterAndPlacesThem) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        found += found_the_hotspot(Simulation({.extra = 2}, seed).judge()) ? 1 : 0;
    EXPECT_GE(found, 33);
}

TEST(Verdict, SwappingAAndBMirrorsIt) {
    const Simulation simulation({.testers = {9, 14}, .minutes = {5, 8}, .extra = 4}, 1);
    const compare::Region one = simulation.judge().regions.at(0);
    const compare::Region other = simulation.judge(Simulation::view("B", "A")).regions.at(0);
    EXPECT_EQ(std::tuple(one.more, one.p, one.peak.x, one.peak.y, one.testers[1]),
              std::tuple(!other.more, other.p, other.peak.x, other.peak.y, other.testers[0]));
    EXPECT_NEAR(one.interval.value().min, -other.interval.value().max, 1e-9);
}

struct Compared {
    Compared(study::Study opened, const study::View& view)
        : study(std::move(opened)), result(compare::compare_sides(study, view, atlas, scene)) {}

    [[nodiscard]] compare::Number number(const std::string& name) const {
        const std::vector<compare::Number> numbers = compare::compare_numbers(result.groups);
        return numbers.at(
            std::ranges::find_if(numbers, [&](const compare::Number& one) { return one.name.starts_with(name); }) -
            numbers.begin());
    }

    study::Study study;
    maps::Atlas atlas;
    maps::Scene scene;
    compare::Comparison result;
};

/// Everyone walks a corridor. In each match of A, all but the last seat fall twice at one place.
void play(Sketch& sketch, const std::string& build, int matches, int seats, double seconds = 60,
          const std::string& people = "") {
    for (int match = 0; match < matches; ++match) {
        sketch.add_session("pit", build, {}, false);
        for (int seat = 0; seat < seats; ++seat) {
            sketch.add_actor(people == "?" ? "" : fmt::format("{}{}-{}", people.empty() ? build : people, match, seat));
            sketch.walk(0, seconds, {0, 0, 0}, {40, 20, 0});
            if (build != "A" || (seats > 1 && seat == seats - 1)) continue;
            for (const double t : {5, 9})
                sketch.event(t, "death", {30.0 + 0.1 * match, 15, 0}, {.fields = {{"cause", "fall"}}});
        }
    }
}

TEST(Verdict, EightFriendsOnTwoLaptopsGetWhatWasSeenAndHowToProveIt) {
    Sketch sketch;
    play(sketch, "A", 2, 4);
    play(sketch, "B", 2, 4);
    const compare::Verdict verdict = Compared(sketch.study(), Simulation::view()).result.verdict;
    EXPECT_EQ(verdict.outcome, Outcome::too_few);
    EXPECT_THAT(verdict.regions, testing::IsEmpty());
    EXPECT_THAT(
        verdict.seen.at(0).sentence,
        testing::MatchesRegex(
            "Falls around X (29|30|31), Y 1[456], seen, not proven: 6 of 8 testers → 0 of 8 .1.5 → 0 per tester.."));
    EXPECT_THAT(verdict.notes, testing::ElementsAre(HasSubstr("2 more new testers on each side"),
                                                    HasSubstr("these 16 count as 4 groups")));
}

TEST(Verdict, TestersAreUnitsWhoseSessionsCountOnceAndWhoArePairedOrUnknown) {
    for (const auto& [people, note] :
         {std::pair("same", "6 testers are on both sides"), std::pair("?", "18 players have no tester's name")}) {
        Sketch sketch;
        play(sketch, "A", 6, 1, 60, people);
        for (int again = 0; again < 2; ++again) play(sketch, "B", 6, 1, 30, people);
        const Compared compared(sketch.study(), Simulation::view());
        EXPECT_EQ(compared.result.groups.units.size(), people[0] == '?' ? 18U : 6U);
        EXPECT_EQ(compared.result.verdict.outcome, Outcome::changed) << "those with no deaths count";
        EXPECT_THAT(compared.result.verdict.notes, Contains(HasSubstr(note)));
    }
}

TEST(Verdict, LongerPlayIsNoChangeInAnyLayerAndIsNeverCalledUnchanged) {
    Sketch sketch;
    for (int tester = 0; tester < 12; ++tester) {
        sketch.add_session("pit", tester < 6 ? "A" : "B");
        for (int lap = 0; lap < (tester < 6 ? 1 : 3); ++lap) {
            sketch.walk(20.0 * lap, 20.0 * lap + 20, {0, 1.0 * (tester % 6), 0}, {40, 20, 0});
            sketch.event(20.0 * lap + 10, "death", {20, 10.0 + tester % 6, 0});
        }
    }
    for (const char* layer : {"presence", "death", "risk", "reach", "balance", "mean:speed"}) {
        study::View view = Simulation::view();
        view.layer = layer;
        const Compared compared(sketch.study(), view);
        EXPECT_EQ(compared.result.verdict.outcome, Outcome::no_clear_change) << layer;
        EXPECT_THAT(compared.result.verdict.notes,
                    testing::ElementsAre(HasSubstr("could have been missed"),
                                         HasSubstr("B played longer (1 min a tester, against 20 s)")));
        EXPECT_THAT(compared.number("Deaths").means, testing::ElementsAre(1, 1));
    }
}

TEST(Pictures, AreNormalisedAndADifferenceIsBLessA) {
    Sketch sketch;
    play(sketch, "B", 3, 1, 30);
    play(sketch, "A", 5, 1, 30);
    const auto scene = [&](Pairing pairing, study::Per per) {
        study::View view = Simulation::view();
        view.pairing = pairing;
        view.per = per;
        const Compared compared(sketch.study(), view);
        return std::tuple(compared.scene.unit, compared.scene.panels.size(),
                          std::round(1000 * std::reduce(compared.scene.panels[0].heat.values.begin(),
                                                        compared.scene.panels[0].heat.values.end())) /
                              1000);
    };
    EXPECT_EQ(scene(Pairing::side_by_side, study::Per::tester), std::tuple("deaths per m² per tester", 2U, 2));
    EXPECT_EQ(scene(Pairing::difference, study::Per::minute), std::tuple("deaths per m² per minute", 1U, -4));
    EXPECT_EQ(scene(Pairing::sessions, study::Per::tester), std::tuple("deaths per m² per tester", 8U, 2));
}

study::Study samples() {
    study::Study opened;
    opened.open(std::array{source_file("sample_sessions")}, study::Caching::stream);
    return opened;
}

TEST(Samples, ShowTheMendedJumpInTheVerdictTheNumbersAndTheGeometry) {
    const Compared compared(samples(), Simulation::view("v1", "v2"));
    const compare::Region& gap = compared.result.verdict.regions.at(0);
    EXPECT_THAT(gap.sentence, testing::StartsWith("Falls at Long Gap: "));
    EXPECT_TRUE(!gap.more && gap.interval.value().max < 0 && !compared.result.groups.cut_side);
    EXPECT_GT(compared.number("Deaths by fall").means[0], 1 + compared.number("Deaths by fall").means[1]);
    EXPECT_TRUE(compared.number("Time at Spur").changed());
    EXPECT_FALSE(compared.number("Reached Chimney").changed());
    EXPECT_TRUE(std::ranges::any_of(compared.scene.panels, [](const maps::Panel& panel) {
        return std::ranges::any_of(panel.marks, [](const maps::Mark& mark) {
            maps::Rect area;
            for (const maps::Spot& corner : mark.points) area.include(corner);
            return mark.shape == maps::Shape::patch && std::abs(area.x_min - 32) < 0.4 &&
                   std::abs(area.x_max - 36) < 0.4;
        });
    })) << "the far side of the gap grew by 4 m";
    const auto json = nlohmann::json::parse(compare::to_json(compared.result, {}, compared.scene));
    EXPECT_EQ(std::pair(json["verdict"], json["regions"][0]["direction"]),
              std::pair(nlohmann::json("changed"), nlohmann::json("less")));
    EXPECT_NEAR(json["regions"][0]["x"].get<double>(), 35 * 32, 3 * 32);
}

TEST(Numbers, CountUnfinishedRunsAndLeaveOutWhatATesterHasNoneOf) {
    Sketch sketch;
    for (int tester = 0; tester < 4; ++tester) {
        sketch.add_session("pit", tester < 2 ? "A" : "B");
        const double seconds = std::array{5, 40, 20, 30}[tester];
        sketch.walk(0, seconds, {0, 0, 0}, {9, 0, 0});
        if (tester > 0) sketch.event(seconds, "goal", {9, 0, 0});
        for (int shot = 0; shot < 2 * tester; ++shot) sketch.event(1, "shot", {1, 0, 0}, {.weapon = "bow"});
        if (tester > 0) sketch.event(1, "hit", {1, 0, 0}, {.weapon = "bow"});
        for (const char* outcome : {"landed", tester == 0 ? "fell" : "wall", "unfinished"})
            sketch.event(2, "jump", {2, 0, 0}, {.fields = {{"outcome", outcome}}});
    }
    const Compared compared(sketch.study(), Simulation::view());
    EXPECT_THAT(compared.number("Runs finished").means, testing::ElementsAre(50, 100));
    EXPECT_THAT(compared.number("Time to the goal (1 unfinished, counted as 40 s)").means,
                testing::ElementsAre(40, 25));
    EXPECT_THAT(compared.number("Accuracy: bow").means,
                testing::ElementsAre(50, testing::DoubleNear((25 + 100 / 6.0) / 2, 1e-4)));
    EXPECT_THAT(compared.number("Jumps").means, testing::ElementsAre(75, 100));
    EXPECT_THAT(compared.number("Ground covered").means, testing::ElementsAre(20, 20));
    EXPECT_FALSE(compared.number("Jumps").interval);
}

TEST(Numbers, CountABlastAsOneHitAndAZonesOverlappingBoxesOnce) {
    Sketch sketch;
    for (const char* build : {"A", "B"}) {
        sketch.add_session("pit", build);
        sketch.set_level({.zones = {{"Hall", {-1, -1, -1}, {6, 1, 1}}, {"Hall", {2, -1, -1}, {11, 1, 1}}}});
        sketch.walk(0, 10, {0, 0, 0}, {10, 0, 0});
        for (const double t : {1, 2, 3, 4}) sketch.event(t, "shot", {1, 0, 0}, {.weapon = "rocket"});
        for (int victim = 0; victim < 3; ++victim) sketch.event(1.5, "hit", {1, 0, 0}, {.weapon = "rocket"});
    }
    const Compared compared(sketch.study(), Simulation::view());
    EXPECT_THAT(compared.number("Accuracy: rocket").means, testing::ElementsAre(25, 25));
    EXPECT_THAT(compared.number("Time at Hall").means, testing::Each(testing::DoubleNear(10, 1e-3)));
}

}  // namespace
}  // namespace footfall::test
