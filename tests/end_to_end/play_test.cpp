// The whole loop, with the real windows on a virtual display and real key and mouse events.
#include <QImage>
#include <csignal>

#include "analyzer/figure/figure.hpp"
#include "tests/support/maps.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

class Play : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(eventually([&] { return server_.out().ends_with('\n'); }));
        display_ = "DISPLAY=:" + server_.out().substr(0, server_.out().size() - 1);
    }

    void TearDown() override {
        server_.send(SIGTERM);
        server_.wait();
    }

    void xdotool(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"timeout", "60", "xdotool"});
        ASSERT_EQ(run(arguments, {display_}).status, 0) << testing::PrintToString(arguments);
    }

    /// Waits until the stock sqlite3 shell finds such a row in the running game's file.
    [[nodiscard]] bool logs(const std::string& rows) const {
        return eventually(
            [&] { return run({"sqlite3", "-readonly", file_, "SELECT count(*) > 0 FROM " + rows}).out == "1\n"; });
    }

    void play_into_the_lava() {
        Process game({"footfall-game", "--tester", "p1", "--out", file_}, {display_});
        ASSERT_TRUE(logs("positions WHERE t > 0.2"));
        xdotool({"search", "--sync", "--name", "Footfall: foundry", "windowfocus", "--sync"});
        xdotool({"key", "space"});
        ASSERT_TRUE(logs("events WHERE kind = 'jump'"));
        xdotool({"key", "2", "click", "1"});
        ASSERT_TRUE(logs("events WHERE kind = 'shot' AND weapon = 'shotgun'"));
        xdotool({"mousemove_relative", "--", "-30", "60"});
        ASSERT_TRUE(logs("positions WHERE round(yaw) = 3 AND round(pitch) = -6"));
        xdotool({"keydown", "w"});
        ASSERT_TRUE(logs("events WHERE kind = 'death'"));
        xdotool({"keyup", "w"});
        ASSERT_TRUE(logs("events WHERE kind = 'spawn' AND t > 0"));
        xdotool({"key", "Escape"});
        EXPECT_THAT(game.wait(), testing::FieldsAre(0, file_ + "\n", testing::_));
    }

    void export_deaths_from_the_analyzer(const fs::path& picture) {
        const Process analyzer({"footfall-analyzer", file_}, {display_});
        xdotool({"search", "--sync", "--onlyvisible", "--name", "^Footfall$", "windowfocus", "--sync"});
        xdotool({"key", "alt+l", "d"});
        // Exporting is offered only once the picture is there.
        ASSERT_TRUE(eventually([&] {
            xdotool({"key", "ctrl+e", "sleep", "0.3"});
            return run({"xdotool", "search", "--onlyvisible", "--name", "Export PNG", "windowfocus", "--sync"},
                       {display_})
                       .status == 0;
        }));
        xdotool({"type", picture.string()});
        xdotool({"key", "Return"});
        ASSERT_TRUE(eventually([&] { return fs::exists(picture); }));
    }

    Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"}};
    std::string display_;
    Folder folder_;
    std::string file_ = folder_ / "s.db";
};

TEST_F(Play, WalkJumpFireAndDieThenSeeTheDeathOnTheLava) {
    ASSERT_NO_FATAL_FAILURE(play_into_the_lava());
    EXPECT_EQ(sql(file_, "SELECT level, finished, dropped, tester, role FROM sessions, actors"),
              "foundry|1|0|p1|human");
    EXPECT_EQ(
        sql(file_, "SELECT kind FROM events LIMIT 5; SELECT value FROM event_fields WHERE name = 'cause' LIMIT 1"),
        "spawn\njump\nshot\ndeath\nspawn\nlava");
    EXPECT_EQ(sql(file_, "SELECT x, y FROM positions LIMIT 1; SELECT count(*) FROM positions WHERE t < 0.5"),
              "128.0|416.0\n10");

    const fs::path exported = folder_ / "deaths.png";
    ASSERT_NO_FATAL_FAILURE(export_deaths_from_the_analyzer(exported));

    // The darkest heat in the exported picture is where the death was logged, and the plan has lava there.
    study::Study study;
    study.open(std::array{fs::path(file_)}, study::Caching::stream);
    maps::PlanCache plans;
    const figure::Figure figure(maps::make_scene(study, {.layer = "death"}, plans));
    const session::Point death = Whole(file_).events.at(3).place;
    EXPECT_EQ(figure.scene().panels[0].plan->at(maps::to_ground(session::quake_frame, death)).surface,
              session::Surface::hazard);
    const QImage picture(exported.c_str());
    const QSizeF page = figure.natural_size();
    const QColor there =
        picture.pixelColor((figure.maps_on(page)[0].on_page(death) * picture.width() / page.width()).toPoint());
    EXPECT_TRUE(there.green() < 60 && there.blue() > there.green() + 30) << there.name().toStdString();
}

TEST_F(Play, SavingTheMapOrTheTuningStartsANewSessionAndAMistakeStopsNothing) {
    const std::string level = read_file(source_file("game/content/levels/flip.map"));
    const std::string tuning = read_file(source_file("game/content/tuning/parkour.toml"));
    Process game({"footfall-game", folder_.write("mine.map", level), "--tuning", folder_.write("mine.toml", tuning),
                  "--out", file_},
                 {display_});
    ASSERT_TRUE(logs("positions WHERE t > 0.2"));
    xdotool({"search", "--sync", "--name", "Footfall: mine", "windowfocus", "--sync"});

    // The map starts in the double view. From the side alone, D runs to the right of the screen.
    xdotool({"key", "v", "sleep", "0.3", "keydown", "d"});
    ASSERT_TRUE(logs("positions WHERE x > 80 AND y = 0"));
    xdotool({"keyup", "d"});

    folder_.write("mine.map", level + "{ broken");
    ASSERT_TRUE(eventually([&] { return game.err().find("mine.map: line ") != std::string::npos; }));
    folder_.write("mine.map", level + entity("func_wall", box({-9, -9, -9}, {-8, -8, -8})));
    ASSERT_TRUE(logs("positions WHERE session_id = 2"));
    folder_.write("mine.toml", tuning.substr(0, tuning.find("[dash]")));
    ASSERT_TRUE(logs("positions WHERE session_id = 3"));
    xdotool({"key", "Escape"});
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_EQ(sql(file_, "SELECT sum(finished), count(DISTINCT build), count(DISTINCT level_id) FROM sessions"),
              "3|3|2");
    EXPECT_EQ(sql(file_, "SELECT x > 80 FROM events WHERE kind = 'spawn' AND t = 0"), "0\n1\n1")
        << "the player stays where they were";
}

}  // namespace
}  // namespace footfall::test
