#include "game/sim/armoury.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/sim/rules.hpp"

namespace footfall::sim {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_weapons = 200;
constexpr std::string_view rules_section = "placed";

/// Reads a file that holds a weapon and perhaps one more section, and adds the weapon.
WeaponId add_weapon(Armoury& armoury, const fs::path& file, const std::optional<Section>& more = {}) {
    if (armoury.weapons.size() == max_weapons) throw session::FileError(file, "there may be at most 200 weapons");
    Weapon weapon{.name = session::to_utf8(file.stem())};
    std::vector<Section> sections = sections_of(weapon);
    if (more) sections.push_back(*more);
    SettingsFile(file).read_only(sections);
    armoury.values[weapon.name] += to_toml(sections);
    armoury.weapons.push_back(weapon);
    return static_cast<WeaponId>(armoury.weapons.size() - 1);
}

void add_breed(Armoury& armoury, const fs::path& file) {
    Breed& breed = armoury.breeds.emplace_back(Breed{.name = session::to_utf8(file.stem())});
    breed.weapon = add_weapon(armoury, file,
                              Section{"enemy",
                                      nullptr,
                                      {{"health", &breed.health, 1, 1e6},
                                       {"pace_share", &breed.pace_share, 0, 1},
                                       {"first_wave", &breed.first_wave, 1, 1000},
                                       {"first_count", &breed.first_count, 0, 1000},
                                       {"more_each_wave", &breed.more_each_wave, 0, 1000}}});
}

class ItemReader {
public:
    ItemReader(const fs::path& file, Armoury& armoury) : file_(file), armoury_(armoury) {}

    void read() {
        Armoury::Placed& placed = armoury_.placed;
        std::string first_weapon;
        take({rules_section,
              nullptr,
              {{"first_weapon", &first_weapon},
               {"most_ammunition_share", &placed.most_ammunition_share, 1, 100},
               {"most_armour", &placed.most_armour, 0, 1e6},
               {"armour_share", &placed.armour_share, 0, 1},
               {"damage_power", &placed.damage_power, 1, 100},
               {"haste_power", &placed.haste_power, 1, 10}}});
        placed.first_weapon = card(rules_section, "first_weapon", first_weapon);
        for (const std::string& name : file_.section_names()) {
            if (name != rules_section) armoury_.items.emplace(name, item(name));
        }
    }

private:
    void take(const Section& section) {
        file_.read(section);
        armoury_.values[std::string(section.name)] += to_toml({&section, 1});
    }

    [[nodiscard]] WeaponId card(std::string_view section, std::string_view key, const std::string& name) const {
        if (const auto id = armoury_.find_card(name)) return *id;
        throw file_.fault(section, key, fmt::format("{} names '{}', but there is no weapons/{}.toml", key, name, name));
    }

    Item item(const std::string& name) {
        Item item;
        std::string weapon;
        std::string power;
        std::vector<std::string> ammunition;
        take({name,
              nullptr,
              {maybe({"health", &item.health, 0, 1e6}), maybe({"most_health_share", &item.most_health_share, 0, 100}),
               maybe({"armour", &item.armour, 0, 1e6}), maybe({"weapon", &weapon}), maybe({"ammunition", &ammunition}),
               maybe({"ammunition_share", &item.ammunition_share, 0, 100}), maybe({"power", &power}),
               maybe({"power_s", &item.power_s}), maybe({"return_s", &item.return_s, 0.1, 1e6})}});
        if (!weapon.empty()) item.weapon = card(name, "weapon", weapon);
        item.ammunition.reserve(ammunition.size());
        for (const std::string& kind : ammunition) item.ammunition.push_back(card(name, "ammunition", kind));
        if (power.empty()) return item;
        item.power = named<Power>(power_names, power);
        if (!item.power)
            throw file_.fault(name, "power", fmt::format("power must be one of: {}", fmt::join(power_names, ", ")));
        return item;
    }

    SettingsFile file_;
    Armoury& armoury_;
};

}  // namespace

std::optional<WeaponId> Armoury::find_card(std::string_view name) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(weapons, name, &Weapon::name) - weapons.begin());
    return index < cards ? std::optional(static_cast<WeaponId>(index)) : std::nullopt;
}

std::optional<std::size_t> Armoury::find_breed(std::string_view name) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(breeds, name, &Breed::name) - breeds.begin());
    return index < breeds.size() ? std::optional(index) : std::nullopt;
}

Item Armoury::item_for(std::string_view classname, unsigned spawnflags) const {
    for (const unsigned flag : {1U, 2U}) {
        const auto found = items.find(fmt::format("{}_flag_{}", classname, flag));
        if ((spawnflags & flag) != 0 && found != items.end()) return found->second;
    }
    const auto found = items.find(classname);
    return found == items.end() ? Item() : found->second;
}

Armoury read_armoury(const fs::path& content) {
    Armoury armoury;
    for (const fs::path& file : settings_files(content / "weapons")) add_weapon(armoury, file);
    armoury.cards = armoury.weapons.size();
    if (armoury.cards < 2)
        throw session::FileError(content / "weapons", "a hand holds two weapons, so this needs two .toml files");
    for (const fs::path& file : settings_files(content / "enemies")) add_breed(armoury, file);
    ItemReader(content / "items.toml", armoury).read();
    return armoury;
}

}  // namespace footfall::sim
