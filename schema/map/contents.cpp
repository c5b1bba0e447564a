#include "schema/map/contents.hpp"

#include <algorithm>

namespace footfall::map {
namespace {

// Quake 2 and 3 mark liquids on each face.
constexpr std::uint32_t lava_bit = 8;
constexpr std::uint32_t slime_bit = 16;
constexpr std::uint32_t water_bit = 32;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::optional<Contents> texture_contents(std::string_view texture, std::uint32_t bits) {
    const std::string_view name = texture.substr(texture.rfind('/') + 1);
    const bool liquid = name.starts_with('*') || has(texture, "liquids/");
    if (liquid && has(name, "tele")) return Contents::scenery;
    if ((bits & lava_bit) != 0 || (liquid && has(name, "lava"))) return Contents::lava;
    if ((bits & slime_bit) != 0 || (liquid && has(name, "slime"))) return Contents::slime;
    if ((bits & water_bit) != 0 || liquid) return Contents::water;
    if (name.starts_with("sky") || texture.starts_with("skies/")) return Contents::sky;
    if (is_one_of(name, {"clip", "playerclip", "weapclip", "full_clip"})) return Contents::clip;
    if (is_one_of(name, {"hint", "hintskip", "origin", "trigger", "botclip", "areaportal", "clusterportal",
                         "donotenter", "nodrop", "nodrawnonsolid", "lightgrid", "antiportal"})) {
        return {};
    }
    return Contents::solid;
}

std::optional<Contents> within(const Entity& entity, std::optional<Contents> textured) {
    const std::string_view name = entity.classname();
    if (name.starts_with("trigger_")) return Contents::trigger;

    if (!name.ends_with("illusionary")) return textured;
    return textured == Contents::solid || textured == Contents::scenery ? std::optional(Contents::scenery)
                                                                        : std::nullopt;
}

}  // namespace

std::optional<Contents> contents_of(const Entity& entity, const Brush& brush) {
    // One special face decides: the others are often caulk or a stray wall texture.
    std::optional<Contents> textured = Contents::solid;
    for (const Face& face : brush.faces) {
        const auto contents = texture_contents(face.texture, face.content_bits);
        if (contents != Contents::solid && (contents || textured == Contents::solid)) textured = contents;
    }
    return within(entity, textured);
}

std::optional<Contents> contents_of(const Entity& entity, const Patch& patch) {
    // A sheet has no inside, so it can't hold a liquid or be a trigger.
    const auto contents = within(entity, texture_contents(patch.texture, 0));
    return contents == Contents::solid || contents == Contents::scenery ? contents : std::nullopt;
}

}  // namespace footfall::map
