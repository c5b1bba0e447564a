#include "game/client/drawing/chunks.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>
#include <map>

namespace footfall::client {
namespace {

using glm::vec3;

constexpr float chunk_m = 6;

}  // namespace

Chunks::Chunks(Mesh& mesh) {
    // Large triangles go apart from the small, or every chunk would reach far beyond its own few metres.
    std::map<std::array<int, 4>, Mesh> pieces;
    for (auto corner = mesh.begin(); corner != mesh.end(); corner += 3) {
        const glm::ivec3 cell = glm::floor((corner[0].place + corner[1].place + corner[2].place) / (3 * chunk_m));
        const bool large =
            glm::distance(corner[0].place, corner[1].place) + glm::distance(corner[1].place, corner[2].place) >
            2 * chunk_m;
        Mesh& piece = pieces[{cell.x, cell.y, cell.z, large ? 1 : 0}];
        piece.insert(piece.end(), corner, corner + 3);
    }
    mesh.clear();
    chunks_.reserve(pieces.size());
    for (const auto& [cell, piece] : pieces) {
        sim::Bounds bounds{piece.front().place, piece.front().place};
        for (const Vertex& vertex : piece) bounds = bounds.joined({vertex.place, vertex.place});
        chunks_.push_back({bounds, static_cast<int>(mesh.size()), static_cast<int>(piece.size())});
        mesh.insert(mesh.end(), piece.begin(), piece.end());
    }
}

Stretches Chunks::in_view(const glm::mat4& world_to_clip, vec3 eye) const {
    const glm::mat4 rows = glm::transpose(world_to_clip);
    const std::array sides{rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1],
                           rows[3] + rows[2]};
    std::vector<std::pair<float, const Chunk*>> seen;
    for (const Chunk& chunk : chunks_) {
        const vec3 centre = chunk.bounds.centre();
        const auto outside = [&](glm::vec4 side) {
            return glm::dot(vec3(side), centre) + glm::dot(glm::abs(vec3(side)), chunk.bounds.max - centre) + side.w <
                   0;
        };
        if (std::ranges::none_of(sides, outside))
            seen.emplace_back(
                glm::distance(eye, centre) + glm::distance(eye, glm::clamp(eye, chunk.bounds.min, chunk.bounds.max)),
                &chunk);
    }
    std::ranges::sort(seen);
    Stretches stretches{std::vector<int>(seen.size()), std::vector<int>(seen.size())};
    std::ranges::transform(seen, stretches.firsts.begin(), [](const auto& one) { return one.second->first; });
    std::ranges::transform(seen, stretches.counts.begin(), [](const auto& one) { return one.second->count; });
    return stretches;
}

}  // namespace footfall::client
