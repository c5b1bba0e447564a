#pragma once

#include "game/sim/match.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {

using glm::vec3;
using sim::State;
using Kind = sim::Event::Kind;

inline sim::Tuning shipped_tuning(const std::string& name) {
    return sim::read_tuning(source_file("game/content/tuning/" + name + ".toml"));
}

inline const sim::Armoury& shipped_armoury() {
    static const sim::Armoury armoury = sim::read_armoury(source_file("game/content"));
    return armoury;
}

/// A blast that does this at its middle, and nothing 4 m away.
inline sim::Weapon bomb(float damage, float knockback_m_s) {
    return {.name = "bomb", .splash = {true, 4, damage, knockback_m_s, 1}};
}

inline constexpr sim::Command walk{.forward = 1};
inline constexpr sim::Command sprint{.forward = 1, .sprint = true};
inline constexpr sim::Command leap{.forward = 1, .sprint = true, .jump = true};

/// Drives one seat of a match, and keeps what was commanded and what happened.
class Driver {
public:
    explicit Driver(const sim::Arena& arena, std::size_t seats = 1, std::optional<sim::Spot> spot = {},
                    std::optional<sim::Rules> rules = {})
        : match(arena, rules.value_or(sim::usual_rules(arena)), seats, 1, spot) {}

    /// Puts a weapon in a seat's hands, and waits until it is up and aimed.
    void arm(const std::string& weapon, sim::Seat seat = 0) {
        match.give(seat, {.weapon = match.arena().armoury.find_card(weapon).value()});
        for (int wait = 0; wait < 40; ++wait)
            step({.aim = true, .weapon = match.arena().armoury.find_card(weapon)}, seat);
    }

    void step(const sim::Command& command = {}, sim::Seat seat = 0) {
        std::vector<sim::Command> all(match.players().size());
        all[seat] = command;
        match.step(all);
        commands.push_back(command);
        events.insert(events.end(), match.events().begin(), match.events().end());
    }

    void play(double seconds, const sim::Command& command = {}) {
        for (auto left = std::lround(seconds * sim::steps_per_second); left > 0; --left) step(command);
    }

    /// Returns the seconds that it took. Twenty without `done` is a failure.
    float until(const std::function<bool()>& done, const sim::Command& command = {}) {
        int steps = 0;
        for (; !done() && steps < 20 * sim::steps_per_second; ++steps) step(command);
        EXPECT_TRUE(done()) << "at " << feet().x << ' ' << feet().y << ' ' << feet().z << ", "
                            << sim::state_name(runner());
        return static_cast<float>(steps) * sim::step_s;
    }

    float until(State state, const sim::Command& command = {}) {
        return until([&] { return runner().state == state; }, command);
    }
    float until(Kind kind, const sim::Command& command = {}) {
        return until([&, before = all(kind).size()] { return all(kind).size() > before; }, command);
    }
    float until_x(float x, const sim::Command& command) {
        return until([&] { return feet().x >= x; }, command);
    }
    float until_landed(const sim::Command& command = {}) {
        return until([&] { return body().ground.has_value(); }, command);
    }

    [[nodiscard]] const sim::Player& player(sim::Seat seat = 0) const { return match.players()[seat]; }
    [[nodiscard]] const sim::Runner& runner() const { return player().runner; }
    [[nodiscard]] const sim::Body& body() const { return runner().body; }
    [[nodiscard]] vec3 feet() const { return body().feet; }
    [[nodiscard]] float speed() const { return glm::length(body().velocity); }

    [[nodiscard]] std::vector<sim::Event> all(Kind kind) const {
        std::vector<sim::Event> found;
        std::ranges::copy_if(events, std::back_inserter(found),
                             [&](const sim::Event& event) { return event.kind == kind; });
        return found;
    }

    sim::Match match;
    std::vector<sim::Command> commands;
    std::vector<sim::Event> events;
};

struct Setting {
    std::string brushes;
    std::string entities;
    std::size_t seats = 1;
    std::string tuning = "parkour";
    glm::dvec3 start{};
    std::optional<sim::Rules> rules;
    sim::Armoury armoury = shipped_armoury();
};

struct OwnArena {
    sim::Arena arena;
};

/// A match on a wide floor at height 0, with whatever a test adds. Seat 0 faces +X, and has had time to settle.
struct Scene : OwnArena, Driver {
    explicit Scene(const Setting& setting = {})
        : OwnArena{{blockout_of(entity("worldspawn", box({-30, -30, -1}, {90, 30, 0}) + setting.brushes) +
                                standing("info_player_start", setting.start) + setting.entities),
                    shipped_tuning(setting.tuning), setting.armoury}},
          Driver(arena, setting.seats, sim::Spot{setting.start, 0}, setting.rules) {
        play(0.1);
    }
};

}  // namespace footfall::test
