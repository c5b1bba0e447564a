#pragma once

#include <optional>

#include "game/client/drawing/gl_objects.hpp"
#include "game/client/drawing/level_mesh.hpp"
#include "game/client/settings.hpp"

namespace footfall::client {

struct Camera {
    glm::vec3 eye{};
    glm::vec3 forward{};
    glm::vec3 up{};
    float height_deg = 0;        ///< The field of view.
    std::optional<float> cut_m;  ///< Everything nearer than this is cut away.
    glm::ivec4 viewport{};       ///< Left, bottom, width and height, in pixels.
};

/// What changes from frame to frame, and is the same for every camera.
struct Cast {
    Mesh moving;
    Mesh translucent;
    /// For each seat, where its figure's vertices begin and end in `moving`.
    std::vector<std::pair<int, int>> figures;
};

/// What only one camera sees.
struct Extras {
    std::optional<std::size_t> unseen;  ///< The seat whose eyes the picture is from.
    Mesh translucent;
    /// In the camera's own frame: +X ahead and +Z up. It has a lens of its own, and is drawn over all else, so that a
    /// gun neither stretches with the field of view nor sinks into a wall.
    Mesh held;
};

/// Draws with OpenGL. It must not outlive the window.
class Renderer {
public:
    Renderer();

    void set_level(const LevelMeshes& level);

    /// `cast` must last until `end_frame`.
    void begin_frame(glm::ivec2 pixels, Quality quality, const Cast& cast, float time_s);
    void draw(const Camera& camera, const Extras& extras = {});
    void end_frame() const;

private:
    void cast_shadows(int size, bool of_the_cast);
    void draw_sky(const Camera& camera, const glm::mat4& world_to_clip);
    void draw_held(const Mesh& held, float aspect);

    std::array<Program, 3> surfaces_;  ///< By quality.
    Program cut_;
    Program sky_program_;
    Chunks chunks_;
    MeshBuffer opaque_;
    MeshBuffer sky_;
    MeshBuffer translucent_;
    MeshBuffer moving_;
    MeshBuffer moving_translucent_;
    MeshBuffer passing_;
    ShadowMap shadows_;
    SmoothTarget smooth_;

    glm::mat4 world_to_shadow_{1};
    float shadow_width_m_ = 1;
    bool level_shadows_cast_ = false;
    Quality quality_ = Quality::low;
    const Cast* cast_ = nullptr;
};

}  // namespace footfall::client
