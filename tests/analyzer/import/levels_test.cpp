#include <QImage>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include "analyzer/import/levels/level_file.hpp"
#include "tests/analyzer/import/fixture.hpp"
#include "tests/support/maps.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using session::Vertex;
using testing::FloatNear;
using testing::Pointwise;

/// One triangle that faces up, (0 0 0) (0 0 2) (1 0 0), doubled by its node and moved by that node's parent.
constexpr const char* gltf = R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"translation":[10,1,20],"children":[1]},{"scale":[2,2,2],"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],"textures":[{"source":0}],"images":[{"uri":"missing.png"}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,0,2]}],
"bufferViews":[{"buffer":0,"byteLength":36}],
"buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAACAPwAAAAAAAAAA"}]})";

/// The same triangle from a tool whose Z is up and whose unit is a centimetre.
constexpr const char* z_up_fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
 FBXHeaderVersion: 1003
 FBXVersion: 7400
}
GlobalSettings:  {
 Version: 1000
 Properties70:  {
  P: "UpAxis", "int", "Integer", "",2
  P: "UpAxisSign", "int", "Integer", "",1
  P: "FrontAxis", "int", "Integer", "",1
  P: "FrontAxisSign", "int", "Integer", "",-1
  P: "CoordAxis", "int", "Integer", "",0
  P: "CoordAxisSign", "int", "Integer", "",1
  P: "UnitScaleFactor", "double", "Number", "",1
 }
}
Objects:  {
 Geometry: 1, "Geometry::", "Mesh" {
  Vertices: *9 {
   a: 0,0,0,0,-400,0,200,0,0
  }
  PolygonVertexIndex: *3 {
   a: 0,1,-3
  }
 }
 Model: 2, "Model::Floor", "Mesh" {
  Version: 232
  Properties70:  {
   P: "Lcl Translation", "Lcl Translation", "", "A",1000,-2000,100
  }
 }
}
Connections:  {
 C: "OO",2,0
 C: "OO",1,2
}
)";

/// An L, which no mirror maps onto itself: x from 0 to 20 and z from 0 to 4, and x up to 4 for z up to 20.
constexpr const char* l_shape =
    "v 0 0 0\nv 0 0 4\nv 20 0 4\nv 20 0 0\nv 0 0 20\nv 4 0 20\nv 4 0 4\nf 1 2 3 4\nf 2 5 6 7\n";

/// Along both arms of it, with each row made by `form` from x and z.
std::string walk_the_l(const char* form, double scale = 1) {
    std::string text = "x,y,z\n";
    for (int step = 1; step < 20; ++step)
        text += fmt::format(fmt::runtime(form), step * scale, 2 * scale) +
                fmt::format(fmt::runtime(form), 2 * scale, step * scale);
    return text;
}

class Levels : public Import {
protected:
    /// The corner that was (0 0 2), and whether the triangle faces up.
    static std::pair<Vertex, bool> far_corner(const fs::path& file, const char* frame_name) {
        const session::Frame frame = session::find_frame(frame_name).value();
        const session::Level level = import::in_frame(import::read_level_file(file), frame, {});
        const auto corner = [&](std::size_t i) { return level.vertices[level.triangles.at(0)[i]]; };
        const std::size_t u = (frame.up_axis + 1) % 3;
        const std::size_t v = (frame.up_axis + 2) % 3;
        const float normal = (corner(1)[u] - corner(0)[u]) * (corner(2)[v] - corner(0)[v]) -
                             (corner(1)[v] - corner(0)[v]) * (corner(2)[u] - corner(0)[u]);
        return {std::ranges::max(level.vertices, {},
                                 [&](const Vertex& each) { return std::abs(each[frame.second_axis()]); }),
                normal > 0};
    }

    /// Black, with its top right quarter, less a margin, drawn.
    fs::path picture(const std::string& name) {
        QImage image(64, 64, QImage::Format_RGB32);
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x)
                image.setPixel(x, y, x >= 32 && x < 62 && y > 1 && y < 32 ? 0xFFFFFFFF : 0xFF000000);
        }
        image.save(QString::fromStdString(folder_ / name));
        return folder_ / name;
    }

    static std::string level(const fs::path& file) { return "level " + file.string(); }
};

TEST_F(Levels, AMeshIsBroughtIntoEachEnginesFrameWithItsNodes) {
    const fs::path source = write("floor.gltf", gltf);
    Assimp::Importer importer;
    ASSERT_EQ(Assimp::Exporter().Export(importer.ReadFile(source, 0), "glb2", folder_ / "floor.glb"), aiReturn_SUCCESS);
    const std::map<const char*, Vertex> corners{{"godot", {10, 1, 24}},
                                                {"unity", {-10, 1, 24}},
                                                {"zup", {10, -24, 1}},
                                                {"unreal", {1000, 2400, 100}},
                                                {"quake", {320, -768, 32}}};
    for (const fs::path& file : {source, folder_ / "floor.glb", write("floor.fbx", z_up_fbx)}) {
        for (const auto& [frame, corner] : corners)
            EXPECT_THAT(far_corner(file, frame), testing::Pair(Pointwise(FloatNear(1e-3F), corner), true))
                << file << frame;
    }
    EXPECT_THAT(far_corner(write("floor.obj", "v 10 1 20\nv 10 1 24\nv 12 1 20\nf 1 2 3\n"), "unreal"),
                testing::Pair(Vertex{10, 24, 1}, true))
        << "an OBJ has no unit but the game's";
}

TEST_F(Levels, TheFlipOrScaleThatFitsIsSuggestedAndThenFits) {
    const std::string mesh = level(write("l.obj", l_shape));
    const Report right = load(walk_the_l("{},1,{}\n"), {"frame godot", mesh});
    EXPECT_EQ(right.levels.at(0).share, 1);
    EXPECT_THAT(right.warnings, IsEmpty());

    EXPECT_THAT(load(walk_the_l("{},1,{}\n"), {"frame unity", mesh}).warnings,
                ElementsAre(HasSubstr("only 0% of the points land on it; 100% would with --level-axes=-x,y,z")));
    EXPECT_EQ(load(walk_the_l("{},1,{}\n"), {"frame unity", mesh, "level-axes -x,y,z"}).levels.at(0).share, 1);
    EXPECT_THAT(load(walk_the_l("{},{},90\n", 100), {"frame unreal", mesh}).warnings,
                ElementsAre(testing::EndsWith("100% would with --level-scale 100")));
    EXPECT_THAT(load(walk_the_l("{},50,{}\n"), {"frame godot", mesh}).warnings,
                ElementsAre(HasSubstr("check that it is the level")));
    EXPECT_EQ(load(walk_the_l("{},1,{}\n"), {mesh}).frame.name, "godot")
        << "of the two frames with Y up, the one that fits";
    EXPECT_EQ(load("x,y,z\n1050,2050,150\n1020,2300,150\n", {level(write("floor.gltf", gltf))}).frame.name, "unreal");
}

TEST_F(Levels, AMapGivesItsFrameAndName) {
    const fs::path map = write("pit.map", entity("worldspawn", box({0, 0, -1}, {4, 4, 0})));
    EXPECT_EQ(load("x,y,z\n16,16,24\n", {level(map)}).levels.at(0).share, 1);
    EXPECT_EQ(sql(out_, "SELECT level, frame, level_id FROM sessions"), "pit|quake|1");
    EXPECT_EQ(load("x,y,z\n16,16,24\n", {level(write("OLD.MAP", read_file(map)))}).frame.name, "quake");
    EXPECT_THAT(refusal("map,x,y\nhub,1,1\ncave,1,1\n", {level(map)}),
                HasSubstr("several levels (cave, hub); say which"));
    EXPECT_EQ(query("map,x,y\nhub,1,1\ncave,1,1\n", "SELECT level_id FROM sessions", {"level cave=" + map.string()}),
              "NULL\n1");
    EXPECT_THAT(refusal("build,x,y\n../a,1,1\n", {level(folder_ / "{build}.map")}),
                HasSubstr("can't stand for {build}"));
}

TEST_F(Levels, AnOverviewGivesAPictureForEachFloor) {
    const std::string overview = level(write("yard.txt", R"(// A comment
"yard" { "pos_x" "-1024" "pos_y" "1024" "scale" "2" // "scale" "9"
 "verticalsections" { "default" { "AltitudeMin" "-50" "AltitudeMax" "500" } "lower" { "AltitudeMin" "-900" "AltitudeMax" "-50" } } })"));
    picture("yard_radar.png");
    const std::string log = "x,y,z\n500,500,0\n500,500,-100\n500,-500,0\n500,500,900\n";
    EXPECT_THAT(refusal(log, {overview}), HasSubstr("its picture yard_lower.png isn't beside it"));
    picture("yard_lower_radar.png");
    EXPECT_EQ(load(log, {overview}).levels.at(0).share, 0.5);
    EXPECT_EQ(sql(out_, "SELECT frame FROM sessions; SELECT x_min, y_min, z_min, x_max, y_max, z_max FROM pictures"),
              "source\n-1024.0|-1024.0|-900.0|1024.0|1024.0|-50.0\n-1024.0|-1024.0|-50.0|1024.0|1024.0|500.0");
}

TEST_F(Levels, APictureIsPlacedByItsBoundsAsTheFrameDrawsIt) {
    const std::string plan = level(picture("plan.bmp"));
    const std::string log = "x,y,z\n7,0,8\n8,0,7\n";
    EXPECT_THAT(refusal(log, {"frame unity", plan}), HasSubstr("--bounds"));
    EXPECT_EQ(load(log, {"frame unity", plan, "bounds 10,10,0,0"}).levels.at(0).share, 1);
    EXPECT_EQ(sql(out_, "SELECT x_min, z_min, x_max, z_max, substr(image, 2, 3) = CAST('PNG' AS BLOB) FROM pictures"),
              "0.0|0.0|10.0|10.0|1");
    EXPECT_EQ(load(log, {"frame godot", plan, "bounds 0,0,10,10"}).levels.at(0).share, 0)
        << "Godot's Z grows down the page";
}

TEST_F(Levels, ALevelCanBeGivenToSessionsAfterwards) {
    load(walk_the_l("{},1,{}\n"), {"frame godot"});
    EXPECT_EQ(add_files({}, {level(write("l.obj", l_shape))}).levels.at(0).share, 1);
    EXPECT_EQ(sql(out_, "SELECT level, level_id FROM sessions"), "l|1");

    fs::remove(out_);
    record_reference_session(out_);
    EXPECT_THAT(error_of([&] { add_files({}, {level(folder_ / "l.obj")}); }),
                HasSubstr("already hold the level that was played"));
}

TEST_F(Levels, AMeshAmongTheLogsIsNotReadAsPositions) {
    EXPECT_THAT(error_of([&] { load_files({write("walk.csv", "x,y\n1,2\n"), write("l.obj", l_shape)}); }),
                testing::EndsWith("l.obj: this is a level, not a log; give it with --level"));
}

TEST_F(Levels, WhatIsNoLevelOrTooLargeIsRefused) {
    const auto fault = [&](const std::string& name, const std::string& text) {
        return refusal("x,y\n1,2\n", {level(write(name, text))});
    };
    EXPECT_THAT(fault("a.glb", "glTF?"), HasSubstr("a.glb: this mesh can't be read"));
    EXPECT_THAT(fault("a.png", "\x89PNG"), HasSubstr("a.png: this picture can't be read"));
    EXPECT_THAT(fault("a.blend", "?"), HasSubstr("a level is a .map, a mesh"));
    EXPECT_THAT(fault("a.txt", "\"a\" { \"pos_x\" \"1\" }"), HasSubstr("has no pos_y"));
    QImage huge(6000, 6000, QImage::Format_Mono);
    huge.fill(0);
    huge.save(QString::fromStdString(folder_ / "huge.png"));
    EXPECT_THAT(refusal("x,y\n1,2\n", {level(folder_ / "huge.png")}), HasSubstr("32 million pixels"));
}

}  // namespace
}  // namespace footfall::test
