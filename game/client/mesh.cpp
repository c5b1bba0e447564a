#include "game/client/mesh.hpp"

#include <glm/common.hpp>

namespace footfall::client {

using glm::vec3;

void add_posed(Mesh& mesh, const glm::mat4& pose, const Mesh& part) {
    for (const Vertex& vertex : part)
        mesh.push_back(
            {pose * glm::vec4(vertex.place, 1), glm::mat3(pose) * vertex.normal, vertex.colour, vertex.finish});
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
            mesh.push_back({pose * glm::vec4(glm::mix(min, max, at_max), 1), glm::mat3(pose) * normal, colour,
                            static_cast<float>(finish)});
        }
    }
}

}  // namespace footfall::client
