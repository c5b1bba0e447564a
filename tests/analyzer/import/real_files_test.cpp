// Other people's logs and levels, with the results that their README gives.
#include "analyzer/import/levels/level_file.hpp"
#include "tests/analyzer/import/fixture.hpp"

namespace footfall::test {
namespace {

using Counts = std::map<std::string, std::int64_t>;

class RealFiles : public Import {
protected:
    void SetUp() override {
        if (!fs::exists(real_file("telemetry"))) GTEST_SKIP();
    }

    Report real(const char* name, const Settings& settings) {
        return load_files({real_file("telemetry") / name}, settings);
    }
};

TEST_F(RealFiles, UnityTables) {
    const Report playtest = real("unity_playtest.csv", {"frame unity"});
    EXPECT_EQ(std::tie(playtest.testers, playtest.positions), std::tuple(5U, 9190));
    EXPECT_EQ(playtest.events, (Counts{{"attack", 1373},
                                       {"jump", 708},
                                       {"enemy_killed", 450},
                                       {"activate_switch", 126},
                                       {"level_enter", 75},
                                       {"receive_damage", 66},
                                       {"death", 34}}));
    EXPECT_EQ(sql(out_, "SELECT count(*) FROM events WHERE kind = 'death' AND x > 70"), "25");

    const Report semicolons = real("unity_semicolons.csv", {"frame unity"});
    EXPECT_EQ(std::tie(semicolons.positions, semicolons.min[2], semicolons.max[2]), std::tuple(274, -48.01, 86.99));

    const Report raw = real("unity_analytics_raw.txt", {"frame unity"});
    EXPECT_EQ(raw.events, (Counts{{"heatmapchangecourse", 3059}}));
    EXPECT_THAT(raw.warnings, ElementsAre(HasSubstr("1 row skipped; line 21")));

    EXPECT_THAT(error_of([&] { real("unity_ambiguous_commas.csv", {}); }),
                testing::ContainsRegex("line 2: .*decimal commas"));
}

TEST_F(RealFiles, UnityJson) {
    const Report deaths = real("unity_deaths_json_inside.csv", {"frame unity", "kind death"});
    EXPECT_EQ(std::tie(deaths.events, deaths.sessions), std::tuple(Counts{{"death", 34}}, 3U));
    EXPECT_EQ(sql(out_, "SELECT round(x, 2), started_at FROM events, sessions LIMIT 1"), "30.65|2020-12-21T20:51:44Z");
    EXPECT_EQ(real("unity_json_lines.txt", {"frame unity"}).events,
              (Counts{{"object position", 881}, {"camera look at", 250}}));
}

TEST_F(RealFiles, UnrealGodotAndSource) {
    const Report unreal = real("unreal_vectors.txt", {"frame unreal"});
    EXPECT_EQ(std::tie(unreal.positions, unreal.min[0], unreal.max[0]), std::tuple(1571, -1872.394, 1911.706));

    const Report godot = real("godot_2d.csv", {"frame 2d"});
    EXPECT_EQ(std::tie(godot.testers, godot.events.at("jump")), std::tuple(2U, 55));
    EXPECT_EQ(sql(out_, "SELECT count(*) FROM events"), "92");

    const Report nuke = real("csgo_nuke_kills.csv", {"frame source", "kind death", "position victim",
                                                     "level " + real_file("radar/de_nuke.txt").string()});
    EXPECT_EQ(std::tie(nuke.testers, nuke.levels.at(0).share), std::tuple(10U, 1.0));
    EXPECT_EQ(
        sql(out_, "SELECT count(other_x) FROM pictures p JOIN events ON z BETWEEN z_min AND z_max GROUP BY p.rowid"),
        "49\n146");
}

TEST_F(RealFiles, Meshes) {
    EXPECT_EQ(import::read_level_file(real_file("levels/dungeon.obj")).level.triangles.size(), 10'133U);
    EXPECT_EQ(import::read_level_file(real_file("levels/zdm2.glb")).level.triangles.size(), 58'772U);
}

}  // namespace
}  // namespace footfall::test
