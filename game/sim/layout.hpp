#pragma once

#include <glm/vec4.hpp>
#include <span>
#include <variant>

#include "game/sim/armoury.hpp"
#include "game/sim/collision.hpp"
#include "game/sim/tuning.hpp"

/// What a map's entities mean to the rules. docs/levels.md is the designer's side of this.
namespace footfall::sim {

struct Spot {
    vec3 feet{};
    float yaw_deg = 0;
};

namespace effect {
struct Liquid {
    float damage_per_s = 0;
    const char* name = "water";
};
struct Hurt {
    float damage_per_s = 0;
};
struct Push {
    vec3 velocity{};
};
struct Teleport {
    Spot to;
    bool waits_for_trigger = false;
};
struct Gravity {
    vec3 pull{};
};
struct Checkpoint {
    Spot spot;
    float flood_below_m = 0;
};
struct Goal {};
struct Tripwire {};
struct Pickup {
    Item item;
};
}  // namespace effect

/// A convex part of the level that does something to a body in it.
struct Volume {
    using Effect = std::variant<effect::Liquid, effect::Hurt, effect::Push, effect::Teleport, effect::Gravity,
                                effect::Checkpoint, effect::Goal, effect::Tripwire, effect::Pickup>;

    Effect effect;
    EntityId entity = 0;
    Bounds bounds;
    std::vector<glm::vec4> faces;  ///< Outward normal and distance.

    [[nodiscard]] bool touches(const Bounds& box) const;
    [[nodiscard]] bool contains(vec3 point) const { return touches({point, point}); }
};

/// Brushes that move between stops: a door, a lift, a button or a train.
struct Route {
    struct Stop {
        vec3 offset{};     ///< From where the brushes are in the map.
        float wait_s = 0;  ///< Negative to stay until triggered.
    };
    enum class Starts : std::uint8_t { when_triggered, when_approached, when_touched, when_stood_on, at_once };

    EntityId entity = 0;
    Bounds bounds;  ///< In the map.
    std::vector<Stop> stops;
    float speed_m_s = 1;
    Starts starts = Starts::when_triggered;
    bool loops = false;    ///< A train. The others go out and back.
    bool toggles = false;  ///< It waits at its far stop to be triggered again.
    bool shootable = false;
    float crush_damage = 0;
};

/// Water that rises through the whole level.
struct Flood {
    EntityId entity = 0;
    float start_m = 0;
    float top_m = 0;
    float speed_m_s = 0;
    bool waits_for_trigger = false;
};

/// What a `target_gravity` does to the whole level.
struct GravitySwitch {
    std::optional<vec3> pull;  ///< With none, it inverts whatever there is.

    [[nodiscard]] vec3 after(vec3 gravity) const { return pull.value_or(-gravity); }
};

/// An entity's place in the wiring.
struct Link {
    std::vector<EntityId> targets;
    std::vector<EntityId> kills;
    float delay_s = 0;
    float rest_s = 0;  ///< Before it can fire again. Negative for never.
    int count = 1;     ///< How many uses make it fire.
    std::string name;  ///< As it is logged.
    std::string message;
    std::optional<GravitySwitch> gravity_switch;
};

/// An enemy that the map places.
struct Post {
    EntityId entity = 0;
    Spot spot;
    std::size_t breed = 0;  ///< An index into `Armoury::breeds`.
    bool waits_for_trigger = false;
};

struct Layout {
    std::vector<Spot> spawns;   ///< Never empty.
    std::optional<Spot> start;  ///< Where someone playing alone begins.
    std::vector<Volume> volumes;
    std::vector<Route> routes;
    std::vector<Post> posts;
    std::vector<Link> links;  ///< One for each entity.
    std::optional<Flood> flood;
    vec3 gravity{};
    Bounds alive_within;  ///< A body that falls out of this dies.
    std::vector<std::string> warnings;
};

/// Throws `FileError` for a map with no spawn or with a value that makes no sense.
Layout make_layout(const map::Blockout& blockout, const Tuning& tuning, const Armoury& armoury);

/// Every class of entity that the rules act on, but for pickups, spawns and enemies.
std::span<const std::string_view> known_classes();

}  // namespace footfall::sim
