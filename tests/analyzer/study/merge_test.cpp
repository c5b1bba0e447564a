#include "analyzer/study/merge.hpp"

#include "analyzer/study/selection.hpp"
#include "tests/analyzer/sketch.hpp"

namespace footfall::test {
namespace {

using IfExists = session::BulkWriter::IfExists;

study::Study study_of(const std::vector<fs::path>& paths) {
    study::Study study;
    EXPECT_THAT(study.open(paths, study::Caching::stream), testing::IsEmpty());
    return study;
}

TEST(Merge, KeepsEverythingOnceAndNeverReplacesAFile) {
    const Folder folder;
    const fs::path sewer = source_file("sample_sessions/sewer.db");
    const fs::path flip = source_file("sample_sessions/flip.db");
    const fs::path out = folder / "all.db";
    fs::copy(flip, folder / "copy.db");
    EXPECT_EQ(study::merge(study_of({flip, folder / "copy.db"}), out, IfExists::refuse).added, 1);
    EXPECT_THAT(error_of([&] { study::merge(study_of({sewer}), out, IfExists::refuse); }), HasSubstr("all.db: "));
    EXPECT_THAT(error_of([&] { study::merge(study_of({sewer}), folder / "none/all.db", IfExists::refuse); }),
                HasSubstr("all.db: its folder doesn't exist"));
    EXPECT_THAT(study::merge(study_of({flip, sewer}), out, IfExists::add), testing::FieldsAre(1, 1));

    const std::string of_sewer =
        " JOIN actors a ON a.id = actor_id JOIN sessions s ON s.id = a.session_id WHERE s.level = 'sewer' ";
    for (const std::string& query : std::vector<std::string>{
             "SELECT uuid, build, started_at, finished FROM sessions WHERE level = 'sewer'",
             "SELECT key, value FROM tags JOIN sessions s ON s.id = session_id WHERE level = 'sewer' ORDER BY key",
             "SELECT a.name, a.role, t, x, y, z, yaw, pitch, state FROM positions" + of_sewer + "ORDER BY a.id, t, x",
             "SELECT a.name, t, kind, x, y, z, weapon, value FROM events" + of_sewer + "ORDER BY a.id, t, kind, x",
             "SELECT a.name, numbers.name, t, value FROM numbers" + of_sewer + "ORDER BY a.id, 2, t"}) {
        EXPECT_EQ(sql(out, query), sql(sewer, query)) << query;
        EXPECT_GT(sql(out, query).size(), 40U) << query;
    }
    EXPECT_EQ(*study::select(study_of({out}), {{"level", {"sewer"}}}).level(),
              *study::select(study_of({sewer}), {}).level());
}

TEST(Merge, TakesTheCopyWithMoreEventsAndRefusesToPassOverIt) {
    std::array<Sketch, 2> copies;
    for (int events = 1; Sketch & copy : copies) {
        session::Session& session = copy.add_session();
        session.uuid = "3f2a9c1e-5b7d-4e08-9a41-6c0d2b8e7f15";
        session.finished = false;
        for (int event = 0; event < events; ++event) copy.event("death", {1, 1, 0});
        events += 2;
    }
    const Folder folder;
    study::merge(study_of({copies[0].file(), copies[1].file()}), folder / "all.db", IfExists::refuse);
    EXPECT_EQ(sql(folder / "all.db", "SELECT count(*) FROM events"), "3");
    EXPECT_THAT(error_of([&] { study::merge(study_of({copies[1].file()}), copies[0].file(), IfExists::add); }),
                HasSubstr("a shorter copy"));
}

}  // namespace
}  // namespace footfall::test
