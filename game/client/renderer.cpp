#include "game/client/renderer.hpp"

#include <epoxy/gl.h>

#include <array>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <stdexcept>

namespace footfall::client {
namespace {

constexpr float vertical_field_of_view_deg = 70;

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
    vec3 light = vec3(0.52, 0.55, 0.61) + 0.10 * in_normal.z + 0.07 * in_normal.y + vec3(0.50, 0.45, 0.36) * sun;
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
    shade = mix(shade, horizon, distance_m / (distance_m + 220.0));
    if (finish == 4) shade = mix(horizon, vec3(0.30, 0.53, 0.86), max(ray.z / distance_m, 0.0));
    pixel = vec4(shade, finish == 5 ? 0.45 : 1.0);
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

Renderer::Renderer(const LevelMeshes& level) : program_(link_program()) {
    opaque_.fill(level.opaque);
    water_.fill(level.water);
}

void Renderer::draw(const Camera& camera, glm::ivec2 pixels, float time_s, const Mesh& moving, const Mesh& held) {
    if (pixels.x <= 0 || pixels.y <= 0) return;
    const float aspect = static_cast<float>(pixels.x) / static_cast<float>(pixels.y);
    const glm::mat4 world_to_clip = glm::perspective(glm::radians(vertical_field_of_view_deg), aspect, 0.1F, 1000.0F) *
                                    glm::lookAt(camera.eye, camera.eye + camera.aim.direction(), glm::vec3(0, 0, 1));
    glViewport(0, 0, pixels.x, pixels.y);
    glClearColor(0.70F, 0.81F, 0.92F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glUseProgram(program_);
    glUniformMatrix4fv(glGetUniformLocation(program_, "world_to_clip"), 1, GL_FALSE, &world_to_clip[0][0]);
    glUniform3fv(glGetUniformLocation(program_, "eye"), 1, &camera.eye[0]);
    glUniform1f(glGetUniformLocation(program_, "time_s"), time_s);

    opaque_.draw();
    changing_.fill(moving);
    changing_.draw();

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    water_.draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);

    glDepthRange(0, 0.01);
    changing_.fill(held);
    changing_.draw();
    glDepthRange(0, 1);
}

}  // namespace footfall::client
