#pragma once

#include "game/client/mesh.hpp"
#include "game/sim/command.hpp"

namespace footfall::client {

struct Camera {
    glm::vec3 eye{};
    sim::Aim aim;
};

/// Draws with OpenGL. Its objects go with the context, so it must not outlive the window.
class Renderer {
public:
    explicit Renderer(const LevelMeshes& level);

    /// `held` is drawn over everything else, so that a gun never sinks into a wall.
    void draw(const Camera& camera, glm::ivec2 pixels, float time_s, const Mesh& moving, const Mesh& held);

private:
    struct Buffer {
        Buffer();
        void fill(const Mesh& mesh);
        void draw() const;

        unsigned array = 0;
        unsigned storage = 0;
        int vertices = 0;
    };

    unsigned program_;
    Buffer opaque_;
    Buffer water_;
    Buffer changing_;
};

}  // namespace footfall::client
