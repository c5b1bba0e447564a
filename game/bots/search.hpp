#pragma once

#include <functional>

#include "game/bots/atlas.hpp"

namespace footfall::bots {

inline constexpr float never_s = std::numeric_limits<float>::infinity();

/// The quickest ways from one place to everywhere, over the ground and the links together. One search prices every
/// goal, and each bot can price the links by its own skill, which Detour's own search can't do.
class Search {
public:
    /// Seconds to add, or `never_s`. Either may be empty.
    struct Prices {
        std::function<float(AreaId)> area;
        std::function<float(std::size_t)> link;
    };

    /// A walk through adjoining areas, and the link at its end, if there is one.
    struct Leg {
        std::vector<AreaId> corridor;
        vec3 end{};
        std::optional<std::size_t> link;
    };

    /// `atlas` must outlive this. A tuning's speed may be 0, which counts as a crawl.
    Search(const Atlas& atlas, float speed_m_s)
        : atlas_(&atlas), speed_m_s_(std::max(speed_m_s, 0.1F)), visits_(atlas.areas.size()) {}

    void run(const Place& from, float most_s, const Prices& prices);

    /// Or begin, and then search only as far as each question needs, with nothing added.
    void begin(const Place& from);
    bool reaches(const Place& place, float within_s);

    /// `never_s` for a place that the last run didn't reach.
    [[nodiscard]] float seconds_to(const Place& place) const;

    /// The place must have been reached.
    [[nodiscard]] std::vector<Leg> way_to(const Place& place) const;

private:
    struct Visit {
        float seconds = never_s;
        vec3 entry{};
        std::optional<AreaId> from;
        std::optional<std::size_t> by_link;
        bool settled = false;
    };

    void offer(AreaId area, const Visit& visit);
    void settle_next(const Prices& prices);

    const Atlas* atlas_;
    float speed_m_s_;
    std::vector<Visit> visits_;
    std::vector<AreaId> touched_;
    std::vector<std::pair<float, AreaId>> frontier_;
};

}  // namespace footfall::bots
