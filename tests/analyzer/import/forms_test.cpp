// One small playtest, as programmers of every engine would log it.
#include <QString>

#include "tests/analyzer/import/fixture.hpp"

namespace footfall::test {
namespace {

using Forms = std::vector<std::string>;

constexpr const char* everything =
    "SELECT tester FROM actors; SELECT t, x, y, z FROM positions; SELECT t, kind, x, y, z FROM events";
constexpr const char* playtest = "ann\n0.5|1.5|2.0|-3.0\n1.0|4.0|5.25|6.0\n1.5|death|7.0|8.0|9.5";

TEST_F(Import, TablesWithVectorsInOneField) {
    for (const std::string& text : Forms{
             "player,time,event,position\nann,0.5,position,(1.5, 2.0, -3.0)\nann,1,position,(4.0, 5.25, "
             "6.0)\nann,1.5,death,(7.0, 8.0, 9.5)\n",
             "player,time,event,pos,rot\nann,0.5,,\"(1.5, 2, -3)\",\"(0, 90, 0)\"\nann,1,,\"(4, 5.25, 6)\",\"(0, 0, 0, "
             "1)\"\nann,1.5,death,\"(7, 8, 9.5)\",\n",
             "player;time;event;position\nann;0,5;;(1,5, 2,0, -3,0)\nann;1;;(4,0, 5,25, 6,0)\nann;1,5;death;(7,0, 8,0, "
             "9,5)\n",
             "Player,Time,Event,PosX,PosY,PosZ\nann,0.5,,(1.5, 2, -3)\nann,1,,(4, 5.25, 6)\nann,1.5,Death,(7, 8, "
             "9.5)\n",
             "Player,Time,Event,Velocity,Location\nann,0.5,,X=9 Y=9 Z=9,X=1.5 Y=2 Z=-3\nann,1,,X=9 Y=9 Z=9,X=4 Y=5.25 "
             "Z=6\nann,1.5,Death,,X=7 Y=8 Z=9.5\n",
             "Player,Time,Event,Location\nann,0.5,,(X=1.5,Y=2,Z=-3)\nann,1,,(X=4,Y=5.25,Z=6)\nann,1.5,Death,(X=7,Y=8,Z="
             "9.5)\n",
             "user|t|kind|where\nann|0.5||[1.5,2,-3]\nann|1||[4,5.25,6]\nann|1.5|death|[7,8,9.5]\n",
             "user\tt\tkind\tglobal_position\nann\t0.5\t\tVector3(1.5, 2, -3)\nann\t1\t\tVector3(4, 5.25, "
             "6)\nann\t1.5\tdeath\t<7, 8, 9.5>\n",
             "steamid,curtime,event,origin,angles\nann,0.5,,1.5 2 -3,0 90 0\nann,1,,4 5.25 6,0 90 0\nann,1.5,death,7 8 "
             "9.5,0 0 0\n",
             "player,t,kind,pos\nann,0.5,,\"1.5,2,-3\"\nann,1,,\"4,5.25,6\"\nann,1.5,death,\"7,8,9.5\"\n",
             "player,t,kind,velX,velY,velZ,rotation_x,rotation_y,px,py,pz\nann,0.5,,9,9,9,9,9,1.5,2,-3\nann,1,,9,9,9,9,"
             "9,4,5.25,6\nann,1.5,death,9,9,9,9,9,7,8,9.5\n",
             "# player t kind x y z\nann  0.5 position 1.5 2 -3\nann  1.0 position 4 5.25 6\nann  1.5 death    7 8 "
             "9.5\n",
         }) {
        EXPECT_EQ(query(text, everything), playtest) << text;
    }
}

TEST_F(Import, TablesWithNoHeader) {
    for (const std::string& text : Forms{
             "ann,position,0.5,1.5,2,-3\nann,position,1,4,5.25,6\nann,death,1.5,7,8,9.5\n",
             "Playtest 3\n\n0,5;ann;POSITION;1,5;2;-3\n1;ann;POSITION;4;5,25;6\n1,5;ann;DEATH;7;8;9,5\n",
             "0.5,position,ann,(1.5, 2, -3)\n1,position,ann,(4, 5.25, 6)\n1.5,death,ann,(7, 8, 9.5)\n",
             "0.5|ann|position|X=1.5 Y=2 Z=-3\n1|ann|position|X=4 Y=5.25 Z=6\n1.5|ann|death|X=7 Y=8 Z=9.5\n",
             "t=0.5 player=ann pos=(1.5, 2, -3)\nt=1 player=ann pos=(4, 5.25, 6)\nt=1.5 player=ann event=death pos=(7, "
             "8, 9.5)\n",
             "Time: 0.5, Player: ann, Position: (1.5, 2, -3)\nTime: 1, Player: ann, Position: (4, 5.25, 6)\nTime: 1.5, "
             "Player: ann, Position: (7, 8, 9.5), Event: death\n",
             "LogPlay: Player=ann Time=0.5 Location: X=1.5 Y=2 Z=-3 Velocity: X=9 Y=9 Z=9\nLogPlay: Player=ann Time=1 "
             "Location: X=4 Y=5.25 Z=6 P=0 Y=90 R=0\nLogPlay: Player=ann Time=1.5 Event=Death Location: X=7 Y=8 "
             "Z=9.5\n",
         }) {
        EXPECT_EQ(query(text, everything), playtest) << text;
    }
    for (const std::string& text : Forms{"1.5,2,-3\n4,5.25,6\n", "1.5 2 -3\n4 5.25 6", "1,5;2;-3\n4;5,25;6\n",
                                         "(1.5, 2.0, -3.0)\r\n(4.0, 5.25, 6.0)\r\n", "[1.5,2,-3]\n[4,5.25,6]\n",
                                         "X=1.5 Y=2 Z=-3;\nX=4 Y=5.25 Z=6;\n", "position\n(1.5, 2, -3)\n(4, 5.25, 6)\n",
                                         "Player at (1.5, 2, -3)\nPlayer at (4, 5.25, 6)\n", "[[1.5,2,-3],[4,5.25,6]]",
                                         R"j(["(1.5, 2, -3)", "(4, 5.25, 6)"])j", "X=1.5 Y=2 Z=-3;X=4 Y=5.25 Z=6;",
                                         R"({"x":[1.5,4],"y":[2,5.25],"z":[-3,6]})", "(1.5, 2, -3);(4, 5.25, 6);"}) {
        EXPECT_EQ(query(text, "SELECT x, y, z FROM positions"), "1.5|2.0|-3.0\n4.0|5.25|6.0") << text;
    }
    EXPECT_EQ(query("[2027.03.21-14.05.09:250][ 12]LogTemp: Warning: X=1.000 Y=2.000 Z=3.000\n"
                    "[2027.03.21-14.05.09:500][ 13]LogInit: Loaded, and ready\n"
                    "[2027.03.21-14.05.09:750][ 14]LogTemp: Warning: X=4.000 Y=2.000 Z=3.000\n",
                    "SELECT frame, skipped, t, x FROM sessions, positions"),
              "unreal|1|1805637909.25|1.0\nunreal|1|1805637909.75|4.0");
}

TEST_F(Import, JsonOfEveryBuild) {
    const std::string a = R"({"player":"ann","t":0.5,"pos":{"x":1.5,"y":2,"z":-3}})";
    const std::string b = R"({"t":1,"player":"ann","pos":[4,5.25,6],"velocity":[9,9,9],"items":[{"id":1},{"id":2}]})";
    const std::string c = R"j({"player":"ann","t":"1.5","event":"death","position":"(7, 8, 9.5)"})j";
    const auto joined = [&](const char* form) { return fmt::format(fmt::runtime(form), a, b, c); };
    const QString wide = QChar(0xFEFF) + QString::fromStdString(joined("{}\r\n{}\r\n{}\r\n"));
    for (
        const std::string& text : Forms{
            joined("{}\n{}\n\n{}\n"),
            joined("{}{}{}"),
            joined("[{},{},{}]"),
            joined("[\n{},\n{},\n{},\n"),
            joined("[{}][{},{}]"),
            joined("My playtest, day 2\n\n{}\n{}\n{}"),
            joined("INFO {}\nINFO {}\nINFO {}\n"),
            joined(R"({{"data":{{"records":[{},{},{},]}}}})"),
            joined(R"({{"-Na":{},"-Nb":{},"-Nc":{}}})"),
            {reinterpret_cast<const char*>(wide.utf16()), 2 * static_cast<std::size_t>(wide.size())},
            // Godot sorts its keys, so the tester comes last.
            R"j({"deaths":[{"pos":"(7, 8, 9.5)","time":1.5}],"path":[{"pos":"(1.5, 2, -3)","time":0.5},{"pos":"(4, 5.25, 6)","time":1}],"player_name":"ann","type":"playtest"})j",
            R"({"sessions":[{"id":"s1","players":[{"name":"ann","spawn":{"x":0,"y":0,"z":0},"positionData":[{"t":0.5,"x":1.5,"y":2,"z":-3},{"t":1,"x":4,"y":5.25,"z":6}],"DeathEvents":[{"t":1.5,"x":7,"y":8,"z":9.5,"type":"lava"}]}]}]})",
            R"({"players":{"ann":{"samples":[{"t":0.5,"x":1.5,"y":2,"z":-3},{"t":1,"x":4,"y":5.25,"z":6}],"deaths":{"items":[{"t":1.5,"x":7,"y":8,"z":9.5}]}}}})",
            R"({"t":0.5,"players":[{"id":"ann","x":1.5,"y":2,"z":-3}]} {"t":1,"players":[{"id":"ann","x":4,"y":5.25,"z":6}]} {"t":1.5,"deaths":[{"player":"ann","x":7,"y":8,"z":9.5}]})",
            R"({"user_id":"ann","name":"position","params":{"time":0.5,"X":1.5,"Y":2,"Z":-3}}
{"user_id":"ann","name":"position","params":"{\"time\":1,\"X\":4,\"Y\":5.25,\"Z\":6}"}
{"user_id":"ann","name":"death","params":{"time":1.5,"transform":{"translation":{"x":7,"y":8,"z":9.5,"normalized":{"x":0,"y":0,"z":1}},"rotation":{"x":0,"y":0,"z":0,"w":1}}}})",
        }) {
        EXPECT_EQ(query(text, everything), playtest) << text;
    }
}

TEST_F(Import, DumpsOfDatabasesDataFramesAndDictionaries) {
    for (
        const std::string& text : Forms{
            R"([{"type":"table","name":"deaths","data":[{"id":"1","t":"1.5","x":"7","y":"8","z":"9.5"}]}])",
            R"({"events":[{"eventName":"Death","attributes":[{"name":"Time","value":"1.5"},{"name":"Location","value":"X=7 Y=8 Z=9.5"}]}]})",
            R"({"event_name":"death","event_params":[{"key":"t","value":{"int_value":null,"double_value":1.5}},{"key":"x","value":{"int_value":"7"}},{"key":"y","value":{"int_value":8}},{"key":"z","value":{"double_value":9.5}}]})",
            R"({"columns":["z","y","x","t","kind"],"data":[[9.5,8,7,1.5,"death"]]})",
            R"({"t":{"0":1.5},"x":{"0":7},"y":{"0":8},"z":{"0":9.5},"kind":{"0":"death"}})",
            "{'t': 1.5, 'x': 7, 'y': 8, 'z': 9.5, 'event': 'death'}\n",
            R"j({ "t": 1.5, "pos": (7, 8, 9.5), "event": "death" })j",
            "1.5 Death at (7, 8, 9.5)\n",
            "[00:00:01.5] Death: (7, 8, 9.5)\n",
            ",kind,t,pos[0],pos[1],pos[2]\n0,death,1.5s,7f,8f,9.5f\n",
            "# x,y in "
            "metres\n---,Event,Location,Rotation,Time\nRow1,\"Death\",\"(X=7,Y=8,Z=9.5)\",\"(Pitch=0,Yaw=9,Roll=0)\","
            "\"1.5\"\n",
        }) {
        EXPECT_EQ(query(text, "SELECT t, kind, x, y, z FROM events"), "1.5|death|7.0|8.0|9.5") << text;
    }
    EXPECT_EQ(
        query(
            R"(L 03/21/2027 - 14:05:09: "Al<2><STEAM_1:0:1><CT>" [-100 200 30] killed "Bo<3><BOT><T>" [1 2 3] with "ak47")",
            "SELECT t, kind, x, other_x FROM events"),
        "1805637909.0|killed|-100.0|1.0");
}

TEST_F(Import, ALaterHeaderInTheSameFileIsFollowed) {
    EXPECT_EQ(query("t,x,y\n1,2,3\ny,health,x,t\n6,100,5,2\n", "SELECT t, x, y FROM positions"),
              "1.0|2.0|3.0\n2.0|5.0|6.0");
}

TEST_F(Import, DecimalCommasBetweenCommasAreNeverMisread) {
    for (const char* text :
         {"version,x,y,z,a,b\n1.2,2,5,3,4,foo,bar\n", "time,pos\n1,5,(1,0, 2,0, 3,0)\n", "time;pos\n1;(1,5,2,5,3,5)\n"})
        EXPECT_THAT(refusal(text), HasSubstr("decimal commas")) << text;
    EXPECT_EQ(query("kind,x,y,note\nhit,1,2,well, 3\n", "SELECT value FROM event_fields"), "well,3");
}

TEST_F(Import, AJsonColumnInATable) {
    for (const std::string& text : Forms{
             "user,t,event,blob\nann,0.5,position,\"{\"\"x\"\":1.5,\"\"y\"\":2,\"\"z\"\":-3}\"\nann,1,position,\"{"
             "\"\"pos\"\":[4,5.25,6]}\"\nann,1.5,death,\"{\"\"x\"\":7,\"\"y\"\":8,\"\"z\"\":9.5}\"\n",
             "user,payload,event\nann,{\"t\":0.5,\"x\":1.5,\"y\":2,\"z\":-3},\nann,{\"t\":1,\"x\":4,\"y\":5.25,\"z\":6}"
             ",\nann,\"{\"t\":\"1.5\",\"x\":7,\"y\":8,\"z\":9.5}\",death\n",
             "ann\tposition\t{\"t\":\"0.5\",\"x\":\"1.5\",\"y\":\"2\",\"z\":\"-3\"}\nann\tposition\t{\"t\":1,\"x\":4,"
             "\"y\":5.25,\"z\":6}\nann\tdeath\t{\"z\":9.5,\"t\":1.5,\"x\":7,\"y\":8}\n",
         }) {
        EXPECT_EQ(query(text, everything), playtest) << text;
    }
    EXPECT_EQ(query("kind,x,y,data\nhit,1,2,{\"cause\":\"lava\",\"by\":{\"id\":123456789012345678901}}\n",
                    "SELECT name, value FROM event_fields"),
              "cause|lava\nby.id|123456789012345678901");
}

TEST_F(Import, BrokenJsonRecordsAreSkippedWithTheirLines) {
    const Report lines = load(R"({"x":1,"y":2,"z":3}
{"x":1,"y
{"x":null,"y":2,"z":3}
{"x":1,"y":{"a":
{"x":1,"y":2}
{"x":NaN,"y":2,"z":3}
{"x":4,"y":5,"z":6}
{"x":7,"y":8,"z":9}
{"x":4,"y":5,"z":6)");
    EXPECT_EQ(std::tie(lines.positions, lines.skipped), std::tuple(3, 6));
    EXPECT_THAT(lines.warnings,
                testing::Contains(HasSubstr("line 2: it is cut short, or isn't JSON; then 3, 4, 5, 6...")));

    const Report document =
        load("{\n \"jumps\": [\n  {\"x\": 1, \"y\": 2},\n  {\"x\": \"?\", \"y\": 2},\n  {\"x\": 3, \"y\"");
    EXPECT_EQ(document.events.at("jump"), 1);
    EXPECT_THAT(document.warnings,
                ElementsAre(HasSubstr("2 rows skipped; line 4: 'x' holds '?', which is not a number; then 5")));
}

TEST_F(Import, ASecondPlaceIsTheOtherEndAndNeverStandsInForThePosition) {
    const Report report = load(R"({"kind":"shot","pos":[1,2,3],"target":[4,5,6],"aim_dir":[0,0,1]}
{"kind":"shot","pos":null,"target":[4,5,6]})");
    EXPECT_EQ(report.skipped, 1);
    EXPECT_EQ(sql(out_, "SELECT x, other_x, other_z FROM events"), "1.0|4.0|6.0");
    EXPECT_EQ(
        query(
            R"({"kind":"kill","attacker":{"id":"a","position":[1,2,3]},"victim":{"id":"v","team":"red","position":[4,5,6]}})",
            "SELECT tester, team, x, other_x FROM actors, events", {"position victim"}),
        "v|red|4.0|1.0");
    EXPECT_THAT(refusal("t,rotation_x,rotation_y,velocity\n1,2,3,(1, 2, 3)\n"), HasSubstr("found no position"));
}

TEST_F(Import, ARecordMayAnnounceTheSessionOfThoseAfterIt) {
    EXPECT_EQ(query(R"({"type":"start","session":"a","level":"hub"}
{"type":"position","x":1,"y":2}
{"type":"start","session":"b","level":"cave"}
{"type":"position","x":1,"y":2})",
                    "SELECT value, level FROM sessions JOIN tags ON session_id = id"),
              "a|hub\nb|cave");
}

TEST_F(Import, LongJsonKeepsItsRecordsAndLinesAcrossStretches) {
    std::string records;
    for (int i = 0; i < 30'000; ++i)
        records += fmt::format("{{\"t\":{},\"x\":1,\"y\":2,\"user\":\"\u65e5\\\"}}\"}},\n", i);
    for (const char* start : {"", "[", "{\"path\":["}) {
        const Report report = load(start + records + "{\"x\":\"?\",\"y\":0}");
        EXPECT_EQ(std::tie(report.positions, report.testers), std::tuple(30'000, 1U));
        EXPECT_THAT(report.warnings, ElementsAre(HasSubstr("line 30001:")));
    }
}

}  // namespace
}  // namespace footfall::test
