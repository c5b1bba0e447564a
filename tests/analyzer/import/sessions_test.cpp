// Which rows make a session, and how their positions become tracks.
#include "tests/analyzer/import/fixture.hpp"

namespace footfall::test {
namespace {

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
    EXPECT_EQ(load("t,x,y\n0,0,0\n1,0,0\n2,0,0\n42,0,0\n43,0,0\n").gaps, 1);
    EXPECT_EQ(sql(out_, seconds), "1|3");
    EXPECT_EQ(query("t,x,y\n0,0,0\n30,0,0\n60,0,0\n90,0,0\n", seconds), "1|90") << "a slow log is not all gaps";
}

TEST_F(Import, ALogGroupedByKindIsNotSplitIntoMoreSessions) {
    const std::string by_session =
        "SELECT count(*) FROM sessions; SELECT group_concat(session_id || kind, ' ') FROM events";
    const std::string walk = "position,0,0,0\nposition,30,0,0\nposition,60,0,0\n";
    EXPECT_EQ(query("kind,t,x,y\n" + walk + "death,5,0,0\ndeath,50,0,0\njump,2,0,0\n", by_session),
              "1\n1death 1death 1jump");
    EXPECT_EQ(query("kind,t,x,y\ndeath,5,0,0\ndeath,50,0,0\njump,2,0,0\njump,55,0,0\n" + walk, by_session),
              "1\n1death 1death 1jump 1jump");
    EXPECT_EQ(query("kind,t,x,y\n" + walk + walk + "death,5,0,0\ndeath,50,0,0\ndeath,20,0,0\n", by_session),
              "2\n1death 1death 2death");
    EXPECT_EQ(query("kind,t,x,y\n" + walk + "death,5,0,0\n" + walk + "death,7,0,0\n", by_session), "2\n1death 2death");
    EXPECT_EQ(query("kind,t,x,y\nspawn,0,0,0\n" + walk + "spawn,0,0,0\n" + walk, by_session), "2\n1spawn 2spawn");
}

TEST_F(Import, SamplesThatShareACoarseTimeAreSpreadOverIt) {
    EXPECT_EQ(query("t,x,y\n5,0,0\n5,1,0\n5,2,0\n5,3,0\n6,4,0\n6,5,0\n9,6,0\n9,7,0\n",
                    "SELECT group_concat(t) FROM positions"),
              "5.0,5.25,5.5,5.75,6.0,6.5,9.0,9.5");
    EXPECT_EQ(query("tester,t,x,y\na,1,0,0\nb,1,0,0\na,2,0,0\nb,2,0,0\n", "SELECT group_concat(t) FROM positions"),
              "1.0,2.0,1.0,2.0");
    EXPECT_EQ(query("date,x,y\n2027-01-01,0,0\n2027-01-01,1,0\n", "SELECT started_at, t FROM sessions, positions"),
              "2027-01-01T00:00:00Z|NULL\n2027-01-01T00:00:00Z|NULL");
}

std::string walk(int from_t, int to_t, int from_x) {
    std::string rows;
    for (int t = from_t; t < to_t; ++t) rows += fmt::format("s,position,{},{},0\n", t, from_x + t - from_t);
    return rows;
}

TEST_F(Import, ARespawnBreaksTheTrack) {
    const std::string header = "session,kind,t,x,y\n";
    const std::string breaks = "SELECT group_concat(t) FROM positions WHERE break_after";
    EXPECT_EQ(query(header + walk(0, 20, 0) + walk(20, 40, 100) + walk(40, 60, 0), breaks), "19.0,39.0")
        << "seen by its speed";
    EXPECT_EQ(query(header + walk(0, 20, 0) + walk(20, 40, 15), breaks), "NULL");
    EXPECT_EQ(query(header + walk(0, 20, 0) + "s,death,19.5,19,0\n" + walk(20, 40, 15), breaks), "19.0")
        << "near, after a death";
    EXPECT_EQ(query(header + walk(0, 20, 0) + "s,death,19.5,19,0\n" + walk(20, 40, 20), breaks), "NULL")
        << "a death that moved nobody";
    EXPECT_EQ(query(header + walk(0, 20, 0) + walk(20, 40, 20) + "s,PlayerSpawn,19.5,20,0\n", breaks), "19.0")
        << "told of late";
    EXPECT_EQ(
        query(header + walk(0, 20, 0) + walk(20, 21, 100) + "s,spawn,20.0003,100,0\n" + walk(21, 40, 101), breaks),
        "19.0")
        << "a spawn whose clock is finer";
}

TEST_F(Import, PositionsOutOfOrderAreSortedWhereTheirSessionIsKnown) {
    const std::string order = "SELECT group_concat(x) FROM positions; SELECT count(*) FROM sessions";
    EXPECT_EQ(query("session,t,x,y\ns,4,4,0\ns,3,3,0\ns,2,2,0\ns,1,1,0\n", order), "1.0,2.0,3.0,4.0\n1");
    EXPECT_EQ(query("t,x,y\n1805637903,3,0\n1805637901,1,0\n1805637902,2,0\n", order), "1.0,2.0,3.0\n1");
    EXPECT_EQ(query("session,t,x,y\ns,0,1,0\ns,5,2,0\ns,0,3,0\ns,5,4,0\n", order), "1.0,2.0,3.0,4.0\n1")
        << "two rounds";
}

TEST_F(Import, ALevelColumnSplitsLevelsAndBodiesAreToldApart) {
    EXPECT_EQ(query("session,scene,x,y\n1,hub,0,0\n1,cave,0,0\n", "SELECT level FROM sessions"), "hub\ncave");
    EXPECT_EQ(
        query("t,entity_id,x,y\n0,07,0,0\n0,7,5,5\n1,07,0,0\n1,7,5,5\n", "SELECT session_id, name, tester FROM actors"),
        "1|07|NULL\n1|7|NULL");
}

}  // namespace
}  // namespace footfall::test
