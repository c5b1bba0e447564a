#include "game/client/drawing/mesh.hpp"

#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace footfall::client {

using glm::vec3;

void add_posed(Mesh& mesh, const glm::mat4& pose, const Mesh& part) {
    for (const Vertex& vertex : part)
        mesh.push_back(
            {pose * glm::vec4(vertex.place, 1), glm::mat3(pose) * vertex.normal, vertex.colour, vertex.finish});
}

void add_ball(Mesh& mesh, vec3 centre, float radius_m, vec3 colour, Finish finish) {
    // An octahedron, with each face in four.
    for (int octant = 0; octant < 8; ++octant) {
        const vec3 sign(octant % 2 * 2 - 1, octant / 2 % 2 * 2 - 1, octant / 4 * 2 - 1);
        const vec3 a(sign.x, 0, 0);
        const vec3 b = sign.x * sign.y * sign.z > 0 ? vec3(0, sign.y, 0) : vec3(0, 0, sign.z);
        const vec3 c = sign - a - b;
        for (const auto& face : {std::array{a, a + b, a + c}, std::array{b, b + c, a + b}, std::array{c, a + c, b + c},
                                 std::array{a + b, b + c, a + c}}) {
            const vec3 normal = glm::normalize(face[0] + face[1] + face[2]);
            for (const vec3 corner : face)
                mesh.push_back(
                    {centre + glm::normalize(corner) * radius_m, normal, colour, static_cast<float>(finish)});
        }
    }
}

void add_rod(Mesh& mesh, const glm::mat4& pose, float from_m, float to_m, float radius_m, vec3 colour, Finish finish) {
    constexpr float near = 0.3827F;
    constexpr float far = 0.9239F;
    constexpr std::array<vec3, 8> ring{{{0, far, near},
                                        {0, near, far},
                                        {0, -near, far},
                                        {0, -far, near},
                                        {0, -far, -near},
                                        {0, -near, -far},
                                        {0, near, -far},
                                        {0, far, -near}}};
    const vec3 back(from_m, 0, 0);
    const vec3 front(to_m, 0, 0);
    const auto add = [&](vec3 normal, std::initializer_list<vec3> corners) {
        for (const vec3 corner : corners)
            mesh.push_back({pose * glm::vec4(corner, 1), glm::normalize(glm::mat3(pose) * normal), colour,
                            static_cast<float>(finish)});
    };
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const vec3 one = ring[side] * radius_m;
        const vec3 next = ring[(side + 1) % ring.size()] * radius_m;
        add(one + next, {back + one, back + next, front + next, back + one, front + next, front + one});
        add({1, 0, 0}, {front, front + one, front + next});
        add({-1, 0, 0}, {back, back + next, back + one});
    }
}

void add_box(Mesh& mesh, const glm::mat4& pose, vec3 min, vec3 max, vec3 colour, Finish finish) {
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const int upper = face % 2;
        vec3 normal{};
        normal[axis] = static_cast<float>(2 * upper - 1);
        // Swapping the other two axes turns the far face's corners the other way round.
        for (const int corner : {0, 1, 3, 0, 3, 2}) {
            glm::bvec3 at_max{};
            at_max[axis] = upper == 1;
            at_max[(axis + 2 - upper) % 3] = corner % 2 == 1;
            at_max[(axis + 1 + upper) % 3] = corner / 2 == 1;
            mesh.push_back({pose * glm::vec4(glm::mix(min, max, at_max), 1), glm::normalize(glm::mat3(pose) * normal),
                            colour, static_cast<float>(finish)});
        }
    }
}

}  // namespace footfall::client
