#pragma once

#include <random>
#include <span>
#include <vector>

#include "game/sim/command.hpp"
#include "game/sim/layout.hpp"
#include "game/sim/mover.hpp"

namespace footfall::sim {

/// An index into a match's players.
using Seat = std::size_t;

/// A level made ready to play. Matches on one thread can share it.
struct Arena {
    explicit Arena(const map::Blockout& blockout, const Tuning& rules = {})
        : tuning(rules), layout(make_layout(blockout, rules)), collision(blockout, rules) {}

    Tuning tuning;
    Layout layout;
    Collision collision;
};

struct Player {
    Body body;
    Aim aim;
    float health = 0;
    std::uint8_t weapon = 0;
    int steps_to_fire = 0;
    int steps_to_respawn = 0;
    bool jump_held = false;  ///< One press is one jump.
    int kills = 0;
    int deaths = 0;

    [[nodiscard]] bool alive() const { return health > 0; }
};

struct Event {
    enum class Kind : std::uint8_t { spawn, jump, shot, kill, death, teleport };

    Kind kind = Kind::spawn;
    Seat seat = 0;
    glm::vec3 feet{};
    std::optional<Seat> other;             ///< Who was hit or killed, or who did the killing.
    std::optional<glm::vec3> other_place;  ///< Where they stood, or where a shot or a teleport ended.
    const char* weapon = nullptr;
    const char* cause = nullptr;  ///< Of a death.
    float damage = 0;             ///< Dealt by a shot.
};

/// Commands in, state and events out. The same seed and commands give the same match on the same binary.
class Match {
public:
    /// `arena` must outlive the match. Everyone has spawned by the time this returns.
    Match(const Arena& arena, std::size_t seats, std::uint64_t seed);

    /// One command for each seat.
    void step(std::span<const Command> commands);

    [[nodiscard]] const Arena& arena() const { return *arena_; }
    [[nodiscard]] std::span<const Player> players() const { return players_; }
    /// What happened in the latest step.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] double time_s() const { return static_cast<double>(steps_) / steps_per_second; }
    [[nodiscard]] glm::vec3 eye(const Player& player) const;

private:
    void spawn(Seat seat, const Spot& spot);
    void move(Seat seat, const Command& command);
    void touch_volumes(Seat seat);
    void fire(Seat seat);
    void hurt(Seat victim, float damage, const char* cause, std::optional<Seat> attacker = {});

    const Arena* arena_;
    std::mt19937_64 random_;
    std::vector<Player> players_;
    std::vector<Event> events_;
    std::int64_t steps_ = 0;
};

}  // namespace footfall::sim
