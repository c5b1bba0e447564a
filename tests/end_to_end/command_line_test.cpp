#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using nlohmann::json;
using testing::FieldsAre;

double grid_sum(const fs::path& csv) {
    std::istringstream rows(read_file(csv));
    std::string row;
    std::getline(rows, row);
    EXPECT_EQ(row, "x,y,value");
    double sum = 0;
    while (std::getline(rows, row)) sum += std::stod(row.substr(row.rfind(',') + 1));
    return sum;
}

class CommandLine : public testing::Test {
protected:
    Folder folder_;
    std::string dir_ = folder_.path();
};

TEST_F(CommandLine, BotsPlayAndTheirSessionsAreCountedDrawnAndCompared) {
    for (const char* build : {"v1", "v2"}) {
        const Outcome game = run({"footfall-game", "--headless", "--bots", "3", "--sessions", "2", "--seconds", "30",
                                  "--seed", "4", "--build", build, "--out", dir_});
        EXPECT_THAT(
            game, FieldsAre(0, testing::MatchesRegex("(" + dir_ + "/foundry_[0-9_-]+_bots-[12]_[0-9a-f]{4}\\.db\n){2}"),
                            HasSubstr("2 of 2 sessions, 1:00 of play")));
    }
    const json info = json::parse(run({"footfall", "info", dir_, "--json"}).out);
    EXPECT_EQ(std::tuple(info["sessions"], info["actors"], info["testers"]), std::tuple(4, 12, 6));

    const std::string grid = folder_ / "grid.csv";
    EXPECT_EQ(
        run({"footfall", "heatmap", "--where", "build=v1", "--where", "build=v2", dir_, "--layer", "jump", "-o", grid})
            .status,
        0);
    EXPECT_NEAR(grid_sum(grid), info["events"]["jump"].get<double>(), 1e-3);
    EXPECT_GT(grid_sum(grid), 5);

    const Outcome compared = run({"footfall", "compare", dir_, "--a", "build=v1", "--b", "build=v2", "--layer", "shot",
                                  "-o", folder_ / "ab.png"});
    EXPECT_THAT(compared,
                FieldsAre(0, testing::ContainsRegex("A: 2 sessions · build v1 .*B: 2 sessions · build v2 "), ""));
    const json verdict =
        json::parse(run({"footfall", "compare", dir_, "--a", "build=v1", "--b", "build=v2", "--json"}).out);
    EXPECT_EQ(std::pair(verdict["verdict"], verdict["paired_units"]), std::pair(json("too_few"), json(2)));
    EXPECT_THAT(read_file(folder_ / "ab.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(CommandLine, ALogIsImportedOnceAndPresenceSumsToItsSeconds) {
    const std::string log = folder_.write(
        "log.csv", "Player,Event,Timestamp,X,Y,Z\np,POSITION,00:00:05,0,0,0\np,POSITION,00:01:05,9,0,-9\n");
    const std::vector<std::string> import{"footfall", "import", log, "--frame", "unity", "-o", folder_ / "p.db"};
    EXPECT_THAT(run(import), FieldsAre(0, HasSubstr("1 session, 1 named tester, 2 positions"), ""));
    EXPECT_THAT(run(import), FieldsAre(1, "", HasSubstr("p.db: the file exists")));
    EXPECT_EQ(run({"footfall", "heatmap", folder_ / "p.db", "--layer", "presence", "-o", folder_ / "p.csv"}).status, 0);
    EXPECT_NEAR(grid_sum(folder_ / "p.csv"), 60, 1e-3);
}

TEST_F(CommandLine, FloorsShareOutTheGridAndASavedViewIsDrawnByName) {
    run({"footfall-game", "foundry", "--headless", "--bots", "4", "--seconds", "40", "--seed", "2", "--out", dir_});
    const auto sum = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"footfall", "heatmap", dir_, "-o", folder_ / "grid.csv"});
        const Outcome drawn = run(options);
        EXPECT_EQ(drawn.status, 0) << drawn.err;
        return grid_sum(folder_ / "grid.csv");
    };
    const double upper_s = sum({"--floor", "2"});
    EXPECT_GT(upper_s, 0);
    EXPECT_NEAR(sum({"--floor", "1"}) + upper_s, sum({"--radius", "0"}), 0.01);
    folder_.write("footfall-study.json", R"({"views": {"Upstairs": {"floor": 2, "overlays": ["paths", "kills"]}}})");
    EXPECT_NEAR(sum({"--view", "Upstairs"}), upper_s, 1e-6);
    EXPECT_THAT(run({"footfall", "heatmap", dir_, "--view", "Upstairs", "--overlay", "flow", "--overlay", "jumps", "-o",
                     folder_ / "h.png"}),
                FieldsAre(0, HasSubstr("Floor 2 of 2"), testing::_));
    EXPECT_THAT(run({"footfall", "heatmap", dir_, "--view", "Down", "-o", folder_ / "h.png"}),
                FieldsAre(1, "", HasSubstr("the saved views are Upstairs")));
}

TEST_F(CommandLine, EachBadFileGetsOneMessageAndTheOthersStillCount) {
    record_reference_session(folder_ / "good.db");
    record_reference_session(folder_ / "rotten.db");
    sql(folder_ / "rotten.db", "UPDATE track_runs SET x = zeroblob(length(x))");
    folder_.write("empty.db", "");
    const auto two_messages = testing::MatchesRegex(
        "footfall: [^\n]*empty.db: the file is empty\nfootfall: [^\n]*rotten.db: the file is damaged [^\n]*\n");
    EXPECT_THAT(run({"footfall", "info", dir_}),
                FieldsAre(1, HasSubstr("1 session, 1 tester, 2 actors, 1,202 positions"), two_messages));
    EXPECT_THAT(run({"footfall", "heatmap", dir_, "-o", folder_ / "h.png"}),
                FieldsAre(1, HasSubstr("Wrote"), two_messages));
    EXPECT_THAT(run({"footfall", "heatmap", folder_ / "none.db", "-o", folder_ / "no.png"}),
                FieldsAre(1, "", "footfall: " + dir_ + "/none.db: no such file\n"));
    EXPECT_THAT(run({"footfall", "heatmap", folder_ / "good.db", "-o", folder_ / "no/h.png"}),
                FieldsAre(1, "", HasSubstr("its folder doesn't exist")));
    EXPECT_THAT(folder_.names(), testing::ElementsAre("empty.db", "good.db", "h.png", "rotten.db"));
}

TEST_F(CommandLine, InfoShowsDropsAndUnfinishedSessionsAndDefusesControlCharacters) {
    record_reference_session(folder_ / "s.db");
    sql(folder_ / "s.db", "UPDATE sessions SET dropped = 1234, finished = 0, level = char(27) || '[2J'");
    EXPECT_THAT(run({"footfall", "info", dir_}).out,
                testing::AllOf(HasSubstr("unfinished, 1,234 records dropped"), HasSubstr("?[2J")));
    EXPECT_EQ(json::parse(run({"footfall", "info", dir_, "--json"}).out)["dropped"], 1234);
}

TEST_F(CommandLine, WrongUsageIsStatusTwo) {
    for (const std::vector<std::string>& arguments : std::initializer_list<std::vector<std::string>>{
             {"footfall"},
             {"footfall", "dance"},
             {"footfall", "heatmap", dir_},
             {"footfall", "heatmap", dir_, "-o", "h.gif"},
             {"footfall", "heatmap", dir_, "-o", "h.png", "--where", "build"},
             {"footfall", "heatmap", dir_, "-o", "h.png", "--radius", "-1"},
             {"footfall", "heatmap", dir_, "-o", "h.png", "--floor", "0"},
             {"footfall", "heatmap", dir_, "-o", "h.png", "--overlay", "ghosts"},
             {"footfall", "compare", dir_, "--a", "build=1"},
             {"footfall", "import", "a.csv", "-o", "a.db", "--frame", "sideways"},
             {"footfall", "import", "a.csv", "-o", "a.db", "--column", "colour=c"},
             {"footfall-game", "--headless", "--bots", "0"},
             {"footfall-game", "--headless", "--seconds", "-3"},
             {"footfall-game", "--headless", "--seconds", "nan", "--out", dir_},
             {"footfall-analyzer", "--dance"},
         }) {
        EXPECT_THAT(run(arguments), FieldsAre(2, "", testing::Not(""))) << testing::PrintToString(arguments);
    }
}

TEST_F(CommandLine, TheGameRefusesABrokenMapAForeignFileAndNoDisplay) {
    const std::string map = folder_.write("broken.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 ) \n");
    EXPECT_THAT(run({"footfall-game", map, "--headless", "--out", dir_}),
                FieldsAre(1, "", "footfall-game: " + map + ": line 4: expected a number, but found ')'\n"));
    EXPECT_THAT(run({"footfall-game", "--headless", "--out", map}),
                FieldsAre(1, "", HasSubstr("not a Footfall session file")));
    EXPECT_THAT(run({"footfall-game", "--out", dir_}), FieldsAre(1, "", HasSubstr("--headless plays without one")));
    EXPECT_THAT(run({"footfall-analyzer"}), FieldsAre(1, "", HasSubstr("no display")));
    EXPECT_THAT(folder_.names(), testing::ElementsAre("broken.map"));
}

TEST_F(CommandLine, TheGameNamesItsOwnLevelsWhenGivenAnUnknownOne) {
    EXPECT_THAT(run({"footfall-game", "cours", "--headless", "--out", dir_}),
                FieldsAre(1, "", HasSubstr("course_v1, course_v2, flip, foundry, sewer")));
}

TEST_F(CommandLine, StoppingTheGameFinishesItsSession) {
    Process game({"footfall-game", "--headless", "--seconds", "1000000", "--out", folder_ / "s.db"});
    ASSERT_TRUE(eventually([&] { return !game.out().empty(); }));
    game.send(SIGINT);
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_EQ(sql(folder_ / "s.db", "SELECT finished, dropped FROM sessions"), "1|0");
}

TEST_F(CommandLine, SessionsPlayedSideBySideGoIntoOneFileInOrderAndTheSameSeedGivesTheSameData) {
    const auto data = [&](const std::string& name) {
        EXPECT_EQ(
            run({"footfall-game", "course_v1", "--headless", "--sessions", "7", "--seed", "9", "--out", folder_ / name})
                .status,
            0);
        return sql(folder_ / name,
                   "SELECT * FROM tags; SELECT * FROM events; SELECT * FROM positions ORDER BY actor_id, t");
    };
    EXPECT_TRUE(data("a.db") == data("b.db"));
    EXPECT_EQ(sql(folder_ / "a.db",
                  "SELECT count(*) FROM actors WHERE tester = 'bot-9-' || session_id || '-1' AND role = 'bot'"),
              "7");
}

TEST_F(CommandLine, ASlipGetsASuggestion) {
    const std::string samples = source_file("sample_sessions/foundry.db");
    const std::string out = folder_ / "a.png";
    const auto suggests = [](int status, const char* word) {
        return FieldsAre(status, "", HasSubstr(std::string("Did you mean ") + word + '?'));
    };
    EXPECT_THAT(run({"footfall", "fidnings", samples}), suggests(2, "findings"));
    EXPECT_THAT(run({"footfall", "heatmap", samples, "--lyer", "death"}), suggests(2, "--layer"));
    EXPECT_THAT(run({"footfall", "heatmap", samples, "--layer", "deaths", "-o", out}), suggests(1, "death"));
    EXPECT_THAT(run({"footfall", "heatmap", samples, "--where", "wepon=rifle", "-o", out}), suggests(1, "weapon"));
    EXPECT_THAT(run({"footfall", "heatmap", samples, "--where", "zone=yard", "-o", out}), suggests(1, "Yard"));
    EXPECT_THAT(run({"footfall", "findings", samples, "--table", "jump"}), suggests(2, "jumps"));
    EXPECT_THAT(run({"footfall", "findings", samples, "build=v1"}), suggests(2, "--where build=v1"));
    EXPECT_THAT(run({"footfall", "report", samples}), FieldsAre(2, "", HasSubstr("--out is required\nExamples:\n")));
    EXPECT_THAT(folder_.names(), testing::IsEmpty());
}

TEST_F(CommandLine, AMarkedFindingGoesWithItsSessionsIntoAMerge) {
    fs::create_directory(folder_ / "from");
    fs::copy(source_file("sample_sessions/course_v1.db"), folder_ / "from");
    const json before = json::parse(run({"footfall", "findings", folder_ / "from", "--json"}).out);
    EXPECT_EQ(
        run({"footfall", "findings", folder_ / "from", "--finding", "1", "--mark", "ignore", "--comment", "later"})
            .status,
        0);
    EXPECT_EQ(run({"footfall", "merge", folder_ / "from", "-o", folder_ / "all.db"}).status, 0);
    const json last = json::parse(run({"footfall", "findings", folder_ / "all.db", "--json"}).out).back();
    EXPECT_EQ(std::tuple(last["summary"], last["decision"], last["comment"]),
              std::tuple(before[0]["summary"], "ignore", "later"));
    EXPECT_THAT(run({"footfall", "findings", dir_, "--finding", "99", "--mark", "fix"}),
                FieldsAre(1, "", HasSubstr("there is no finding 99")));
}

TEST_F(CommandLine, CompareWithNoSidesTakesTheLatestBuildAndTheOneBefore) {
    const std::string samples = source_file("sample_sessions");
    const Outcome typed = run({"footfall", "compare", samples, "--a", "build=v1", "--b", "build=v2", "--json"});
    const char* const told = "footfall: comparing build v2 of course (B) with the one before it, v1 (A)\n";
    EXPECT_THAT(run({"footfall", "compare", samples, "--json"}), FieldsAre(0, typed.out, told));
    EXPECT_THAT(run({"footfall", "compare", samples, "--where", "build=v2", "--json"}), FieldsAre(0, typed.out, told));
    EXPECT_THAT(run({"footfall", "compare", samples, "--where", "build=v1"}),
                FieldsAre(1, "", HasSubstr("no build of course before v1")));
    EXPECT_THAT(run({"footfall", "compare", samples + "/foundry.db"}),
                FieldsAre(1, "", HasSubstr("two groups, as in --a session=1 --b session=2 or --a tester=bot-")));
    EXPECT_THAT(run({"footfall", "compare", samples + "/flip.db"}),
                FieldsAre(1, "", testing::EndsWith("play another\n")));
}

TEST_F(CommandLine, AMarkOnAMistypedLevelGetsAWarning) {
    fs::copy(source_file("sample_sessions/sewer.db"), dir_);
    folder_.write("footfall-study.json", R"({"findings": [
        {"level": "sweer", "kind": "lost", "place": "0,0,0", "decision": "fix"},
        {"level": "attic", "kind": "lost", "place": "0,0,0", "decision": "fix"}]})");
    const auto slip = HasSubstr("on the level 'sweer', which none of these sessions is on. Did you mean sewer?");
    const auto both = FieldsAre(0, testing::_, testing::AllOf(slip, HasSubstr("'attic'")));
    EXPECT_THAT(run({"footfall", "findings", dir_}), both);
    EXPECT_THAT(run({"footfall", "report", dir_, "-o", folder_ / "r.html"}), both);
    EXPECT_THAT(run({"footfall", "findings", folder_ / "sewer.db"}).err,
                testing::AllOf(slip, testing::Not(HasSubstr("attic"))))
        << "another file in the folder may hold it";
}

}  // namespace
}  // namespace footfall::test
