#include "game/playtest/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "schema/map/stored_level.hpp"
#include "schema/session/content_hash.hpp"
#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

namespace fs = std::filesystem;
using session::path_from_utf8;

/// A bare name is a file in `beside`, or else one in the `shipped` folder, or else one in `beside` less its ending.
fs::path find_content(std::string_view name, const fs::path& beside, const fs::path& shipped, const char* ending) {
    const fs::path given = path_from_utf8(name);
    if (fs::is_regular_file(beside / given)) return beside / given;
    const bool bare = !given.has_parent_path();
    if (fs::path file = (shipped / given).concat(ending); bare && fs::exists(file)) return file;
    if (fs::path file = (beside / given).concat(ending); fs::exists(file)) return file;
    if (bare && fs::is_regular_file(shipped / given))
        throw session::FileError(given, fmt::format("no such file. For the game's own, leave out {}", ending));
    if (!bare || given.has_extension()) return beside / given;  // Reading it says what is wrong.
    std::set<std::string> choices;
    std::error_code missing;
    for (const auto& item : fs::directory_iterator(shipped, missing)) {
        if (item.path().extension() == ending) choices.insert(session::to_utf8(item.path().stem()));
    }
    if (missing) throw session::FileError(shipped, "the game's content isn't here");
    throw session::FileError(given, fmt::format("no such file, nor is it one of the game's own: {} (in {})",
                                                fmt::join(choices, ", "), session::to_utf8(shipped)));
}

fs::path find_tuning(const StageChoice& choice, const map::MapFile& map) {
    if (!choice.tuning.empty()) return find_content(choice.tuning, {}, choice.content / "tuning", ".toml");
    const std::string_view usual = map.made_for_footfall ? "parkour" : "classic";
    const std::string_view named = map.entities.front().text("tuning");
    return find_content(named.empty() ? usual : named, map.path.parent_path(), choice.content / "tuning", ".toml");
}

/// Covers all that changes play, and nothing that only an editor or a light compiler reads.
std::string build_label(const sim::Arena& arena) {
    session::ContentHash hash;
    for (const map::Block& block : arena.blockout.blocks) {
        hash.add_word(static_cast<std::uint64_t>(block.contents));
        for (const map::Polygon& polygon : block.polygons) {
            hash.add_word(static_cast<std::uint64_t>(polygon.grip));
            for (const glm::dvec3& corner : polygon.corners) {
                for (const double value : {corner.x, corner.y, corner.z}) hash.add_number(value);
            }
        }
    }
    for (const map::Entity& entity : arena.blockout.map.entities) {
        if (entity.classname().starts_with("light")) continue;
        for (const auto& [key, value] : entity.properties) {
            if (!key.starts_with('_') && key != "wad") hash.add_text(fmt::format("{}={}", key, value));
        }
    }
    hash.add_text(sim::describe(arena.tuning));
    for (const auto& [name, values] : arena.armoury.values) hash.add_text(name + values);
    return hash.hex().substr(0, 7);
}

}  // namespace

std::vector<std::string> Stage::warnings() const {
    std::vector<std::string> all = arena.blockout.warnings;
    all.insert(all.end(), arena.layout.warnings.begin(), arena.layout.warnings.end());
    return all;
}

std::vector<fs::path> Stage::sources() const {
    std::vector<fs::path> files{map_file, tuning_file, content / "items.toml", content / "bots.toml"};
    for (const char* folder : {"weapons", "enemies"})
        std::ranges::copy(sim::settings_files(content / folder), std::back_inserter(files));
    return files;
}

fs::path shipped_content() {
#ifdef _WIN32
    const fs::path program = _wpgmptr;
#else
    const fs::path program = fs::read_symlink("/proc/self/exe");
#endif
    return fs::weakly_canonical(program.parent_path() / "../share/footfall/content");
}

std::unique_ptr<const Stage> load_stage(const StageChoice& choice) {
    map::MapFile map = map::read_map(find_content(choice.level, {}, choice.content / "levels", ".map"));
    const fs::path tuning_file = find_tuning(choice, map);
    auto stage = std::make_unique<Stage>(Stage{
        .map_file = map.path,
        .tuning_file = tuning_file,
        .content = choice.content,
        .name = map::level_name(map),
        .arena = {map::make_blockout(std::move(map)), sim::read_tuning(tuning_file), sim::read_armoury(choice.content)},
        .traits = bots::read_traits(choice.content / "bots.toml")});
    stage->traits.keep_only(choice.skill, choice.persona);
    stage->usual_rules = sim::usual_rules(stage->arena);
    stage->stored = map::stored_level(stage->arena.blockout);
    stage->default_build = build_label(stage->arena);
    stage->atlas = std::async(std::launch::deferred, [&arena = stage->arena] { return bots::Atlas(arena); });
    return stage;
}

}  // namespace footfall::playtest
