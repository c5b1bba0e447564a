#pragma once

#include "game/sim/settings_file.hpp"

namespace footfall::bots {

/// game/content/bots.toml says what each setting does.
struct Skill {
    std::string name;
    float reaction_s = 0;
    float aim_error_deg = 0;
    float turn_deg_per_s = 0;
    float timing_error_s = 0;
};

struct Persona {
    std::string name;
    float curiosity = 0;
    float greed = 0;
    float aggression = 0;
    float caution = 0;
    float pace_share = 1;
};

struct Traits {
    Skill skill;
    Persona persona;
};

/// The skills and personas that testers are drawn from, and the traits of enemies.
struct TraitBook {
    std::vector<Skill> skills;
    std::vector<Persona> personas;
    Traits enemy;

    /// Keeps only the one of that name, unless it is empty. Throws, with the choices, if there is none.
    void keep_only(std::string_view skill, std::string_view persona);

    /// A skill and a persona, with each number a little this tester's own.
    [[nodiscard]] Traits draw(std::uint64_t seed) const;
};

/// Throws `FileError`, with the line and the key.
TraitBook read_traits(const std::filesystem::path& file);

}  // namespace footfall::bots
