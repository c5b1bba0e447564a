#include "schema/map/map_file.hpp"

#include <algorithm>
#include <fstream>
#include <glm/geometric.hpp>

#include "schema/map/tokens.hpp"
#include "schema/session/error.hpp"

namespace footfall::map {
namespace {

using session::FileError;

glm::dvec3 read_vector(Tokens& tokens) {
    const glm::dvec3 point{tokens.number(), tokens.number(), tokens.number()};
    if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) > max_coordinate) {
        tokens.fail("a point lies more than 500,000 units from the origin");
    }
    return point;
}

void skip_numbers(Tokens& tokens, int count) {
    for (int i = 0; i < count; ++i) tokens.number();
}

/// Reads "( x y z )", with `extra` numbers after z.
glm::dvec3 read_point(Tokens& tokens, int extra = 0) {
    tokens.expect('(', "before a point");
    const glm::dvec3 point = read_vector(tokens);
    skip_numbers(tokens, extra);
    tokens.expect(')', "after a point");
    return point;
}

std::string read_texture(Tokens& tokens) {
    std::string name = tokens.word("a texture name");
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return name;
}

void skip_alignment(Tokens& tokens) {
    if (!tokens.at('[')) return skip_numbers(tokens, 5);
    for (int axis = 0; axis < 2; ++axis) {
        tokens.expect('[', "before a texture axis");
        skip_numbers(tokens, 4);
        tokens.expect(']', "after a texture axis");
    }
    skip_numbers(tokens, 3);
}

void skip_texture_matrix(Tokens& tokens) {
    tokens.expect('(', "before a texture matrix");
    for (int row = 0; row < 2; ++row) {
        tokens.expect('(', "before a row of a texture matrix");
        skip_numbers(tokens, 3);
        tokens.expect(')', "after a row of a texture matrix");
    }
    tokens.expect(')', "after a texture matrix");
}

Face read_face(Tokens& tokens, bool has_matrix) {
    const glm::dvec3 a = read_point(tokens);
    const glm::dvec3 b = read_point(tokens);
    const glm::dvec3 c = read_point(tokens);
    const glm::dvec3 across = glm::cross(c - a, b - a);
    if (glm::length(across) < 1e-9) tokens.fail("a face's three points lie on one line");
    Face face;
    face.plane.normal = glm::normalize(across);
    face.plane.distance = glm::dot(face.plane.normal, a);
    if (has_matrix) skip_texture_matrix(tokens);
    face.texture = read_texture(tokens);
    if (!has_matrix) skip_alignment(tokens);
    if (tokens.at_number()) {
        face.content_bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(tokens.number(), 0x1p32)));
        skip_numbers(tokens, 2);
    }
    return face;
}

Brush read_faces(Tokens& tokens, std::size_t line, bool has_matrix) {
    Brush brush{line, {}};
    while (tokens.at('(')) {
        if (brush.faces.size() == max_brush_faces) tokens.fail("a brush has more than 256 faces");
        brush.faces.push_back(read_face(tokens, has_matrix));
    }
    return brush;
}

Patch read_patch(Tokens& tokens) {
    Patch patch;
    patch.texture = read_texture(tokens);
    tokens.expect('(', "before a patch's size");
    const auto read_side = [&] {
        const double side = tokens.number();
        if (side < 3 || side > max_patch_side || std::fmod(side, 2) != 1) {
            tokens.fail("a patch's sides must be odd numbers from 3 to 65");
        }
        return static_cast<std::size_t>(side);
    };
    const std::size_t rows = read_side();
    patch.columns = read_side();
    while (tokens.at_number()) tokens.number();
    tokens.expect(')', "after a patch's size");
    tokens.expect('(', "before a patch's rows");
    for (std::size_t row = 0; row < rows; ++row) {
        tokens.expect('(', "before a row of a patch");
        for (std::size_t column = 0; column < patch.columns; ++column) patch.controls.push_back(read_point(tokens, 2));
        tokens.expect(')', "after a row of a patch");
    }
    tokens.expect(')', "after a patch's rows");
    return patch;
}

void read_shape(Tokens& tokens, Entity& entity) {
    const std::size_t line = tokens.line();
    tokens.expect('{', "to open a brush");
    if (tokens.at('b') || tokens.at('p')) {
        const std::string form = tokens.word("a kind of brush");
        if (form != "brushDef" && form != "patchDef2" && form != "patchDef3") {
            tokens.fail("'" + form.substr(0, 24) + "' is not a kind of brush that Quake 1, 2 or 3 uses");
        }
        tokens.expect('{', "after " + form);
        if (form == "brushDef") {
            entity.brushes.push_back(read_faces(tokens, line, true));
        } else {
            entity.patches.push_back(read_patch(tokens));
        }
        tokens.expect('}', "to close " + form);
    } else {
        entity.brushes.push_back(read_faces(tokens, line, false));
    }
    if (!tokens.accept('}')) tokens.fail_expecting("a face or the '}' of the brush from line " + std::to_string(line));
}

Entity read_entity(Tokens& tokens) {
    Entity entity;
    entity.line = tokens.line();
    tokens.expect('{', "to open an entity, as in a Quake .map");
    while (!tokens.accept('}')) {
        if (tokens.at('{')) {
            read_shape(tokens, entity);
        } else if (tokens.at('"')) {
            const std::size_t line = tokens.line();
            const std::string key = tokens.word("a key");
            if (!tokens.at('"') || tokens.line() != line) {
                tokens.fail_expecting("a quoted value for the key on line " + std::to_string(line));
            }
            entity.properties[key] = tokens.word("a value");
        } else {
            tokens.fail_expecting("a key, a brush or the '}' of the entity from line " + std::to_string(entity.line));
        }
    }
    return entity;
}

template <class Read>
auto read_property(const MapFile& map, const Entity& entity, std::string_view key, const char* wanted, Read read) {
    try {
        Tokens tokens(entity.text(key), map.path);
        const auto value = read(tokens);
        if (!tokens.at_end()) tokens.fail_expecting("nothing more");
        return value;
    } catch (const FileError&) {
        throw FileError(map.path, entity.line,
                        "this " + std::string(entity.classname()) + "'s \"" + std::string(key) + "\" must be " +
                            wanted + ", not \"" + std::string(entity.text(key).substr(0, 40)) + '"');
    }
}

}  // namespace

std::string_view Entity::text(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view() : found->second;
}

MapFile read_map(const std::filesystem::path& path) {
    session::require_content(path);
    const std::uintmax_t size = std::filesystem::file_size(path);
    if (size > max_map_bytes) throw FileError(path, "a map may be at most 64 MB");
    std::string text(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
        throw FileError(path, "the file can't be read");
    }
    return parse_map(text, path);
}

MapFile parse_map(std::string_view text, const std::filesystem::path& path) {
    MapFile map{path, {}, text.substr(0, 32).find("// Game: Footfall") != std::string_view::npos};
    Tokens tokens(text, path);
    do {
        if (map.entities.size() == max_entities) tokens.fail("a map may have at most 65,536 entities");
        map.entities.push_back(read_entity(tokens));
    } while (!tokens.at_end());
    return map;
}

std::string level_name(const MapFile& map) {
    const std::string_view key = map.entities.front().text("level").substr(0, 255);
    return key.empty() ? session::to_utf8(map.path.stem()) : std::string(key);
}

double number_of(const MapFile& map, const Entity& entity, std::string_view key, double missing) {
    if (entity.text(key).empty()) return missing;
    return read_property(map, entity, key, "a number under a billion", [](Tokens& tokens) {
        const double number = tokens.number();
        if (std::abs(number) >= 1e9) tokens.fail("too large");
        return number;
    });
}

glm::dvec3 vector_of(const MapFile& map, const Entity& entity, std::string_view key) {
    if (entity.text(key).empty()) return {};
    return read_property(map, entity, key, "three numbers under 500,000", read_vector);
}

}  // namespace footfall::map
