#include "game/client/mesh.hpp"

#include "game/sim/command.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

struct Look {
    vec3 colour;
    Finish finish;
};

std::optional<Look> look_of(const map::Blockout& blockout, const map::Block& block, vec3 normal) {
    switch (block.contents) {
        case map::Contents::solid:
        case map::Contents::scenery:
            return Look{normal.z > 0.7F ? vec3(0.80, 0.78, 0.73) : vec3(0.56, 0.62, 0.70), Finish::grid};
        case map::Contents::sky: return Look{{}, Finish::sky};
        case map::Contents::lava: return Look{{1.0, 0.36, 0.06}, Finish::lava};
        case map::Contents::slime: return Look{{0.35, 0.75, 0.10}, Finish::lava};
        case map::Contents::water: return Look{{0.15, 0.45, 0.75}, Finish::water};
        default: break;
    }
    const std::string_view trigger = blockout.map.entities[block.entity].classname();
    if (trigger == "trigger_push") return Look{{0.10, 0.90, 0.55}, Finish::water};
    if (trigger == "trigger_teleport") return Look{{0.65, 0.35, 1.0}, Finish::water};
    return {};
}

}  // namespace

LevelMeshes level_meshes(const map::Blockout& blockout) {
    LevelMeshes meshes;
    for (const map::Block& block : blockout.blocks) {
        for (const auto& [plane, corners] : block.polygons) {
            const auto add_side = [&, &corners = corners](vec3 normal, bool reversed) {
                const auto look = look_of(blockout, block, normal);
                if (!look) return;
                Mesh& mesh = look->finish == Finish::water ? meshes.water : meshes.opaque;
                for (std::size_t i = 2; i < corners.size(); ++i) {
                    for (const std::size_t corner : {std::size_t{0}, reversed ? i : i - 1, reversed ? i - 1 : i}) {
                        mesh.push_back({vec3(corners[corner]) / sim::map_units_per_metre, normal, look->colour,
                                        static_cast<float>(look->finish)});
                    }
                }
            };
            add_side(plane.normal, false);
            if (!block.convex) add_side(-plane.normal, true);
        }
    }
    return meshes;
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
