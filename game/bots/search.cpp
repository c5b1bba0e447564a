#include "game/bots/search.hpp"

#include <utility>

#include <algorithm>

namespace footfall::bots {
namespace {

vec3 nearest_on(const Area::Edge& edge, vec3 point) {
    const vec3 along = edge.to - edge.from;
    const float share = glm::dot(point - edge.from, along) / std::max(glm::dot(along, along), 1e-6F);
    return edge.from + along * glm::clamp(share, 0.1F, 0.9F);
}

}  // namespace

void Search::run(const Place& from, float most_s, const Prices& prices) {
    for (const AreaId area : touched_) visits_[area] = {};
    touched_.clear();
    frontier_.clear();
    const auto offer = [&](AreaId area, const Visit& visit) {
        if (visit.seconds > most_s || visit.seconds >= visits_[area].seconds || visits_[area].settled) return;
        if (visits_[area].seconds == never_s) touched_.push_back(area);
        visits_[area] = visit;
        frontier_.emplace_back(visit.seconds, area);
        std::ranges::push_heap(frontier_, std::greater());
    };
    offer(from.area, {0, from.point});
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, std::greater());
        const AreaId id = frontier_.back().second;
        frontier_.pop_back();
        if (std::exchange(visits_[id].settled, true)) continue;
        const Area& area = atlas_->areas[id];
        const Visit here = visits_[id];
        const float slowness = (area.low || area.water ? 2.5F : 1) / speed_m_s_;
        const auto arrival_s = [&](vec3 point) { return here.seconds + glm::distance(here.entry, point) * slowness; };
        for (const Area::Edge& edge : area.edges) {
            if (!edge.beyond || visits_[*edge.beyond].settled) continue;
            const vec3 entry = nearest_on(edge, here.entry);
            offer(*edge.beyond, {arrival_s(entry) + prices.area(*edge.beyond), entry, id});
        }
        for (const std::size_t index : area.links) {
            const Link& link = atlas_->links[index];
            if (visits_[link.end.area].settled) continue;
            offer(link.end.area,
                  {arrival_s(link.start.point) + link.seconds + prices.link(index) + prices.area(link.end.area),
                   link.end.point, id, index});
        }
    }
}

float Search::seconds_to(const Place& place) const {
    const Visit& visit = visits_[place.area];
    return visit.seconds + glm::distance(visit.entry, place.point) / speed_m_s_;
}

std::vector<Search::Leg> Search::way_to(const Place& place) const {
    std::vector<Leg> legs{{.end = place.point}};
    for (std::optional<AreaId> area = place.area; area; area = visits_[*area].from) {
        legs.back().corridor.push_back(*area);
        if (const auto link = visits_[*area].by_link)
            legs.push_back({.end = atlas_->links[*link].start.point, .link = link});
    }
    for (Leg& leg : legs) std::ranges::reverse(leg.corridor);
    std::ranges::reverse(legs);
    return legs;
}

}  // namespace footfall::bots
