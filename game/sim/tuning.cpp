#include "game/sim/tuning.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <fstream>

#include "schema/session/error.hpp"

namespace footfall::sim {
namespace {

using session::FileError;

constexpr std::uintmax_t max_tuning_bytes = 64U << 10U;

struct Setting {
    std::string_view key;
    float* value;
    double least = 0;
    double most = 1000;
};

struct Section {
    std::string_view name;
    bool* on;  ///< Null for one that can't be left out.
    std::vector<Setting> settings;
};

std::vector<Section> sections_of(Tuning& t) {
    return {
        {"body",
         nullptr,
         {{"radius_m", &t.body.radius_m, 0.1, 2},
          {"height_m", &t.body.height_m, 0.2, 8},
          {"crouched_height_m", &t.body.crouched_height_m, 0.2, 8},
          {"eye_below_top_m", &t.body.eye_below_top_m, 0.1, 2},
          {"step_height_m", &t.body.step_height_m, 0, 2},
          {"steepest_slope_deg", &t.body.steepest_slope_deg, 5, 80},
          {"gravity_m_s2", &t.body.gravity_m_s2, 0, 200},
          {"top_speed_m_s", &t.body.top_speed_m_s, 1, 200}}},
        {"ground",
         nullptr,
         {{"walk_speed_m_s", &t.ground.walk_speed_m_s},
          {"sprint_speed_m_s", &t.ground.sprint_speed_m_s},
          {"crouch_speed_m_s", &t.ground.crouch_speed_m_s},
          {"acceleration_per_s", &t.ground.acceleration_per_s},
          {"friction_per_s", &t.ground.friction_per_s},
          {"stop_speed_m_s", &t.ground.stop_speed_m_s}}},
        {"air",
         nullptr,
         {{"acceleration_m_s2", &t.air.acceleration_m_s2}, {"steering_speed_m_s", &t.air.steering_speed_m_s}}},
        {"jump",
         nullptr,
         {{"speed_m_s", &t.jump.speed_m_s},
          {"coyote_s", &t.jump.coyote_s, 0, 1},
          {"buffer_s", &t.jump.buffer_s, 0, 1}}},
        {"water",
         nullptr,
         {{"wading_speed_share", &t.water.wading_speed_share, 0, 1},
          {"swim_speed_m_s", &t.water.swim_speed_m_s},
          {"drag_per_s", &t.water.drag_per_s},
          {"sink_speed_m_s", &t.water.sink_speed_m_s},
          {"breath_s", &t.water.breath_s},
          {"drowning_damage_per_s", &t.water.drowning_damage_per_s}}},
        {"health",
         nullptr,
         {{"full", &t.health.full, 1, 1e6},
          {"lava_damage_per_s", &t.health.lava_damage_per_s, 0, 1e6},
          {"slime_damage_per_s", &t.health.slime_damage_per_s, 0, 1e6},
          {"respawn_delay_s", &t.health.respawn_delay_s},
          {"pickup_amount", &t.health.pickup_amount, 0, 1e6},
          {"pickup_return_s", &t.health.pickup_return_s}}},
        {"camera",
         nullptr,
         {{"crouch_speed_m_s", &t.camera.crouch_speed_m_s, 0.1, 1000},
          {"gravity_turn_deg_per_s", &t.camera.gravity_turn_deg_per_s, 10, 1e5}}},
        {"crouch", &t.crouch.on, {{"jump_share", &t.crouch.jump_share, 0, 1}}},
        {"lean",
         &t.lean.on,
         {{"reach_m", &t.lean.reach_m, 0, 2},
          {"tilt_deg", &t.lean.tilt_deg, 0, 90},
          {"speed_per_s", &t.lean.speed_per_s}}},
        {"dash",
         &t.dash.on,
         {{"speed_m_s", &t.dash.speed_m_s}, {"duration_s", &t.dash.duration_s}, {"cooldown_s", &t.dash.cooldown_s}}},
        {"slide",
         &t.slide.on,
         {{"start_speed_m_s", &t.slide.start_speed_m_s, 0.1, 1000},
          {"end_speed_m_s", &t.slide.end_speed_m_s, 0.1, 1000},
          {"boost_m_s", &t.slide.boost_m_s},
          {"boost_cooldown_s", &t.slide.boost_cooldown_s},
          {"slowing_m_s2", &t.slide.slowing_m_s2},
          {"steering_deg_per_s", &t.slide.steering_deg_per_s}}},
        {"vault",
         &t.vault.on,
         {{"highest_ledge_m", &t.vault.highest_ledge_m, 0, 10},
          {"reach_m", &t.vault.reach_m, 0, 2},
          {"rise_speed_m_s", &t.vault.rise_speed_m_s, 0.1, 1000},
          {"exit_speed_m_s", &t.vault.exit_speed_m_s, 0.1, 1000}}},
        {"wall_run",
         &t.wall_run.on,
         {{"speed_m_s", &t.wall_run.speed_m_s},
          {"acceleration_m_s2", &t.wall_run.acceleration_m_s2},
          {"start_speed_m_s", &t.wall_run.start_speed_m_s, 0.1, 1000},
          {"reach_m", &t.wall_run.reach_m, 0, 2},
          {"clearance_m", &t.wall_run.clearance_m},
          {"hold_speed_m_s", &t.wall_run.hold_speed_m_s},
          {"duration_s", &t.wall_run.duration_s},
          {"same_wall_ban_s", &t.wall_run.same_wall_ban_s},
          {"sink_speed_m_s", &t.wall_run.sink_speed_m_s},
          {"climb_speed_m_s", &t.wall_run.climb_speed_m_s},
          {"climb_pitch_deg", &t.wall_run.climb_pitch_deg, 1, 89},
          {"vertical_drag_per_s", &t.wall_run.vertical_drag_per_s},
          {"tilt_deg", &t.wall_run.tilt_deg, 0, 90},
          {"tilt_deg_per_s", &t.wall_run.tilt_deg_per_s}}},
        {"wall_jump",
         &t.wall_jump.on,
         {{"away_speed_m_s", &t.wall_jump.away_speed_m_s},
          {"up_speed_m_s", &t.wall_jump.up_speed_m_s},
          {"repeat_share", &t.wall_jump.repeat_share, 0, 1},
          {"reach_m", &t.wall_jump.reach_m, 0, 2},
          {"drag_per_s", &t.wall_jump.drag_per_s},
          {"drag_s", &t.wall_jump.drag_s}}},
    };
}

toml::table parse(const std::filesystem::path& file) {
    session::require_content(file);
    if (std::filesystem::file_size(file) > max_tuning_bytes) throw FileError(file, "a tuning may be at most 64 KB");
    try {
        std::ifstream text(file, std::ios::binary);
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw FileError(file, error.source().begin.line, std::string(error.description()));
    }
}

void read_section(const std::filesystem::path& file, const toml::table& table, const Section& section) {
    for (const auto& [key, node] : table) {
        const auto setting = std::ranges::find(section.settings, key.str(), &Setting::key);
        const std::size_t line = key.source().begin.line;
        if (setting == section.settings.end())
            throw FileError(file, line, fmt::format("[{}] has no setting '{}'", section.name, key.str()));
        const double value = node.is_number() ? node.value_or(double{NAN}) : NAN;
        if (std::isnan(value) || value < setting->least || value > setting->most) {
            throw FileError(file, line,
                            fmt::format("{} must be a number from {} to {}", key.str(), setting->least, setting->most));
        }
        *setting->value = static_cast<float>(value);
    }
    for (const Setting& setting : section.settings) {
        if (!table.contains(setting.key))
            throw FileError(file, table.source().begin.line, fmt::format("[{}] lacks {}", section.name, setting.key));
    }
}

}  // namespace

Tuning read_tuning(const std::filesystem::path& file) {
    const toml::table root = parse(file);
    Tuning tuning;
    const std::vector<Section> sections = sections_of(tuning);
    for (const auto& [key, node] : root) {
        if (node.is_table() && std::ranges::find(sections, key.str(), &Section::name) != sections.end()) continue;
        throw FileError(file, key.source().begin.line, fmt::format("'{}' is not a section of a tuning", key.str()));
    }
    for (const Section& section : sections) {
        const toml::table* const table = root[section.name].as_table();
        if (table != nullptr) read_section(file, *table, section);
        if (section.on != nullptr) *section.on = table != nullptr;
        if (section.on == nullptr && table == nullptr)
            throw FileError(file, fmt::format("the section [{}] is missing", section.name));
    }
    const Tuning::Body& body = tuning.body;
    if (body.crouched_height_m < 2 * body.radius_m || body.height_m < body.crouched_height_m ||
        body.eye_below_top_m > body.radius_m) {
        throw FileError(file, root["body"].node()->source().begin.line,
                        "in [body], height_m must be at least crouched_height_m, that at least twice radius_m, and "
                        "that at least eye_below_top_m");
    }
    return tuning;
}

std::string describe(Tuning tuning) {
    std::string text;
    for (const Section& section : sections_of(tuning)) {
        if (section.on != nullptr && !*section.on) continue;
        for (const Setting& setting : section.settings)
            text += fmt::format("{}.{}={}\n", section.name, setting.key, *setting.value);
    }
    return text;
}

}  // namespace footfall::sim
