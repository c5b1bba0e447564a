#pragma once

#include <glm/mat3x3.hpp>
#include <memory>
#include <span>

#include "game/bots/obstacles.hpp"

// NOLINTBEGIN(readability-identifier-naming): Detour's names
class dtNavMesh;
class dtNavMeshQuery;
// NOLINTEND(readability-identifier-naming)

namespace footfall::bots {

/// An index into `Atlas::areas`.
using AreaId = std::uint32_t;

/// A convex piece of ground.
struct Area {
    struct Edge {
        vec3 from{};
        vec3 to{};
        std::optional<AreaId> beyond;
    };

    std::size_t ground = 0;  ///< An index into `Atlas::grounds`.
    vec3 centre{};
    std::vector<Edge> edges;
    bool low = false;
    bool water = false;
    std::optional<std::size_t> gate;  ///< An index into `Atlas::gates`.
    std::vector<std::size_t> links;   ///< Those that start here.
    bool reachable = false;           ///< From a spawn.
    bool dead_end = false;            ///< No way leads on from here, to the goal or back to a spawn.
    float traffic = 0;                ///< The share of the quickest ways between spawns and landmarks that cross it.
};

/// A point on the ground.
struct Place {
    AreaId area = 0;
    vec3 point{};
};

/// The walkable ground for one stance, as a Detour mesh. Any thread may ask it anything.
class Ground {
public:
    /// Adds its areas to `areas`, as those of ground number `index`.
    Ground(const sim::Arena& arena, const Stance& stance, std::span<const Gate> gates, std::size_t index,
           std::vector<Area>& areas);

    [[nodiscard]] const Stance& stance() const { return stance_; }

    /// The nearest ground within these distances, across and along up.
    [[nodiscard]] std::optional<Place> nearest(vec3 point, float across_m, float along_m) const;

    /// How far a straight walk goes before the ground ends.
    [[nodiscard]] Place walk(const Place& from, vec3 motion) const;

    /// The next two corners of the shortest way through adjoining areas. The second is the first at the end.
    [[nodiscard]] std::array<vec3, 2> corners(vec3 from, std::span<const AreaId> corridor, vec3 to) const;

    /// Triangles that follow the ground's height.
    [[nodiscard]] std::vector<std::array<vec3, 3>> triangles(AreaId area) const;

private:
    struct Free {
        void operator()(dtNavMesh* mesh) const;
        void operator()(dtNavMeshQuery* query) const;
    };

    [[nodiscard]] vec3 from_recast(const float* point) const { return vec3(point[0], point[1], point[2]) * to_recast_; }
    [[nodiscard]] unsigned reference(AreaId area) const { return first_reference_ + (area - first_area_); }
    [[nodiscard]] AreaId area_of(unsigned reference) const { return first_area_ + (reference - first_reference_); }
    void list_areas(std::size_t index, std::vector<Area>& areas) const;

    Stance stance_;
    glm::mat3 to_recast_;
    AreaId first_area_;
    unsigned first_reference_ = 0;
    std::unique_ptr<dtNavMesh, Free> mesh_;  ///< Null if there is no ground.
    std::unique_ptr<dtNavMeshQuery, Free> query_;
};

}  // namespace footfall::bots
