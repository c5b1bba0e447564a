#include "game/client/renderer.hpp"

#include <epoxy/gl.h>

#include <array>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <stdexcept>

namespace footfall::client {
namespace {

constexpr const char* vertex_shader = R"glsl(#version 330 core
layout(location = 0) in vec3 in_place;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec3 in_colour;
layout(location = 3) in float in_finish;
uniform mat4 world_to_clip;
out vec3 place;
flat out vec3 facing;
flat out vec3 colour;
flat out int finish;

void main() {
    place = in_place;
    facing = abs(in_normal);
    finish = int(in_finish);
    float sun = max(dot(in_normal, vec3(0.48, 0.28, 0.83)), 0.0);
    vec3 light = vec3(0.74, 0.76, 0.81) + 0.07 * in_normal.z - 0.07 * in_normal.y + vec3(0.30, 0.26, 0.18) * sun;
    colour = finish < 2 ? in_colour * light : in_colour;
    gl_Position = world_to_clip * vec4(in_place, 1.0);
}
)glsl";

constexpr const char* fragment_shader = R"glsl(#version 330 core
in vec3 place;
flat in vec3 facing;
flat in vec3 colour;
flat in int finish;
uniform vec3 eye;
uniform float time_s;
uniform float haze_m;
uniform bool cut;
out vec4 pixel;
const vec3 horizon = vec3(0.78, 0.86, 0.93);

void main() {
    vec2 on_face = facing.z >= max(facing.x, facing.y) ? place.xy : facing.x > facing.y ? place.yz : place.xz;
    vec2 metres_per_pixel = fwidth(on_face);
    vec3 ray = place - eye;
    float distance_m = length(ray);
    vec3 shade = colour;
    if (finish == 1) {
        // A line every metre, which fades out before it could shimmer.
        vec2 gap = abs(fract(on_face + 0.5) - 0.5);
        vec2 line = clamp(1.0 - (gap - 0.008) / metres_per_pixel, 0.0, 1.0) * clamp(1.0 - 5.0 * metres_per_pixel, 0.0, 1.0);
        shade *= 1.0 - 0.2 * max(line.x, line.y);
    } else if (finish == 3) {
        vec2 wave = abs(fract(on_face * 0.3 + abs(fract(on_face.yx * 0.21 + time_s * 0.05) - 0.5)) - 0.5);
        shade = shade * 0.8 + vec3(0.9, 1.3, 0.3) * wave.x * wave.y * 1.6;
    }
    shade = mix(shade, horizon, distance_m / (distance_m + haze_m));
    if (finish == 4) shade = mix(horizon, vec3(0.30, 0.53, 0.86), max(ray.z / distance_m, 0.0));
    if (cut && finish == 4) discard;
    if (cut) shade = finish == 1 ? vec3(0.16, 0.18, 0.23) : colour;
    pixel = vec4(shade, finish == 5 ? 0.45 : finish == 6 ? 0.14 : 1.0);
}
)glsl";

GLuint link_program() {
    const GLuint program = glCreateProgram();
    for (const auto& [type, source] : {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex_shader),
                                       std::pair<GLenum, const char*>(GL_FRAGMENT_SHADER, fragment_shader)}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
}

}  // namespace

Renderer::Buffer::Buffer() {
    glGenVertexArrays(1, &array);
    glGenBuffers(1, &storage);
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, storage);
    for (GLuint attribute = 0; attribute < 4; ++attribute) {
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const auto* const offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec3));
        glVertexAttribPointer(attribute, attribute < 3 ? 3 : 1, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
    }
}

void Renderer::Buffer::fill(const Mesh& mesh) {
    vertices = static_cast<int>(mesh.size());
    glBindBuffer(GL_ARRAY_BUFFER, storage);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.size() * sizeof(Vertex)), mesh.data(), GL_DYNAMIC_DRAW);
}

void Renderer::Buffer::draw() const {
    glBindVertexArray(array);
    glDrawArrays(GL_TRIANGLES, 0, vertices);
}

Renderer::Renderer() : program_(link_program()) {}

void Renderer::set_level(const Mesh& opaque, const Mesh& translucent) {
    opaque_.fill(opaque);
    translucent_.fill(translucent);
}

void Renderer::clear() {
    glClearColor(0.70F, 0.81F, 0.92F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Renderer::draw(const Camera& camera, const Cast& cast, float time_s) {
    const glm::ivec4 area = camera.viewport;
    if (area.z <= 0 || area.w <= 0) return;
    const float aspect = static_cast<float>(area.z) / static_cast<float>(area.w);
    const glm::mat4 world_to_clip =
        glm::perspective(glm::radians(camera.height_deg), aspect, camera.cut_m.value_or(0.1F), 1000.0F) *
        glm::lookAt(camera.eye, camera.eye + camera.forward, camera.up);
    glViewport(area.x, area.y, area.z, area.w);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "world_to_clip"), 1, GL_FALSE, &world_to_clip[0][0]);
    glUniform3fv(glGetUniformLocation(program_, "eye"), 1, &camera.eye[0]);
    glUniform1f(glGetUniformLocation(program_, "time_s"), time_s);
    glUniform1f(glGetUniformLocation(program_, "haze_m"), camera.cut_m ? 600 : 220);

    changing_.fill(cast.moving);
    opaque_.draw();
    changing_.draw();
    if (camera.cut_m) draw_cut_faces();

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    // Seen from the side, a volume that is cut open has only its far faces left.
    glCullFace(camera.cut_m ? GL_FRONT : GL_BACK);
    translucent_.draw();
    glCullFace(GL_BACK);
    changing_.fill(cast.translucent);
    changing_.draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);

    glDepthRange(0, 0.01);
    changing_.fill(cast.held);
    changing_.draw();
    glDepthRange(0, 1);
}

/// Where the near plane opens a solid, its far faces show from inside. Painted flat, they read as its section.
void Renderer::draw_cut_faces() const {
    glUniform1i(glGetUniformLocation(program_, "cut"), GL_TRUE);
    glCullFace(GL_FRONT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-0.5F, -4);
    opaque_.draw();
    changing_.draw();
    glDisable(GL_POLYGON_OFFSET_FILL);
    glCullFace(GL_BACK);
    glUniform1i(glGetUniformLocation(program_, "cut"), GL_FALSE);
}

}  // namespace footfall::client
