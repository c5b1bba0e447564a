#include "analyzer/import/levels/level_file.hpp"

#include <QFile>
#include <algorithm>

#include "analyzer/import/levels/mesh.hpp"
#include "analyzer/import/levels/overview.hpp"
#include "analyzer/import/levels/picture.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/map/stored_level.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using Form = LevelFile::Form;
using session::FileError;

/// A picture that says nothing of heights shows them all.
constexpr double any_height = 1e9;

std::optional<Form> form_of(const fs::path& file) {
    const std::string ending = ending_of(file);
    if (ending == ".map") return Form::map;
    if (ending == ".obj") return Form::mesh;
    if (among(ending, ".gltf .glb .fbx")) return Form::scene;
    if (among(ending, ".png .jpg .jpeg .bmp .gif .webp .tga .tif .tiff")) return Form::picture;
    QFile text(qt_path(file));
    if (ending != ".txt" || !text.open(QIODevice::ReadOnly)) return {};
    // Without its zeros, UTF-16 is near enough.
    const QByteArray start = text.read(4096).replace('\0', "").toLower();
    const bool is_overview = start.contains("\"pos_x\"") && start.contains("\"scale\"") && !start.contains("\":");
    return is_overview ? std::optional(Form::overview) : std::nullopt;
}

Adjustment mesh_to_game(const session::Frame& frame) {
    // Unity's importers and exporters mirror X, and Unreal's swap Y and Z.
    if (frame.up_axis == 1) return {.flipped = {!frame.grows_down, false, false}};
    if (frame.name.starts_with("2d")) return {.flipped = {false, frame.grows_down, false}};
    return {.from = {0, 2, 1}, .flipped = {false, !frame.grows_down, false}};
}

Adjustment map_to_game(const session::Frame& frame) {
    const double scale = session::quake_frame.metres_per_unit / frame.metres_per_unit;
    // As func_godot and Qodot lay a map, and its mirror image for Unity.
    if (frame.up_axis == 1) return {.from = {1, 2, 0}, .flipped = {!frame.grows_down, false, false}, .scale = scale};
    return frame.name == "unreal" ? Adjustment{.flipped = {false, true, false}, .scale = scale} : Adjustment{};
}

template <class Number>
void move(std::array<Number, 3>& place, const Adjustment& adjustment) {
    const std::array<Number, 3> before = place;
    for (std::size_t axis = 0; axis < 3; ++axis)
        place[axis] = static_cast<Number>(static_cast<double>(before[adjustment.from[axis]]) * adjustment.factor(axis));
}

void move_box(auto& box, const Adjustment& adjustment) {
    move(box.min, adjustment);
    move(box.max, adjustment);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (box.min[axis] > box.max[axis]) std::swap(box.min[axis], box.max[axis]);
    }
}

bool mirrors(const Adjustment& adjustment) {
    const bool swaps = (adjustment.from[0] + 1) % 3 != adjustment.from[1];
    return swaps != (std::ranges::count(adjustment.flipped, true) % 2 == 1);
}

}  // namespace

std::string LevelFile::contents() const {
    if (form == Form::picture) return "a picture";
    if (form == Form::overview) return study::counted(std::ssize(level.pictures), "floor");
    return study::counted(std::ssize(level.triangles), "triangle");
}

bool is_level_file(const fs::path& file) { return form_of(file).has_value(); }

LevelFile read_level_file(const fs::path& file) {
    session::require_content(file);
    // An overview that lacks its keys gets a better message from its own reader.
    const auto form = ending_of(file) == ".txt" ? Form::overview : form_of(file);
    if (!form) {
        throw FileError(file,
                        "a level is a .map, a mesh (.gltf, .glb, .obj or .fbx), a Source overview (.txt) or a picture "
                        "(.png or .jpg)");
    }
    LevelFile read{.path = file, .form = *form, .name = session::to_utf8(file.stem())};
    if (form == Form::map) {
        const map::Blockout blockout = map::make_blockout(map::read_map(file));
        read.name = map::level_name(blockout.map);
        read.level = map::stored_level(blockout);
        read.warnings = blockout.warnings;
    } else if (form == Form::overview) {
        read.level.pictures = read_overview(file);
    } else if (form == Form::picture) {
        read.level.pictures.push_back({.image = read_picture(file)});
    } else {
        read.level = read_mesh(file);
    }
    return read;
}

session::Level in_frame(const LevelFile& file, const session::Frame& frame, const std::optional<Bounds>& bounds) {
    if (file.form == Form::map) return adjusted(file.level, map_to_game(frame), frame);
    if (file.form == Form::mesh || file.form == Form::scene) {
        Adjustment adjustment = mesh_to_game(frame);
        if (file.form == Form::scene) adjustment.scale = 1 / frame.metres_per_unit;
        return adjusted(file.level, adjustment, frame);
    }
    session::Level level = file.level;
    for (session::Picture& picture : level.pictures) {
        if (file.form == Form::overview) {
            if (frame.grows_down) picture.image = mirrored(picture.image, false, true);
        } else if (bounds) {
            picture.min = {(*bounds)[0], (*bounds)[1], -any_height};
            picture.max = {(*bounds)[2], (*bounds)[3], any_height};
        } else {
            throw FileError(file.path,
                            "a picture doesn't say where it lies; give two opposite corners with --bounds X,Y,X,Y, or "
                            "match two points in the analyzer");
        }
        move_box(picture, {.from = {0, frame.second_axis(), frame.up_axis}});
    }
    return level;
}

session::Level adjusted(session::Level level, const Adjustment& adjustment, const session::Frame& frame) {
    if (adjustment == Adjustment{}) return level;
    for (session::Vertex& vertex : level.vertices) move(vertex, adjustment);
    for (session::Marker& marker : level.markers) move(marker.place, adjustment);
    for (session::Zone& zone : level.zones) move_box(zone, adjustment);
    if (mirrors(adjustment)) {
        for (session::Triangle& triangle : level.triangles) std::swap(triangle[1], triangle[2]);
    }
    for (session::Picture& picture : level.pictures) {
        move_box(picture, adjustment);
        picture.min[frame.up_axis] = std::max(picture.min[frame.up_axis], -any_height);
        picture.max[frame.up_axis] = std::min(picture.max[frame.up_axis], any_height);
        picture.image = mirrored(picture.image, adjustment.flipped[0], adjustment.flipped[frame.second_axis()]);
    }
    return level;
}

}  // namespace footfall::import
