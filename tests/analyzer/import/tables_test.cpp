#include "analyzer/import/tables/tables.hpp"

#include <regex>

#include "tests/analyzer/import/fixture.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

constexpr const char* all_data = R"sql(
    SELECT uuid, level, build, started_at, finished, dropped, skipped, frame, metres_per_unit, hash
    FROM sessions LEFT JOIN levels ON levels.id = level_id;
    SELECT * FROM tags; SELECT * FROM actors; SELECT * FROM positions ORDER BY actor_id; SELECT * FROM events;
    SELECT event_id, name, quote(value) FROM event_fields ORDER BY 1, 2; SELECT * FROM numbers ORDER BY 2, 4, 3)sql";

class Tables : public Import {
protected:
    Outcome export_from(const fs::path& file) { return run({"footfall", "export", file, "-o", tables_}); }

    fs::path tables_ = folder_ / "tables";
    fs::path source_ = folder_ / "source.db";
};

TEST_F(Tables, EveryPartOfASessionImportsAgainTheSame) {
    record_reference_session(source_);
    EXPECT_THAT(export_from(source_), testing::FieldsAre(0, HasSubstr("1 session"), ""));
    load_files({tables_});
    EXPECT_EQ(sql(out_, all_data), sql(source_, all_data));

    EXPECT_EQ(add_files({tables_}).sessions, 0U);
    EXPECT_EQ(sql(out_, all_data), sql(source_, all_data));

    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(tables_)) {
        if (entry.path().extension() == ".csv") files.push_back(entry.path());
    }
    load_files(files);
    EXPECT_EQ(sql(out_, all_data), sql(source_, all_data));
}

TEST_F(Tables, SessionsWhoseUuidsWereBlankedAreAllImported) {
    load("session,x,y\na,1,2\nb,3,4\n");
    export_from(out_);
    write("tables/sessions.csv",
          std::regex_replace(read_file(tables_ / "sessions.csv"), std::regex("[-0-9a-f]{36}"), ""));
    load_files({tables_});
    EXPECT_EQ(sql(out_, "SELECT count(DISTINCT uuid) FROM sessions; SELECT x FROM positions"), "2\n1.0\n3.0");
}

TEST_F(Tables, TextIsNeverAFormulaAndComesBackAsItWas) {
    load(
        R"j({"tester":"=cmd|'/c calc'!A1","level":"../../etc","kind":"@sum","x":-1,"y":2,"value":"+1+1","a":"007","b":"-2 m","c":"'q\"\n,(1","=d":"=1","e":-3})j");
    fs::rename(out_, source_);
    ASSERT_EQ(export_from(source_).status, 0);
    EXPECT_EQ(read_file(tables_ / "events.csv"),
              "session,level,build,tester,actor,t,kind,x,y,z,weapon,other_actor,other_x,other_y,other_z,value,\"'=d\","
              "a,b,c,e,\"'value\"\n"
              "1,../../etc,,\"'=cmd|'/c calc'!A1\",1,,\"'@sum\",-1,2,,,,,,,,\"'=1\",\"'007\",\"'-2 "
              "m\",\"''q\"\"\n,(1\",-3,\"'+1+1\"\n");
    load_files({tables_});
    EXPECT_EQ(sql(out_, all_data), sql(source_, all_data));
}

TEST_F(Tables, SpacesDoNotHideAFormula) {
    load("tester,kind,x,y,note\n\" =1 \",hit,1,2,\"\t@a\"\n");
    fs::rename(out_, source_);
    export_from(source_);
    EXPECT_THAT(read_file(tables_ / "events.csv"), testing::AllOf(HasSubstr("\"' =1 \""), HasSubstr("\"'\t@a\"")));
    load_files({tables_});
    EXPECT_EQ(sql(out_, all_data), sql(source_, all_data));
}

TEST_F(Tables, OneTableAloneIsAnOrdinaryLog) {
    record_reference_session(source_);
    export_from(source_);
    load(read_file(tables_ / "positions.csv"), {"frame unity"});
    const std::string count = "SELECT count(*), count(DISTINCT actor_id) FROM positions";
    EXPECT_EQ(sql(out_, count), sql(source_, count));
}

TEST_F(Tables, AnExportReplacesOnlyAnExportAndIsWholeOrAbsent) {
    record_reference_session(source_);
    const import::ExportSource source{source_, {sql(source_, "SELECT uuid FROM sessions")}};
    const auto cancel = [](const fs::path& /*file*/, double /*share*/) { throw std::runtime_error("cancelled"); };
    EXPECT_EQ(error_of([&] { import::export_tables({&source, 1}, tables_, cancel); }), "cancelled");
    EXPECT_THAT(folder_.names(), ElementsAre("source.db"));

    write("tables/events.csv", "mine");
    EXPECT_THAT(export_from(source_),
                testing::FieldsAre(1, "", HasSubstr("events.csv: this isn't from an earlier export")));
    fs::rename(tables_ / "events.csv", tables_ / "notes.txt");
    EXPECT_EQ(export_from(source_).status, 0);
    EXPECT_EQ(export_from(source_).status, 0);
    EXPECT_EQ(read_file(tables_ / "notes.txt"), "mine");
}

TEST_F(Tables, ADamagedTableIsRefusedWithItsLine) {
    record_reference_session(source_);
    export_from(source_);
    const auto with_row = [&](const std::string& table, const std::string& row) {
        const std::string before = read_file(tables_ / table);
        write("tables/" + table, before.substr(0, before.find('\n') + 1) + row + '\n');
        const std::string error = error_of([&] { load_files({tables_}); });
        write("tables/" + table, before);
        return error;
    };
    EXPECT_THAT(with_row("positions.csv", "1,,,,1,0,,2,3,,,,0"), HasSubstr("positions.csv: line 2: 'x' holds ''"));
    EXPECT_THAT(with_row("positions.csv", "1,,,,9,0,1,2,3,,,,0"), HasSubstr("which is not in actors.csv"));
    EXPECT_THAT(with_row("geometry/pictures.csv", "1,../../source.db,0,0,0,1,1,1"),
                HasSubstr("not the name of a file beside"));
    EXPECT_FALSE(fs::exists(out_));
}

}  // namespace
}  // namespace footfall::test
