// What happens when a file already exists, or other programs have it open.
#include <deque>
#include <footfall/footfall.hpp>

#include "schema/session/bulk_writer.hpp"
#include "schema/session/sqlite.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using session::Database;
using testing::ElementsAre;

class Sharing : public testing::Test {
protected:
    /// What a tester who mails only the .db sends.
    [[nodiscard]] fs::path lone_copy() const {
        run({"cp", file_, elsewhere_.path()});  // Opening the file here would drop this process's locks.
        return elsewhere_ / "s.db";
    }

    Folder folder_;
    Folder elsewhere_;
    std::string file_ = folder_ / "s.db";
};

TEST_F(Sharing, OpeningAgainAddsASessionAndKeepsOneCopyOfTheLevel) {
    record_reference_session(file_);
    record_reference_session(file_);
    EXPECT_EQ(
        sql(file_, "SELECT count(DISTINCT uuid), count(DISTINCT level_id) FROM sessions; SELECT count(*) FROM markers"),
        "2|1\n1");
    EXPECT_EQ(sql(file_, "SELECT session_id, actor_id, count(*) FROM positions GROUP BY 1, 2"),
              "1|1|1200\n1|2|2\n2|3|1200\n2|4|2");
    EXPECT_EQ(sql(file_, "SELECT actor_id, other_actor_id FROM events WHERE kind = 'death'"), "1|2\n3|4");
    EXPECT_THAT(folder_.names(), ElementsAre("s.db"));
}

TEST_F(Sharing, AFileThatIsNotOursIsRefusedAndUntouched) {
    folder_.write("notes.txt", "not a database at all");
    sql(folder_ / "other.db", "CREATE TABLE scores(n); INSERT INTO scores VALUES(1)");
    sql(folder_ / "logged.db", "PRAGMA journal_mode = WAL; CREATE TABLE scores(n)");
    record_reference_session(folder_ / "newer.db");
    folder_.write("cut.db", read_file(folder_ / "newer.db").substr(0, 9000));
    sql(folder_ / "newer.db", "PRAGMA user_version = 2");
    const auto before = folder_.contents();
    for (const std::string& name : folder_.names()) {
        const Recorder recorder((folder_ / name).string(), "l", "b");
        EXPECT_FALSE(recorder) << name;
        EXPECT_THAT(recorder.error(), HasSubstr(name + ": "));
    }
    EXPECT_TRUE(folder_.contents() == before);
}

TEST_F(Sharing, APathThatCannotBeAFileIsRefused) {
    EXPECT_THAT(Recorder((folder_ / "no/such.db").string(), "l", "b").error(), HasSubstr("No such file or directory"));
    EXPECT_THAT(Recorder(folder_.path().string(), "l", "b").error(), HasSubstr("a folder"));
    EXPECT_THAT(Recorder(nullptr, "l", "b").error(), HasSubstr("path"));
    EXPECT_THAT(Recorder("", "l", "b").error(), HasSubstr("path"));
}

TEST_F(Sharing, TheLogOfAnEarlierFileOfTheSameNameIsNeverApplied) {
    const Recorder crashed(file_, "crashed", "b");
    crashed.flush();
    run({"cp", file_ + "-wal", elsewhere_ / "new.db-wal"});
    EXPECT_THAT(error_of([&] { const session::BulkWriter writer(elsewhere_ / "new.db"); }),
                HasSubstr("new.db-wal was left by an earlier file"));
    record_reference_session(elsewhere_ / "closed.db");
    fs::rename(elsewhere_ / "closed.db", elsewhere_ / "new.db");
    EXPECT_EQ(Whole(elsewhere_ / "new.db").catalog.sessions.at(1).level, "bridge");
    EXPECT_THAT(Recorder((elsewhere_ / "new.db").string(), "l", "b").error(),
                HasSubstr("new.db-wal was left by an earlier file"));
}

TEST_F(Sharing, AFileDeletedMidSessionIsNotCalledStored) {
    Recorder recorder(file_, "l", "b");
    fs::remove(file_);
    EXPECT_FALSE(recorder.close());
    EXPECT_THAT(recorder.error(), HasSubstr("deleted or moved"));
}

TEST_F(Sharing, AnEmptyFileIsUsed) {
    folder_.write("s.db", "");
    EXPECT_TRUE(Recorder(file_, "l", "b").close());
}

TEST_F(Sharing, ASecondGameIsRefusedAndTheFirstLosesNothing) {
    Recorder first(file_, "l", "b");
    const std::uint32_t actor = first.actor("a");
    first.position(actor, 0, {});
    EXPECT_THAT(Recorder(file_, "l", "b").error(), HasSubstr("another game is recording"));
    EXPECT_THAT(run({"footfall-example", file_}), testing::FieldsAre(1, "", HasSubstr("another game is recording")));
    first.position(actor, 1, {});
    EXPECT_TRUE(first.close());
    EXPECT_EQ(sql(file_, "SELECT count(*) FROM sessions; SELECT count(*) FROM positions"), "1\n2");
}

TEST_F(Sharing, GamesThatStartTogetherEachStoreAllOrAreRefused) {
    std::deque<Process> games;
    for (int i = 0; i < 4; ++i) games.emplace_back(std::vector<std::string>{"footfall-example", file_});
    std::size_t succeeded = 0;
    for (Process& game : games) succeeded += game.wait().status == 0 ? 1U : 0U;
    const Whole whole(file_);
    EXPECT_GE(succeeded, 1U);
    EXPECT_EQ(whole.catalog.sessions.size(), succeeded);
    EXPECT_EQ(whole.tracks.size(), succeeded);
    for (const auto& [actor, track] : whole.tracks) EXPECT_EQ(track.size(), 1201U);
}

TEST_F(Sharing, AnotherProcessReadsWhileItWrites) {
    const Recorder recorder(file_, "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    for (int count = 1; count <= 3; ++count) {
        recorder.position(actor, count, {});
        EXPECT_TRUE(eventually([&] {
            return run({"sqlite3", "-readonly", file_, "SELECT count(*), min(finished) FROM positions, sessions"})
                       .out == std::to_string(count) + "|0\n";
        }));
        EXPECT_EQ(Whole(file_).tracks.at(1).size(), count);
    }
}

TEST_F(Sharing, TheLoneFileHoldsTheSessionFromTheStartAndAllThatIsFlushed) {
    const Recorder recorder(file_, "l", "b");
    EXPECT_FALSE(Whole(lone_copy()).catalog.sessions.at(1).finished);
    recorder.position(recorder.actor("a"), 0, {});
    EXPECT_TRUE(recorder.flush());
    EXPECT_EQ(Whole(lone_copy()).tracks.size(), 1U);
    EXPECT_THAT(elsewhere_.names(), ElementsAre("s.db"));
}

TEST_F(Sharing, ClosingWithAnIdleViewerOpenGetsEverythingIntoTheFile) {
    Recorder recorder(file_, "l", "b");
    const Database viewer(file_, Database::Access::read, "", file_);
    viewer.execute("SELECT * FROM sessions");
    recorder.position(recorder.actor("a"), 0, {});
    EXPECT_TRUE(recorder.close());
    const Whole whole(lone_copy());
    EXPECT_TRUE(whole.catalog.sessions.at(1).finished);
    EXPECT_EQ(whole.tracks.size(), 1U);
    EXPECT_TRUE(Recorder(file_, "the viewer is no obstacle to the next game", "b").close());
}

TEST_F(Sharing, AReadHeldOpenStopsNothingAndNeverHalfCopiesTheLog) {
    Recorder recorder(file_, "l", "b");
    const std::uint32_t actor = recorder.actor("a");
    const auto record = [&](int from) {
        for (int i = from; i < from + 3000; ++i) recorder.position(actor, i, {i * 0.1, i * 0.2, 0});
    };
    record(0);
    ASSERT_TRUE(eventually([&] { return !Whole(file_).tracks.empty(); }));
    const Database viewer(file_, Database::Access::read, "", file_);
    viewer.execute("BEGIN; SELECT * FROM sessions");
    record(3000);
    EXPECT_TRUE(recorder.flush());
    record(6000);
    EXPECT_TRUE(recorder.close());
    EXPECT_EQ(Whole(file_).tracks.at(1).size(), 9000U);
    EXPECT_FALSE(Whole(lone_copy()).catalog.sessions.at(1).finished);
}

TEST_F(Sharing, ALoneFileWithHalfACheckpointAsksForItsLog) {
    const Recorder recorder(file_, "l", "b");
    const std::string before = read_file(lone_copy());
    const std::uint32_t actor = recorder.actor("a");
    for (int i = 0; i < 5000; ++i) recorder.position(actor, i, {i * 0.1, i * 0.2, 0});
    recorder.flush();
    const std::string after = read_file(lone_copy());
    for (std::size_t copied = 4096; copied < after.size(); copied += 4096) {
        const fs::path torn =
            elsewhere_.write("torn.db", after.substr(0, copied) + before.substr(std::min(copied, before.size())));
        EXPECT_THAT(error_of([&] { const Whole whole(torn); }), HasSubstr("ask for torn.db-wal")) << copied;
    }
}

}  // namespace
}  // namespace footfall::test
