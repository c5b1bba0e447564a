// The scripts for Unity, run by Mono, and what they write through the importer.
#include "tests/analyzer/import/fixture.hpp"
#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

/// The volume that the triangles between two x enclose, which is positive if they face outwards.
double volume(const session::Level& level, float from_x, float to_x) {
    double sum = 0;
    for (const session::Triangle& triangle : level.triangles) {
        const auto corner = [&](std::size_t i) { return level.vertices[triangle[i % 3]]; };
        if (corner(0)[0] < from_x || corner(0)[0] > to_x) continue;
        for (std::size_t i = 0; i < 3; ++i)
            sum += corner(i)[1] * (corner(i + 1)[2] * corner(i + 2)[0] - corner(i + 1)[0] * corner(i + 2)[2]) / 6.0;
    }
    return sum;
}

TEST_F(Import, UnitysLogNeedsNoOptionsAndLandsOnItsColliders) {
    ASSERT_THAT(
        run({"mcs", "-warnaserror", "-codepage:utf8", "-out:" + (folder_ / "Yard.exe").string(),
             source_file("recorder/unity/FootfallLog.cs"), source_file("recorder/unity/Editor/FootfallLevelExport.cs"),
             source_file("tests/recorder/unity/UnityStandIn.cs"), source_file("tests/recorder/unity/Yard.cs")}),
        testing::FieldsAre(0, "", ""));
    ASSERT_THAT(run({"mono", folder_ / "Yard.exe", folder_.path()}).out,
                testing::AllOf(HasSubstr("wrote 5 colliders"), HasSubstr("errors: False True")));

    EXPECT_THAT(load_files({folder_ / "logs"}).warnings, ElementsAre(HasSubstr("1 row skipped; line 7: 'x' is empty")));
    EXPECT_EQ(
        sql(out_,
            "SELECT level, build, frame, started_at > '2020' FROM sessions; SELECT name, tester, role FROM actors"),
        "Yard|1.10|unity|1\nZo\u00eb, 007|Zo\u00eb, 007|human\ngrunt 1|NULL|enemy");
    EXPECT_EQ(
        sql(out_, "SELECT t, x, yaw, pitch, state, break_after FROM positions WHERE actor_id = 1"),
        "0.0|14.5|90.25|0.0|run|0\n0.5|29.0|NULL|NULL|NULL|0\n1.0|40.0|NULL|NULL|NULL|1\n1.5|64.0|NULL|NULL|NULL|0");
    EXPECT_EQ(sql(out_, "SELECT kind, z, weapon, other_z FROM events; SELECT name, value FROM event_fields"),
              "death|3.25|bow|-0.5\nspawn|4.0|NULL|NULL\nvalue|1234.5\nnote|said \"ouch\", and (1");

    const Report report = load_files({folder_ / "logs"}, {"level " + (folder_ / "Yard.obj").string()});
    EXPECT_EQ(report.levels.at(0).share, 1);
    const session::Level& level = *report.levels[0].level;
    EXPECT_NEAR(volume(level, 0, 20), 20, 1e-2) << "the box";
    EXPECT_NEAR(volume(level, 35, 45), 14.1, 2) << "the sphere";
    EXPECT_NEAR(volume(level, 45, 55), 23, 2) << "the capsule";
}

}  // namespace
}  // namespace footfall::test
