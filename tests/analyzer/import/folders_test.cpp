// Several logs at once, and adding to what was imported.
#include <fstream>

#include "tests/analyzer/import/fixture.hpp"
#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

constexpr const char* counts =
    "SELECT count(*) FROM sessions; SELECT count(*) FROM actors; SELECT count(*) FROM positions; SELECT count(*) FROM "
    "events";

std::string floor_obj(int side) { return fmt::format("v 0 0 0\nv 0 0 {0}\nv {0} 0 {0}\nv {0} 0 0\nf 1 2 3 4\n", side); }

TEST_F(Import, FilesJoinBySessionAndTakeWhatTheyLackFromEachOther) {
    write("logs/DeathData.csv", "session_id,time,x,y\n007,5,1,2\n7,15,1,2\n");
    write("logs/jumps.json", R"([{"session":"7","time":3,"x":1,"y":2}])");
    write("logs/positions.csv",
          "SessionID,build,level,player,time,x,y\n007,A,hub,ann,0,0,0\n007,A,hub,ann,9,0,0\n"
          "7,B,hub,bob,0,0,0\n7,B,hub,bob,9,0,0\n7,B,cave,bob,10,0,0\n7,B,cave,bob,19,0,0\n");
    write("logs/level.png", "not a log");
    EXPECT_THAT(load_files({folder_ / "logs"}).left_out, IsEmpty());
    EXPECT_EQ(sql(out_, counts), "3\n3\n6\n3");
    EXPECT_EQ(sql(out_,
                  "SELECT kind, build, level, tester FROM events e JOIN sessions s ON s.id = e.session_id JOIN actors "
                  "a ON a.id = actor_id"),
              "death|A|hub|ann\ndeath|B|cave|bob\njump|B|hub|bob");

    EXPECT_EQ(load_files({write("a.csv", "x,y\n1,2\n"), write("b.csv", "x,y\n1,2\n"), folder_ / "a.csv"}).sessions, 2U);
}

TEST_F(Import, OneBrokenFileOfThoseNamedFailsTheImport) {
    EXPECT_THAT(error_of([&] { load_files({write("a.csv", "x,y\n1,2\n"), write("b.csv", "x,y\n1,2\n1,5,2,5\n")}); }),
                HasSubstr("b.csv: line 3"));
    EXPECT_THAT(folder_.names(), ElementsAre("a.csv", "b.csv"));
}

TEST_F(Import, TwoUnitsForTheTimeAreWrongUsage) {
    EXPECT_THAT(run({"footfall", "import", write("a.csv", "t,x,y\n0,1,2\n"), "--time-unit", "ms", "--tick-rate", "60",
                     "-o", out_}),
                testing::FieldsAre(2, "", HasSubstr("--time-unit excludes --tick-rate")));
}

TEST_F(Import, ThirtyTestersOverThreeBuildsWithTwoBrokenFiles) {
    std::string walk = "time,event,x,y,z\n";
    for (int t = 0; t < 10; ++t) walk += fmt::format("{0},position,{0}.5,0.5,1.5\n", t);
    for (int tester = 0; tester < 30; ++tester) {
        write(fmt::format("logs/v{}/tester{}_run_1.csv", tester % 3 + 1, tester),
              walk + "10,PLAYER_DIED,9.5,0.5,1.5\n");
        write(fmt::format("levels/arena_v{}.obj", tester % 3 + 1), floor_obj(10 + tester % 3));
    }
    std::string fails_late = walk;
    for (int t = 10; t < 40'000; ++t) fails_late += fmt::format("{},position,1.5,0.5,1.5\n", t);
    write("logs/v1/late_1.csv", fails_late + "40000,position,1,5,0,5,1,5\n");
    write("logs/v2/junk_1.csv", "\x89PNG\xFF\xFE");
    const std::vector<std::string> command{"footfall",
                                           "import",
                                           folder_ / "logs/{build}/{tester}_*.csv",
                                           "--frame",
                                           "godot",
                                           "--level",
                                           folder_ / "levels/arena_{build}.obj",
                                           "--rename",
                                           "PLAYER_DIED=death",
                                           "--add",
                                           "-o",
                                           out_};
    const std::string builds =
        "SELECT level, build, count(*), count(DISTINCT tester), count(DISTINCT level_id) FROM sessions s JOIN actors "
        "ON session_id = s.id GROUP BY 1, 2; SELECT count(*) FROM levels";

    const Outcome first = run(command);
    EXPECT_EQ(first.status, 1);
    EXPECT_THAT(first.out, testing::AllOf(HasSubstr("30 sessions, 30 named testers, 300 positions"),
                                          HasSubstr("death 30"), HasSubstr("100% of the points")));
    EXPECT_THAT(first.err, testing::AllOf(HasSubstr("late_1.csv: line 40002: this row has 8 values"),
                                          HasSubstr("junk_1.csv: this is not UTF-8")));
    EXPECT_EQ(sql(out_, builds), "arena|v1|10|10|1\narena|v2|10|10|1\narena|v3|10|10|1\n3");

    EXPECT_THAT(run(command).out, testing::AllOf(HasSubstr("Already imported: 30 logs"), HasSubstr("Nothing new")));
    EXPECT_EQ(sql(out_, counts), "30\n30\n300\n30");

    write("logs/v1/late_1.csv", walk);
    write("logs/v2/junk_1.csv", walk);
    EXPECT_THAT(run(command), testing::FieldsAre(0, HasSubstr("2 sessions"), ""));
    EXPECT_EQ(sql(out_, builds), "arena|v1|11|11|1\narena|v2|11|11|1\narena|v3|10|10|1\n3");
}

TEST_F(Import, ALogThatHasGrownAddsOnlyItsNewRows) {
    const fs::path table = write("logs/a.csv", "t,x,y\n0,1,1\n9,2,2\n0,3,3\n9,4,4\n10,5");
    write("logs/b.json", R"({"jumps": [{"x":1,"y":1}]})");
    load_files({folder_ / "logs"}, {"frame 2d", "level " + write("floor.obj", floor_obj(9)).string()});
    EXPECT_EQ(sql(out_, counts), "3\n3\n4\n1");

    std::ofstream(table, std::ios::app) << ",5\n0,6,6\n";
    write("logs/b.json", R"({"jumps": [{"x":1,"y":1},{"x":2,"y":2}]})");
    add_files({folder_ / "logs"});
    EXPECT_EQ(sql(out_, counts), "4\n4\n6\n2");
    EXPECT_EQ(sql(out_,
                  "SELECT group_concat(x) FROM positions GROUP BY session_id; SELECT DISTINCT frame, level, level_id "
                  "FROM sessions"),
              "1.0,2.0\n3.0,4.0,5.0\n6.0\n2d|floor|1");
}

TEST_F(Import, ALaterFileJoinsASessionAndAnEditedOneIsRefused) {
    const fs::path log = write("walk.csv", "session,tester,build,x,y\ns1,ann,A,1,2\n");
    load_files({log});
    add_files({write("deaths.csv", "session,x,y\ns1,3,4\n")});
    EXPECT_EQ(sql(out_, counts), "1\n1\n1\n1");
    write("walk.csv", "session,tester,build,x,y\ns1,ann,A,5,2\n");
    EXPECT_THAT(error_of([&] { add_files({log}); }), HasSubstr("it has changed since it was imported"));
    write("walk.csv", "session,tester,build,x,y\ns2,ann,A,5,2\n");
    add_files({log});
    EXPECT_EQ(sql(out_, counts), "2\n2\n2\n1");
}

}  // namespace
}  // namespace footfall::test
