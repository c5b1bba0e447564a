#include "analyzer/report/report.hpp"

#include <QRegularExpression>

#include "analyzer/figure/export.hpp"
#include "analyzer/report/aliases.hpp"
#include "analyzer/report/tallies.hpp"
#include "analyzer/study/view_json.hpp"
#include "tests/analyzer/findings/playtest.hpp"
#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

using testing::AllOf;
using testing::Not;

class Report : public testing::Test {
protected:
    Report() {
        for (const char* tester : {"Zelda Quist", "xan_7", "3"}) {
            play_.session = &play_.add_session("<i>yard</i>", "v1", session::quake_frame, false);
            play_.session->tags[std::string("rating_fun.") + tester] = tester[0] == '3' ? "2" : "5";
            play_.session->tags["session"] = std::string("run of ") + tester;
            play_.add_actor(tester);
            play_.spawn({0, 0, 0});
            play_.go({20, 5, 0});
            play_.log("note", {.fields = {{"text", "<script>ZELDA and xan_7 fell 3 times"}}});
            play_.die();
        }
        study::StudyFile file;
        file.views["Zelda's way"] = study::parse_view(
            R"({"where": {"tester": "Zelda Quist"}, "overlays": ["paths", "notes"], "pins": ["64,0: ask Quist"]})");
        play_.file();
        figure::export_text(study::to_json(file), play_.folder() / study::study_file_name);
    }

    /// The HTML, and the PDF's text.
    std::pair<std::string, std::string> write(const report::Request& request, const study::Study& study) {
        const report::Document document = report::make_report(study, request);
        for (const char* name : {"r.html", "r.pdf"}) report::export_report(document, out_ / name);
        std::string text = run({"pdftotext", out_ / "r.pdf", "-"}).out;
        std::ranges::replace(text, '\n', ' ');
        return {read_file(out_ / "r.html"), text};
    }

    Playtest play_;
    Folder out_;
};

TEST_F(Report, KeepsTextAsTextAndOwnsUpToWhatItLacks) {
    const auto [html, pdf] = write({}, play_.study());
    EXPECT_THAT(html, AllOf(HasSubstr("&lt;script&gt;ZELDA"), Not(HasSubstr("<script")), Not(HasSubstr("<i>yard")),
                            Not(HasSubstr("src="))));
    for (const char* part : {"Playtest review: <i>yard</i>", "3 of 3 testers left 3 notes", "Zelda's way", "ask Quist",
                             "Only 3 testers played", "fun 4.0 (3 answers)", "3 of the 3 deaths"})
        EXPECT_THAT(pdf, HasSubstr(part));
}

TEST_F(Report, ReplacesEveryNameOnRequestButNoNumber) {
    const study::View view =
        study::parse_view(R"({"a": {"tester": "xan_7"}, "b": {"tester!": "xan_7"}, "pairing": "sessions"})");
    const auto [html, pdf] = write({view, false, true}, play_.study());
    const std::string html_words =
        QString::fromStdString(html).remove(QRegularExpression("base64,[^\"]*")).toStdString();
    for (const std::string& text : {html_words, pdf}) {
        EXPECT_THAT(QString::fromStdString(text).toLower().toStdString(),
                    Not(testing::ContainsRegex("zelda|quist|xan")));
        EXPECT_THAT(text, AllOf(HasSubstr("Tester 1 and Tester 2 fell 3 times"), HasSubstr("tester Tester 2"),
                                HasSubstr("ask Tester 1")));
    }
}

TEST(Aliases, HideNamesHoweverTheyAreTyped) {
    Sketch sketch;
    sketch.add_session();
    for (const char* name : {"Jo Wu", "田中", "José Núñez"}) sketch.add_actor(name);
    EXPECT_EQ(report::Aliases(sketch.study()).hide(std::string("Jo and WU's job; 田中さんが; the Nunezs")),
              "Tester 2 and Tester 2's job; Tester 3さんが; the Tester 4s");
}

TEST_F(Report, LeavesOutASavedViewOfSomeoneWhoIsFilteredOut) {
    EXPECT_THAT(write({{.where = {{"tester", {"3"}}}}}, play_.study()).second, Not(HasSubstr("Quist")));
}

TEST_F(Report, RefusesAnEmptySelection) {
    EXPECT_THAT(error_of([&] { write({{.where = {{"tester", {"nobody"}}}}}, play_.study()); }),
                HasSubstr("nothing matches tester=nobody; there is Zelda"));
    EXPECT_THAT(
        error_of([&] { write({study::parse_view(R"({"a": {"build": "v0"}, "b": {"build": "v1"}})")}, play_.study()); }),
        HasSubstr("nothing matches build=v0"));
    EXPECT_THAT(out_.names(), testing::IsEmpty());
}

TEST_F(Report, OnTheSamplesHasEverySection) {
    study::Study samples;
    samples.open(std::array{source_file("sample_sessions")}, study::Caching::stream);
    const auto [html, pdf] = write({study::parse_view(R"({"a": {"build": "v1"}, "b": {"build": "v2"}})")}, samples);
    for (const char* part : {"What to look at first", "Since build v1", "Hard jump at Long Gap", "Falls at Long Gap",
                             "Presence on foundry", "Floor 2", "The way to the goal", "Weapons", "Spawns", "Items",
                             "All of this is bots' play"})
        EXPECT_THAT((std::array{html, pdf}), testing::Each(HasSubstr(part))) << part;
    EXPECT_THAT(pdf, Not(HasSubstr("…"))) << "nothing is cut short";
}

TEST_F(Report, OnSeveralLevelsOpensWithAPageThatSumsThemUpAndComparesTheirBuilds) {
    study::Study samples;
    samples.open(std::array{source_file("sample_sessions")}, study::Caching::stream);
    const std::string pdf = write({}, samples).second;
    const std::string first_page = pdf.substr(0, pdf.find('\f'));
    for (const char* part :
         {"12 of 12", "Spawn kill on foundry: ", "Mended on course since v1: ", "Hard jump at Long Gap",
          "Deaths on course: changed in 1 place. Falls at Long Gap", "Presence on flip"})
        EXPECT_THAT(first_page, HasSubstr(part));
    EXPECT_THAT(pdf, HasSubstr("A against B"));
    EXPECT_THAT(error_of([&] { report::make_report(samples, {{.layer = "jumsp"}, true}); }),
                HasSubstr("Did you mean jump?"));
}

std::string html_of(Sketch& sketch, const report::Request& request = {}) {
    return report::to_html(report::make_report(sketch.study(), request));
}

TEST(Aliases, LeaveOurOwnWordsAloneWhenATesterIsCalledOne) {
    Playtest play;
    for (const char* tester : {"jump", "long", "bug"}) {
        play.add_session("yard", "v1", session::quake_frame, false);
        play.add_actor(tester);
        play.spawn({0, 0, 0});
        play.go({10, 0, 0});
        play.log("note", {.fields = {{"text", "Long pushed jump"}}});
        play.leap(3, 6, "fell");
        play.die({.fields = {{"cause", "fall"}}});
        play.spawn({30, 20, 0});
        play.log("note", {.fields = {{"category", "bug"}}});
    }
    play.folder().write(study::study_file_name, R"({"views": {"Notes": {"overlays": ["notes"]}}})");
    const std::string html = html_of(play, {.anonymous = true});
    EXPECT_THAT(html, AllOf(HasSubstr("3 of 3 testers missed the jump"), HasSubstr("Hard jump"),
                            HasSubstr("“Tester 2 pushed Tester 1”"), Not(HasSubstr("Long pushed"))));
    EXPECT_THAT(html, Not(HasSubstr("Tester 3"))) << "a category in disguise would give the name away";
}

TEST(Tallies, ListAWeaponThatWasOnlyCarriedWhateverItsName) {
    const study::Table table = report::weapons_of(
        {.weapons = {{"axe", {.held_s = 5}}, {"bow", {.shots = 2, .kills = 1}}, {"club", {.held_s = 5}}}});
    ASSERT_EQ(table.rows.size(), 3U);
    EXPECT_EQ(table.rows[0][0].text, "bow");
}

TEST(Tallies, DrawNoBarsOfKillsThatNoWeaponMade) {
    Playtest play;
    play.each(1, [&](int) {
        play.go({5, 0, 0});
        play.log("shot", {.weapon = "bow"});
        play.log("kill");
    });
    EXPECT_THAT(html_of(play), AllOf(HasSubstr("<td>bow"), Not(HasSubstr("<td class=bar>"))));
}

TEST(Tallies, TakeOnlyTheRatingsOfThoseWhoArePicked) {
    Sketch sketch;
    sketch.add_session("pit", "v1", {}, false).tags = {{"rating_fun.sam", "1"}, {"rating_fun.samuel", "5"}};
    for (const char* tester : {"sam", "samuel"}) {
        sketch.add_actor(tester);
        sketch.walk(0, 2, {0, 0, 0}, {5, 5, 0});
    }
    EXPECT_THAT(html_of(sketch, {{.where = {{"tester", {"samuel"}}}}}), HasSubstr("fun 5.0 (1 answer)"));
}

}  // namespace
}  // namespace footfall::test
