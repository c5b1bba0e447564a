#include <footfall/footfall.h>

#include "analyzer/study/summary.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

TEST(Wording, ASlipIsAFewLettersFromAKnownWord) {
    const std::vector<std::string> layers{"presence", "death", "jump"};
    EXPECT_EQ(study::did_you_mean("deths", layers), ". Did you mean death?");
    EXPECT_EQ(study::did_you_mean("jmup", layers), ". Did you mean jump?");
    EXPECT_EQ(study::did_you_mean("shots", layers), "");
}

TEST(Study, SearchesFoldersCountsCopiesOnceAndOpensTheRestPastABadFile) {
    const Folder folder;
    record_reference_session(folder / "a.db");
    folder.write("deep/er/copy.db", read_file(folder / "a.db"));
    record_reference_session(folder / "deep/b.db");
    folder.write("bad.db", "junk");
    folder.write("._a.db", "junk");
    folder.write("notes.txt", "junk");
    study::Study study;
    const auto errors = study.open(std::array{folder.path(), folder / "a.db"}, study::Caching::stream);
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_EQ(errors[0].file(), folder / "bad.db");
    const study::Totals totals = study::count_all(study);
    EXPECT_EQ(study.entries().size(), 2U);
    EXPECT_EQ(std::tie(totals.actors, totals.testers, totals.positions), std::tuple(4, 1, 2404));
    EXPECT_EQ(totals.events, (study::Counts{{"death", 2}, {"jump", 24}, {"shot", 2}}));
}

class Selecting : public testing::Test {
protected:
    /// Deaths come in powers of two, so that a total says exactly which were picked.
    Selecting() {
        sketch_.add_session("pit", "new").started_at = "2027-02-01T10:00:00Z";
        add_deaths(1, "bow", "weapon");
        sketch_.add_actor("guard", "enemy");
        add_deaths(2, "bow", "weapon");
        sketch_.add_session("pit", "new").tags = {{"room", "lab"}, {"session", "evening"}};
        add_deaths(4, "", "lava");
        sketch_.add_session("pit", "old").started_at = "2027-01-01T10:00:00Z";
        add_deaths(8, "axe", "weapon");
    }

    void add_deaths(int count, const char* weapon, const char* cause) {
        for (int i = 0; i < count; ++i) sketch_.event("death", {}, weapon, cause);
    }

    double deaths(const study::Filter& where) { return sketch_.total({.where = where, .layer = "death"}); }
    std::string error(const study::Filter& where) {
        return error_of([&] { deaths(where); });
    }

    Sketch sketch_;
};

TEST_F(Selecting, RepeatedKeysMeanOrAndDifferentKeysMeanAnd) {
    const std::set<std::string> both{"old", "new"};
    EXPECT_EQ(deaths({{"build", both}}), 13);
    EXPECT_EQ(deaths({{"build", both}, {"cause", {"weapon"}}}), 9);
    EXPECT_EQ(deaths({{"build", both}, {"weapon", {"axe"}}}), 8);
    EXPECT_EQ(deaths({{"build", both}, {"tester", {"p1", "p2"}}}), 5);
    EXPECT_EQ(deaths({{"room", {"lab"}}}), 4);
    EXPECT_EQ(deaths({{"role", {"enemy"}}}), 2);
    EXPECT_EQ(deaths({{"build", both}, {"tester!", {"p2"}}}), 9);
    EXPECT_EQ(deaths({{"build", both}, {"cause!", {"weapon"}}}), 4);
    EXPECT_EQ(deaths({{"date", {"2027-01-01"}}}), 8);
    EXPECT_EQ(deaths({{"build", both}, {"date", {"2027-01-15..2027-02"}}}), 1);
    EXPECT_EQ(deaths({{"session", {"evening", "3"}}}), 12);
    EXPECT_EQ(deaths({{"session", {sketch_.study().entries()[2].session->uuid}}}), 8);
}

TEST_F(Selecting, ByDefaultItIsTheBuildFirstPlayedLastWithoutEnemiesAndSaysSo) {
    sql(sketch_.file(), "UPDATE sessions SET started_at = '2027-02-02T10:00:00Z' WHERE id = 2");
    const maps::Side panel = sketch_.scene({.layer = "death"}).sides[0];
    EXPECT_EQ(panel.heading, "2 sessions · build new (the latest)");
    EXPECT_EQ(panel.caption, "2 testers · 5 deaths");
}

TEST_F(Selecting, ASlipListsWhatThereIs) {
    sketch_.add_session("tower");
    EXPECT_THAT(error({}), HasSubstr("on pit, tower; choose one"));
    EXPECT_EQ(error({{"build", {"nwe"}}}), "nothing matches build=nwe; there is new, old, v1. Did you mean new?");
    EXPECT_EQ(error({{"build", {"old"}}, {"weapon", {"ax"}}}), "nothing matches weapon=ax; there is axe");
    EXPECT_THAT(error({{"level", {"pit"}}, {"colour", {"red"}}}), HasSubstr("'colour' is not a tag or an event field"));
    EXPECT_THAT(error_of([&] { sketch_.total({.where = {{"level", {"pit"}}}, .layer = "deth"}); }),
                HasSubstr("there is presence, death"));
    EXPECT_THAT(error_of([&] { sketch_.total({.where = {{"level", {"pit"}}, {"weapon", {"bow"}}}}); }),
                HasSubstr("can't filter presence"));
    EXPECT_THAT(
        error_of([&] { sketch_.total({.sides = {{study::Filter{{"level", {"pit"}}}, {{"level", {"tower"}}}}}}); }),
        HasSubstr("A is on pit and B on tower"));
}

TEST_F(Selecting, AStudyFileRenamesTagsAndExcludes) {
    const std::string second = sketch_.study().entries()[1].session->uuid;
    study::StudyFile file{.sessions = {{second, {.name = "late", .tags = {{"room", "home"}}}}},
                          .testers = {{"p1", {.name = "sam", .tags = {{"skill", "novice"}}}}, {"p3", {.name = "sam"}}},
                          .views = {{"Lava", {.where = {{"cause", {"lava"}}}}}}};
    const auto write = [&] { sketch_.folder().write(study::study_file_name, study::to_json(file)); };
    write();
    EXPECT_EQ(sketch_.study().study_file(), file);
    const std::set<std::string> both{"old", "new"};
    EXPECT_EQ(deaths({{"session", {"late"}}, {"room", {"home"}}}), 4);
    EXPECT_EQ(deaths({{"skill", {"novice"}}}), 1);
    EXPECT_EQ(sketch_.scene({.where = {{"build", both}, {"tester", {"sam"}}}, .layer = "death"}).sides[0].caption,
              "1 tester · 9 deaths");

    file.sessions[second].excluded = true;
    file.testers["p3"].excluded = true;
    write();
    const maps::Side side = sketch_.scene({.layer = "death"}).sides[0];
    EXPECT_EQ(side.caption, "1 tester · 1 death");
    EXPECT_THAT(side.cautions, testing::Contains("1 session excluded"));
    EXPECT_THAT(error({{"build", {"old"}}}), HasSubstr("all that matches is excluded"));

    sketch_.folder().write(study::study_file_name, R"({"sesions": {}})");
    study::Study study;
    const auto errors = study.open(std::array{sketch_.file()}, study::Caching::stream);
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_THAT(errors[0].what(),
                HasSubstr("footfall-study.json: this can't be read as a study file: the key \"sesions\""));
}

TEST(Selection, PeopleAndBotsAreNeverPooledInSilence) {
    Sketch sketch;
    sketch.add_session();
    sketch.add_actor("b1", "bot");
    EXPECT_EQ(sketch.scene({.layer = "none"}).sides[0].caption, "1 tester and 1 bot, pooled");
    EXPECT_EQ(sketch.scene({.where = {{"role", {"bot"}}}, .layer = "none"}).sides[0].caption, "1 bot");
}

TEST(Study, AWatchedFolderFollowsARunningSessionAndKeepsWhatItHasRead) {
    const Folder folder;
    study::Study study;
    study.watch(folder.path());
    EXPECT_FALSE(study.refresh());
    footfall_session* game = footfall_open((folder / "live.db").c_str(), "pit", "v1");
    const std::uint32_t player = footfall_actor(game, "sam");
    int step = 0;
    const auto play = [&](int steps) {
        for (const int end = step + steps; step < end; ++step) {
            footfall_position(game, player, step / 10.0, step % 7, 0, 0);
            footfall_number(game, player, step / 10.0, "health", step);
            if (step % 100 == 0) footfall_event(game, player, step / 10.0, "jump", 0, 0, 0);
        }
        EXPECT_EQ(footfall_flush(game), 0);
        EXPECT_TRUE(study.refresh());
        return study.entries().at(0).source;
    };
    const auto before = play(1500);
    const auto after = play(700);
    EXPECT_EQ(after->kept_run(0), before->kept_run(0)) << "a full run isn't read again";
    EXPECT_EQ(study::count_all(study).positions, 2200);
    EXPECT_EQ(study::count_all(study).events, (study::Counts{{"jump", 22}}));
    std::size_t readings = 0;
    after->for_each_series([&](const session::SeriesRun& run) { readings += run.count; });
    EXPECT_EQ(readings, 2200U);

    footfall_close(game);
    EXPECT_TRUE(study.refresh());
    EXPECT_TRUE(study.entries().at(0).session->finished);
    EXPECT_FALSE(study.refresh());

    fs::remove(folder / "live.db");
    record_reference_session(folder / "live.db");
    EXPECT_TRUE(study.refresh());
    EXPECT_EQ(study::count_all(study).positions, 1202) << "another file has taken the name";
}

TEST(Study, ACancelledOpeningLeavesItAsItWas) {
    const Folder folder;
    for (const char* name : {"a.db", "b.db"}) record_reference_session(folder / name);
    study::Study study;
    const auto cancel_half_way = [](double share) {
        if (share >= 0.5) throw study::Cancelled();
    };
    EXPECT_THROW(study.open(std::array{folder.path()}, study::Caching::keep, cancel_half_way), study::Cancelled);
    EXPECT_FALSE(study.refresh());
    EXPECT_THAT(study.entries(), testing::IsEmpty());
}

TEST(Selection, ABuildWithNoDateIsNotCalledTheLatest) {
    Sketch sketch;
    for (const char* build : {"v10", "v9"}) sketch.add_session("pit", build);
    const maps::Side panel = sketch.scene({}).sides[0];
    EXPECT_EQ(panel.heading, "Session 2 · build v9");
    EXPECT_THAT(panel.cautions, testing::ElementsAre("other builds left out: v10"));
}

TEST(View, ComesBackFromItsJsonAndBadJsonIsNamed) {
    const Folder folder;
    const study::View view{.where = {{"tester", {"a", "\"b\""}}},
                           .sides = {{study::Filter{{"build", {"1"}}}, {{"build", {"2"}}}}},
                           .layer = "death",
                           .end = study::End::other,
                           .floor = 2,
                           .heights = study::Range{.min = -0.1},
                           .projection = study::Projection::side,
                           .overlays = {study::Overlay::paths, study::Overlay::notes},
                           .path_colour = study::PathColour::speed,
                           .radius_m = 0.0,
                           .cell_m = 0.25,
                           .scale_top = 7.5,
                           .window = study::Rect{-1, 2, 1.0 / 3, 4},
                           .pairing = study::Pairing::swipe,
                           .theme = study::Theme::dark,
                           .size_px = 900};
    EXPECT_EQ(study::read_view(folder.write("v.json", study::to_json(view))), view);
    EXPECT_EQ(study::read_view(folder.write("v.json", R"({"where": {"session": 3}})")),
              (study::View{.where = {{"session", {"3"}}}}));
    const auto error = [&](const char* text) {
        return error_of([&] { study::read_view(folder.write("v.json", text)); });
    };
    EXPECT_THAT(error("{\n\"layer\": }"), testing::ContainsRegex("v.json: .* line 2"));
    EXPECT_THAT(error(R"({"radius": 2})"), HasSubstr("\"radius\": a view's keys are"));
    EXPECT_THAT(error(R"({"radius_m": "wide"})"), HasSubstr("must be a number"));
}

TEST(Wording, NumbersReadNaturally) {
    EXPECT_EQ(study::counted(1, "death") + ", " + study::counted(1200, "death"), "1 death, 1,200 deaths");
    EXPECT_EQ(study::listed({study::duration_text(0.25), study::duration_text(59.6), study::duration_text(200),
                             study::duration_text(7190)}),
              "0.3 s, 1 min, 3 min 20 s, 2 h");
    EXPECT_EQ(study::listed({study::short_number(0.012345), study::short_number(999.7), study::short_number(-12345.6)}),
              "0.0123, 1,000, -12,346");
}

}  // namespace
}  // namespace footfall::test
