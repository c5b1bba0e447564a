#include "analyzer/import/levels/mesh.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <fstream>
#include <span>

#include "analyzer/import/records/text_file.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {
namespace {

using session::FileError;

constexpr std::uintmax_t max_mesh_bytes = 1U << 30U;

struct Instance {
    const aiMesh* mesh;
    aiMatrix4x4 transform;
};

/// An FBX file says which of its axes is up and how many centimetres a unit is, and Assimp only passes that on.
aiMatrix4x4 fbx_to_metres_y_up(const aiScene& scene) {
    float centimetres = 0;
    if (scene.mMetaData == nullptr || !scene.mMetaData->Get("UnitScaleFactor", centimetres)) return {};
    aiMatrix4x4 transform(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    unsigned row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        scene.mMetaData->Get(name, axis);
        scene.mMetaData->Get(name + "Sign", sign);
        transform[row++][std::clamp(axis, 0, 2)] = (sign < 0 ? -centimetres : centimetres) / 100;
    }
    return transform;
}

std::vector<Instance> instances_of(const aiScene& scene) {
    std::vector<Instance> instances;
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> waiting{{scene.mRootNode, fbx_to_metres_y_up(scene)}};
    while (!waiting.empty()) {
        const auto [node, outer] = waiting.back();
        waiting.pop_back();
        const aiMatrix4x4 transform = outer * node->mTransformation;
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            instances.push_back({scene.mMeshes[mesh], transform});
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            waiting.emplace_back(child, transform);
    }
    return instances;
}

/// Assimp takes many seconds over text this long, so the faces of an OBJ are counted first.
bool is_overlong_obj(const std::filesystem::path& file) {
    constexpr std::size_t shortest_face_bytes = 8;
    if (ending_of(file) != ".obj" ||
        std::filesystem::file_size(file) < shortest_face_bytes * session::max_level_triangles)
        return false;
    std::ifstream text(file, std::ios::binary);
    std::size_t faces = 0;
    for (int first = 0; faces <= session::max_level_triangles && (first = text.peek()) != EOF;) {
        faces += first == 'f' ? 1 : 0;
        text.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return faces > session::max_level_triangles;
}

void add_instance(const Instance& instance, session::Level& level) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (const aiVector3D& own : std::span(instance.mesh->mVertices, instance.mesh->mNumVertices)) {
        const aiVector3D place = instance.transform * own;
        level.vertices.push_back({place.x, place.y, place.z});
    }
    const unsigned second = instance.transform.Determinant() < 0 ? 2 : 1;
    for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        level.triangles.push_back(
            {first + face.mIndices[0], first + face.mIndices[second], first + face.mIndices[3 - second]});
    }
}

}  // namespace

session::Level read_mesh(const std::filesystem::path& file) {
    if (std::filesystem::file_size(file) > max_mesh_bytes)
        throw FileError(file, "a mesh file may be at most 1 GB; export the level without its textures");
    const char* const too_many = "a level may have at most 10 million triangles; export its collision mesh instead";
    if (is_overlong_obj(file)) throw FileError(file, too_many);
    Assimp::Importer importer;
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS, ~static_cast<int>(aiComponent_MESHES | aiComponent_MATERIALS));
    const aiScene* scene = importer.ReadFile(session::to_utf8(file), aiProcess_ValidateDataStructure);
    const auto check_size = [&] {
        if (scene == nullptr || scene->mRootNode == nullptr)
            throw FileError(file, std::string("this mesh can't be read: ") + importer.GetErrorString());
        std::size_t faces = 0;
        std::size_t vertices = 0;
        for (const Instance& instance : instances_of(*scene)) {
            faces += instance.mesh->mNumFaces;
            vertices += instance.mesh->mNumVertices;
        }
        if (faces > session::max_level_triangles || vertices > 4 * session::max_level_triangles)
            throw FileError(file, too_many);
    };
    check_size();
    scene = importer.ApplyPostProcessing(aiProcess_RemoveComponent | aiProcess_Triangulate |
                                         aiProcess_JoinIdenticalVertices);
    check_size();

    session::Level level;
    for (const Instance& instance : instances_of(*scene)) add_instance(instance, level);
    level.surfaces.assign(level.triangles.size(), session::Surface::solid);
    if (level.triangles.empty()) throw FileError(file, "there are no triangles in it");
    if (const char* const fault = session::level_fault(level)) throw FileError(file, fault);
    return level;
}

}  // namespace footfall::import
