#include <nlohmann/json.hpp>

#include "analyzer/figure/export.hpp"
#include "analyzer/findings/forms.hpp"
#include "analyzer/import/importer.hpp"
#include "analyzer/import/settings.hpp"
#include "tests/analyzer/findings/playtest.hpp"

namespace footfall::test {
namespace {

using findings::Finding;
using testing::ElementsAre;

std::vector<std::string> briefly(std::span<const Finding> all) {
    std::vector<std::string> lines;
    lines.reserve(all.size());
    for (const Finding& finding : all)
        lines.push_back(fmt::format("{} {}: {}", name_of(finding.kind), finding.place.phrase, tags_of(finding)));
    return lines;
}

void give_up_at(Playtest& play, double x) {
    play.go({x, 0, 0});
    play.session->tags["ended"] = "gave_up";
}

/// In the first build testers give up at 10, 30 and 90 m. In the second, at 11 and 50 m.
void play_two_builds(Playtest& play) {
    play.each(3, [&](int tester) { give_up_at(play, std::array{10, 30, 90}[tester]); });
    play.each(3, [&](int tester) { give_up_at(play, std::array{11, 11, 50}[tester]); }, "v2");
}

TEST(Review, MarksEachFindingAgainstTheBuildBefore) {
    Playtest play;
    play_two_builds(play);
    EXPECT_THAT(briefly(play.review().findings),
                ElementsAre("quit_spot around X 352, Y 0: still there", "quit_spot around X 1600, Y 0: new",
                            "quit_spot around X 2880, Y 0: not retested", "quit_spot around X 960, Y 0: mended"));
    EXPECT_THAT(play.review({{"build", {"v1"}}}).findings,
                testing::AllOf(testing::SizeIs(3),
                               testing::Each(testing::Field(&Finding::status, findings::Status::untracked))));
}

TEST(Review, AMarkAndItsCommentCarryToTheNextBuildAndSinkTheFinding) {
    Playtest play;
    play_two_builds(play);
    const std::vector<Finding> first = play.review({{"build", {"v1"}}}).findings;
    Finding marked = std::ranges::min(first, {}, [](const Finding& finding) { return finding.spot.x; });
    marked.decision = study::Decision::intended;
    marked.comment = "=the filter";
    study::StudyFile file;
    for (int again = 0; again < 2; ++again) findings::rule_on(file.findings, "yard", session::quake_frame, marked);
    EXPECT_EQ(file.findings.size(), 1U);
    figure::export_text(study::to_json(file), play.folder() / study::study_file_name);
    const findings::Review& review = play.review();
    EXPECT_EQ(briefly(review.findings)[1], "quit_spot around X 352, Y 0: still there, intended");
    EXPECT_THAT(study::to_csv(findings::table_of({&review, 1}, findings::Topic::findings)),
                HasSubstr(",intended,\"'=the filter\",352,0,0\n"));
    EXPECT_EQ(findings::to_point_file(review), "1584 0 64\n1600 0 0\n1616 0 64\n");
}

void die_at(Playtest& play, double x, bool dies) {
    play.go({x, 0, 0});
    if (dies) play.die({.fields = {{"cause", "crush"}}});
}

TEST(Review, ATrapIsNotMendedJustBecauseTheRetestWasTooSmallToFindIt) {
    for (const auto& [testers, deaths, status] : {std::tuple(2, 2, "still there"), {8, 1, "mended"}}) {
        Playtest play;
        play.each(6, [&](int) { die_at(play, 40, true); });
        play.each(testers, [&, deaths = deaths](int tester) { die_at(play, 40, tester < deaths); }, "v2");
        const Finding trap = play.found(findings::Kind::death_trap).at(0);
        EXPECT_EQ(tags_of(trap), status);
        EXPECT_THAT(trap.status_reason, testing::EndsWith(fmt::format("{} met it.", deaths)));
    }
}

TEST(Review, AFindingIsCarriedUntilABuildRetestsIt) {
    for (const double second_reach_m : {10, 40}) {
        Playtest play;
        play.each(6, [&](int) { die_at(play, 40, true); });
        play.each(3, [&](int) { die_at(play, second_reach_m, false); }, "v2");
        play.each(3, [&](int) { die_at(play, 10, false); }, "v3");
        EXPECT_EQ(briefly(play.review().findings),
                  std::vector<std::string>(second_reach_m < 40 ? 1 : 0, "death_trap around X 1280, Y 0: not retested"));
    }
}

TEST(Review, NeighboursKeepTheirOwnMarks) {
    Playtest play;
    play.each(6, [&](int tester) {
        play.go({tester < 3 ? 40 : 45.5, 0, 0});
        play.log("note");
    });
    findings::Review review = play.review();
    ASSERT_EQ(review.findings.size(), 2U);
    std::vector<study::Ruling> rulings;
    for (Finding finding : review.findings) {
        finding.comment = finding.place.phrase;
        findings::rule_on(rulings, "yard", session::quake_frame, finding);
    }
    findings::apply_rulings(review, rulings);
    for (const Finding& finding : review.findings) EXPECT_EQ(finding.comment, finding.place.phrase);
    EXPECT_THAT(error_of([&] { play.review({{"x", {"9000.."}}}); }), HasSubstr("nothing happened within"));
}

TEST(Review, TwoRoutesAreNoShortcutAndLavaIsNoSpawnKiller) {
    Playtest play;
    play.each(8, [&](int tester) {
        play.wait(1);
        play.die({.weapon = "lava"});
        play.spawn({0, 0, 0});
        play.go({10, tester % 2, 0});
        play.log("checkpoint", {.fields = {{"name", tester % 2 == 0 ? "Left" : "Right"}}});
        play.go({20, 0, 0});
        play.log("goal");
    });
    EXPECT_THAT(play.found(findings::Kind::shortcut), testing::IsEmpty());
    EXPECT_THAT(play.found(findings::Kind::spawn_kill), testing::IsEmpty());
}

TEST(Review, OneOddTesterDoesNotOutrankWhatMostShare) {
    Playtest play;
    play.each(5, [&](int tester) {
        play.go({30, 0, 0});
        if (tester < 3) play.log("note", {.fields = {{"category", "fun"}}});
        for (int death = 0; tester == 4 && death < 50; ++death) {
            play.go({30, 20, 0});
            play.die({.fields = {{"cause", "crush"}}});
            play.spawn({0, 0, 0});
        }
    });
    EXPECT_THAT(briefly(play.review().findings),
                ElementsAre(testing::StartsWith("notes"), testing::StartsWith("death_trap")));
}

TEST(Review, CountsATesterOnceHoweverManySessionsTheyPlay) {
    Playtest play;
    for (int round = 0; round < 4; ++round) play.each(2, [&](int tester) { give_up_at(play, 10 + 30 * tester); });
    EXPECT_EQ(play.review().findings.at(0).evidence(), "1 of 2 testers");
}

TEST(Samples, TheCoursesThreeFaultsLeadItsFirstBuildAndAreMendedInItsSecond) {
    study::Study samples;
    samples.open(std::array{source_file("sample_sessions")}, study::Caching::stream);
    const auto of_build = [&](const char* build) {
        return findings::review_all(samples, {{"build", {build}}}).at(0).findings;
    };
    std::vector<std::string> first = briefly(of_build("v1"));
    first.resize(std::min<std::size_t>(first.size(), 5));
    for (const std::string fault : {"hard_jump at Long Gap: ", "lost at Spur: ", "unvisited at Workshop: "}) {
        EXPECT_THAT(first, testing::Contains(fault));
        EXPECT_THAT(briefly(of_build("v2")), testing::AllOf(testing::Contains(fault + "mended"),
                                                            testing::Not(testing::Contains(fault + "new"))));
    }
    const auto list =
        nlohmann::json::parse(findings::to_json(findings::review_all(samples, {}), findings::Topic::findings));
    for (const char* key : {"kind", "x", "y", "z", "summary"}) EXPECT_TRUE(list.at(0).contains(key)) << key;
    EXPECT_THAT(error_of([&] { findings::review_all(samples, {{"level", {"cuorse"}}}); }),
                testing::EndsWith("Did you mean course?"));
}

TEST(Samples, AFilterThatSuitsNoLevelIsBlamedAndNotTheirNumber) {
    study::Study samples;
    samples.open(std::array{source_file("sample_sessions")}, study::Caching::stream);
    const auto error_with = [&](const study::Filter& filter) {
        return error_of([&] { findings::review_all(samples, filter); });
    };
    EXPECT_THAT(error_with({{"wepon", {"rifle"}}}), testing::EndsWith("Did you mean weapon?"));
    EXPECT_THAT(error_with({{"zone", {"yard"}}}), testing::ContainsRegex("On foundry, [^.]*. Did you mean Yard"));
    EXPECT_THAT(error_with({{"build", {"v3"}}}), testing::ContainsRegex("there is v1, v2, [0-9a-f]{7}"));
    EXPECT_EQ(error_with({{"build", {"v1"}}, {"x", {"99999.."}}}),
              "nothing happened within the filter's place and time");
}

TEST(Review, ALevelWhoseTestersAreAllExcludedLeavesTheOthers) {
    Playtest play;
    play.each(2, [&](int) { play.go({9, 0, 0}); });
    play.add_session("attic", "v1", {}, false);
    play.add_actor("intern");
    play.add_session("cellar", "v1", {}, false);
    play.folder().write(study::study_file_name, R"({"testers": {"intern": {"excluded": true}}})");
    const study::Study study = play.study();
    EXPECT_THAT(findings::review_all(study, {}), ElementsAre(testing::Field(&findings::Review::level, "yard")));
}

TEST(RealFiles, TheUnityPlaytestsTopFindingIsItsJumpingSection) {
    const fs::path log = real_file("telemetry/unity_playtest.csv");
    if (!fs::exists(log)) GTEST_SKIP() << "it isn't here";
    const Folder folder;
    import::Options options{{log}, folder / "unity.db"};
    import::apply_setting(options.mapping, "frame", "unity");
    import::import_logs(options);
    study::Study study;
    study.open(std::array{options.out}, study::Caching::stream);
    const Finding top = findings::review_all(study, {}).at(0).findings.at(0);
    EXPECT_GT(top.spot.x, 70);
    EXPECT_GT(top.spot.height, 3) << "on the ledge, and not in the acid under it";
}

}  // namespace
}  // namespace footfall::test
