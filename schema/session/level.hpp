#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "schema/session/frame.hpp"

namespace footfall::session {

/// What a triangle is to a player. The numbers are stored in files. `reachable` triangles are not geometry: they lie
/// on the ground that a player can get to.
enum class Surface : std::uint8_t { solid = 0, sky = 1, hazard = 2, water = 3, reachable = 4 };
inline constexpr Surface last_surface = Surface::reachable;

using Vertex = std::array<float, 3>;

/// Indices of three vertices a, b, c, ordered so that (b - a) x (c - a) points out of the solid.
using Triangle = std::array<std::uint32_t, 3>;

struct Marker {
    std::string kind;
    std::string name;
    Point place{};
    bool operator==(const Marker&) const = default;
};

struct Zone {
    std::string name;
    Point min{};
    Point max{};
    bool operator==(const Zone&) const = default;
};

/// A PNG or JPEG top-down, drawn the way the frame draws one, and the box of the world that it shows.
struct Picture {
    std::vector<std::uint8_t> image;
    Point min{};
    Point max{};
    bool operator==(const Picture&) const = default;
};

/// A level as it was played, in the game's own coordinates.
struct Level {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<Surface> surfaces;  ///< One for each triangle.
    std::vector<Marker> markers;
    std::vector<Zone> zones;
    std::vector<Picture> pictures;
    bool operator==(const Level&) const = default;
};

inline constexpr std::size_t max_level_triangles = 10'000'000;
inline constexpr std::size_t max_picture_bytes = 64U << 20U;

/// Sixteen hex digits that are equal for equal levels.
std::string level_hash(const Level& level);

/// What is wrong with a level (a bad index, a NaN, a box inside out), or null.
const char* level_fault(const Level& level);

}  // namespace footfall::session
