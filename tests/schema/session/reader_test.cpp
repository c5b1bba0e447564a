#include <unistd.h>

#include "schema/session/bulk_writer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

class Reader : public testing::Test {
protected:
    Reader() { record_reference_session(good_); }

    static std::string error_reading(const fs::path& file) {
        return error_of([&] { const Whole whole(file); });
    }

    std::string error_after(const std::string& change) {
        const fs::path file = folder_.write("changed.db", read_file(good_));
        sql(file, change);
        return error_reading(file);
    }

    Folder folder_;
    fs::path good_ = folder_ / "good.db";
};

TEST_F(Reader, NamesTheFileAndTheCause) {
    const std::string bytes = read_file(good_);
    sql(folder_ / "other.db", "CREATE TABLE sessions(id)");
    const std::map<fs::path, std::string> causes{
        {folder_ / "missing.db", "no such file"},
        {folder_.path(), "this is a folder"},
        {folder_.write("empty.db", ""), "the file is empty"},
        {folder_.write("text.db", "x,y,z\n1,2,3\n"), "this is not a Footfall session file"},
        {folder_.write("stub.db", bytes.substr(0, 40)), "the file is cut short"},
        {folder_.write("half.db", bytes.substr(0, bytes.size() / 2)), "the file is cut short"},
        {folder_.write("most.db", bytes.substr(0, bytes.size() - 1)), "the file is cut short"},
        {folder_ / "other.db", "this is another program's SQLite database"},
    };
    for (const auto& [file, cause] : causes)
        EXPECT_THAT(error_reading(file), testing::StartsWith(file.string() + ": " + cause));
}

TEST_F(Reader, RefusesANewerFormatByName) {
    EXPECT_THAT(error_after("PRAGMA user_version = 7"),
                HasSubstr("session format 7, and this Footfall reads up to format 1"));
}

TEST_F(Reader, ReportsDamagedTablesAndBlobs) {
    for (const char* damage : {
             "DROP TABLE track_runs",
             "ALTER TABLE sessions DROP COLUMN frame",
             "DROP TABLE tags; CREATE VIEW tags AS WITH RECURSIVE c(session_id, key, value) AS (SELECT 1, 2, 3 UNION "
             "ALL SELECT * FROM c) SELECT * FROM c",
             "UPDATE track_runs SET x = substr(x, 2)",
             "UPDATE track_runs SET x = zeroblob(length(x))",
             "UPDATE track_runs SET count = 0",
             "UPDATE track_runs SET count = 1001",
             "UPDATE track_runs SET ticks_per_unit = 0",
             "UPDATE track_runs SET x_min = x_max + 1",
             "UPDATE track_runs SET actor_id = 99",
             "UPDATE number_runs SET value = x'00'",
             "UPDATE event_rows SET kind_id = 99",
             "UPDATE event_rows SET x = 9e999",
             "UPDATE event_rows SET actor_id = 99",
             "UPDATE field_rows SET name_id = name_id + 99",
             "UPDATE sessions SET frame = 'sideways'",
             "UPDATE sessions SET metres_per_unit = 0",
             "UPDATE levels SET triangles = x'090000000000000000000000', surfaces = x'00'",
             "UPDATE markers SET x = x + 1",
             "DELETE FROM levels",
             "DELETE FROM sessions",
             "DELETE FROM names WHERE id = 1",
         }) {
        EXPECT_THAT(error_after(damage), HasSubstr("changed.db: the file is damaged")) << damage;
    }
}

TEST_F(Reader, IgnoresTablesAndColumnsThatItDoesNotKnow) {
    EXPECT_EQ(error_after("CREATE TABLE notes(text); ALTER TABLE sessions ADD COLUMN mood"), "no error");
}

TEST_F(Reader, ChangesNothingAndLeavesNothingBehind) {
    const auto before = folder_.contents();
    const Whole whole(good_);
    EXPECT_EQ(whole.tracks.at(1).size(), 1200U);
    EXPECT_TRUE(folder_.contents() == before);
}

TEST_F(Reader, OpensAClosedSessionInAReadOnlyFolder) {
    fs::permissions(good_, fs::perms(0444));
    fs::permissions(folder_.path(), fs::perms(0555));
    // Root may write anywhere, so the reading is done as nobody.
    const auto read_without_rights = [&] {
        const bool powerless = (geteuid() != 0 || setuid(65534) == 0) && access(folder_.path().c_str(), W_OK) != 0;
        _exit(powerless && sql(good_, "SELECT count(*) FROM positions") == "1202" && error_reading(good_) == "no error"
                  ? 0
                  : 1);
    };
    EXPECT_EXIT(read_without_rights(), testing::ExitedWithCode(0), "");
    fs::permissions(folder_.path(), fs::perms::owner_all);
}

TEST_F(Reader, TakesAnyLettersInAPath) {
    const fs::path odd = folder_ / "jeu d'été 100% #1?.db";
    record_reference_session(odd);
    EXPECT_EQ(Whole(odd).events.size(), 14U);
}

TEST(BulkWriter, LeavesNothingUnlessItFinishesAndReplacesNothing) {
    const Folder folder;
    {
        const session::BulkWriter abandoned(folder / "new.db");
    }
    EXPECT_THAT(folder.names(), testing::IsEmpty());
    const fs::path kept = folder.write("kept.db", "precious");
    EXPECT_THAT(error_of([&] { const session::BulkWriter writer(kept); }), HasSubstr("never replaced"));
    EXPECT_EQ(read_file(kept), "precious");
}

}  // namespace
}  // namespace footfall::test
