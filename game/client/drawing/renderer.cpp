#include "game/client/drawing/renderer.hpp"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "game/client/drawing/shaders.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

constexpr vec3 sun(0.42F, -0.33F, 0.845F);
constexpr float far_m = 1500;
constexpr float held_height_deg = 56;
constexpr int shadow_size = 2048;

Program surface_program(int shadow_taps, bool cut = false) {
    return {shaders::vertex, shaders::fragment,
            fmt::format("#define SHADOW_TAPS {}\n#define CUT {:d}\n", shadow_taps, cut)};
}

}  // namespace

Renderer::Renderer()
    : surfaces_{surface_program(0), surface_program(1), surface_program(4)},
      cut_(surface_program(0, true)),
      sky_program_(shaders::sky_vertex, shaders::sky_fragment) {}

void Renderer::set_level(const LevelMeshes& level) {
    Mesh opaque = level.opaque;
    chunks_ = Chunks(opaque);
    opaque_.fill(opaque);
    sky_.fill(level.sky);
    translucent_.fill(level.translucent);
    const glm::mat4 from_sun = glm::lookAt(sun, vec3(), vec3(0, 1, 0));
    sim::Bounds box{vec3(1e9F), vec3(-1e9F)};
    for (const Vertex& vertex : level.opaque) {
        const vec3 seen = from_sun * glm::vec4(vertex.place, 1);
        box = box.joined({seen, seen});
    }
    box = level.opaque.empty() ? sim::Bounds{vec3(-1), vec3(1)} : box.grown({1, 1, 10});
    world_to_shadow_ = glm::ortho(box.min.x, box.max.x, box.min.y, box.max.y, -box.max.z, -box.min.z) * from_sun;
    shadow_width_m_ = std::max(box.max.x - box.min.x, box.max.y - box.min.y);
    level_shadows_cast_ = false;
}

void Renderer::begin_frame(glm::ivec2 pixels, Quality quality, const Cast& cast, float time_s) {
    quality_ = quality;
    cast_ = &cast;
    moving_.fill(cast.moving);
    moving_translucent_.fill(cast.translucent);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    const int size = quality == Quality::high ? 2 * shadow_size : shadow_size;
    if (quality == Quality::high || (quality == Quality::medium && !level_shadows_cast_))
        cast_shadows(size, quality == Quality::high);
    if (quality == Quality::high) {
        smooth_.begin(glm::max(pixels, 1));
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
    glClearColor(0.06F, 0.075F, 0.11F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    shadows_.bind();
    const Program& program = surfaces_[static_cast<std::size_t>(quality)];
    program.use();
    program.set("world_to_shadow", world_to_shadow_);
    program.set("shadow_lift_m", 2 * shadow_width_m_ / static_cast<float>(size));
    program.set("sun", sun);
    program.set("time_s", time_s);
}

void Renderer::cast_shadows(int size, bool of_the_cast) {
    shadows_.begin(size);
    sky_program_.use();
    sky_program_.set("world_to_clip", world_to_shadow_);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 2);
    opaque_.draw();
    if (of_the_cast) moving_.draw();
    glDisable(GL_POLYGON_OFFSET_FILL);
    level_shadows_cast_ = !of_the_cast;
}

void Renderer::draw(const Camera& camera, const Extras& extras) {
    const glm::ivec4 area = camera.viewport;
    if (area.z <= 0 || area.w <= 0) return;
    const float aspect = static_cast<float>(area.z) / static_cast<float>(area.w);
    const glm::mat4 world_to_clip =
        glm::perspective(glm::radians(camera.height_deg), aspect, camera.cut_m.value_or(0.1F), far_m) *
        glm::lookAt(camera.eye, camera.eye + camera.forward, camera.up);
    glViewport(area.x, area.y, area.z, area.w);
    if (!extras.held.empty()) draw_held(extras.held, aspect);

    // From the side, a level is a section, and its own roof would shade it all.
    const Program& program = surfaces_[static_cast<std::size_t>(camera.cut_m ? Quality::low : quality_)];
    program.use();
    program.set("world_to_clip", world_to_clip);
    program.set("sun", sun);
    program.set("haze_m", camera.cut_m ? 600 : 190);
    const auto [gap_from, gap_to] =
        extras.unseen && *extras.unseen < cast_->figures.size() ? cast_->figures[*extras.unseen] : std::pair(0, 0);
    const Stretches in_view = chunks_.in_view(world_to_clip, camera.eye);
    opaque_.draw(in_view);
    moving_.draw(gap_from, gap_to);
    if (camera.cut_m) {
        // Where the near plane opens a solid, its far faces show from inside. Painted flat, they read as its section.
        cut_.use();
        cut_.set("world_to_clip", world_to_clip);
        glCullFace(GL_FRONT);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(-0.5F, -4);
        opaque_.draw(in_view);
        moving_.draw();
        glDisable(GL_POLYGON_OFFSET_FILL);
        glCullFace(GL_BACK);
    }
    draw_sky(camera, world_to_clip);

    program.use();
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    // Seen from the side, a volume that is cut open has only its far faces left.
    glCullFace(camera.cut_m ? GL_FRONT : GL_BACK);
    translucent_.draw();
    glCullFace(GL_BACK);
    moving_translucent_.draw();
    if (!extras.translucent.empty()) {
        passing_.fill(extras.translucent);
        passing_.draw();
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void Renderer::draw_sky(const Camera& camera, const glm::mat4& world_to_clip) {
    sky_program_.use();
    sky_program_.set("world_to_clip", world_to_clip);
    sky_program_.set("eye", camera.eye);
    sky_program_.set("sun", sun);
    sky_.draw();
    // Inside out, for wherever a level is open.
    Mesh dome;
    add_box(dome, glm::translate(glm::mat4(1), camera.eye), vec3(far_m / 2), vec3(-far_m / 2), {});
    passing_.fill(dome);
    passing_.draw();
}

void Renderer::draw_held(const Mesh& held, float aspect) {
    const Program& program = surfaces_.front();
    program.use();
    program.set("world_to_clip", glm::perspective(glm::radians(held_height_deg), aspect, 0.02F, 10.0F) *
                                     glm::lookAt(vec3(), vec3(1, 0, 0), vec3(0, 0, 1)));
    program.set("sun", vec3(-0.3F, 0.5F, 0.8F));
    program.set("haze_m", far_m);
    glDepthRange(0, 0.01);
    passing_.fill(held);
    passing_.draw();
    glDepthRange(0, 1);
}

void Renderer::end_frame() const {
    if (quality_ == Quality::high) smooth_.copy_to_window();
}

}  // namespace footfall::client
