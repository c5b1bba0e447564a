#pragma once

#include "game/client/drawing/mesh.hpp"
#include "game/sim/geometry.hpp"

namespace footfall::client {

/// Runs of a mesh's vertices to draw, in order, as OpenGL takes them.
struct Stretches {
    std::vector<int> firsts;
    std::vector<int> counts;
};

/// A level's mesh in pieces of a few metres. Drawn nearest first, a wall spares the shading of all that is behind it,
/// which is most of what a software renderer would do.
class Chunks {
public:
    Chunks() = default;
    /// Reorders the mesh's triangles.
    explicit Chunks(Mesh& mesh);

    /// Those that may be in view, nearest first.
    [[nodiscard]] Stretches in_view(const glm::mat4& world_to_clip, glm::vec3 eye) const;

private:
    struct Chunk {
        sim::Bounds bounds;
        int first = 0;
        int count = 0;
    };

    std::vector<Chunk> chunks_;
};

}  // namespace footfall::client
