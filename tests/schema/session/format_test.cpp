#include "schema/session/tables.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using testing::ElementsAre;

void expect_reference_tracks(const Whole& whole) {
    const std::vector<session::Sample>& track = whole.tracks.at(1);
    ASSERT_EQ(track.size(), 1200U);
    for (int i = 0; i < 1200; ++i) {
        const session::Sample& sample = track[static_cast<std::size_t>(i)];
        ASSERT_DOUBLE_EQ(sample.t, i / 20.0 + (i < 1100 ? 0 : 10));
        ASSERT_THAT(sample.place, ElementsAre(testing::DoubleEq((i % 1100) * 0.15), 0, 4 + (i % 3) * 0.5));
        ASSERT_EQ(sample.yaw, 90 - i % 7);
        ASSERT_EQ(sample.pitch, -2.5);
        ASSERT_EQ(whole.catalog.states[sample.state], i % 100 < 80 ? "run" : "air");
        ASSERT_EQ(sample.break_after, i == 1099);
    }
    EXPECT_EQ(whole.tracks.at(2).size(), 2U);
    EXPECT_THAT(whole.numbers.at({1, "health"}), testing::SizeIs(6));
    EXPECT_EQ(whole.numbers.at({1, "health"}).back().value, 37.5);
}

void expect_reference_session(const fs::path& file) {
    const Whole whole(file);
    const session::Catalog& catalog = whole.catalog;
    const session::Session& session = catalog.sessions.at(1);
    EXPECT_EQ(std::tie(session.level, session.build, session.frame.name, session.finished),
              std::tuple("bridge", "v1", "unity", true));
    EXPECT_THAT(session.tags, ElementsAre(std::pair("room", "lab 2")));
    EXPECT_THAT(catalog.actors.at(1), testing::FieldsAre(1, 1, "runner", "p1", "human", "red"));
    EXPECT_THAT(catalog.actors.at(2), testing::FieldsAre(2, 1, "guard", "", "enemy", ""));
    expect_reference_tracks(whole);

    ASSERT_EQ(whole.events.size(), 14U);
    EXPECT_EQ(whole.events[12].value, 37.5);
    const auto id = [&](const char* name) { return catalog.names.find(name); };
    EXPECT_THAT(whole.events[13], testing::FieldsAre(1, id("death"), id("bow"), 2, 54.95, ElementsAre(164.85, 0, 4.5),
                                                     ElementsAre(168.5, 0, 2), testing::IsNan(),
                                                     ElementsAre(session::Field{id("cause"), "weapon"},
                                                                 session::Field{id("streak"), 3.0})));

    const session::Level level{
        {{0, 0, 0}, {0, 0, 8}, {200, 0, 8}, {200, 0, 0}},   {{0, 1, 2}, {0, 2, 3}},
        {session::Surface::solid, session::Surface::solid}, {{"spawn", "west", {1, 0, 4}}},
        {{"Far bank", {150, 0, 0}, {200, 4, 8}}},           {{{0x89, 'P', 'N', 'G'}, {0, 0, 0}, {200, 4, 8}}}};
    EXPECT_TRUE(whole.levels.at(session.level_id) == level);
}

TEST(Format, WhatIsRecordedTodayReadsBackWhole) {
    const Folder folder;
    record_reference_session(folder / "now.db");
    expect_reference_session(folder / "now.db");
    EXPECT_EQ(sql(folder / "now.db", "PRAGMA application_id; PRAGMA user_version; PRAGMA foreign_key_check"),
              "1179009356\n1");
}

TEST(Format, AFileOfEveryVersionOpensWhole) {
    for (int version = 1; version <= session::format_version; ++version) {
        const fs::path file = source_file("tests/formats/version_" + std::to_string(version) + ".db");
        if (version == session::format_version && !fs::exists(file)) {
            record_reference_session(file);
            ADD_FAILURE() << file << " was missing, and has been recorded: commit it";
        }
        expect_reference_session(file);
    }
}

TEST(Format, TheTablesChangeOnlyWithTheVersion) {
    const Folder folder;
    record_reference_session(folder / "now.db");
    const fs::path kept = folder.write(
        "kept.db", read_file(source_file("tests/formats/version_" + std::to_string(session::format_version) + ".db")));
    EXPECT_EQ(sql(folder / "now.db", "SELECT sql FROM sqlite_schema"), sql(kept, "SELECT sql FROM sqlite_schema"));
}

/// Each query in the spec is followed by what it gives for the reference session.
TEST(Format, TheSpecsQueriesGiveWhatItSays) {
    const Folder folder;
    record_reference_session(folder / "now.db");
    const std::string spec = read_file(source_file("docs/session-format.md"));
    std::size_t at = 0;
    const auto next_block = [&](const std::string& opening) {
        const std::size_t start = spec.find(opening, at) + opening.size();
        at = spec.find("\n```", start);
        return spec.substr(start, at - start);
    };
    int queries = 0;
    for (; spec.find("```sql\n", at) != std::string::npos; ++queries) {
        const std::string query = next_block("```sql\n");
        EXPECT_EQ(sql(folder / "now.db", query), next_block("```text\n")) << query;
    }
    EXPECT_GE(queries, 5);
}

}  // namespace
}  // namespace footfall::test
