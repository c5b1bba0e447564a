#include <footfall/footfall.hpp>

#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using testing::ElementsAre;

class Api : public testing::Test {
protected:
    Folder folder_;
    std::string file_ = folder_ / "s.db";
};

TEST_F(Api, FiveCallsMakeOneFileThatAnyClientReads) {
    footfall_session* session = footfall_open(file_.c_str(), "pit", "v2");
    const std::uint32_t actor = footfall_actor(session, "runner");
    footfall_position(session, actor, 0.5, 1, 2, 3);
    footfall_event(session, actor, 0.75, "jump", 1.25, 2, 3);
    EXPECT_EQ(footfall_close(session), 0);

    EXPECT_THAT(folder_.names(), ElementsAre("s.db"));
    EXPECT_EQ(sql(file_, "SELECT id, length(uuid), level, build, finished, dropped FROM sessions"), "1|36|pit|v2|1|0");
    EXPECT_EQ(sql(file_,
                  "SELECT started_at LIKE '____-__-__T__:__:__Z', abs(unixepoch(started_at) - unixepoch()) < 600 FROM "
                  "sessions"),
              "1|1");
    EXPECT_EQ(sql(file_, "SELECT id, session_id, name, tester, role FROM actors"), "1|1|runner|NULL|NULL");
    EXPECT_EQ(sql(file_, "SELECT session_id, actor_id, t, x, y, z, yaw, pitch, state FROM positions"),
              "1|1|0.5|1.0|2.0|3.0|NULL|NULL|NULL");
    EXPECT_EQ(sql(file_, "SELECT session_id, actor_id, t, kind, x, y, z, weapon FROM events"),
              "1|1|0.75|jump|1.25|2.0|3.0|NULL");
}

TEST_F(Api, TextIsCopiedAtOnceAndStaysText) {
    Recorder recorder(file_, "l", "b");
    std::string text = "'); DROP TABLE actors; -- \u00e9\u65e5";
    const std::string original = text;
    const std::uint32_t actor = recorder.actor(text);
    recorder.event(actor, 0, text, {}, Details().field(text, "007").field("empty", ""));
    std::ranges::fill(text, '?');
    EXPECT_TRUE(recorder.close());
    EXPECT_EQ(sql(file_, "SELECT name FROM actors; SELECT kind FROM events"), original + "\n" + original);
    EXPECT_EQ(sql(file_, "SELECT quote(value) FROM event_fields"), "'007'\n''");
}

TEST_F(Api, AFieldTakesANumberOfAnyType) {
    Recorder recorder(file_, "l", "b");
    recorder.event(recorder.actor("a"), 0, "e", {},
                   Details()
                       .field("a", 0)
                       .field("b", 1U)
                       .field("c", std::size_t{2})
                       .field("d", std::int64_t{-3})
                       .field("e", 0.5F));
    recorder.close();
    EXPECT_EQ(sql(file_, "SELECT value FROM event_fields ORDER BY name"), "0.0\n1.0\n2.0\n-3.0\n0.5");
}

TEST_F(Api, DescribingAgainChangesOnlyWhatIsGiven) {
    Recorder recorder(file_, nullptr, nullptr);
    const std::uint32_t actor = recorder.actor("a");
    recorder.describe(actor, "p1", "human", "red");
    recorder.tag("ended", "quit");
    recorder.flush();
    recorder.describe(actor, nullptr, nullptr, "blue");
    recorder.tag("ended", "goal");
    recorder.close();
    EXPECT_EQ(sql(file_, "SELECT tester, role, team FROM actors; SELECT value FROM tags"), "p1|human|blue\ngoal");
}

TEST_F(Api, NoTimeIsCountedAcrossABreak) {
    Recorder recorder(file_, "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    recorder.break_track(actor);
    for (int i = 0; i < 2001; ++i) {
        if (i == 1000 || i == 1500) recorder.break_track(actor);
        recorder.position(actor, i, {});
    }
    recorder.close();
    EXPECT_EQ(sql(file_, "SELECT t FROM positions WHERE break_after; SELECT sum(weight_ms) FROM track_runs"),
              "999.0\n1499.0\n1998000");
}

TEST_F(Api, NoTimeIsCountedAcrossASkippedPosition) {
    Recorder recorder(file_, "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    for (int t = 0; t <= 20; ++t) recorder.position(actor, t, {t > 5 && t < 15 ? session::unlogged : 0.0, 0, 0});
    recorder.close();
    EXPECT_EQ(sql(file_, "SELECT sum(weight_ms) FROM track_runs"), "10000");
}

TEST_F(Api, BadCallsAreCountedAndSkipped) {
    Recorder recorder(file_, "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    const std::string long_name(FOOTFALL_MAX_NAME + 1, 'n');
    const std::string long_text(FOOTFALL_MAX_TEXT + 1, 't');
    std::uint64_t expected = 0;
    const auto expect_skipped = [&](const char* reason, std::uint64_t calls) {
        EXPECT_EQ(recorder.counters().skipped, expected += calls) << reason;
        EXPECT_THAT(recorder.error(), HasSubstr(reason));
    };
    for (const double bad : {session::unlogged, HUGE_VAL, -HUGE_VAL, 2e12}) {
        recorder.position(actor, bad, {});
        recorder.position(actor, 0, {0, 0, bad});
        recorder.pose(actor, 0, {}, bad, 0);
        recorder.event(actor, 0, "e", {bad, 0, 0});
        recorder.event(actor, 0, "e", {}, Details().other_place({0, bad, 0}));
        recorder.number(actor, 0, "n", bad);
        expect_skipped("NaN", 6);
    }
    recorder.event(actor, 0, "e", {}, Details().value(NAN));
    recorder.event(actor, 0, "e", {}, Details().field("f", INFINITY));
    expect_skipped("NaN", 2);
    for (const std::uint32_t stranger : {0U, 2U, 100'001U, UINT32_MAX}) {
        recorder.position(stranger, 0, {});
        recorder.event(stranger, 0, "e", {});
        recorder.number(stranger, 0, "n", 0);
        recorder.break_track(stranger);
        recorder.describe(stranger, "p");
        expect_skipped("actor", 5);
    }
    recorder.event(actor, 0, "e", {}, Details().other_actor(9));
    expect_skipped("actor", 1);
    EXPECT_EQ(recorder.actor(long_name), 0U);
    recorder.pose(actor, 0, {}, 0, 0, long_name);
    recorder.event(actor, 0, long_name, {});
    recorder.event(actor, 0, nullptr, {});
    recorder.event(actor, 0, "", {});
    recorder.event(actor, 0, "e", {}, Details().weapon(long_name));
    expect_skipped("255 bytes", 6);
    recorder.tag("k", long_text);
    recorder.event(actor, 0, "e", {}, Details().field("f", long_text));
    expect_skipped("4,096 bytes", 2);
    Details crowded;
    for (int i = 0; i <= FOOTFALL_MAX_FIELDS; ++i) crowded.field("f", i);
    recorder.event(actor, 0, "e", {}, crowded);
    expect_skipped("more than 32", 1);
    EXPECT_FALSE(recorder.frame("sideways") || recorder.frame(nullptr));
    std::string frames;
    for (const std::string& name : session::frame_names()) frames += (frames.empty() ? "" : ", ") + name;
    expect_skipped(("not one of " + frames).c_str(), 2);
    EXPECT_FALSE(recorder.frame("unity", -1));
    expect_skipped("scale", 1);

    recorder.position(actor, 1e12, {-1e12, 1e12, 1e12});
    EXPECT_TRUE(recorder.close());
    EXPECT_EQ(sql(file_,
                  "SELECT count(*) FROM positions; SELECT count(*) FROM events; SELECT dropped, skipped FROM sessions"),
              "1\n0\n0|" + std::to_string(expected));
}

TEST_F(Api, TheLargestEventFitsAgainAndAgain) {
    Recorder recorder(file_, "l", "b");
    recorder.wait_when_full(true);
    const std::uint32_t actor = recorder.actor("a");
    const std::string text(FOOTFALL_MAX_TEXT, 't');
    std::array<std::string, FOOTFALL_MAX_FIELDS> names;
    Details details;
    for (std::size_t i = 0; i < names.size(); ++i)
        details.field(names[i].assign(FOOTFALL_MAX_NAME, static_cast<char>('A' + i)), text);
    for (int i = 0; i < 100; ++i) {
        if (i == 35) recorder.position(actor, 0, {});  // From here on it is the other ring that wraps.
        recorder.event(actor, i, names[0], {}, details);
    }
    EXPECT_TRUE(recorder.close());
    EXPECT_EQ(sql(file_, "SELECT count(*), count(DISTINCT value), min(length(value)) FROM event_fields"),
              "3200|1|4096");
}

TEST_F(Api, ANullSessionIsCountedAndHarmless) {
    const Recorder none;
    const std::uint64_t before = none.counters().skipped;
    EXPECT_EQ(none.actor("a"), 0U);
    none.position(1, 0, {});
    none.pose(1, 0, {}, 0, 0);
    none.event(1, 0, "e", {});
    none.event(1, 0, "e", {}, Details());
    none.number(1, 0, "n", 0);
    none.break_track(1);
    none.describe(1, "p");
    none.tag("k", "v");
    none.wait_when_full(true);
    EXPECT_FALSE(none.frame("zup") || none.flush() || none.level_mesh(nullptr, 0, nullptr, 0) ||
                 none.level_picture("", 1, {}, {}) || none.level_marker("k", "n", {}) || none.level_zone("z", {}, {}));
    EXPECT_NE(footfall_close(nullptr), 0);
    EXPECT_EQ(none.counters().skipped - before, 17U);
}

TEST_F(Api, AnUnsoundLevelIsRefusedAndTheRestKept) {
    Recorder recorder(file_, "l", "b");
    const std::array<float, 9> good{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const std::array<float, 9> broken{NAN};
    const std::array<std::uint32_t, 3> corners{0, 1, 2};
    EXPECT_TRUE(recorder.level_mesh(good.data(), 3, corners.data(), 1));
    recorder.flush();
    EXPECT_FALSE(recorder.level_mesh(good.data(), 2, corners.data(), 1));
    EXPECT_THAT(recorder.error(), HasSubstr("vertex that doesn't exist"));
    EXPECT_FALSE(recorder.level_mesh(broken.data(), 3, corners.data(), 1));
    EXPECT_FALSE(recorder.level_mesh(good.data(), 3, corners.data(), 1, 9));
    EXPECT_FALSE(recorder.level_mesh(good.data(), 3, corners.data(), SIZE_MAX));
    EXPECT_FALSE(recorder.level_zone("inside out", {1, 1, 1}, {0, 0, 0}));
    EXPECT_TRUE(recorder.level_mesh(good.data(), 3, corners.data(), 1, FOOTFALL_HAZARD));
    EXPECT_TRUE(recorder.level_marker("spawn", nullptr, {-0.0, 0, 0}));
    recorder.close();
    const Whole whole(file_);
    ASSERT_EQ(whole.levels.size(), 1U);
    EXPECT_THAT(whole.levels.begin()->second.triangles, ElementsAre(ElementsAre(0, 1, 2), ElementsAre(3, 4, 5)));
}

TEST_F(Api, TheWrapperClosesOnceWhenMovedOrDestroyed) {
    {
        Recorder first(file_, "one", "b");
        Recorder second = std::move(first);
        second = Recorder((folder_ / "other.db").string(), "two", "b");
        EXPECT_EQ(sql(file_, "SELECT finished FROM sessions"), "1");
    }
    EXPECT_EQ(sql(folder_ / "other.db", "SELECT finished FROM sessions"), "1");
}

TEST_F(Api, TenMinutesOfFourPlayersTakeAtMostFourteenBytesAPosition) {
    Recorder recorder(file_, "l", "b");
    const std::array actors{recorder.actor("a"), recorder.actor("b"), recorder.actor("c"), recorder.actor("d")};
    for (int i = 0; i < 12'000; ++i) {
        for (const std::uint32_t actor : actors) {
            const double t = i / 20.0 + (i * 7 % 5) * 0.002;
            const double lap = t / 8 + actor;
            recorder.pose(actor, t, {60 * std::cos(lap), 60 * std::sin(lap), 3 * std::sin(t)}, std::fmod(t * 40, 360),
                          30 * std::sin(t), i % 50 < 40 ? "run" : "air");
        }
        if (i % 97 == 0) recorder.flush();
    }
    recorder.close();
    const double bytes = std::stod(sql(file_, R"(
        SELECT sum(pgsize) + 4096 * (SELECT freelist_count FROM pragma_freelist_count) FROM dbstat WHERE name LIKE 'track%')"));
    EXPECT_LE(bytes / 48'000, 14);
}

}  // namespace
}  // namespace footfall::test
