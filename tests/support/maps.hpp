#pragma once

#include <fmt/core.h>

#include <glm/vec3.hpp>
#include <string>

#include "schema/map/blockout.hpp"

/// Writes little `.map` files. Lengths here are metres, of 32 map units.
namespace footfall::test {

inline std::string face(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, const std::string& texture) {
    std::string text;
    for (const glm::dvec3& point : {a, b, c})
        text += fmt::format("( {} {} {} ) ", point.x * 32, point.y * 32, point.z * 32);
    return text + texture + " 0 0 0 1 1\n";
}

/// A box whose top rises by `rise` from its low X to its high X.
inline std::string box(glm::dvec3 low, glm::dvec3 high, const std::string& texture = "stone", double rise = 0) {
    const glm::dvec3 x(1, 0, 0);
    const glm::dvec3 y(0, 1, 0);
    const glm::dvec3 z(0, 0, 1);
    const glm::dvec3 top(low.x, low.y, high.z);
    return "{\n" + face(low, low + y, low + z, texture) + face(low, low + z, low + x, texture) +
           face(low, low + x, low + y, texture) + face(high, high + z, high + y, texture) +
           face(high, high + x, high + z, texture) + face(top, top + y, {high.x, low.y, high.z + rise}, texture) +
           "}\n";
}

inline std::string entity(const std::string& classname, const std::string& body) {
    return "{\n\"classname\" \"" + classname + "\"\n" + body + "}\n";
}

/// Keys and values, in turn.
inline std::string keys(std::initializer_list<std::string_view> words) {
    std::string text;
    for (const auto* word = words.begin(); word != words.end(); word += 2)
        text += fmt::format("\"{}\" \"{}\"\n", word[0], word[1]);
    return text;
}

/// A point entity that stands at `feet`.
inline std::string standing(const std::string& classname, glm::dvec3 feet, const std::string& keys = "") {
    return entity(classname,
                  fmt::format("\"origin\" \"{} {} {}\"\n{}", feet.x * 32, feet.y * 32, feet.z * 32 + 24, keys));
}

/// Four walls, a floor and a ceiling around a space.
inline std::string room(glm::dvec3 low, glm::dvec3 high, const std::string& ceiling = "stone") {
    std::string brushes;
    for (int axis = 0; axis < 3; ++axis) {
        glm::dvec3 near_end = high + 1.0;
        glm::dvec3 far_start = low - 1.0;
        near_end[axis] = low[axis];
        far_start[axis] = high[axis];
        brushes += box(low - 1.0, near_end) + box(far_start, high + 1.0, axis == 2 ? ceiling : "stone");
    }
    return brushes;
}

inline map::Blockout blockout_of(const std::string& text) {
    return map::make_blockout(map::parse_map(text, "test.map"));
}

}  // namespace footfall::test
