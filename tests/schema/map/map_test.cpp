#include <glm/geometric.hpp>
#include <random>

#include "schema/map/stored_level.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

using map::Contents;

const std::string slab = box({0, 0, -1}, {4, 2, 0});

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string hash_of(const std::string& text) { return session::level_hash(map::stored_level(blockout_of(text))); }

/// By the divergence theorem, so it is right only if every triangle faces outwards.
double volume_of(const session::Level& level) {
    double volume = 0;
    for (const session::Triangle& triangle : level.triangles) {
        const auto corner = [&](std::size_t i) {
            const session::Vertex& vertex = level.vertices[triangle[i]];
            return glm::dvec3(vertex[0], vertex[1], vertex[2]) / 32.0;
        };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

TEST(Map, ABrushBecomesOutwardTrianglesWithSharedCorners) {
    const session::Level level =
        map::stored_level(blockout_of(entity("worldspawn", box({1, 2, 0}, {5, 4, 1}, "stone", 2))));
    EXPECT_EQ(level.vertices.size(), 8U);
    EXPECT_EQ(level.triangles.size(), 12U);
    EXPECT_NEAR(volume_of(level), 4 * 2 * 2, 1e-9);
}

TEST(Map, EveryDialectAndSpellingGivesTheSameLevel) {
    const std::string plain = entity("worldspawn", slab);
    const std::string brush_def = entity(
        "worldspawn", "{\nbrushDef\n" + replaced(slab, "stone 0 0 0 1 1", "( ( 1 0 0 ) ( 0 1 0 ) ) a/b 0 0 0") + "}\n");
    for (const std::string& text : {
             replaced(plain, "0 0 0 1 1", "[ 1 0 0 0 ] [ 0 -1 -0 0 ] 0 1 1"),
             replaced(plain, "0 0 0 1 1", "0 0 0 1 1 0 0 0"),
             replaced(plain, "0 0 0 1 1", "[1 0 0 0] [0 1 0 0] 0 1 1 134217728 0 0"),
             brush_def,
             replaced(plain, "stone", "\"old stone\""),
             replaced(plain, "stone", "{fence"),
             replaced(plain, "128", "+1.28e2"),
             replaced(replaced(plain, "( ", "("), " )", ")"),
             replaced(plain, "\n", "\r\n"),
             replaced("// old Mac\n" + plain, "\n", "\r"),
             replaced(plain, "\n", " // note\n; another\n\n\t"),
             "\xEF\xBB\xBF" + plain,
             entity("worldspawn", "\"wad\" \"c:\\wads\\\"\n\"message\" \"a \\\"quoted\\\" // word\"\n" + slab),
         }) {
        EXPECT_EQ(hash_of(text), hash_of(plain)) << text;
    }
    EXPECT_NE(hash_of(entity("worldspawn", box({0, 0, -1}, {4, 3, 0}))), hash_of(plain));
}

TEST(Map, TexturesAndClassesDecideWhatABrushDoes) {
    const auto contents = [](const std::string& classname, const std::string& texture) -> std::optional<Contents> {
        const map::Blockout blockout =
            blockout_of(entity("worldspawn", slab) + entity(classname, box({0, 0, 0}, {1, 1, 1}, texture)));
        return blockout.blocks.size() == 2 ? std::optional(blockout.blocks[1].contents) : std::nullopt;
    };
    const std::map<std::string, std::optional<Contents>> by_texture{{"*LAVA1", Contents::lava},
                                                                    {"*slime0", Contents::slime},
                                                                    {"*04water", Contents::water},
                                                                    {"SKY4", Contents::sky},
                                                                    {"skies/night", Contents::sky},
                                                                    {"skip", Contents::solid},
                                                                    {"Clip", Contents::clip},
                                                                    {"common/caulk", Contents::solid},
                                                                    {"hint", {}},
                                                                    {"origin", {}},
                                                                    {"common/botclip", {}},
                                                                    {"*teleport", Contents::scenery}};
    for (const auto& [texture, expected] : by_texture) EXPECT_EQ(contents("func_group", texture), expected) << texture;
    EXPECT_EQ(contents("func_detail", "stone"), Contents::solid);
    EXPECT_EQ(contents("func_illusionary", "stone"), Contents::scenery);
    EXPECT_EQ(contents("trigger_push", "stone"), Contents::trigger);
}

TEST(Map, ALayerLeftOutOfExportTakesItsGroupsAndEntitiesWithIt) {
    const std::string cube = box({9, 9, 0}, {10, 10, 1});
    EXPECT_EQ(hash_of(entity("worldspawn", slab) + standing("info_player_start", {}, "\"_tb_group\" \"2\"\n") +
                      entity("func_group", "\"_tb_id\" \"2\"\n\"_tb_layer\" \"1\"\n" + cube) +
                      entity("func_group", "\"_tb_id\" \"1\"\n\"_tb_layer_omit_from_export\" \"1\"\n" + cube)),
              hash_of(entity("worldspawn", slab)));
}

TEST(Map, APatchPassesThroughItsCornersAndBendsTowardsItsMiddle) {
    const map::Blockout blockout = blockout_of(entity("worldspawn", slab + R"({ patchDef2 { a/b ( 3 3 0 0 0 ) (
        ( ( 0 0 0 0 0 ) ( 32 0 64 0 0 ) ( 64 0 0 0 0 ) )
        ( ( 0 8 0 0 0 ) ( 32 8 64 0 0 ) ( 64 8 0 0 0 ) )
        ( ( 0 16 0 0 0 ) ( 32 16 64 0 0 ) ( 64 16 0 0 0 ) ) ) } })"));
    const map::Box bounds = map::bounds(blockout.blocks.at(1).polygons);
    EXPECT_EQ(bounds.min, glm::dvec3(0, 0, 0));
    EXPECT_EQ(bounds.max, glm::dvec3(64, 16, 32));
}

TEST(Map, ABrokenMapGivesTheLineAndTheCause) {
    const std::string good = entity("worldspawn", slab);  // Its faces are lines 4 to 9.
    const std::vector<std::pair<std::string, std::string>> cases{
        {"x,y,z\n", "line 1: expected '{' to open an entity"},
        {good.substr(0, good.size() - 2),
         "line 10: expected a key, a brush or the '}' of the entity from line 1, but the text ends here"},
        {replaced(good, "( 128 64 0 ) ( 128 64 32 )", "( 128 6x4 0 ) ( 128 64 32 )"),
         "line 7: expected a number, but found '6x4'"},
        {replaced(good, "( 128 64 0 ) ( 128 64 32 )", "( 128 nan 0 ) ( 128 64 32 )"), "line 7: expected a number"},
        {replaced(good, "( 128 64 0 ) ( 128 64 32 )", "( 128 1e9 0 ) ( 128 64 32 )"),
         "line 7: a point lies more than 500,000 units"},
        {replaced(good, "( 128 64 0 ) ( 128 64 32 )", "( 128 64 0 ) ( 128 64 0 )"),
         "line 7: a face's three points lie on one line"},
        {replaced(good, "\"worldspawn\"", "\"worldspawn"), "line 2: a quote isn't closed"},
        {replaced(good, face({0, 0, -1}, {0, 1, -1}, {0, 0, 0}, "stone"), ""),
         "line 3: this brush's faces don't enclose it"},
        {good + entity("info_player_start", "\"origin\" \"1,5 2 3\"\n"),
         "line 12: this info_player_start's \"origin\" must be three numbers"},
        {entity("worldspawn", ""), "the map has no solid brush"},
    };
    for (const auto& one : cases)
        EXPECT_THAT(error_of([&] { hash_of(one.first); }), testing::StartsWith("test.map: " + one.second));
}

TEST(Map, InputPastALimitIsRefusedBeforeAnyGeometryIsMade) {
    const auto repeated = [](const std::string& text, std::size_t times) {
        std::string all;
        for (std::size_t i = 0; i < times; ++i) all += text;
        return all;
    };
    EXPECT_THAT(error_of([&] { blockout_of(repeated("{ }", map::max_entities + 1)); }),
                HasSubstr("at most 65,536 entities"));
    EXPECT_THAT(error_of([&] { blockout_of("{ {" + repeated(face({}, {0, 1, 0}, {0, 0, 1}, "a"), 257)); }),
                HasSubstr("more than 256 faces"));
    map::MapFile crowded{"test.map", {{}}};
    crowded.entities[0].brushes.resize(4000, {1, std::vector<map::Face>(256)});
    EXPECT_THAT(error_of([&] { map::make_blockout(std::move(crowded)); }), HasSubstr("at most a million faces"));
    const Folder folder;
    fs::resize_file(folder.write("huge.map", "{"), map::max_map_bytes + 1);
    EXPECT_THAT(error_of([&] { map::read_map(folder / "huge.map"); }), HasSubstr("at most 64 MB"));
}

TEST(Map, ZonesAndLocationsAreStoredAndDoorsAndPropsAreNot) {
    const session::Level level = map::stored_level(
        blockout_of(entity("worldspawn", slab) + entity("func_door", slab) + entity("func_prop", slab) +
                    entity("trigger_zone", keys({"name", "Pit"}) + slab) +
                    entity("target_location", keys({"origin", "0 0 128", "message", "^1Red^7 base"}))));
    EXPECT_EQ(level.triangles.size(), 12U);
    EXPECT_THAT(level.zones, testing::ElementsAre(session::Zone{"Red base", {-128, -128, 0}, {128, 128, 256}},
                                                  session::Zone{"Pit", {0, 0, -32}, {128, 64, 0}}));
}

TEST(Map, AnyDamageGivesALevelOrAnErrorThatNamesTheFile) {
    const std::string good =
        entity("worldspawn", room({0, 0, 0}, {4, 4, 4})) + standing("info_player_start", {1, 1, 0});
    std::mt19937 random(1);
    for (int trial = 0; trial < 1500; ++trial) {
        std::string text = good;
        text.replace(random() % text.size(), random() % 6, 1, "{}()[]\" \n-9e./\0"[random() % 15]);
        if (trial % 5 == 0) text.resize(random() % text.size());
        EXPECT_THAT(error_of([&] { EXPECT_EQ(session::level_fault(map::stored_level(blockout_of(text))), nullptr); }),
                    testing::AnyOf("no error", testing::StartsWith("test.map: ")));
    }
}

TEST(Map, RealMapsGiveTheirBrushesAndSpawns) {
    if (!fs::exists(real_file("levels"))) GTEST_SKIP();
    const std::map<std::string, std::pair<std::size_t, int>> expected{
        {"lqdm11", {426, 8}}, {"lqdm12", {437, 10}},   {"lqdm13", {246, 8}},
        {"dm4", {708, 6}},    {"aggressor", {881, 9}}, {"am_underworks", {352, 9}}};
    for (const auto& [name, counts] : expected) {
        const map::MapFile map = map::read_map(real_file("levels/" + name + ".map"));
        std::pair<std::size_t, int> found;
        for (const map::Entity& each : map.entities) {
            found.first += each.brushes.size();
            found.second += each.classname() == "info_player_deathmatch" ? 1 : 0;
        }
        EXPECT_EQ(found, counts) << name;
        EXPECT_THAT(map::make_blockout(map).warnings, testing::IsEmpty()) << name;
    }
}

}  // namespace
}  // namespace footfall::test
