#include "game/bots/ground.hpp"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>

#include "game/bots/ground_cells.hpp"

namespace footfall::bots {
namespace {

constexpr int corners_per_area = DT_VERTS_PER_POLYGON;
constexpr int smallest_island_cells = 5;
constexpr float longest_edge_m = 5;
constexpr std::size_t areas_looked_ahead = 24;

/// Recast's up is +Y.
glm::mat3 turn_to_recast(vec3 up) {
    const vec3 x = sim::unit(sim::across(std::abs(up.x) < 0.9F ? vec3(1, 0, 0) : vec3(0, 1, 0), up));
    return glm::transpose(glm::mat3(x, up, glm::cross(x, up)));
}

dtNavMeshCreateParams describe(rcPolyMesh& outline, const rcPolyMeshDetail& detail, const sim::Tuning::Body& body) {
    std::fill_n(outline.flags, outline.npolys, 1);  // Detour passes over an area with no flags.
    dtNavMeshCreateParams params{};
    params.verts = outline.verts;
    params.vertCount = outline.nverts;
    params.polys = outline.polys;
    params.polyFlags = outline.flags;
    params.polyAreas = outline.areas;
    params.polyCount = outline.npolys;
    params.nvp = outline.nvp;
    params.detailMeshes = detail.meshes;
    params.detailVerts = detail.verts;
    params.detailVertsCount = detail.nverts;
    params.detailTris = detail.tris;
    params.detailTriCount = detail.ntris;
    rcVcopy(params.bmin, outline.bmin);
    rcVcopy(params.bmax, outline.bmax);
    params.walkableHeight = body.height_m;
    params.walkableRadius = body.radius_m;
    params.walkableClimb = body.step_height_m;
    params.cs = outline.cs;
    params.ch = outline.ch;
    params.buildBvTree = true;
    return params;
}

}  // namespace

void Ground::Free::operator()(dtNavMesh* mesh) const { dtFreeNavMesh(mesh); }
void Ground::Free::operator()(dtNavMeshQuery* query) const { dtFreeNavMeshQuery(query); }

Ground::Ground(const sim::Arena& arena, const Stance& stance, std::span<const Gate> gates, std::size_t index,
               std::vector<Area>& areas)
    : stance_(stance), to_recast_(turn_to_recast(stance.up)), first_area_(static_cast<AreaId>(areas.size())) {
    const auto require = [&](bool done) {
        if (!done) throw session::FileError(arena.blockout.map.path, "the ground is too large or intricate for bots");
    };
    rcContext context(false);
    rcCompactHeightfield cells;
    find_ground_cells(arena, stance, gates, to_recast_, cells);
    rcContourSet contours;
    rcPolyMesh outline;
    require(rcBuildDistanceField(&context, cells) && rcBuildRegions(&context, cells, 0, smallest_island_cells, 400) &&
            rcBuildContours(&context, cells, 1.1F, static_cast<int>(longest_edge_m / cells.cs), contours));
    if (contours.nconts == 0) return;
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> detail(rcAllocPolyMeshDetail(),
                                                                                rcFreePolyMeshDetail);
    require(rcBuildPolyMesh(&context, contours, corners_per_area, outline) &&
            rcBuildPolyMeshDetail(&context, outline, cells, 1, 0.2F, *detail));
    if (outline.npolys == 0) return;

    dtNavMeshCreateParams params = describe(outline, *detail, arena.tuning.body);
    unsigned char* data = nullptr;
    int size = 0;
    mesh_.reset(dtAllocNavMesh());
    query_.reset(dtAllocNavMeshQuery());
    require(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh_->init(data, size, DT_TILE_FREE_DATA)) &&
            dtStatusSucceed(query_->init(mesh_.get(), 16)));
    first_reference_ = mesh_->getPolyRefBase(mesh_->getTileAt(0, 0, 0));
    list_areas(index, areas);
}

void Ground::list_areas(std::size_t index, std::vector<Area>& areas) const {
    const dtMeshTile& tile = *mesh_->getTileAt(0, 0, 0);
    for (const dtPoly& poly : std::span(tile.polys, static_cast<std::size_t>(tile.header->polyCount))) {
        const unsigned char kind = poly.getArea();
        Area area{.ground = index, .low = kind == footing::low, .water = kind == footing::water};
        if (kind >= footing::first_gate && kind != footing::plain) area.gate = kind - footing::first_gate;
        const auto corner = [&](int i) {
            return from_recast(&tile.verts[std::size_t{3} * poly.verts[i % poly.vertCount]]);
        };
        for (int i = 0; i < poly.vertCount; ++i) {
            area.centre += corner(i) / static_cast<float>(poly.vertCount);
            area.edges.push_back({corner(i), corner(i + 1),
                                  poly.neis[i] == 0 ? std::nullopt : std::optional(first_area_ + poly.neis[i] - 1)});
        }
        areas.push_back(std::move(area));
    }
}

std::optional<Place> Ground::nearest(vec3 point, float across_m, float along_m) const {
    if (!mesh_) return {};
    const vec3 centre = to_recast_ * point;
    const vec3 reach(across_m, along_m, across_m);
    const dtQueryFilter any;
    dtPolyRef found = 0;
    vec3 on{};
    query_->findNearestPoly(&centre.x, &reach.x, &any, &found, &on.x);
    // Detour's box picks the areas by their bounds, which on a long slope reach far beyond it.
    if (found == 0 || std::abs(on.y - centre.y) > along_m || std::hypot(on.x - centre.x, on.z - centre.z) > across_m)
        return {};
    return Place{area_of(found), from_recast(&on.x)};
}

Place Ground::walk(const Place& from, vec3 motion) const {
    const vec3 start = to_recast_ * from.point;
    const vec3 end = to_recast_ * (from.point + motion);
    const dtQueryFilter any;
    std::array<dtPolyRef, areas_looked_ahead> passed{};
    int count = 0;
    float share = 0;
    vec3 normal{};
    query_->raycast(reference(from.area), &start.x, &end.x, &any, &share, &normal.x, passed.data(), &count,
                    passed.size());
    if (count == 0) return from;
    const dtPolyRef last = passed[static_cast<std::size_t>(count - 1)];
    const vec3 reached = glm::mix(start, end, std::min(share * 0.98F, 1.0F));
    vec3 on{};
    query_->closestPointOnPoly(last, &reached.x, &on.x, nullptr);
    return {area_of(last), from_recast(&on.x)};
}

std::array<vec3, 2> Ground::corners(vec3 from, std::span<const AreaId> corridor, vec3 to) const {
    std::array<dtPolyRef, areas_looked_ahead> path{};
    const std::size_t length = std::min(corridor.size(), path.size());
    std::ranges::transform(corridor.first(length), path.begin(), [&](AreaId area) { return reference(area); });
    const vec3 start = to_recast_ * from;
    const vec3 end = to_recast_ * to;
    constexpr int most = 4;
    std::array<vec3, most> points{};
    int count = 0;
    query_->findStraightPath(&start.x, &end.x, path.data(), static_cast<int>(length), &points[0].x, nullptr, nullptr,
                             &count, most);
    if (count < 2) return {to, to};
    // The first point is the start, and a corner underfoot is as good as passed.
    const auto last = static_cast<std::size_t>(count - 1);
    const std::size_t next = std::hypot(points[1].x - start.x, points[1].z - start.z) < 0.15F ? 2 : 1;
    return {from_recast(&points[std::min(next, last)].x), from_recast(&points[std::min(next + 1, last)].x)};
}

std::vector<std::array<vec3, 3>> Ground::triangles(AreaId area) const {
    const dtMeshTile& tile = *mesh_->getTileAt(0, 0, 0);
    const dtPoly& poly = tile.polys[area - first_area_];
    const dtPolyDetail& detail = tile.detailMeshes[area - first_area_];
    std::vector<std::array<vec3, 3>> triangles(detail.triCount);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::size_t index = tile.detailTris[(detail.triBase + i) * 4 + corner];
            triangles[i][corner] =
                from_recast(index < poly.vertCount ? &tile.verts[std::size_t{3} * poly.verts[index]]
                                                   : &tile.detailVerts[3 * (detail.vertBase + index - poly.vertCount)]);
        }
    }
    return triangles;
}

}  // namespace footfall::bots
