#include "analyzer/findings/sections.hpp"

#include "analyzer/study/breakdown.hpp"

namespace footfall::findings {
namespace {

constexpr std::size_t most_arcs = 400;
constexpr double margin_m = 2.5;
constexpr double deepest_m = 5;
constexpr double longest_m = 60;
constexpr double columns = 400;
/// Ground within this of the landings' height is the far side.
constexpr double level_m = 0.8;

Spot from_the_side(const Gap& gap, const Spot& spot) {
    return {(spot.x - gap.from.x) * gap.heading.x + (spot.y - gap.from.y) * gap.heading.y,
            spot.height - gap.from.height};
}

Section::Arc arc_of(const Gap& gap, const Attempt& attempt, const Track& track) {
    Section::Arc arc{{from_the_side(gap, attempt.from)}, attempt.missed};
    for (std::size_t k = track.size() == 0 ? 0 : track.at(attempt.time.min) + 1;
         k < track.size() && track[k].t < attempt.time.max; ++k)
        arc.points.push_back(from_the_side(gap, track[k].spot));
    arc.points.push_back(from_the_side(gap, attempt.to));
    return arc;
}

void add_arcs(const Play& play, std::span<Gap> gaps) {
    std::map<const Member*, std::vector<std::pair<Gap*, const Attempt*>>> wanted;
    for (Gap& gap : gaps) {
        const std::size_t stride = 1 + gap.attempts.size() / (most_arcs + 1);
        for (std::size_t index = 0; index < gap.attempts.size(); index += stride)
            wanted[gap.attempts[index].member].emplace_back(&gap, &gap.attempts[index]);
    }
    study::TrackReader reader(play.selection(), {.states = true, .motion = true});
    Track track;
    for (const auto& [member, attempts] : wanted) {
        track.load(reader, *member);
        for (const auto& [gap, attempt] : attempts) gap->section.arcs.push_back(arc_of(*gap, *attempt, track));
    }
}

void frame(Section& section, double far_side_m) {
    study::Rect& bounds = section.bounds;
    for (const Section::Arc& arc : section.arcs) {
        for (const Spot& point : arc.points)
            bounds.include(Spot{std::clamp(point.x, -longest_m, longest_m),
                                std::clamp(point.y, std::min(far_side_m, 0.0) - deepest_m, longest_m)});
    }
    bounds = {bounds.x_min - margin_m, std::min(bounds.y_min - 0.6, -margin_m), bounds.x_max + margin_m,
              bounds.y_max + 1};
}

/// Columns that are alike become one block.
void add_blocks(Gap& gap, const maps::Solids& solids) {
    Section& section = gap.section;
    const double width_m = section.bounds.width() / columns;
    std::size_t first_open = 0;
    for (int column = 0; column < columns; ++column) {
        const double left = section.bounds.x_min + column * width_m;
        const double along = left + width_m / 2;
        for (const auto& slab :
             solids.slabs_at({gap.from.x + gap.heading.x * along, gap.from.y + gap.heading.y * along})) {
            const study::Rect area{left, slab.heights.min - gap.from.height, left + width_m,
                                   slab.heights.max - gap.from.height};
            if (area.y_max < section.bounds.y_min || area.y_min > section.bounds.y_max) continue;
            const auto open = std::span(section.blocks).subspan(first_open);
            const auto same = std::ranges::find_if(open, [&](const Section::Block& block) {
                return block.surface == slab.surface && std::abs(block.area.x_max - left) < width_m / 2 &&
                       std::abs(block.area.y_min - area.y_min) + std::abs(block.area.y_max - area.y_max) < 0.01;
            });
            if (same == open.end())
                section.blocks.push_back({area, slab.surface});
            else
                same->area.x_max = area.x_max;
        }
        while (first_open < section.blocks.size() && section.blocks[first_open].area.x_max < left) ++first_open;
    }
}

/// The first ground at the landings' height that follows a hole. With no level, it is the nearest landing.
std::optional<Spot> far_edge_of(const Section& section, std::span<const Spot> landings, double far_side_m) {
    const auto ground_at = [&](double along, double height_m) {
        return std::ranges::find_if(section.blocks, [&](const Section::Block& block) {
            return block.surface == session::Surface::solid && along >= block.area.x_min && along < block.area.x_max &&
                   std::abs(block.area.y_max - height_m) < level_m;
        });
    };
    bool past_ledge = false;
    for (int column = 0; column < columns && !section.blocks.empty(); ++column) {
        const double along = (column + 0.5) / columns * section.bounds.x_max;
        const auto far_side = ground_at(along, far_side_m);
        if (past_ledge && far_side != section.blocks.end()) return Spot{far_side->area.x_min, far_side->area.y_max};
        past_ledge = past_ledge || (far_side == section.blocks.end() && ground_at(along, 0) == section.blocks.end());
    }
    return landings.empty() ? std::nullopt
                            : std::optional(Spot{std::ranges::min(landings, {}, &Spot::x).x, far_side_m});
}

/// How far it had got when it fell below a height for good, or at its peak if it never rose that far.
double reach_of(const Section::Arc& arc, double height_m) {
    for (std::size_t k = arc.points.size() - 1; k > 0; --k) {
        const Spot& above = arc.points[k - 1];
        const Spot& below = arc.points[k];
        if (above.y >= height_m && below.y < height_m)
            return std::lerp(above.x, below.x, (above.y - height_m) / (above.y - below.y));
    }
    return std::ranges::max(arc.points, {}, &Spot::y).x;
}

void finish(Gap& gap, const maps::Solids& solids) {
    Section& section = gap.section;
    std::vector<Spot> landings;
    std::vector<double> heights;
    for (const Section::Arc& arc : section.arcs) {
        if (!arc.missed) heights.push_back(landings.emplace_back(arc.points.back()).y);
    }
    const double far_side_m = heights.empty() ? 0 : study::median(heights);
    frame(section, far_side_m);
    // If nobody made it, the far side may lie well beyond the arcs.
    if (landings.empty() && !solids.empty()) section.bounds.x_max *= 1.6;
    add_blocks(gap, solids);
    section.far_edge = far_edge_of(section, landings, far_side_m);
    if (!section.far_edge) return;
    std::vector<double> shortfalls;
    for (const Section::Arc& arc : section.arcs) {
        const double short_m = section.far_edge->x - reach_of(arc, section.far_edge->y - 1e-3);
        if (arc.missed && short_m > 0) shortfalls.push_back(short_m);
    }
    if (!shortfalls.empty()) gap.median_short_m = study::median(shortfalls);
}

}  // namespace

void draw_sections(const Play& play, std::span<Gap> gaps) {
    add_arcs(play, gaps);
    for (Gap& gap : gaps) finish(gap, play.solids());
}

}  // namespace footfall::findings
