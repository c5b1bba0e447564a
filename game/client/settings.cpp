#include "game/client/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "game/client/user_folders.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/settings_file.hpp"

namespace footfall::client {
namespace {

namespace fs = std::filesystem;
using sim::maybe;

/// The settings as the file has them, with names in place of codes.
struct Written {
    explicit Written(Settings from)
        : settings(std::move(from)), quality(quality_names[static_cast<std::size_t>(settings.quality)]) {
        std::ranges::transform(settings.bindings.keys, keys.begin(), &Button::name);
        std::ranges::transform(settings.bindings.pads, pads.begin(), &Button::name);
    }

    std::vector<sim::Section> sections() {
        Settings& s = settings;
        std::vector<sim::Section> all{{"look",
                                       on.data(),
                                       {maybe({"mouse_sensitivity", &s.mouse_sensitivity, 0.09, most_sensitivity}),
                                        maybe({"pad_sensitivity", &s.pad_sensitivity, 0.09, most_sensitivity}),
                                        maybe({"dead_zone", &s.dead_zone, 0, 0.9}), maybe({"invert", &s.invert}),
                                        maybe({"raw_mouse", &s.raw_mouse})}},
                                      {"picture",
                                       &on[1],
                                       {maybe({"field_of_view_deg", &s.field_of_view_deg, 60, 130}),
                                        maybe({"quality", &quality}), maybe({"reduced_motion", &s.reduced_motion})}},
                                      {"sound", &on[2], {maybe({"volume", &s.volume, 0, 1})}},
                                      {"playtest", &on[3], {maybe({"roster", &s.roster})}},
                                      {"keyboard", &on[4], {}},
                                      {"pad", &on[5], {}}};
        for (std::size_t action = 0; action < action_count; ++action) {
            all[4].settings.push_back(maybe({info_of(static_cast<Action>(action)).id, &keys[action]}));
            all[5].settings.push_back(maybe({info_of(static_cast<Action>(action)).id, &pads[action]}));
        }
        return all;
    }

    Settings settings;
    std::string quality;
    std::array<std::string, action_count> keys;
    std::array<std::string, action_count> pads;
    std::array<bool, 6> on{true, true, true, true, true, true};
};

}  // namespace

fs::path usual_settings_file() { return settings_folder() / "settings.toml"; }

Settings read_settings(const fs::path& file) {
    if (!fs::exists(file)) return {};
    const sim::SettingsFile source(file);
    Written written({});
    source.read_only(written.sections());
    const auto quality = sim::named<Quality>(quality_names, written.quality);
    if (!quality) throw source.fault("picture", "quality", "quality must be low, medium or high");
    written.settings.quality = *quality;
    const auto button = [&](const char* section, std::size_t action, std::span<const Button> buttons,
                            const std::string& name) {
        const std::string_view id = info_of(static_cast<Action>(action)).id;
        if (const auto found = find_button(buttons, name)) return *found;
        throw source.fault(section, id,
                           fmt::format("{} is set to '{}', and a {} has no such button", id, name, section));
    };
    for (std::size_t action = 0; action < action_count; ++action) {
        written.settings.bindings.keys[action] = button("keyboard", action, keyboard_buttons(), written.keys[action]);
        written.settings.bindings.pads[action] = button("pad", action, pad_buttons(), written.pads[action]);
    }
    return written.settings;
}

void write_settings(const fs::path& file, const Settings& settings) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    const fs::path draft = fs::path(file).concat(".new");
    std::ofstream out(draft, std::ios::binary);
    out << sim::to_toml(Written(settings).sections());
    out.close();
    if (out) fs::rename(draft, file, error);
    if (!out || error) throw session::FileError(file, "the settings can't be saved");
}

}  // namespace footfall::client
