#pragma once

#include <string_view>

#include "game/sim/wiring.hpp"

namespace footfall::sim {

/// Its text lives as long as the arena.
struct Event {
    enum class Kind : std::uint8_t {
        spawn,
        jump,
        dash,
        slide,
        vault,
        wall_run,
        knockback,
        pad,
        teleport,
        gravity,
        shot,
        impact,
        blast,
        hit,
        kill,
        death,
        draw,
        swap,
        pickup,
        trigger,
        checkpoint,
        goal,
        wave
    };

    Kind kind = Kind::spawn;
    Seat seat = 0;
    vec3 feet{};
    std::optional<Seat> other;        ///< Who was hit or killed, or who did it.
    std::optional<vec3> other_place;  ///< Where they stood, or where a shot, a jump or a teleport ended.
    const Weapon* weapon = nullptr;
    /// Damage dealt; the speed of a knockback; a wave's number; the seconds of a jump or a run, or that an item lay.
    std::optional<float> value;
    std::string_view name;     ///< A death's cause, a jump's kind, or which trigger, pickup or checkpoint.
    std::string_view outcome;  ///< Of a jump.
    std::string_view message;  ///< For the player to read.
    /// A jump is reported when it ends, but happened this many steps ago.
    std::int64_t steps_ago = 0;
};

/// As sessions store it.
inline const char* kind_name(Event::Kind kind) {
    constexpr std::array names{"spawn",     "jump",    "dash",       "slide",   "vault", "wall_run",
                               "knockback", "pad",     "teleport",   "gravity", "shot",  "impact",
                               "blast",     "hit",     "kill",       "death",   "draw",  "swap",
                               "pickup",    "trigger", "checkpoint", "goal",    "wave"};
    static_assert(names.size() == static_cast<std::size_t>(Event::Kind::wave) + 1);
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace footfall::sim
