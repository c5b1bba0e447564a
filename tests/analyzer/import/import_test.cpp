#include <QString>

#include "analyzer/import/importer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

using import::Options;
using testing::ElementsAre;

class Import : public testing::Test {
protected:
    import::Report load(const std::string& text, Options options = {}) {
        fs::remove(out_);
        options.logs.push_back(folder_.write("log.csv", text));
        options.out = out_;
        return import::import_logs(options);
    }

    std::string query(const std::string& text, const std::string& select, const Options& options = {}) {
        load(text, options);
        return sql(out_, select);
    }

    std::string refusal(const std::string& text, const Options& options = {}) {
        const std::string error = error_of([&] { load(text, options); });
        EXPECT_THAT(folder_.names(), ElementsAre("log.csv")) << "a failed import leaves nothing behind";
        return error.substr(std::min(error.size(), folder_.path().string().size() + 1));
    }

    Folder folder_;
    fs::path out_ = folder_ / "out.db";
};

TEST_F(Import, EveryRoleAndFieldArrives) {
    load(
        "session,build,tester,kind,t,x,y,z,yaw,pitch,state,level,weapon,role,team,ammo,id\n"
        "s0,A,p0,position,0.05,1.5,2.5,3.5,359.9,-20.1,sprint,pit,,Human,red,,\n"
        "s1,B,p1,position,0,7,8,9,,,,pit,,bot,,,\n"
        "s0,A,p0,SHOT,0.05,1.5,2.5,3.501,359.9,-20.1,sprint,pit,bow,Human,red,12,90000000000000001\n");
    EXPECT_EQ(sql(out_, "SELECT value, level, build, finished, started_at FROM sessions JOIN tags ON session_id = id"),
              "s0|pit|A|1|NULL\ns1|pit|B|1|NULL");
    EXPECT_EQ(sql(out_, "SELECT session_id, tester, role, team FROM actors"), "1|p0|human|red\n2|p1|bot|NULL");
    EXPECT_EQ(sql(out_, "SELECT t, x, y, z, yaw, pitch, state FROM positions"),
              "0.05|1.5|2.5|3.5|359.9|-20.1|sprint\n0.0|7.0|8.0|9.0|NULL|NULL|NULL");
    EXPECT_EQ(sql(out_, "SELECT actor_id, kind, z, weapon FROM events"), "1|shot|3.501|bow");
    EXPECT_EQ(sql(out_, "SELECT name, quote(value) FROM event_fields ORDER BY name"),
              "ammo|12.0\nid|'90000000000000001'\npitch|-20.1\nstate|'sprint'\nyaw|359.9");
}

TEST_F(Import, AFileAsPeopleSaveItGivesTheSameResult) {
    const std::string all =
        "SELECT tester FROM actors; SELECT t, x, y, z FROM positions; SELECT t, kind, x, y, z FROM events";
    const std::string clean =
        "tester,kind,t,x,y,z\nZo\u00eb,position,61,1234.5,-0.25,3\nZo\u00eb,jump,62.5,2,1.125,0\n";
    const std::string expected = "Zo\u00eb\n61.0|1234.5|-0.25|3.0\n62.5|jump|2.0|1.125|0.0";
    const QString wide = QChar(0xFEFF) + QString::fromStdString(clean);
    for (const std::string& text : std::initializer_list<std::string>{
             clean,
             "\xEF\xBB\xBF" + clean,
             {reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<std::size_t>(wide.size())},
             "Playtest 3, March\n\n" + clean + "\n,,,,,\n",
             "sep=;\r\ntester;kind;t;x;y;z\r\nZo\u00eb;position;61;1.234,5;-0,25;3\r\n\r\nZo\u00eb;jump;62,5;2;1,125;0",
             "PlayerName\tEvent\tTimestamp\tPosition_X\tPosition_Y\tPosition_Z\t\rZo\u00eb\tPOSITION\t00:01:01\t1234."
             "5\t-2.5E-1\t+3\t\rZo\u00eb\tJump\t1:02.5\t2\t1.125\t0\t\r",
             "\"Player ID\" | eventName | Time (ms) | posX | posY | posZ\n \"Zo\u00eb\" | | 61000 | \"1,234.5\" | -.25 "
             "| 3\nZo\u00eb | jump | 62500 | 2 | 1.125 | 0\n",
             "rot.x,rot.y,Z (m),Y (m),X "
             "(m),TIME,type,user\n9,9,3,-0.25,1234.5,61,position,Zo\u00eb\n9,9,0,1.125,2,62.5,jump,Zo\u00eb\n",
         }) {
        EXPECT_EQ(query(text, all), expected) << text;
    }
}

TEST_F(Import, DatesInAnySpellingGiveTheSameTime) {
    for (const char* date : {"2027-03-21T14:05:09Z", "2027-03-21 15:05:09+01:00", "2027/3/21 14:05:09.000",
                             "21/03/2027 14:05:09", "3/21/2027 2:05:09 PM", "21.03.27 14:05:09", "21 Mar 2027 14:05:09",
                             "20270321140509", "1805637909", "1805637909000"}) {
        EXPECT_EQ(
            query(std::string("time,x,y\n") + date + ",1,2\n", "SELECT started_at, t, z FROM sessions, positions"),
            "2027-03-21T14:05:09Z|1805637909.0|NULL")
            << date;
    }
    EXPECT_EQ(query("time,x,y\n01/02/2027 00:00,1,2\n", "SELECT started_at FROM sessions",
                    {.date_order = import::DateOrder::month_first}),
              "2027-01-02T00:00:00Z");
}

TEST_F(Import, ARestartedClockIsANewSessionAndTestersWhoPlayTogetherShareOne) {
    const auto sessions = [&](const std::string& rows) {
        return query("tester,t,x,y\n" + rows, "SELECT group_concat(tester, '') FROM actors GROUP BY session_id");
    };
    EXPECT_EQ(sessions("a,5,0,0\na,60,0,0\na,2,0,0\na,9,0,0\nb,3,0,0\n"), "a\na\nb");
    EXPECT_EQ(sessions("a,0,0,0\nb,0,0,0\na,60,0,0\nb,60,0,0\na,0,0,0\nb,0,0,0\n"), "ab\nab");
    EXPECT_EQ(sessions("a,0,0,0\na,60,0,0\na,59.5,0,0\na,61,0,0\n"), "a");
    EXPECT_EQ(sessions("a,23:59:58,0,0\na,23:59:59,0,0\na,00:00:01,0,0\n"), "a");
    EXPECT_EQ(sql(out_, "SELECT sum(weight_ms) FROM track_runs"), "3000");
}

TEST_F(Import, TimeAwayIsNotChargedToWhereATesterLeft) {
    const std::string seconds =
        "SELECT count(DISTINCT session_id), sum(weight_ms) / 1000 FROM track_runs JOIN actors a ON a.id = actor_id";
    EXPECT_EQ(
        query("level,t,x,y\nhub,0,0,0\nhub,10,0,0\ncave,11,0,0\ncave,111,0,0\nhub,112,0,0\nhub,122,0,0\n", seconds),
        "2|120");
    EXPECT_EQ(
        query("tester,team,t,x,y\na,red,0,0,0\na,red,5,0,0\na,blue,6,0,0\na,blue,11,0,0\na,red,12,0,0\n", seconds),
        "1|10");
    EXPECT_EQ(
        query("date,x,y\n2027-01-01 10:00,0,0\n2027-01-01 10:01,0,0\n2027-01-02 10:00,0,0\n2027-01-02 10:01,0,0\n",
              seconds),
        "2|120");
    EXPECT_THAT(load("t,x,y\n0,0,0\n5,0,0\n905,0,0\n910,0,0\n").warnings,
                ElementsAre(HasSubstr("line 4: the 15 min before it aren't counted")));
    EXPECT_EQ(sql(out_, seconds), "1|10");
}

TEST_F(Import, FilesJoinBySessionNameAndAreOtherwiseApart) {
    const Options two{.logs = {folder_.write("a.csv", "session,kind,x,y\ns1,death,1,2\n")}};
    EXPECT_EQ(query("session,x,y\ns1,3,4\n", "SELECT count(*) FROM sessions; SELECT count(*) FROM actors", two),
              "1\n1");
    folder_.write("a.csv", "kind,x,y\ndeath,1,2\n");
    EXPECT_EQ(query("x,y\n3,4\n", "SELECT count(*) FROM sessions", two), "2");
}

TEST_F(Import, OptionsSupplyWhatTheLogLacks) {
    const fs::path map = folder_.write("pit.map", entity("worldspawn", box({0, 0, -1}, {4, 4, 0})));
    const Options options{.kind = "Death",
                          .position_prefix = "victim",
                          .columns = {{import::Role::t, "When"}},
                          .level = map,
                          .build = "v3"};
    EXPECT_EQ(query("when,killer_x,killer_y,victim_id,victim_x,victim_y\n5,1,2,007,3,4\n",
                    "SELECT level, build, frame, level_id, tester, kind, t, x, y, other_x, other_y FROM sessions, "
                    "actors, events",
                    options),
              "pit|v3|quake|1|007|death|5.0|3.0|4.0|1.0|2.0");
    EXPECT_EQ(query("east,north\n1,2\n", "SELECT x, y FROM positions",
                    {.columns = {{import::Role::x, "east"}, {import::Role::y, "north"}}}),
              "1.0|2.0");
    EXPECT_EQ(query("x,z\n1,2\n", "SELECT x, y, z FROM positions", {.frame = session::find_frame("unity")}),
              "1.0|0.0|2.0");
}

TEST_F(Import, ARowWithNoPositionIsSkippedAndReportedNeverReadAsZero) {
    const import::Report report =
        load("x,y,z,note\r\n1,2,3,\"two\r\nlines\"\r\n\r\nNULL,2,3\r\n1,,3\r\nnan,1,1\r\n4,5,6\r\n7,8");
    EXPECT_EQ(report.positions, 2);
    EXPECT_THAT(report.warnings,
                ElementsAre(HasSubstr(
                    "log.csv: 4 rows skipped; line 5: 'x' holds 'NULL', which is not a number; then 6, 7, 9")));
    EXPECT_EQ(sql(out_, "SELECT skipped FROM sessions"), "4");
}

TEST_F(Import, FreeTextAtTheEndOfARowMayHoldTheSeparator) {
    EXPECT_EQ(query("kind,x,y,payload\nhit,1.5,2.5,to:3,4\n", "SELECT x, y, f.value FROM events, event_fields f"),
              "1.5|2.5|to:3,4");
    fs::remove(out_);
    EXPECT_THAT(refusal("kind,x,y,payload\nhit,1,5,2,5,to:3\n"), HasSubstr("decimal commas"));
}

TEST_F(Import, ASpreadsheetsTotalsDatesAndOddAnglesAreNotMisread) {
    const import::Report report = load("player,date,x,y,yaw\np,46389.5,1,2,(3.0)\nTotal,46389.5,1,2,\n");
    EXPECT_THAT(report.warnings,
                ElementsAre(HasSubstr("1 row skipped; line 3"), HasSubstr("1 row kept without an angle; line 2")));
    EXPECT_EQ(sql(out_, "SELECT started_at, tester FROM sessions, actors"), "2027-01-02T12:00:00Z|p");
}

TEST_F(Import, DataThatIsFlatAlongYIsNotTakenSideOnInSilence) {
    EXPECT_THAT(load("x,y,z\n0,0,0\n50,1,40\n").warnings, ElementsAre(HasSubstr("--frame unity")));
    EXPECT_THAT(load("x,y,z\n0,0,0\n50,40,1\n").warnings, testing::IsEmpty());
}

TEST_F(Import, WhatIsAmbiguousOrBrokenIsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "log.csv: the file is empty"},
        {"x,y\n", "log.csv: there are no rows under the header"},
        {"x,y\na,b\n", "log.csv: no row is usable; line 2"},
        {"a,b\n1,2\n", "log.csv: found no CSV header"},
        {std::string("SQLite format 3\0\x10", 17), "log.csv: this is not UTF-8 text"},
        {"tester,x,y\nZo\xEB,1,2\n", "log.csv: this is not UTF-8 text"},
        {"t,x,y\n0,1,2\n1,1,5,2,5\n",
         "log.csv: line 3: this row has 5 values, but the header names 3 columns; decimal commas"},
        {"x;y\n1,234;5\n", "log.csv: line 2: in '1,234' the mark could be decimal or between thousands"},
        {"t,x,y\n01/02/2027 10:00:00,1,2\n", "log.csv: line 2: in '01/02/2027' the day or the month could come first"},
        {"a_x,a_y,b_x,b_y\n1,2,3,4\n", "log.csv: line 1: each row has these places: a, b"},
        {"x,y,X\n1,2,3\n", "log.csv: line 1: columns 'x' and 'X' could both be x"},
        {"x,y,note\n1,2,\"open\n3,4,shut\n", "log.csv: line 2: a quote here isn't closed"},
        {"x,y\n1,\"" + std::string(3U << 20U, 'a'), "log.csv: line 2: this row runs on for over 1 MB"},
        {"t,x,y\n40,0,0\n30,0,0\n20,0,0\n10,0,0\n", "log.csv: the positions aren't in time order"},
        {"x,z\n1,2\n", "log.csv: line 1: there are x and z columns but no y"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(refusal(text), testing::StartsWith(message));
    EXPECT_THAT(refusal("x,y\n1,2\n", {.columns = {{import::Role::t, "when"}}}),
                HasSubstr("there is no column 'when'; there is x, y"));
}

TEST_F(Import, ALongLogKeepsItsRowsAndLinesAcrossChunks) {
    std::string text = "t,x,y,tester\r\n";
    for (int i = 0; i < 150'000; ++i) text += fmt::format("{},{},0,\"\u65e5,\u672c\"\r\n", i, i % 100);
    EXPECT_THAT(load(text + "1,oops,0\r\n").warnings, ElementsAre(HasSubstr("line 150002:")));
    EXPECT_EQ(sql(out_, "SELECT sum(count), sum(weight_ms), (SELECT group_concat(tester) FROM actors) FROM track_runs"),
              "150000|149999000|\u65e5,\u672c");
    EXPECT_THAT(refusal(text + "\xFF"), HasSubstr("not UTF-8"));
}

TEST_F(Import, RealLogsGiveTheirKnownCounts) {
    if (!fs::exists(real_file("telemetry"))) GTEST_SKIP();
    const auto real = [&](const char* name, const Options& options = {}) {
        return load(read_file(real_file("telemetry") / name), options);
    };
    const import::Report unity = real("unity_playtest.csv", {.frame = session::find_frame("unity")});
    EXPECT_EQ(std::tie(unity.testers, unity.positions), std::tuple(5U, 9190));
    EXPECT_EQ(unity.events, (decltype(unity.events){{"attack", 1373},
                                                    {"jump", 708},
                                                    {"enemy_killed", 450},
                                                    {"activate_switch", 126},
                                                    {"level_enter", 75},
                                                    {"receive_damage", 66},
                                                    {"death", 34}}));
    EXPECT_EQ(sql(out_, "SELECT count(*) FROM events WHERE kind = 'death' AND x > 70"), "25");
    const import::Report semicolons = real("unity_semicolons.csv");
    EXPECT_EQ(std::tie(semicolons.positions, semicolons.min[2], semicolons.max[2]), std::tuple(274, -48.01, 86.99));
    const import::Report godot = real("godot_2d.csv");
    EXPECT_EQ(std::tie(godot.testers, godot.events.at("jump")), std::tuple(2U, 55));
    const import::Report kills = real("csgo_nuke_kills.csv", {.kind = "death", .position_prefix = "victim"});
    EXPECT_EQ(std::tie(kills.testers, kills.events.at("death")), std::tuple(10U, 195));
    EXPECT_THAT(refusal(read_file(real_file("telemetry/unity_ambiguous_commas.csv"))),
                testing::ContainsRegex("line 2: .*decimal commas"));
}

}  // namespace
}  // namespace footfall::test
