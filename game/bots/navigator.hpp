#pragma once

#include <random>

#include "game/bots/manoeuvre.hpp"
#include "game/bots/search.hpp"
#include "game/bots/traits.hpp"

namespace footfall::bots {

/// A bot's legs: it finds ways, follows them, and gets free when it is stuck.
class Navigator {
public:
    /// `atlas` must outlive this.
    Navigator(const Atlas& atlas, const sim::Tuning& tuning, sim::Seat seat, Traits traits, std::uint64_t seed);

    /// Works out how long this bot needs to get to everywhere within `most_s`. False if it is on no known ground.
    bool look_for_ways(const sim::Match& match, float most_s);
    [[nodiscard]] float seconds_to(const Place& place) const { return search_.seconds_to(place); }

    /// The latest look must have reached the place.
    void go_to(const Place& place, bool directly);
    void stop();

    Intent step(const sim::Match& match);

    /// It has arrived, or has lost its way.
    [[nodiscard]] bool idle() const { return legs_.empty() && !busy(); }
    /// In the middle of something that a new plan mustn't break into.
    [[nodiscard]] bool busy() const { return manoeuvre_ || wriggle_steps_ > 0; }
    [[nodiscard]] std::optional<Place> place() const { return place_; }

private:
    [[nodiscard]] float price_of_link(const sim::Player& self, const sim::Match& match, std::size_t index) const;
    void finish_manoeuvre(const sim::Match& match);
    bool keep_to_corridor(const sim::Match& match);
    void choose_corner(const sim::Runner& runner, const Place& here);
    Intent walk(const sim::Match& match);
    void notice_being_stuck(const sim::Match& match);
    Intent wriggle(const sim::Match& match);

    const Atlas* atlas_;
    sim::Seat seat_;
    Traits traits_;
    std::mt19937_64 random_;
    Search search_;
    std::vector<Search::Leg> legs_;
    std::optional<Place> place_;
    vec3 corner_{};
    float swerve_ = 0;
    int steps_to_corner_ = 0;
    std::optional<Manoeuvre> manoeuvre_;

    std::vector<float> link_grudges_s_;  ///< For each time that it failed there.
    std::vector<float> area_grudges_s_;
    vec3 marked_at_{};
    int steps_near_mark_ = 0;
    int wriggle_steps_ = 0;
    vec3 wriggle_way_{};
};

}  // namespace footfall::bots
