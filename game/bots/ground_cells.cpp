#include "game/bots/ground_cells.hpp"

#include <algorithm>
#include <deque>

namespace footfall::bots {
namespace {

/// Wider levels get coarser cells, so that time and memory stay bounded.
constexpr float most_columns = 2'000'000;
constexpr float finest_rise_m = 1.0F / 16;

int cells_in(float length_m, float cell_m) { return static_cast<int>(std::floor(length_m / cell_m + 1e-3F)); }

class CellFinder {
public:
    CellFinder(const sim::Arena& arena, const Stance& stance, const glm::mat3& to_recast, rcCompactHeightfield& cells)
        : arena_(arena), body_(arena.tuning.body), stance_(stance), to_recast_(to_recast), cells_(cells) {}

    void find(std::span<const Gate> gates) {
        rasterise(gates);
        const float least_height_m = arena_.tuning.crouch.on ? body_.crouched_height_m : body_.height_m;
        const int height = static_cast<int>(std::ceil(least_height_m / field_.ch)) - 1;
        const int step = cells_in(body_.step_height_m, field_.ch);
        rcFilterLowHangingWalkableObstacles(&context_, step, field_);
        rcFilterWalkableLowHeightSpans(&context_, height, field_);
        if (!rcBuildCompactHeightfield(&context_, height, step, field_, cells_)) throw std::bad_alloc();
        keep_off_walls();
        keep_off_ledges();
        mark_footing(gates);
    }

private:
    [[nodiscard]] sim::Bounds in_recast(const sim::Bounds& box) const {
        const vec3 half = (box.max - box.min) / 2.0F;
        const vec3 centre = to_recast_ * box.centre();
        return sim::Bounds{centre, centre}.grown(glm::abs(to_recast_[0]) * half.x + glm::abs(to_recast_[1]) * half.y +
                                                 glm::abs(to_recast_[2]) * half.z);
    }

    /// Where each platform that counts as a wall rests. Those that get out of the way, or are ridden, have nothing.
    [[nodiscard]] std::map<sim::EntityId, std::optional<vec3>> rests(std::span<const Gate> gates) const {
        std::map<sim::EntityId, std::optional<vec3>> rests;
        for (const sim::Route& route : arena_.layout.routes) {
            const bool moves = route.starts == sim::Route::Starts::when_approached || can_be_ridden(arena_, route) ||
                               std::ranges::count(gates, &route, &Gate::route) > 0;
            rests[route.entity] = moves ? std::nullopt : std::optional(route.stops.front().offset);
        }
        return rests;
    }

    void rasterise(std::span<const Gate> gates) {
        const sim::Bounds box = in_recast(arena_.layout.alive_within);
        const vec3 size = box.max - box.min;
        const float cell_m = std::max(body_.radius_m / 4, std::sqrt(size.x * size.z / most_columns));
        const float rise_m = std::max(finest_rise_m, size.y / RC_SPAN_MAX_HEIGHT);
        // Off the map's grid, so that no face lies exactly between two cells.
        const vec3 corner = glm::floor(box.min) - vec3(cell_m / 2, rise_m * 0.9F, cell_m / 2);
        if (!rcCreateHeightfield(&context_, field_, cells_in(box.max.x - corner.x, cell_m) + 1,
                                 cells_in(box.max.z - corner.z, cell_m) + 1, &corner.x, &box.max.x, cell_m, rise_m))
            throw std::bad_alloc();
        const auto platforms = rests(gates);
        for (const map::Block& block : arena_.blockout.blocks) {
            const auto platform = platforms.find(block.entity);
            const std::optional<vec3> offset = platform == platforms.end() ? vec3() : platform->second;
            if (offset && sim::stops_bodies(arena_.blockout, block)) rasterise(block, *offset);
        }
    }

    void rasterise(const map::Block& block, vec3 offset) {
        for (const map::Polygon& polygon : block.polygons) {
            const float rise = glm::dot(vec3(polygon.plane.normal), stance_.up);
            const bool walkable =
                (block.convex ? rise : std::abs(rise)) >= std::cos(glm::radians(body_.steepest_slope_deg)) &&
                block.contents != map::Contents::sky;
            const auto corner = [&](std::size_t i) { return to_recast_ * (sim::metres(polygon.corners[i]) + offset); };
            for (std::size_t i = 2; i < polygon.corners.size(); ++i) {
                const std::array corners{corner(0), corner(i - 1), corner(i)};
                if (!rcRasterizeTriangle(&context_, &corners[0].x, &corners[1].x, &corners[2].x,
                                         walkable ? footing::plain : RC_NULL_AREA, field_, 2))
                    throw std::bad_alloc();
            }
        }
    }

    struct Cell {
        int x;
        int z;
        unsigned span;
    };

    void for_each_cell(const sim::Bounds& box, const auto& visit) const {
        const auto first = [&](int axis) {
            return std::max(cells_in(box.min[axis] - cells_.bmin[axis], cells_.cs), 0);
        };
        const auto last = [&](int axis, int count) {
            return std::min(cells_in(box.max[axis] - cells_.bmin[axis], cells_.cs), count - 1);
        };
        for (int z = first(2), last_z = last(2, cells_.height); z <= last_z; ++z) {
            for (int x = first(0), last_x = last(0, cells_.width); x <= last_x; ++x) {
                const rcCompactCell& column = cells_.cells[x + z * cells_.width];
                for (unsigned span = column.index; span < unsigned{column.index} + column.count; ++span)
                    visit(Cell{x, z, span});
            }
        }
    }

    [[nodiscard]] std::optional<Cell> beside(const Cell& cell, int side) const {
        const int layer = rcGetCon(cells_.spans[cell.span], side);
        if (layer == RC_NOT_CONNECTED) return {};
        const int x = cell.x + rcGetDirOffsetX(side);
        const int z = cell.z + rcGetDirOffsetY(side);
        return Cell{x, z, cells_.cells[x + z * cells_.width].index + static_cast<unsigned>(layer)};
    }

    [[nodiscard]] bool wall_beside(const Cell& cell, int side) const {
        const int x = cell.x + rcGetDirOffsetX(side);
        const int z = cell.z + rcGetDirOffsetY(side);
        if (x < 0 || z < 0 || x >= field_.width || z >= field_.height) return false;
        const int floor = cells_.spans[cell.span].y;
        for (const rcSpan* solid = field_.spans[x + z * field_.width]; solid != nullptr; solid = solid->next) {
            if (solid->smax > floor + cells_.walkableClimb && solid->smin < floor + cells_.walkableHeight) return true;
        }
        return false;
    }

    /// Recast's own erosion takes the body's radius off ledges as well as walls, which loses the pillars and beams
    /// that a player can stand on. Distances here are in halves of a cell: 2 to a side, and 3 to a corner.
    void keep_off_walls() {
        const int off_walls = std::max(cells_in(2 * body_.radius_m, cells_.cs) - 2, 1);
        std::vector<int> too_near(static_cast<std::size_t>(cells_.spanCount));
        std::deque<Cell> spreading;
        const auto claim = [&](const std::optional<Cell>& cell, int by) {
            if (!cell || by <= too_near[cell->span]) return;
            too_near[cell->span] = by;
            cells_.areas[cell->span] = RC_NULL_AREA;
            spreading.push_back(*cell);
        };
        for_each_cell(in_recast(arena_.layout.alive_within), [&](const Cell& cell) {
            for (int side = 0; side < 4; ++side) {
                if (!beside(cell, side) && wall_beside(cell, side)) claim(cell, off_walls);
            }
        });
        for (; !spreading.empty(); spreading.pop_front()) {
            const Cell cell = spreading.front();
            for (int side = 0; side < 4; ++side) {
                const auto next = beside(cell, side);
                claim(next, too_near[cell.span] - 2);
                if (next) claim(beside(*next, (side + 1) % 4), too_near[cell.span] - 3);
            }
        }
    }

    /// By one cell, where there is room to.
    void keep_off_ledges() {
        const auto room_behind = [&](std::optional<Cell> cell, int side) {
            for (int back = 0; back < 3 && cell; ++back) {
                cell = beside(*cell, (side + 2) % 4);
                if (cell && cells_.areas[cell->span] == RC_NULL_AREA) return false;
            }
            return cell.has_value();
        };
        std::vector<unsigned> brinks;
        for_each_cell(in_recast(arena_.layout.alive_within), [&](const Cell& cell) {
            for (int side = 0; side < 4; ++side) {
                if (!beside(cell, side) && room_behind(cell, side)) brinks.push_back(cell.span);
            }
        });
        for (const unsigned span : brinks) cells_.areas[span] = RC_NULL_AREA;
    }

    [[nodiscard]] sim::Capsule body_on(const Cell& cell) const {
        const vec3 place((static_cast<float>(cell.x) + 0.5F) * cells_.cs,
                         static_cast<float>(cells_.spans[cell.span].y) * cells_.ch,
                         (static_cast<float>(cell.z) + 0.5F) * cells_.cs);
        return {(place + vec3(cells_.bmin[0], cells_.bmin[1], cells_.bmin[2])) * to_recast_, stance_.up, body_.radius_m,
                body_.height_m};
    }

    void mark(const sim::Bounds& near, unsigned char area, const auto& applies) {
        for_each_cell(in_recast(near.grown(vec3(2 * body_.radius_m))), [&](const Cell& cell) {
            if (cells_.areas[cell.span] != RC_NULL_AREA && applies(body_on(cell))) cells_.areas[cell.span] = area;
        });
    }

    void mark_touching(const sim::Volume& volume, unsigned char area) {
        const vec3 margin = (1.0F - glm::abs(stance_.up)) * 0.2F;
        mark(volume.bounds, area,
             [&](const sim::Capsule& body) { return volume.touches(body.bounds().grown(margin)); });
    }

    void mark_footing(std::span<const Gate> gates) {
        for (int span = 0; span < cells_.spanCount; ++span) {
            if (cells_.areas[span] != RC_NULL_AREA &&
                static_cast<float>(cells_.spans[span].h + 1) * cells_.ch < body_.height_m)
                cells_.areas[span] = footing::low;
        }
        for (std::size_t gate = 0; gate < gates.size(); ++gate) {
            const std::size_t area = footing::first_gate + gate;
            const sim::Bounds shut = gates[gate].shut().grown(vec3(0, 0, -body_.step_height_m));
            mark_touching({.bounds = shut}, area < footing::plain ? static_cast<unsigned char>(area) : RC_NULL_AREA);
        }
        for (const sim::Volume& volume : arena_.layout.volumes) mark_volume(volume);
        if (stance_.zones_only) mark_other_stances(arena_.layout.alive_within);
        for (const sim::Volume& thrower : throwers_of(arena_, stance_)) mark_touching(thrower, RC_NULL_AREA);
        for (const sim::Route& route : arena_.layout.routes) {
            if (!can_be_ridden(arena_, route)) continue;
            for (const sim::Route::Stop& stop : route.stops) {
                const sim::Bounds top = route.bounds.moved(stop.offset);
                mark(top, RC_NULL_AREA, [&](const sim::Capsule& body) {
                    return top.grown(vec3(0, 0, 0.2F)).touches({body.feet, body.feet + body.up * body.height_m});
                });
            }
        }
    }

    void mark_volume(const sim::Volume& volume) {
        if (std::holds_alternative<sim::effect::Gravity>(volume.effect)) mark_other_stances(volume.bounds);
        if (std::holds_alternative<sim::effect::Hurt>(volume.effect)) mark_touching(volume, RC_NULL_AREA);
        const auto* liquid = std::get_if<sim::effect::Liquid>(&volume.effect);
        if (liquid == nullptr) return;
        if (liquid->damage_per_s > 0) {
            mark(volume.bounds, RC_NULL_AREA, [&](const sim::Capsule& body) {
                return volume.touches(sim::Bounds{body.feet, body.centre()}
                                          .joined({body.centre(), body.feet})
                                          .grown((1.0F - glm::abs(body.up)) * 0.2F));
            });
        } else {
            mark(volume.bounds, footing::water,
                 [&](const sim::Capsule& body) { return volume.contains(body.centre()); });
        }
    }

    void mark_other_stances(const sim::Bounds& near) {
        mark(near, RC_NULL_AREA, [&](const sim::Capsule& body) { return !holds_at(stance_, arena_, body.centre()); });
    }

    const sim::Arena& arena_;
    const sim::Tuning::Body& body_;
    const Stance& stance_;
    glm::mat3 to_recast_;
    rcContext context_{false};
    rcHeightfield field_;
    rcCompactHeightfield& cells_;
};

}  // namespace

void find_ground_cells(const sim::Arena& arena, const Stance& stance, std::span<const Gate> gates,
                       const glm::mat3& to_recast, rcCompactHeightfield& cells) {
    CellFinder(arena, stance, to_recast, cells).find(gates);
}

}  // namespace footfall::bots
