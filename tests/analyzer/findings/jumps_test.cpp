#include "tests/analyzer/findings/playtest.hpp"

namespace footfall::test {
namespace {

using findings::Gap;

/// The gap runs from x = 10 to 14.
session::Level chasm(const std::string& more = "") {
    return Playtest::level_of(box({-2, -3, -9}, {10, 3, 0}) + box({14, -3, -9}, {30, 3, 0}) + more);
}

/// Tester k misses k times, by 1.5 m. All but the last then make it.
void try_the_gap(Playtest& play, bool logs_outcomes) {
    play.each(4, [&](int tester) {
        for (int miss = 0; miss < tester; ++miss) {
            play.go({10, 0, 0});
            play.leap(2.5, 5, logs_outcomes ? "fell" : "");
            play.die();
            play.spawn({0, 0, 0});
        }
        if (tester == 3) return;
        play.go({10, 0, 0});
        play.leap(4.5, 0, logs_outcomes ? "landed" : "");
        play.go({20, 0, 0});
        play.leap(4, 0, logs_outcomes ? "landed" : "");
        play.go({28, 0, 0});
    });
}

TEST(Jumps, AreGroupedIntoAGapWithItsNumbersAndHopsAreLeftOut) {
    Playtest play;
    play.level = chasm();
    try_the_gap(play, true);
    ASSERT_EQ(play.review().latest.gaps.size(), 1U);
    const Gap gap = play.review().latest.gaps[0];
    EXPECT_EQ(std::tuple(gap.attempts.size(), gap.made, gap.testers, gap.testers_who_never_made_it, gap.median_tries,
                         gap.inferred),
              std::tuple(9U, 3, 4, 1, 2.0, false));
    EXPECT_NEAR(gap.section.far_edge.value().x, 4, 0.05);
    EXPECT_NEAR(gap.median_short_m, 1.5, 0.06);
    EXPECT_EQ(gap.section.arcs.size(), 9U);
    EXPECT_EQ(findings::heading_text(gap.heading, session::quake_frame), "+X");
}

TEST(Jumps, LandingsAreInferredFromTheTrackAtAnyRate) {
    for (const double rate : {60, 20, 5}) {
        Playtest play;
        play.rate = rate;
        try_the_gap(play, false);
        const std::vector<Gap>& gaps = play.review().latest.gaps;
        ASSERT_EQ(gaps.size(), 1U) << rate;
        EXPECT_EQ(std::tuple(gaps[0].attempts.size(), gaps[0].made, gaps[0].inferred), std::tuple(9U, 3, true)) << rate;
        EXPECT_NEAR(gaps[0].median_short_m, 2, 0.3) << "of the nearest landing, as the level isn't known";
    }
}

TEST(Jumps, ASafeLandingInThePitIsAMissOnlyForThoseWhoTryAgain) {
    Playtest play;
    play.level = chasm(box({10, -3, -9}, {14, 3, -3}));
    play.each(4, [&](int tester) {
        play.go({10, 0, 0});
        if (tester < 2) play.leap(2, 3, "landed");
        if (tester == 0) return play.wait(2);
        play.go({10, 0, 0});
        play.leap(4.5, 0, "landed");
    });
    const Gap gap = play.review().latest.gaps.at(0);
    EXPECT_EQ(std::pair(gap.made, gap.missed()), std::pair(3L, 1L));
}

TEST(Jumps, AFallIsChargedToItsLedgeAndABlowIsNoMiss) {
    Playtest play;
    play.each(4, [&](int tester) {
        play.go({60, 0, 0});
        play.go({60, 20, 0});
        if (tester % 2 == 0) play.log("jump");
        play.follow(1.2, [](double share) { return glm::dvec3(60, 20 + 9 * share, -14 * share * share); });
        play.die({.weapon = "rocket", .fields = {{"cause", "fall"}}});
    });
    const findings::Finding trap = play.found(findings::Kind::death_trap).at(0);
    EXPECT_LT(study::distance(trap.spot, {60, 20, 0}), 0.5);
    EXPECT_THAT(trap.summary, HasSubstr("All were falls that began here."));
    EXPECT_THAT(play.review().latest.gaps, testing::IsEmpty());
}

TEST(Jumps, TheIntervalIsWilsonsAndWidensWhenATestersTriesAreAlike) {
    std::vector<std::pair<double, double>> one_each(10, {1, 1});
    one_each[0].first = one_each[1].first = 0;
    // The textbook's, for 8 of 10.
    EXPECT_NEAR(findings::success_interval(one_each).min, 0.490, 1e-3);
    EXPECT_NEAR(findings::success_interval(one_each).max, 0.943, 1e-3);
    const std::array<std::pair<double, double>, 4> apart{{{10, 10}, {10, 10}, {0, 10}, {0, 10}}};
    const std::array<std::pair<double, double>, 4> alike{{{5, 10}, {6, 10}, {4, 10}, {5, 10}}};
    EXPECT_GT(findings::success_interval(apart).length(), 2 * findings::success_interval(alike).length());
}

}  // namespace
}  // namespace footfall::test
