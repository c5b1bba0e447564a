#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// A Quake `.map` as it is written: entities, made of brushes, made of planes. Lengths are map units.
namespace footfall::map {

inline constexpr std::size_t max_map_bytes = 64U << 20U;
inline constexpr std::size_t max_entities = 65'536;
inline constexpr std::size_t max_brush_faces = 256;
inline constexpr std::size_t max_patch_side = 65;
inline constexpr double max_coordinate = 500'000;

/// The points p with `dot(normal, p) == distance`. The normal has length 1 and points out of the brush.
struct Plane {
    glm::dvec3 normal{};
    double distance = 0;
};

struct Face {
    Plane plane;
    std::string texture;             ///< In lower case.
    std::uint32_t content_bits = 0;  ///< Quake 2 and 3 only.
};

struct Brush {
    std::size_t line = 0;
    std::vector<Face> faces;
};

/// Quake 3's curved surface: a grid of control points, odd in both directions, row by row.
struct Patch {
    std::string texture;
    std::size_t columns = 0;
    std::vector<glm::dvec3> controls;
};

struct Entity {
    std::size_t line = 0;
    std::map<std::string, std::string, std::less<>> properties;
    std::vector<Brush> brushes;
    std::vector<Patch> patches;

    /// Empty when the key is missing.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] std::string_view classname() const { return text("classname"); }
};

struct MapFile {
    std::filesystem::path path;
    std::vector<Entity> entities;
    bool made_for_footfall = false;  ///< It begins with the comment that TrenchBroom writes for our game.
};

/// Reads Standard, Valve 220, Quake 2 and Quake 3 maps. Throws `FileError`, with the line, if it is broken.
MapFile read_map(const std::filesystem::path& path);

/// The world's `level` key, which lets several files be builds of one level, or else the file's name.
std::string level_name(const MapFile& map);

/// `path` only names the text in errors.
MapFile parse_map(std::string_view text, const std::filesystem::path& path);

/// An entity's key as a number, or as three. Both throw `FileError` if it is there and is anything else.
double number_of(const MapFile& map, const Entity& entity, std::string_view key, double missing);
glm::dvec3 vector_of(const MapFile& map, const Entity& entity, std::string_view key);

}  // namespace footfall::map
