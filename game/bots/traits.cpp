#include "game/bots/traits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace footfall::bots {
namespace {

constexpr std::string_view skill_prefix = "skill_";
constexpr std::string_view persona_prefix = "persona_";

std::vector<sim::Setting> settings_of(Skill& skill) {
    return {{"reaction_s", &skill.reaction_s, 0, 10},
            {"aim_error_deg", &skill.aim_error_deg, 0, 90},
            {"turn_deg_per_s", &skill.turn_deg_per_s, 30, 5000},
            {"timing_error_s", &skill.timing_error_s, 0, 1}};
}

std::vector<sim::Setting> settings_of(Persona& persona) {
    return {{"curiosity", &persona.curiosity, 0.01, 100},
            {"greed", &persona.greed, 0, 100},
            {"aggression", &persona.aggression, 0, 100},
            {"caution", &persona.caution, 0, 100},
            {"pace_share", &persona.pace_share, 0.1, 1}};
}

template <class Trait>
void keep_named(std::vector<Trait>& traits, std::string_view name, const char* what) {
    if (name.empty()) return;
    std::vector<std::string> names(traits.size());
    std::ranges::transform(traits, names.begin(), &Trait::name);
    std::erase_if(traits, [&](const Trait& trait) { return trait.name != name; });
    if (traits.empty())
        throw std::runtime_error(
            fmt::format("bots have no {} '{}'. There are: {}", what, name, fmt::join(names, ", ")));
}

}  // namespace

void TraitBook::keep_only(std::string_view skill, std::string_view persona) {
    keep_named(skills, skill, "skill");
    keep_named(personas, persona, "persona");
}

Traits TraitBook::draw(std::uint64_t seed) const {
    std::mt19937_64 random(seed);
    Traits traits{skills[random() % skills.size()], personas[random() % personas.size()]};
    std::uniform_real_distribution own(0.8F, 1.2F);
    for (const auto& settings : {settings_of(traits.skill), settings_of(traits.persona)}) {
        for (const sim::Setting& setting : settings) {
            float& value = *std::get<float*>(setting.value);
            value = std::min(value * own(random), static_cast<float>(setting.most));
        }
    }
    return traits;
}

TraitBook read_traits(const std::filesystem::path& file) {
    const sim::SettingsFile settings(file);
    TraitBook book;
    for (const std::string& name : settings.section_names()) {
        if (name.starts_with(skill_prefix)) {
            settings.read(
                {name, nullptr, settings_of(book.skills.emplace_back(Skill{name.substr(skill_prefix.size())}))});
        } else if (name.starts_with(persona_prefix)) {
            settings.read(
                {name, nullptr, settings_of(book.personas.emplace_back(Persona{name.substr(persona_prefix.size())}))});
        } else if (name != "enemy") {
            throw settings.fault(name, {},
                                 fmt::format("[{}] is neither [enemy], a [skill_NAME] nor a [persona_NAME]", name));
        }
    }
    std::vector<sim::Setting> enemy = settings_of(book.enemy.skill);
    std::ranges::copy(settings_of(book.enemy.persona), std::back_inserter(enemy));
    settings.read({"enemy", nullptr, enemy});
    if (book.skills.empty() || book.personas.empty())
        throw session::FileError(file, "it needs a [skill_NAME] and a [persona_NAME]");
    return book;
}

}  // namespace footfall::bots
