#include <footfall/footfall.hpp>
#include <thread>

#include "tests/recorder/faulty_disk.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

class DiskFault : public testing::Test {
protected:
    void record(int count) {
        for (const int end = next_ + count; next_ < end; ++next_) {
            recorder_.pose(actor_, next_, {next_ % 1000 * 0.1, next_ % 777 * 0.1, next_ % 55 * 1.0}, next_ % 360,
                           next_ % 80, "run");
            if (next_ % 100 == 0) recorder_.event(actor_, next_, "tick", {});
        }
    }

    void expect_everything_stored() {
        EXPECT_TRUE(recorder_.close()) << recorder_.error();
        const Whole whole(file_);
        const std::vector<session::Sample>& track = whole.tracks.at(1);
        ASSERT_EQ(std::ssize(track), next_);
        for (std::size_t i = 0; i < track.size(); ++i) ASSERT_EQ(track[i].t, i);
        EXPECT_EQ(std::ssize(whole.events), next_ / 100);
        EXPECT_EQ(sql(file_, "PRAGMA integrity_check"), "ok");
    }

    FaultyDisk disk_;
    Folder folder_;
    std::string file_ = folder_ / "s.db";
    Recorder recorder_{file_, "l", "b"};
    std::uint32_t actor_ = recorder_.actor("a");
    int next_ = 0;
};

TEST_F(DiskFault, AFullDiskIsReportedAndRecordingResumesByItself) {
    record(1500);
    ASSERT_TRUE(recorder_.flush());
    FaultyDisk::fail_with(SQLITE_FULL);
    record(1500);
    EXPECT_FALSE(recorder_.flush());
    EXPECT_EQ(recorder_.counters().failing, 1);
    EXPECT_THAT(recorder_.error(), HasSubstr("s.db: the disk is full"));
    EXPECT_EQ(Whole(file_).tracks.at(1).size(), 1500U);

    record(1500);
    FaultyDisk::mend();
    EXPECT_TRUE(eventually([&] { return Whole(file_).tracks.at(1).size() == 4500; }));
    EXPECT_EQ(recorder_.counters().failing, 0);
    expect_everything_stored();
}

TEST_F(DiskFault, AnErrorAtAnyWriteOrSyncLosesAndRepeatsNothing) {
    int faults = 0;
    for (int successes = 0; successes < 48; successes += 1 + successes / 6) {
        FaultyDisk::fail_with(successes % 2 == 0 ? SQLITE_IOERR_WRITE : SQLITE_FULL, successes);
        record(1100);
        recorder_.flush();
        faults += FaultyDisk::has_failed() ? 1 : 0;
        FaultyDisk::mend();
        ASSERT_TRUE(recorder_.flush());
    }
    EXPECT_GE(faults, 15);
    expect_everything_stored();
}

TEST_F(DiskFault, AFullQueueDropsPositionsBeforeEventsAndCountsEveryDrop) {
    FaultyDisk::fail_with(SQLITE_FULL);
    ASSERT_FALSE(recorder_.flush());
    recorder_.wait_when_full(true);  // Even so, a game must not hang on a dead disk.
    // Packing goes on until its batch is full too, so fill up until nothing more gets in.
    std::uint64_t packed = 0;
    do {
        packed = recorder_.counters().positions;
        record(200'000);
        recorder_.flush();
    } while (recorder_.counters().positions != packed);
    const std::uint64_t dropped = recorder_.counters().dropped;
    EXPECT_GT(dropped, 0U);
    EXPECT_NE(recorder_.actor("declarations still get in"), 0U);

    FaultyDisk::mend();
    ASSERT_TRUE(eventually([&] { return recorder_.flush(); }));
    record(100);
    EXPECT_FALSE(recorder_.close());
    EXPECT_THAT(recorder_.error(), HasSubstr(std::to_string(dropped) + " calls were dropped"));
    const Whole whole(file_);
    EXPECT_EQ(whole.catalog.sessions.at(1).dropped, dropped);
    EXPECT_EQ(whole.tracks.at(1).size() + dropped, next_);
    EXPECT_EQ(std::ssize(whole.events), next_ / 100);
    EXPECT_EQ(std::ranges::max(whole.weights.at(1)), 1) << "the time of dropped samples must not pile up on one place";
}

TEST_F(DiskFault, PositionsGiveWayToOtherThreadsEventsToo) {
    record(1);
    FaultyDisk::fail_with(SQLITE_FULL);
    ASSERT_FALSE(recorder_.flush());
    std::uint64_t packed = 0;
    do {
        packed = recorder_.counters().events;
        std::jthread([&] {
            for (int i = 0; i < 50'000; ++i) recorder_.event(actor_, i, "tick", {});
        }).join();
        recorder_.flush();
    } while (recorder_.counters().events != packed);
    const std::uint64_t dropped = recorder_.counters().dropped;
    recorder_.position(actor_, 1, {});
    EXPECT_EQ(recorder_.counters().dropped, dropped + 1);
    FaultyDisk::mend();
}

TEST_F(DiskFault, ClosingOnADeadDiskFailsAndKeepsWhatWasWritten) {
    record(1500);
    ASSERT_TRUE(recorder_.flush());
    FaultyDisk::fail_with(SQLITE_IOERR_WRITE);
    record(1000);
    EXPECT_FALSE(recorder_.close());
    EXPECT_THAT(recorder_.error(), testing::AllOf(HasSubstr("I/O error"), HasSubstr("1010 calls were not stored")));
    FaultyDisk::mend();
    const Whole whole(file_);
    EXPECT_EQ(whole.tracks.at(1).size(), 1500U);
    EXPECT_FALSE(whole.catalog.sessions.at(1).finished);
    EXPECT_TRUE(Recorder(file_, "l", "b").close());
}

TEST_F(DiskFault, AFailedOpenLeavesAPathThatWorksLater) {
    const std::string other = folder_ / "other.db";
    for (const int successes : {0, 1, 3, 20}) {
        FaultyDisk::fail_with(SQLITE_FULL, successes);
        EXPECT_FALSE(Recorder(other, "l", "b")) << successes;
    }
    FaultyDisk::mend();
    EXPECT_TRUE(Recorder(other, "l", "b").close());
    EXPECT_EQ(sql(other, "SELECT count(*) FROM sessions"), "1");
}

}  // namespace
}  // namespace footfall::test
