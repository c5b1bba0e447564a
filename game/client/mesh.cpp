#include "game/client/mesh.hpp"

namespace footfall::client {

using glm::vec3;

void add_posed(Mesh& mesh, const glm::mat4& pose, const Mesh& part) {
    for (const Vertex& vertex : part)
        mesh.push_back(
            {pose * glm::vec4(vertex.place, 1), glm::mat3(pose) * vertex.normal, vertex.colour, vertex.finish});
}

void add_box(Mesh& mesh, const glm::mat4& pose, vec3 min, vec3 max, vec3 colour, Finish finish) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const bool upper : {false, true}) {
            vec3 normal{};
            normal[axis] = upper ? 1 : -1;
            // Swapping the other two axes turns the far face's corners the other way round.
            const int u = (axis + (upper ? 1 : 2)) % 3;
            const int v = (axis + (upper ? 2 : 1)) % 3;
            for (const int corner : {0, 1, 3, 0, 3, 2}) {
                vec3 place = min;
                if (upper) place[axis] = max[axis];
                if (corner % 2 == 1) place[u] = max[u];
                if (corner / 2 == 1) place[v] = max[v];
                mesh.push_back(
                    {pose * glm::vec4(place, 1), glm::mat3(pose) * normal, colour, static_cast<float>(finish)});
            }
        }
    }
}

}  // namespace footfall::client
