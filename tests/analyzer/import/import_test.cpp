#include <QString>

#include "tests/analyzer/import/fixture.hpp"

namespace footfall::test {
namespace {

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
    for (const char* date :
         {"2027-03-21T14:05:09Z", "2027-03-21 15:05:09+01:00", "2027/3/21 14:05:09.000", "21/03/2027 14:05:09",
          "3/21/2027 2:05:09 PM", "21.03.27 14:05:09", "21 Mar 2027 14:05:09", "20270321140509", "1805637909",
          "1805637909000", "1805637909000000", "1805637909000000000", "639412347090000000", "2027.03.21-14.05.09",
          "2027.03.21-14.05.09:000", "2027-03-21_14-05-09", "03/21/2027 - 14:05:09"}) {
        EXPECT_EQ(
            query(std::string("time,x,y\n") + date + ",1,2\n", "SELECT started_at, t, z FROM sessions, positions"),
            "2027-03-21T14:05:09Z|1805637909.0|NULL")
            << date;
    }
    EXPECT_EQ(query("time,x,y\n01/02/2027 00:00,1,2\n", "SELECT started_at FROM sessions", {"dates mdy"}),
              "2027-01-02T00:00:00Z");
}

TEST_F(Import, ARowWithNoPositionIsSkippedAndReportedNeverReadAsZero) {
    const Report report =
        load("x,y,z,note\r\n1,2,3,\"two\r\nlines\"\r\n\r\nNULL,2,3\r\n1,,3\r\nnan,1,1\r\n4,5,6\r\n7,8");
    EXPECT_EQ(report.positions, 2);
    EXPECT_THAT(report.warnings,
                ElementsAre(HasSubstr(
                    "log.csv: 4 rows skipped; line 5: 'x' holds 'NULL', which is not a number; then 6, 7, 9")));
    EXPECT_EQ(sql(out_, "SELECT skipped FROM sessions"), "4");
}

TEST_F(Import, APlacePastTheLimitIsSkippedAndTheLimitNamed) {
    const Report report = load("x,y,z\n1,2,3\n-3.402823E+38,2,3\n");
    EXPECT_EQ(report.positions, 1);
    EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("'-3.402823E+38', which is not a number up to 1e12")));
}

TEST_F(Import, FreeTextAtTheEndOfARowMayHoldTheSeparator) {
    EXPECT_EQ(query("kind,x,y,payload\nhit,1.5,2.5,to:3,4\n", "SELECT x, y, f.value FROM events, event_fields f"),
              "1.5|2.5|to:3,4");
    fs::remove(out_);
    EXPECT_THAT(refusal("kind,x,y,payload\nhit,1,5,2,5,to:3\n"), HasSubstr("decimal commas"));
}

TEST_F(Import, ASpreadsheetsTotalsDatesAndOddAnglesAreNotMisread) {
    const Report report = load("player,date,x,y,yaw\np,46389.5,1,2,(3.0)\nTotal,46389.5,1,2,\n");
    EXPECT_THAT(report.warnings,
                ElementsAre(HasSubstr("1 row skipped; line 3"), HasSubstr("1 row kept without an angle; line 2")));
    EXPECT_EQ(sql(out_, "SELECT started_at, tester FROM sessions, actors"), "2027-01-02T12:00:00Z|p");
}

TEST_F(Import, WhatIsAmbiguousOrBrokenIsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "log.csv: the file is empty"},
        {"x,y\n", "log.csv: there are no rows of data"},
        {"x,y\na,b\n", "log.csv: no row is usable; line 2"},
        {"a,b\n1,2\n", "log.csv: found no position; the columns are 'a', 'b'"},
        {std::string("SQLite format 3\0\x10", 17), "log.csv: this is a database, not a log"},
        {std::string("PK\3\4\0\0", 6), "log.csv: this is not UTF-8 text"},
        {"tester,x,y\nZo\xEB,1,2\n", "log.csv: this is not UTF-8 text"},
        {"t,x,y\n0,1,2\n1,1,5,2,5\n",
         "log.csv: line 3: this row has 5 values, but the header names 3 columns; decimal commas"},
        {"x;y\n1,234;5\n", "log.csv: line 2: in '1,234' the mark could be decimal or between thousands"},
        {"t,x,y\n01/02/2027 23:59:00,1,2\n02/02/2027 00:01:00,1,2\n",
         "log.csv: line 2: in '01/02/2027' the day or the month could come first"},
        {"a_x,a_y,b_x,b_y\n1,2,3,4\n", "log.csv: each row has these places: a, b"},
        {"x,y,X\n1,2,3\n", "log.csv: columns 'x' and 'X' could both be x"},
        {"x,y,note\n1,2,\"open\n3,4,shut\n", "log.csv: line 2: a quote here isn't closed"},
        {"x,y\n1,\"" + std::string(3U << 20U, 'a'), "log.csv: line 2: this row runs on for over 1 MB"},
        {"t,x,y\n40,0,0\n30,0,0\n20,0,0\n10,0,0\n", "log.csv: line 3: the positions aren't in time order"},
        {"{\"x\":1,5,\"y\":2,5}\n", "log.csv: line 1: no row is usable: it isn't valid JSON"},
        {"{\"x\":" + std::string(70, '[') + std::string(70, ']') + '}',
         "log.csv: line 1: JSON may be nested at most 64 deep"},
        {"{\"x\":\"" + std::string(2U << 20U, 'a'), "log.csv: line 1: a JSON string may be at most 1 MB"},
        {"x,y" + std::string(1000, ',') + "z\n1,2\n", "log.csv: a log may have at most 1,000 columns"},
        {"1,5,2,5,3,5\n1,6,2,7,3,1\n", "log.csv: found no position; there is no header"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(refusal(text), testing::StartsWith(message));
}

TEST_F(Import, AMistypedOptionGetsWhatIsOnOfferAndTheLikeliest) {
    using testing::EndsWith;
    const auto fault = [](const std::string& setting) { return error_of([&] { mapping_of({setting}); }); };
    EXPECT_THAT(fault("frame unty"), EndsWith("quake, 2d, 2d-up. Did you mean unity?"));
    EXPECT_THAT(fault("column testr=Who"), EndsWith("actor, started. Did you mean tester?"));
    EXPECT_THAT(fault("column time=When"), EndsWith("Did you mean t=When?"));
    EXPECT_THAT(fault("column East=x"), EndsWith("Did you mean x=East?"));
    EXPECT_THAT(fault("column Player=tester"), EndsWith("Did you mean tester=Player?"));
    EXPECT_THAT(fault("frmae unity"), EndsWith("Did you mean frame?"));
    EXPECT_EQ(fault("level v1="), "'v1=' is not of the form [NAME=]FILE");

    EXPECT_EQ(refusal("x,y\n1,2\n", {"column t=when"}), "log.csv: there is no column 'when'; there is x, y");
    EXPECT_EQ(refusal("East,North\n1,2\n", {"column X=East", "column y=Nroth"}),
              "log.csv: there is no column 'Nroth'; there is East, North. Did you mean North?");
    EXPECT_EQ(refusal("killer_x,killer_y,victim_x,victim_y\n1,2,3,4\n", {"position victm"}),
              "log.csv: there is no place 'victm'; there is killer, victim. Did you mean victim?");
    EXPECT_THAT(
        load("kind,x,y\nDIED,1,2\nhop,1,2\n", {"rename DEID=death", "rename hop = jump", "rename bang=shot"}).warnings,
        ElementsAre("there is no kind 'deid' to rename. Did you mean died?"));
    EXPECT_EQ(sql(out_, "SELECT kind FROM events"), "died\njump");
}

TEST_F(Import, ALongLogKeepsItsRowsAndLinesAcrossChunks) {
    std::string text = "t,x,y,tester\r\n";
    for (int i = 0; i < 150'000; ++i) text += fmt::format("{},{},0,\"\u65e5,\u672c\"\r\n", i, i / 100);
    EXPECT_THAT(load(text + "1,oops,0\r\n").warnings, ElementsAre(HasSubstr("line 150002:")));
    EXPECT_EQ(sql(out_, "SELECT sum(count), sum(weight_ms), (SELECT group_concat(tester) FROM actors) FROM track_runs"),
              "150000|149999000|\u65e5,\u672c");
    EXPECT_THAT(refusal(text + "\xFF"), HasSubstr("not UTF-8"));
}

TEST_F(Import, OptionsSupplyWhatTheLogLacks) {
    EXPECT_EQ(query("moment,killer_x,killer_y,victim_id,victim_x,victim_y\n5,1,2,007,3,4\n",
                    "SELECT build, tester, kind, t, x, y, other_x, other_y FROM sessions, actors, events",
                    {"kind Death", "position victim", "column t=Moment", "build v3"}),
              "v3|007|death|5.0|3.0|4.0|1.0|2.0");
    EXPECT_EQ(query("east,north\n1,2\n", "SELECT x, y FROM positions", {"column x=east", "column y=north"}), "1.0|2.0");
    EXPECT_EQ(query("7,8,1,2,9\n7,8,3,4,2\n", "SELECT x, y FROM positions", {"column x=3", "column y=4"}),
              "1.0|2.0\n3.0|4.0");
    EXPECT_EQ(query("type,x,y\nwalker,1,2\n", "SELECT count(*) FROM positions", {"column kind="}), "1");
    EXPECT_EQ(query("event,x,y\nPLAYER_DIED,1,2\nMove,3,4\n", "SELECT kind FROM events; SELECT x FROM positions",
                    {"rename PLAYER_DIED=death", "rename move=position"}),
              "death\n3.0");
    EXPECT_THAT(refusal("x,y,target_x,target_y\n1,2,3,4\n", {"position targt"}),
                HasSubstr("there is no place 'targt'"));
}

TEST_F(Import, TimeMayCountAnything) {
    const auto times = [&](const std::string& name, const Settings& settings = {}) {
        return query(name + ",x,y\n128,0,0\n192,0,0\n", "SELECT group_concat(t) FROM positions", settings);
    };
    EXPECT_EQ(times("Time"), "128.0,192.0");
    EXPECT_EQ(times("When"), "128.0,192.0");
    EXPECT_EQ(query("when,x,y\nearly,0,0\nlate,0,0\n", "SELECT count(*), count(t) FROM positions"), "2|0");
    for (const char* name : {"time_ms", "elapsedMs", "ticks_msec", "Timestamp (ms)", "TimeMillis"})
        EXPECT_EQ(times(name), "0.128,0.192") << name;
    EXPECT_EQ(times("t", {"time-unit ms"}), "0.128,0.192");
    EXPECT_EQ(times("tick", {"tick-rate 64"}), "2.0,3.0");
    EXPECT_EQ(times("tick"), "NULL");
    EXPECT_THAT(load("tick,x,y\n1,0,0\n").warnings, ElementsAre(HasSubstr("--tick-rate")));
    EXPECT_EQ(query("tick,tickrate,x,y\n64,128,0,0\n", "SELECT t FROM positions"), "0.5");
    EXPECT_EQ(query("date,time,x,y\n2027-03-21,14:05:09,0,0\n", "SELECT t FROM positions"), "1805637909.0");
    EXPECT_EQ(query("date,t,x,y\n2027-03-21,4.5,0,0\n", "SELECT started_at, t FROM sessions, positions"),
              "2027-03-21T00:00:00Z|4.5");

    std::string bare = "timestamp,x,y\n";
    for (int i = 0; i <= 20; ++i) bare += fmt::format("{},0,0\n", 1000 + 100 * i);
    EXPECT_EQ(query(bare, "SELECT sum(weight_ms) FROM track_runs"), "2000");
}

TEST_F(Import, DayOrMonthFirstIsAskedOnlyWhereItMatters) {
    const std::string dates = "SELECT started_at FROM sessions; SELECT sum(weight_ms) FROM track_runs";
    EXPECT_EQ(query("t,x,y\n01/02/2027 10:00:00,1,2\n01/02/2027 10:00:03,1,2\n", dates), "NULL\n3000");
    std::string text = "t,x,y\n";
    for (int i = 0; i < 20'000; ++i) text += "01/02/2027 10:00:00,1,2\n";
    EXPECT_EQ(query(text + "01/22/2027 10:00:00,1,2\n", "SELECT started_at FROM sessions"),
              "2027-01-02T10:00:00Z\n2027-01-22T10:00:00Z");
}

TEST_F(Import, ADecimalMarkThatShowsLateHoldsFromTheStart) {
    std::string text = "x;y\n";
    for (int i = 0; i < 50'000; ++i) text += "1,500;2\n";
    EXPECT_EQ(query(text + "1,5;2\n", "SELECT min(x), max(x) FROM positions"), "1.5|1.5");
}

TEST_F(Import, DataThatIsFlatAlongYIsNotTakenSideOn) {
    std::string text = "x,y,z\n";
    for (int i = 0; i < 50; ++i) text += fmt::format("{},{},{}\n", i, i % 2, 40 - i);
    // One who fell off the level.
    EXPECT_THAT(load(text + "5,-900,5\n").warnings, ElementsAre(HasSubstr("--frame unity")));
    EXPECT_EQ(sql(out_, "SELECT frame FROM sessions"), "unity");
    EXPECT_EQ(query(text, "SELECT frame FROM sessions", {"frame zup"}), "zup");
    EXPECT_EQ(query("x,z\n1,2\n", "SELECT frame, x, y, z FROM sessions, positions"), "unity|1.0|0.0|2.0");
    std::string floors = "x,y,z\n";
    for (int i = 0; i < 300; ++i)
        floors += fmt::format("{},{},{}\n", i * 37 % 300 / 10.0, i % 3 * 10, i * 91 % 300 / 10.0);
    EXPECT_EQ(load(floors).frame.name, "unity") << "tall, but on three floors";
    const Report upright = load("x,y,z\n0,0,0\n50,40,1\n");
    EXPECT_EQ(upright.frame.name, "zup");
    EXPECT_THAT(upright.warnings, IsEmpty());
}

TEST_F(Import, ALastLineCutShortIsSkippedAndAWholeOneKept) {
    std::string text = "x,y,tester,z\n";
    for (int i = 0; i < 30; ++i) text += "1.000,2.000,anna,35.125\n";
    for (const char* cut : {"1.0", "1.000,2.000,an", "1.000,2.000,anna,3", "1.000,2.000,\"an"}) {
        const Report report = load(text + cut);
        EXPECT_EQ(std::tie(report.positions, report.skipped, report.testers), std::tuple(30, 1, 1U)) << cut;
    }
    EXPECT_EQ(load(text + "1.000,2.000,anna,35.125").positions, 31);
    EXPECT_EQ(load(text + std::string(100, '\0')).skipped, 0);
    EXPECT_EQ(load(text + text).skipped, 0) << "a header written again is no row";
}

TEST_F(Import, EventsLoggedTwiceAreKeptAndReported) {
    const Report report = load("kind,t,x,y\nhit,1,2,3\nhit,2,2,3\njump,1,2,3\nhit,1,2,3\n", {"frame 2d"});
    EXPECT_EQ(report.events.at("hit"), 3);
    EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("1 event kept, though perhaps logged twice; line 5")));
}

TEST_F(Import, ACancelledImportLeavesNothingBehind) {
    std::string text = "t,x,y\n";
    for (int i = 0; i < 100'000; ++i) text += fmt::format("{},1,2\n", i);
    const auto cancel = [](const fs::path& /*log*/, double share) {
        if (share > 0.5) throw std::runtime_error("cancelled");
    };
    EXPECT_EQ(error_of([&] { import::import_logs({{write("log.csv", text)}, out_}, cancel); }), "cancelled");
    EXPECT_THAT(folder_.names(), ElementsAre("log.csv"));

    load("x,y\n1,2\n");
    const fs::path more = write("more.csv", text);
    const auto before = folder_.contents();
    EXPECT_EQ(error_of([&] { import::import_logs({{more}, out_, true}, cancel); }), "cancelled");
    EXPECT_TRUE(folder_.contents() == before);
}

TEST_F(Import, AMappingIsSavedWholeAndSaidAsACommand) {
    const import::Mapping mapping =
        mapping_of({"frame godot", "metres-per-unit 0.5", "kind death", "position victim", "column t=When it was",
                    "column team=", "rename DIED=death", "build v1", "pattern {build}/*.csv", "time-unit ms",
                    "decimal comma", "dates mdy", "level v1=" + (folder_ / "levels/a.glb").string(),
                    "bounds -1,2,3,4.5", "level-axes -x,z,y", "level-scale 100"});
    import::save_mapping(mapping, folder_ / "game.json");
    EXPECT_TRUE(import::load_mapping(folder_ / "game.json") == mapping);
    EXPECT_THAT(read_file(folder_ / "game.json"), HasSubstr("\"v1=levels/a.glb\""));
    EXPECT_EQ(
        import::command_line({{"Ann's log.csv"}, "a.db", true, mapping_of({"level-axes -x,y,z", "column t=a b"})}),
        R"(footfall import 'Ann'\''s log.csv' --column 't=a b' --level-axes=-x,y,z --add -o a.db)");
    EXPECT_THAT(error_of([&] { import::load_mapping(write("bad.json", R"({"frame": "up"})")); }),
                HasSubstr("bad.json: frame: 'up' is not one of"));
}

}  // namespace
}  // namespace footfall::test
