#pragma once

#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>
#include <optional>

/// The rules of the game, a fixed step at a time. Lengths are metres, along the map's axes.
namespace footfall::sim {

inline constexpr int steps_per_second = 60;
inline constexpr float step_s = 1.0F / steps_per_second;
inline constexpr float map_units_per_metre = 32;

inline std::int64_t steps_in(float seconds) { return std::llround(static_cast<double>(seconds) * steps_per_second); }

/// An index into `Armoury::weapons`.
using WeaponId = std::uint8_t;

/// Where a player looks, in a frame whose Z is their up. Yaw goes anticlockwise from +X; pitch is positive upwards.
struct Aim {
    float yaw_deg = 0;
    float pitch_deg = 0;

    static Aim along(glm::vec3 direction) {
        return {glm::degrees(std::atan2(direction.y, direction.x)),
                glm::degrees(std::atan2(direction.z, std::hypot(direction.x, direction.y)))};
    }

    [[nodiscard]] glm::vec3 direction() const {
        const float yaw = glm::radians(yaw_deg);
        const float pitch = glm::radians(pitch_deg);
        return {std::cos(yaw) * std::cos(pitch), std::sin(yaw) * std::cos(pitch), std::sin(pitch)};
    }

    [[nodiscard]] Aim turned(Aim by) const {
        return {std::remainder(yaw_deg + by.yaw_deg, 360.0F), glm::clamp(pitch_deg + by.pitch_deg, -89.0F, 89.0F)};
    }

    /// The shortest turn from this to `other`.
    [[nodiscard]] Aim turn_to(Aim other) const {
        return {std::remainder(other.yaw_deg - yaw_deg, 360.0F), other.pitch_deg - pitch_deg};
    }
};

/// All that a person, a bot or a test can tell a player to do in one step.
struct Command {
    float forward = 0;  ///< -1 to 1
    float right = 0;    ///< -1 to 1
    float lean = 0;     ///< -1 for left to 1 for right
    Aim turn;           ///< Since the last step.
    bool sprint = false;
    bool crouch = false;
    bool jump = false;
    bool dash = false;
    bool fire = false;
    bool aim = false;   ///< Down the sights.
    bool swap = false;  ///< To the other card, or the next weapon carried. Holding this and the next two does no more.
    bool draw = false;
    bool restart = false;            ///< Dies on the spot, to get out of a place with no way out.
    std::optional<WeaponId> weapon;  ///< One to switch to, if it is carried.
};

}  // namespace footfall::sim
