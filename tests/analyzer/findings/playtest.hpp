#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "analyzer/findings/review.hpp"
#include "schema/map/stored_level.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {

/// A sketch that is played a move at a time, at 5 m/s, in metres.
class Playtest : public Sketch {
public:
    using Place = glm::dvec3;

    static session::Point point(Place place) { return {place.x * 32, place.y * 32, place.z * 32}; }

    static session::Level level_of(const std::string& brushes, const std::string& entities = "") {
        return map::stored_level(
            blockout_of(entity("worldspawn", brushes) + standing("info_player_start", {1, 1, 0}) + entities));
    }

    /// Each of `testers` plays a session of their own, from the origin.
    void each(int testers, const std::function<void(int)>& play, const std::string& build = "v1") {
        for (int tester = 0; tester < testers; ++tester) {
            session = &add_session("yard", build, session::quake_frame, false);
            session->started_at = fmt::format("2027-01-0{}T10:00:00Z", build.back());
            add_actor(fmt::format("{}-{}", build, tester));
            if (level) set_level(*level);
            now = 0;
            spawn({0, 0, 0});
            play(tester);
        }
    }

    void log(const std::string& kind, const Extras& extras = {}) { event(now, kind, point(here), extras); }

    void spawn(Place at) {
        here = at;
        log("spawn");
        position(now, point(here));
    }

    /// Samples a way, which is given by its share of the time.
    void follow(double seconds, const std::function<Place(double)>& way) {
        const auto steps = std::max<long>(std::lround(seconds * rate), 1);
        for (long step = 1; step <= steps; ++step) {
            here = way(static_cast<double>(step) / static_cast<double>(steps));
            position(now += seconds / static_cast<double>(steps), point(here));
            for (const auto& [name, value] : numbers) reading(now, name, value);
        }
    }

    void go(Place to) {
        follow(glm::distance(here, to) / 5, [from = here, to](double share) { return glm::mix(from, to, share); });
    }
    void wait(double seconds) {
        follow(seconds, [at = here](double) { return at; });
    }

    /// Up at 6 m/s under a gravity of 20, until it has come down by `drop`. It crosses `length` in the first 0.6 s.
    void leap(double length, double drop = 0, const std::string& outcome = "") {
        const double seconds = (6 + std::sqrt(36 + 40 * drop)) / 20;
        const auto way = [=, from = here](double share) {
            const double t = share * seconds;
            return from + Place(length * t / 0.6, 0, 6 * t - 10 * t * t);
        };
        log("jump", outcome.empty()
                        ? Extras()
                        : Extras{.other_place = point(way(1)), .value = seconds, .fields = {{"outcome", outcome}}});
        follow(seconds, way);
    }

    void die(const Extras& extras = {}) {
        log("death", extras);
        break_track();
        now += 2;
    }

    const findings::Review& review(const study::Filter& filter = {}) {
        study_ = study();
        maps::Atlas atlas;
        return review_ = findings::review_level(study_, filter, atlas);
    }

    std::vector<findings::Finding> found(findings::Kind kind) {
        std::vector<findings::Finding> own = review().findings;
        EXPECT_FALSE(review_.latest.stood_aside.contains(kind)) << review_.latest.stood_aside[kind];
        std::erase_if(own, [&](const findings::Finding& finding) { return finding.kind != kind; });
        return own;
    }

    std::optional<session::Level> level;
    session::Session* session = nullptr;
    std::map<std::string, double> numbers;  ///< Logged with every sample.
    double rate = 20;
    double now = 0;
    Place here{};

private:
    study::Study study_;
    findings::Review review_;
};

}  // namespace footfall::test
