// The whole loop, with the real windows on a virtual display and real key and mouse events.
#include <QGuiApplication>
#include <QImage>
#include <csignal>

#include "analyzer/figure/figure.hpp"
#include "tests/support/maps.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

TEST(Headless, SaysWhatItPlayedHowTheBotsDidAndWhereItWasSaved) {
    const Folder folder;
    const std::string map = folder.write("mine.map", read_file(source_file("game/content/levels/course_v1.map")));
    const std::string file = folder / "s.db";
    const Outcome game =
        run({"footfall-game", map, "--headless", "--sessions", "6", "--seconds", "35", "--seed", "1", "--out", file});
    EXPECT_EQ(game.out, file + '\n');
    EXPECT_THAT(game.err, testing::StartsWith(fmt::format("Playing {} as level course, build {}, with seed 1\n", map,
                                                          sql(file, "SELECT DISTINCT build FROM sessions"))));
    EXPECT_THAT(game.err,
                testing::EndsWith(fmt::format("Reached the goal: {} of 6. Deaths: {}.\nSaved 6 sessions in {}\n",
                                              sql(file, "SELECT count(*) FROM events WHERE kind = 'goal'"),
                                              sql(file, "SELECT count(*) FROM events WHERE kind = 'death'"), file)));
}

TEST(Headless, AMistypedOptionOrNumberIsNamed) {
    EXPECT_THAT(run({"footfall-game", "foundry", "--sesions", "3", "--headless"}),
                testing::FieldsAre(2, "", testing::StartsWith("footfall-game: there is no option --sesions\n")));
    EXPECT_THAT(run({"footfall-game", "--headless", "--seconds", "0"}),
                testing::FieldsAre(2, "", HasSubstr("--seconds: must be a number from 0.01 to 10000000, not 0\n")));
}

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

    /// A search fails if any window closes while it runs, so each is tried until one succeeds.
    [[nodiscard]] bool try_to_focus(const std::string& title) const {
        return run({"xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "--sync"}, {display_})
                   .status == 0;
    }

    void focus(const std::string& title) const {
        ASSERT_TRUE(eventually([&] { return try_to_focus(title); })) << title;
    }

    /// Waits until the stock sqlite3 shell finds such a row in the running game's file.
    [[nodiscard]] bool logs(const std::string& rows) const {
        return eventually([&] { return query("SELECT count(*) > 0 FROM " + rows) == "1\n"; });
    }

    /// The game, recording to `file_`, with settings of its own.
    [[nodiscard]] Process start(std::vector<std::string> arguments,
                                const std::string& variable = "ALSOFT_DRIVERS=none") const {
        arguments.insert(arguments.begin(), {"footfall-game", "--out", file_, "--settings", settings_});
        return Process(arguments, {display_, variable});
    }

    /// Presses a key over and over until it has had its effect, as a menu may not be up yet.
    [[nodiscard]] bool press_until(const std::string& key, const std::function<bool()>& done) const {
        return eventually([&] {
            xdotool({"keydown", key, "sleep", "0.2", "keyup", key, "sleep", "0.5"});
            return done();
        });
    }

    [[nodiscard]] std::string query(const std::string& text) const {
        return run({"sqlite3", "-readonly", file_, text}).out;
    }

    /// Until the match's clock stands still.
    void wait_for_pause() const {
        ASSERT_TRUE(eventually([&] {
            const std::string before = query("SELECT max(t) FROM positions");
            xdotool({"sleep", "1.2"});
            return query("SELECT max(t) FROM positions") == before;
        }));
    }

    void play_into_the_lava() {
        Process game = start({"--tester", "p1", "--rules", "placed"});
        ASSERT_TRUE(logs("positions WHERE t > 0.2"));
        focus("Footfall: foundry");
        xdotool({"key", "space"});
        ASSERT_TRUE(logs("events WHERE kind = 'jump'"));
        xdotool({"click", "1"});
        ASSERT_TRUE(logs("events WHERE kind = 'shot' AND weapon = 'rifle'"));
        xdotool({"mousemove_relative", "--", "-30", "60"});
        ASSERT_TRUE(logs("positions WHERE round(yaw) = 3 AND round(pitch) = -6"));
        xdotool({"keydown", "w"});
        ASSERT_TRUE(logs("events WHERE kind = 'death'"));
        xdotool({"keyup", "w"});
        ASSERT_TRUE(logs("events WHERE kind = 'spawn' AND t > 0"));
        game.send(SIGINT);
        EXPECT_THAT(game.wait(),
                    testing::FieldsAre(
                        0, file_ + "\n",
                        testing::AllOf(testing::ContainsRegex("foundry.map as level foundry, build [0-9a-f]{7},"),
                                       HasSubstr("Saved 1 session in " + file_))));
    }

    void export_deaths_from_the_analyzer(const fs::path& picture) {
        const Process analyzer({"footfall-analyzer", file_}, {display_, "XDG_CONFIG_HOME=" + folder_.path().string()});
        focus("^Footfall$");

        // The picture is there, and its layers are on offer, once it can be exported.
        ASSERT_NO_FATAL_FAILURE(ask_to_export());
        xdotool({"key", "Escape"});
        focus("^Footfall$");
        xdotool({"key", "alt+l", "d"});
        ASSERT_NO_FATAL_FAILURE(ask_to_export());
        xdotool({"key", "Return"});
        focus("Save the picture");
        xdotool({"type", picture.string()});
        xdotool({"key", "Return"});
        ASSERT_TRUE(eventually([&] { return fs::exists(picture); }));
    }

    void ask_to_export() {
        ASSERT_TRUE(eventually([&] {
            xdotool({"key", "ctrl+e", "sleep", "0.3"});
            return try_to_focus("Export picture");
        }));
    }

    Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"}};
    std::string display_;
    Folder folder_;
    std::string file_ = folder_ / "s.db";
    std::string settings_ = folder_.write("settings.toml", "[picture]\nquality = \"low\"\n");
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
    // Laying a figure out measures its text, which takes an application.
    std::array<std::string, 3> words{"test", "-platform", "offscreen"};
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    int count = 3;
    const QGuiApplication application(count, arguments.data());
    maps::Atlas atlas;
    const figure::Figure figure(maps::make_scene(study, {.layer = "death"}, atlas));
    const session::Point death = Whole(file_).events.at(3).place;
    EXPECT_EQ(figure.scene().panels[0].sheet->at(maps::to_ground(session::quake_frame, death)).surface,
              session::Surface::hazard);
    const QImage picture(exported.c_str());
    const QSizeF page = figure.natural_size();
    const QColor there =
        picture.pixelColor((figure.lay_out(page).maps[0].on_page(death) * picture.width() / page.width()).toPoint());
    EXPECT_TRUE(there.green() < 60 && there.blue() > there.green() + 30) << there.name().toStdString();
}

TEST_F(Play, ThroughTheMenuWithANoteARatingAndTheNextTester) {
    Process game = start({});
    focus("Footfall: foundry");
    xdotool({"sleep", "2", "type", "sam"});
    ASSERT_TRUE(press_until("Return", [&] { return fs::exists(file_); }));
    ASSERT_TRUE(logs("positions WHERE t > 0.5"));
    xdotool({"key", "F2", "sleep", "0.5", "key", "Return"});
    wait_for_pause();
    xdotool({"type", "100% ##too far"});
    ASSERT_TRUE(
        press_until("Return", [&] { return query("SELECT count(*) FROM events WHERE kind = 'note'") == "1\n"; }));

    xdotool({"key", "Escape"});
    wait_for_pause();
    // Next tester, and then the fourth button of the first question.
    xdotool({"keydown",
             "n",
             "sleep",
             "0.3",
             "keyup",
             "n",
             "sleep",
             "1",
             "mousemove",
             "--window",
             run({"xdotool", "getwindowfocus"}, {display_}).out,
             "548",
             "390",
             "sleep",
             "0.5",
             "mousedown",
             "1",
             "sleep",
             "0.3",
             "mouseup",
             "1",
             "sleep",
             "0.5"});
    ASSERT_TRUE(press_until("Return", [&] { return query("SELECT finished FROM sessions WHERE id = 1") == "1\n"; }));
    xdotool({"sleep", "1", "type", "ana"});
    ASSERT_TRUE(press_until("Return", [&] { return query("SELECT count(*) FROM sessions") == "2\n"; }));
    ASSERT_TRUE(logs("positions WHERE session_id = 2 AND t > 0.3"));
    xdotool({"key", "Escape"});
    ASSERT_TRUE(press_until("ctrl+q", [&] { return query("SELECT sum(finished) FROM sessions") == "2\n"; }));
    EXPECT_EQ(game.wait().status, 0);

    EXPECT_EQ(sql(file_, "SELECT tester FROM actors"), "sam\nana");
    EXPECT_EQ(sql(file_, "SELECT name, value FROM event_fields ORDER BY 1"), "category|too_hard\ntext|100% ##too far");
    EXPECT_EQ(
        sql(file_, "SELECT session_id, key, value FROM tags WHERE key = 'ended' OR key LIKE 'rating%' ORDER BY 1, 2"),
        "1|ended|next_tester\n1|rating_fun|4\n2|ended|quit");
    EXPECT_EQ(sql(file_,
                  "SELECT count(*) - 20 * max(t) < 2.1 AND count(*) > 20 * max(t) FROM positions WHERE session_id = 1"),
              "1")
        << "pauses leave no gap";
    EXPECT_FALSE(Whole(file_).numbers.at({1, "frame_ms"}).empty());
    EXPECT_THAT(read_file(settings_), HasSubstr(R"(roster = ["ana", "sam"])"));
}

TEST_F(Play, ATimedRoundOfFourEndsByItselfIsHeardAndCanBeWatchedAgain) {
    const fs::path sound = folder_ / "sound.wav";
    const fs::path driver =
        folder_.write("al.conf", "[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = " + sound.string());
    EXPECT_EQ(
        start({"--players", "4", "--bots", "4", "--seconds", "3"}, "ALSOFT_CONF=" + driver.string()).wait().status, 0);
    EXPECT_EQ(sql(file_, "SELECT role, count(*) FROM actors GROUP BY 1; SELECT value FROM tags WHERE key = 'ended'"),
              "bot|4\nhuman|4\ntime_up");
    EXPECT_GT(std::ranges::count_if(read_file(sound), [](char byte) { return std::abs(byte) > 8; }), 20'000);

    Process replay = start({"--replay", file_, "--at", "1", "--actor", "bot 2"});
    focus("Footfall replay: foundry");
    xdotool({"sleep", "1", "key", "f", "sleep", "0.5", "key", "Escape"});
    EXPECT_EQ(replay.wait().status, 0);
    EXPECT_THAT(start({"--replay", file_, "--at", "99"}).wait(),
                testing::FieldsAre(1, "", HasSubstr("runs from 0.0 to 3.0 s")));
}

TEST_F(Play, SavingTheMapTheTuningOrAWeaponStartsANewSessionAndAMistakeStopsNothing) {
    const std::string level = read_file(source_file("game/content/levels/flip.map"));
    const std::string tuning = read_file(source_file("game/content/tuning/parkour.toml"));
    fs::copy(source_file("game/content"), folder_ / "content", fs::copy_options::recursive);
    Process game = start({folder_.write("mine.map", level), "--tuning", folder_.write("mine.toml", tuning), "--content",
                          folder_ / "content", "--tester", "p1", "--mode", "deathmatch"});
    ASSERT_TRUE(logs("positions WHERE t > 0.2"));
    focus("Footfall: mine");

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
    folder_.write("content/weapons/new.toml", "[weapon]\ndamage = \"lots\"\n");
    ASSERT_TRUE(eventually([&] { return game.err().find("new.toml: line 2: damage must be") != std::string::npos; }));
    folder_.write("content/weapons/new.toml", read_file(folder_ / "content/weapons/rifle.toml"));
    ASSERT_TRUE(logs("tags WHERE session_id = 4 AND key = 'toml.new'"));
    game.send(SIGTERM);
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_EQ(sql(file_, "SELECT value FROM tags WHERE key = 'ended' ORDER BY session_id"),
              "reloaded\nreloaded\nreloaded\nquit");
    EXPECT_EQ(sql(file_, "SELECT sum(finished), count(DISTINCT build), count(DISTINCT level_id) FROM sessions"),
              "4|4|2");
    EXPECT_EQ(sql(file_, "SELECT x > 80 FROM events WHERE kind = 'spawn' AND t = 0"), "0\n1\n1\n1")
        << "the player stays where they were";
}

}  // namespace
}  // namespace footfall::test
