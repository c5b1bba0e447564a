#pragma once

#include <array>
#include <map>

#include "game/sim/command.hpp"
#include "game/sim/weapon.hpp"

namespace footfall::sim {

enum class Power : std::uint8_t { damage, protection, haste, invisibility };
inline constexpr std::array<std::string_view, 4> power_names{"damage", "protection", "haste", "invisibility"};

/// What a pickup gives. game/content/items.toml says what each setting does.
struct Item {
    float health = 0;
    float most_health_share = 1;
    float armour = 0;
    std::optional<WeaponId> weapon;
    std::vector<WeaponId> ammunition;
    float ammunition_share = 0.5;
    std::optional<Power> power;
    float power_s = 30;
    float return_s = 20;

    [[nodiscard]] bool gives_nothing() const {
        return health == 0 && armour == 0 && !weapon && ammunition.empty() && !power;
    }
};

/// A kind of enemy.
struct Breed {
    std::string name;
    WeaponId weapon = 0;
    float health = 0;
    float pace_share = 1;
    int first_wave = 1;
    float first_count = 1;
    float more_each_wave = 1;
};

/// The weapons, items and enemies of a game, all from data files.
struct Armoury {
    struct Placed {
        WeaponId first_weapon = 0;
        float most_ammunition_share = 1;
        float most_armour = 0;
        float armour_share = 0;
        float damage_power = 1;
        float haste_power = 1;
    };

    std::vector<Weapon> weapons;  ///< The players' come first, by name, and then one for each breed.
    std::size_t cards = 0;        ///< How many are the players'.
    std::vector<Breed> breeds;
    std::map<std::string, Item, std::less<>> items;
    Placed placed;
    /// The values of each weapon, enemy and item as TOML, by name: the same however their files are laid out.
    std::map<std::string, std::string, std::less<>> values;

    [[nodiscard]] std::optional<WeaponId> find_card(std::string_view name) const;
    [[nodiscard]] std::optional<std::size_t> find_breed(std::string_view name) const;
    /// A class that the data doesn't name is an item that gives nothing.
    [[nodiscard]] Item item_for(std::string_view classname, unsigned spawnflags) const;
};

/// Reads `weapons/`, `enemies/` and `items.toml` in a content folder. Throws `FileError`, with the line and the key.
Armoury read_armoury(const std::filesystem::path& content);

}  // namespace footfall::sim
