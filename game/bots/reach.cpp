#include "game/bots/reach.hpp"

#include <algorithm>
#include <utility>

#include "game/bots/search.hpp"

namespace footfall::bots {
namespace {

std::ptrdiff_t reach_afresh(Atlas& atlas, std::span<const AreaId> spawns) {
    for (Area& area : atlas.areas) area.reachable = false;
    for (const AreaId spawn : spawns) spread_reach(atlas, spawn);
    return std::ranges::count_if(atlas.landmarks, [&](const Landmark& landmark) { return reachable(atlas, landmark); });
}

double size_m2(const Area& area) {
    double twice = 0;
    for (const Area::Edge& edge : area.edges)
        twice += glm::length(glm::cross(edge.from - area.centre, edge.to - area.centre));
    return twice / 2;
}

/// One area from each reachable piece of ground that is too large a part of the level to be a mere pit.
std::vector<AreaId> roomy_pieces(const Atlas& atlas) {
    constexpr double least_share = 0.25;
    std::vector<std::pair<double, AreaId>> pieces;
    std::vector<bool> counted(atlas.areas.size());
    double whole_m2 = 0;
    for (AreaId first = 0; first < atlas.areas.size(); ++first) {
        double piece_m2 = 0;
        for (std::vector<AreaId> waiting{first}; !waiting.empty();) {
            const AreaId id = waiting.back();
            waiting.pop_back();
            if (counted[id] || !atlas.areas[id].reachable) continue;
            counted[id] = true;
            piece_m2 += size_m2(atlas.areas[id]);
            for (const Area::Edge& edge : atlas.areas[id].edges) waiting.push_back(edge.beyond.value_or(id));
        }
        whole_m2 += piece_m2;
        if (piece_m2 > 0) pieces.emplace_back(piece_m2, first);
    }
    std::vector<AreaId> roomy;
    for (const auto& [piece_m2, area] : pieces) {
        if (piece_m2 > least_share * whole_m2) roomy.push_back(area);
    }
    return roomy;
}

bool can_open(const Atlas& atlas, std::size_t gate) {
    return atlas.gates[gate].switches.empty() || std::ranges::any_of(atlas.landmarks, [&](const Landmark& landmark) {
               return landmark.kind == Landmark::Kind::gate_switch && landmark.gate == gate &&
                      reachable(atlas, landmark);
           });
}

void flood(Atlas& atlas, AreaId from) {
    for (std::vector<AreaId> waiting{from}; !waiting.empty();) {
        Area& area = atlas.areas[waiting.back()];
        waiting.pop_back();
        if (area.reachable || (area.gate && !can_open(atlas, *area.gate))) continue;
        area.reachable = true;
        for (const Area::Edge& edge : area.edges) {
            if (edge.beyond) waiting.push_back(*edge.beyond);
        }
        for (const std::size_t link : area.links) waiting.push_back(atlas.links[link].end.area);
    }
}

}  // namespace

void spread_reach(Atlas& atlas, AreaId from) {
    if (atlas.areas[from].reachable) return;
    flood(atlas, from);
    const auto reached = [&](const Area::Edge& edge) { return edge.beyond && atlas.areas[*edge.beyond].reachable; };
    for (bool opened = !atlas.gates.empty(); std::exchange(opened, false);) {
        for (AreaId id = 0; id < atlas.areas.size(); ++id) {
            const Area& area = atlas.areas[id];
            if (area.reachable || !area.gate || std::ranges::none_of(area.edges, reached)) continue;
            flood(atlas, id);
            opened = opened || area.reachable;
        }
    }
}

void mark_traffic(Atlas& atlas, std::span<const AreaId> spawns, float speed_m_s) {
    constexpr std::size_t most_hubs = 96;
    std::vector<Place> hubs(std::min(spawns.size(), most_hubs / 2));
    for (std::size_t i = 0; i < hubs.size(); ++i) hubs[i] = {spawns[i], atlas.areas[spawns[i]].centre};
    for (const Landmark& landmark : atlas.landmarks) {
        if (landmark.place && hubs.size() < most_hubs) hubs.push_back(*landmark.place);
    }
    const float share = 1 / static_cast<float>(hubs.size() * hubs.size());
    Search search(atlas, speed_m_s);
    for (const Place& from : hubs) {
        search.run(from, never_s, {});
        for (const Place& to : hubs) {
            if (search.seconds_to(to) == never_s) continue;
            for (const Search::Leg& leg : search.way_to(to)) {
                for (const AreaId area : leg.corridor) atlas.areas[area].traffic += share;
            }
        }
    }
}

void drop_needless_links(Atlas& atlas, std::span<const AreaId> spawns, std::span<const std::size_t> optional) {
    const std::ptrdiff_t landmarks = reach_afresh(atlas, spawns);
    for (std::size_t left = optional.size(); left > 0; --left) {
        const std::size_t link = optional[left - 1];
        std::vector<std::size_t>& links = atlas.areas[atlas.links[link].start.area].links;
        std::erase(links, link);
        if (reach_afresh(atlas, spawns) < landmarks) links.push_back(link);
    }
    reach_afresh(atlas, spawns);
    std::vector<Link> kept;
    for (Area& area : atlas.areas) {
        if (!area.reachable) area.links.clear();
        for (std::size_t& link : area.links) {
            kept.push_back(atlas.links[link]);
            link = kept.size() - 1;
        }
    }
    atlas.links = std::move(kept);
}

void mark_dead_ends(Atlas& atlas, std::span<const AreaId> spawns) {
    std::vector<AreaId> waiting;
    for (const Landmark& landmark : atlas.landmarks) {
        if (landmark.kind != Landmark::Kind::item && landmark.place && reachable(atlas, landmark))
            waiting.push_back(landmark.place->area);
    }
    waiting.insert(waiting.end(), spawns.begin(), spawns.end());
    std::ranges::copy(roomy_pieces(atlas), std::back_inserter(waiting));
    std::multimap<AreaId, AreaId> comes_from;
    for (const Link& link : atlas.links) comes_from.emplace(link.end.area, link.start.area);
    for (Area& area : atlas.areas) area.dead_end = true;
    while (!waiting.empty()) {
        const AreaId id = waiting.back();
        waiting.pop_back();
        if (!std::exchange(atlas.areas[id].dead_end, false)) continue;
        for (const Area::Edge& edge : atlas.areas[id].edges) {
            if (edge.beyond) waiting.push_back(*edge.beyond);
        }
        for (auto [from, end] = comes_from.equal_range(id); from != end; ++from) waiting.push_back(from->second);
    }
}

}  // namespace footfall::bots
