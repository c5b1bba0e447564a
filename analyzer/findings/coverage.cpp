// Where people don't go.
#include <fmt/core.h>

#include "analyzer/findings/detectors.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

constexpr std::int64_t least_testers = 3;
/// Ground this many footprints from anyone's way was out of their reach, whether or not they saw it.
constexpr int reach_cells = 3;
constexpr double least_area_m2 = 30;

/// A metre, unless the level is so large that its plan is coarser.
double patch_size_m(const maps::Plan& plan) { return std::max(1.0, plan.space.lattice.cell_m); }

/// Walkable ground, a patch at a time.
std::map<CellId, Spot> ground_of(const maps::Plan& plan, double patch_m) {
    std::map<CellId, Spot> ground;
    if (!plan.has_geometry()) return ground;
    const maps::Lattice patches = maps::Lattice::covering(plan.bounds.from_above(), patch_m);
    for (std::size_t patch = 0; patch < patches.cells(); ++patch) {
        const Spot middle = patches.middle_of(patch);
        const auto cell = plan.space.lattice.cell_at(middle);
        for (const maps::Gap& gap : cell ? plan.space.in(*cell) : std::span<const maps::Gap>()) {
            if (gap.walkable)
                ground.emplace(cell_of({middle.x, middle.y, gap.floor_m}, patch_m),
                               Spot{middle.x, middle.y, gap.floor_m});
        }
    }
    return ground;
}

bool anyone_near(const Spot& spot, const Clues& clues) {
    constexpr double step_m = Clues::footprint_m;
    for (int reach = 0; reach <= reach_cells; ++reach) {
        for (int dx = -reach; dx <= reach; ++dx) {
            for (int dy = -reach; dy <= reach; dy += std::abs(dx) == reach ? 1 : 2 * reach) {
                const auto came = [&](double up_m) {
                    return clues.footprints.contains(
                        cell_of({spot.x + dx * step_m, spot.y + dy * step_m, spot.height + up_m}, step_m));
                };
                if (came(0) || came(1) || came(-1)) return true;
            }
        }
    }
    return false;
}

/// Takes out of `ground` the patches that are joined to its first.
std::vector<Incident> take_piece(std::map<CellId, Spot>& ground, double patch_m) {
    std::vector<Incident> piece{{.spot = ground.extract(ground.begin()).mapped()}};
    for (std::size_t next = 0; next < piece.size(); ++next) {
        for_each_cell_near(Spot(piece[next].spot), patch_m, [&](CellId cell) {
            if (const auto node = ground.extract(cell)) piece.push_back({.spot = node.mapped()});
        });
    }
    return piece;
}

/// Also takes the ground of those zones out of `ground`.
void add_zones(const Case& at, std::map<CellId, Spot>& ground, Detection& found) {
    const maps::Plan& plan = at.play.plan();
    for (const auto& [name, testers] : at.clues.zone_testers) {
        const std::int64_t came = std::ssize(testers);
        if (4 * came > at.play.testers()) continue;
        std::vector<Incident> own;
        study::Box all;
        for (const session::Zone& zone : plan.level->zones) {
            if (zone.name != name) continue;
            study::Box box = study::box_of(zone, plan.frame);
            all.include(box.min);
            all.include(box.max);
            box.min.height -= 0.5;
            std::erase_if(ground, [&](const auto& patch) {
                if (box.contains(patch.second)) own.push_back({.spot = patch.second});
                return box.contains(patch.second);
            });
        }
        // Nobody is meant to visit a zone that only names a pit.
        if (own.empty() && plan.has_geometry()) continue;
        const Spot spot = own.empty() ? study::between(all.min, all.max, 0.5) : middle_of(own);
        if (!at.play.counts(spot)) continue;
        Finding& finding =
            found.findings.emplace_back(at.play.finding(Kind::unvisited, spot, at.play.testers() - came));
        finding.subject = name;
        finding.place = {name, "at " + name};
        finding.radius_m = std::min(all.from_above().longer_side() / 2, 30.0);
        finding.severity = 0.2;
        finding.summary = fmt::format("{} never went into {}.", finding.evidence(), name);
    }
}

}  // namespace

Detection find_unvisited(const Case& at) {
    const maps::Plan& plan = at.play.plan();
    if (!plan.has_geometry() && plan.level->zones.empty())
        return {.lack = "the level's geometry and zones aren't known"};
    if (at.clues.footprints.empty()) return {.lack = "there are no positions"};
    if (at.play.testers() < least_testers) return {.lack = "it takes three testers to tell"};
    Detection found;
    const double patch_m = patch_size_m(plan);
    std::map<CellId, Spot> ground = ground_of(plan, patch_m);
    const auto all_patches = static_cast<double>(ground.size());
    add_zones(at, ground, found);
    std::erase_if(ground, [&](const auto& patch) { return anyone_near(patch.second, at.clues); });
    while (!ground.empty()) {
        const std::vector<Incident> piece = take_piece(ground, patch_m);
        const double area_m2 = static_cast<double>(piece.size()) * patch_m * patch_m;
        if (area_m2 < least_area_m2 || !at.play.counts(middle_of(piece))) continue;
        Finding& finding =
            found.findings.emplace_back(at.play.finding(Kind::unvisited, middle_of(piece), at.play.testers()));
        finding.radius_m = std::sqrt(area_m2) / 2 + 1;
        // Every level has a corner that nobody needs.
        finding.weight = std::clamp(10 * static_cast<double>(piece.size()) / all_patches, 0.2, 1.0);
        finding.severity = 0;
        finding.summary =
            fmt::format("None of the {} went near {} m² of ground {}.", study::counted(at.play.testers(), "tester"),
                        study::short_number(area_m2), finding.place.phrase);
    }
    return found;
}

}  // namespace footfall::findings
