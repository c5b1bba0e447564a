#include <footfall/footfall.hpp>
#include <thread>

#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

void on_threads(int count, const std::function<void(int)>& work) {
    std::vector<std::jthread> threads;
    threads.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) threads.emplace_back(work, i);
}

TEST(Threads, ManyRecordAtOnceAndWaitingLosesNothing) {
    const Folder folder;
    Recorder recorder((folder / "s.db").string(), "l", "b");
    recorder.wait_when_full(true);
    constexpr int steps = 100'000;
    on_threads(5, [&](int thread) {
        const std::uint32_t actor = recorder.actor(std::to_string(thread));
        for (int i = 0; i < steps; ++i) {
            recorder.pose(actor, i, {1.0 * thread, i % 100 * 1.0, 0}, 0, 0, "run");
            if (i % 100 == 0) recorder.event(actor, i, "tick", {}, Details().field("thread", thread));
            if (i % 25'000 != 0) continue;
            EXPECT_TRUE(recorder.level_marker("item", nullptr, {}) && recorder.flush());
            EXPECT_STREQ(recorder.error(), "");
        }
    });
    recorder.flush();
    EXPECT_THAT(recorder.counters(), testing::FieldsAre(5 * steps, 5000, 0, 0, 0));
    EXPECT_TRUE(recorder.close());

    const Whole whole(folder / "s.db");
    EXPECT_EQ(whole.events.size(), 5000U);
    EXPECT_EQ(whole.levels.begin()->second.markers.size(), 20U);
    ASSERT_EQ(whole.tracks.size(), 5U);
    for (const auto& [actor, track] : whole.tracks) {
        ASSERT_EQ(track.size(), steps);
        const double thread = std::stod(whole.catalog.actors.at(actor).name);
        for (std::size_t i = 0; i < track.size(); ++i)
            ASSERT_TRUE(track[i].t == static_cast<double>(i) && track[i].place[0] == thread) << i;
    }
}

/// As under a job system, where each frame's work may land on another thread.
TEST(Threads, AnActorHandedBetweenThreadsKeepsItsOrder) {
    const Folder folder;
    Recorder recorder((folder / "s.db").string(), "l", "b");
    recorder.wait_when_full(true);
    const std::uint32_t actor = recorder.actor("a");
    constexpr int steps = 9000;
    std::atomic<int> turn = 0;
    on_threads(3, [&](int thread) {
        for (int step = thread; step < steps; step += 3) {
            for (int now = turn; now != step; now = turn) turn.wait(now);
            recorder.position(actor, step, {});
            ++turn;
            turn.notify_all();
        }
    });
    recorder.close();
    const std::vector<session::Sample> track = Whole(folder / "s.db").tracks.at(1);
    EXPECT_EQ(track.size(), steps);
    EXPECT_TRUE(std::ranges::is_sorted(track, {}, &session::Sample::t));
}

TEST(Threads, CallsOutliveTheThreadsThatMadeThem) {
    const Folder folder;
    Recorder recorder((folder / "s.db").string(), "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    for (int step = 0; step < 200; ++step) on_threads(1, [&](int /*thread*/) { recorder.position(actor, step, {}); });
    EXPECT_TRUE(recorder.close());
    EXPECT_EQ(sql(folder / "s.db", "SELECT sum(count), sum(weight_ms) FROM track_runs"), "200|199000");
}

}  // namespace
}  // namespace footfall::test
