#pragma once

#include <optional>

#include "game/client/mesh.hpp"

namespace footfall::client {

struct Camera {
    glm::vec3 eye{};
    glm::vec3 forward{};
    glm::vec3 up{};
    float height_deg = 0;        ///< The field of view.
    std::optional<float> cut_m;  ///< Everything nearer than this is cut away.
    glm::ivec4 viewport{};       ///< Left, bottom, width and height, in pixels.
};

/// What changes from frame to frame.
struct Cast {
    Mesh moving;
    Mesh translucent;
    Mesh held;  ///< Drawn over everything else, so that a gun never sinks into a wall.
};

/// Draws with OpenGL. Its objects go with the context, so it must not outlive the window.
class Renderer {
public:
    Renderer();

    void set_level(const Mesh& opaque, const Mesh& translucent);
    static void clear();
    void draw(const Camera& camera, const Cast& cast, float time_s);

private:
    struct Buffer {
        Buffer();
        void fill(const Mesh& mesh);
        void draw() const;

        unsigned array = 0;
        unsigned storage = 0;
        int vertices = 0;
    };

    void draw_cut_faces() const;

    unsigned program_;
    Buffer opaque_;
    Buffer translucent_;
    Buffer changing_;
};

}  // namespace footfall::client
