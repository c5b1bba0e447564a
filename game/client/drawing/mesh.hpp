#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <vector>

namespace footfall::client {

/// How the shader treats a face. The numbers are the shader's too.
enum class Finish : std::uint8_t { plain = 0, grid = 1, glow = 2, lava = 3, sky = 4, water = 5, veil = 6, shadow = 7 };

struct Vertex {
    glm::vec3 place;
    glm::vec3 normal;
    glm::vec3 colour;
    float finish;
};

/// Triangles, three vertices each, in metres.
using Mesh = std::vector<Vertex>;

/// Adds a copy of `part`, moved by `pose`.
void add_posed(Mesh& mesh, const glm::mat4& pose, const Mesh& part);

/// Adds a rough ball.
void add_ball(Mesh& mesh, glm::vec3 centre, float radius_m, glm::vec3 colour, Finish finish);

/// Adds an eight-sided rod along the pose's X axis.
void add_rod(Mesh& mesh, const glm::mat4& pose, float from_m, float to_m, float radius_m, glm::vec3 colour,
             Finish finish = Finish::plain);

/// Adds a box between two corners, moved by `pose`.
void add_box(Mesh& mesh, const glm::mat4& pose, glm::vec3 min, glm::vec3 max, glm::vec3 colour,
             Finish finish = Finish::plain);

}  // namespace footfall::client
