#include "game/bots/search.hpp"

#include <algorithm>
#include <utility>

namespace footfall::bots {
namespace {

vec3 nearest_on(const Area::Edge& edge, vec3 point) {
    const vec3 along = edge.to - edge.from;
    const float share = glm::dot(point - edge.from, along) / std::max(glm::dot(along, along), 1e-6F);
    return edge.from + along * glm::clamp(share, 0.1F, 0.9F);
}

}  // namespace

void Search::begin(const Place& from) {
    for (const AreaId area : touched_) visits_[area] = {};
    touched_.clear();
    frontier_.clear();
    offer(from.area, {0, from.point});
}

void Search::run(const Place& from, float most_s, const Prices& prices) {
    begin(from);
    while (!frontier_.empty() && frontier_.front().first <= most_s) settle_next(prices);
}

bool Search::reaches(const Place& place, float within_s) {
    const Prices free;
    while (seconds_to(place) > within_s && !frontier_.empty() && frontier_.front().first < within_s &&
           !visits_[place.area].settled)
        settle_next(free);
    return seconds_to(place) <= within_s;
}

void Search::offer(AreaId area, const Visit& visit) {
    if (visit.seconds >= visits_[area].seconds) return;
    if (visits_[area].seconds == never_s) touched_.push_back(area);
    visits_[area] = visit;
    frontier_.emplace_back(visit.seconds, area);
    std::ranges::push_heap(frontier_, std::greater());
}

void Search::settle_next(const Prices& prices) {
    std::ranges::pop_heap(frontier_, std::greater());
    const AreaId id = frontier_.back().second;
    frontier_.pop_back();
    if (std::exchange(visits_[id].settled, true)) return;
    const Area& area = atlas_->areas[id];
    const Visit here = visits_[id];
    const float slowness = (area.low || area.water ? 2.5F : 1) / speed_m_s_;
    const auto arrival_s = [&](vec3 point, AreaId to) {
        return here.seconds + glm::distance(here.entry, point) * slowness + (prices.area ? prices.area(to) : 0);
    };
    for (const Area::Edge& edge : area.edges) {
        if (!edge.beyond || visits_[*edge.beyond].settled) continue;
        const vec3 entry = nearest_on(edge, here.entry);
        offer(*edge.beyond, {arrival_s(entry, *edge.beyond), entry, id});
    }
    for (const std::size_t index : area.links) {
        const Link& link = atlas_->links[index];
        if (visits_[link.end.area].settled) continue;
        offer(link.end.area,
              {arrival_s(link.start.point, link.end.area) + link.seconds + (prices.link ? prices.link(index) : 0),
               link.end.point, id, index});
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
