#include "core/io/collada/asset.h"
#include "core/io/common/pictures.h"
#include "core/io/common/refusal.h"
#include "core/io/common/seams.h"
#include "core/io/common/sidecars.h"
#include "core/io/common/text.h"
#include "core/io/readers.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <map>

namespace marrow::io {
namespace {

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Affine affineOf(const aiMatrix4x4& matrix) {
    Affine affine(Eigen::Matrix4f(&matrix.a1).transpose());
    affine.makeAffine();
    return affine;
}

/// Puts `count` values after the first `first`, making up for earlier pieces that lacked the attribute.
template <class T, class Value>
void appendAt(std::vector<T>& values, size_t first, unsigned count, const Value& valueAt) {
    values.resize(first, T::Zero());
    for (unsigned index = 0; index < count; ++index) values.push_back(valueAt(index));
}

class Converter {
public:
    Converter(const aiScene& scene, Source& source) : scene_(scene), source_(source) {}

    Model convert() {
        std::vector<const aiNode*> nodes;
        addNode(*scene_.mRootNode, -1, 1, nodes);
        for (int node = 0; node < countOf(nodes); ++node)
            if (nodes[node]->mNumMeshes > 0) addPart(*nodes[node], node);
        readColladaAsset(scene_, nodeNamed_, model_);
        for (const Skin& skin : model_.skins)
            for (const int node : skin.nodes) model_.nodes[node].isJoint = true;
        for (int node = 1; node < countOf(nodes); ++node) // End joints are in no skin.
            if (nodes[node]->mNumMeshes == 0 && model_.nodes[node].traits.camera < 0 &&
                model_.nodes[node].traits.light < 0 && model_.nodes[model_.nodes[node].parent].isJoint)
                model_.nodes[node].isJoint = true;
        for (const aiMaterial* material : std::span(scene_.mMaterials, scene_.mNumMaterials)) addMaterial(*material);
        tellHeightsFromNormals(model_.materials, model_.images, source_.budget);
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) addClip(*animation);
        return std::move(model_);
    }

private:
    void addNode(const aiNode& node, int parent, long depth, std::vector<const aiNode*>& nodes) {
        checkDepth(depth);
        const int index = countOf(nodes);
        nodes.push_back(&node);
        model_.nodes.push_back({node.mName.C_Str(), parent, affineOf(node.mTransformation)});
        const auto [entry, isNew] = nodeNamed_.try_emplace(node.mName.C_Str(), index);
        if (!isNew && node.mNumMeshes == 0) entry->second = index; // A bone may share its name with a mesh.
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            addNode(*child, index, depth + 1, nodes);
    }

    /// Assimp cuts a mesh into a piece for each material. They are joined again.
    void addPart(const aiNode& node, int index) {
        Part part{.node = index};
        Mesh& mesh = part.mesh;
        mesh.name = node.mName.C_Str();
        Skin skin;
        std::vector<std::vector<Influence>> rows;
        for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& piece = *scene_.mMeshes[number];
            if (!(piece.mPrimitiveTypes & (aiPrimitiveType_TRIANGLE | aiPrimitiveType_POLYGON))) continue;
            addWeights(piece, mesh.positions.size(), skin, rows);
            addPiece(piece, mesh);
        }
        const size_t count = mesh.positions.size();
        if (count == 0) return;
        if (!mesh.normals.empty()) mesh.normals.resize(count, Vec3::Zero());
        if (!mesh.colours.empty()) mesh.colours.resize(count, Vec4::Ones());
        for (auto& colours : mesh.moreColours) colours.resize(count, Vec4::Ones());
        for (auto& uvs : mesh.uvSets) uvs.resize(count, Vec2::Zero());
        for (const auto& row : rows) part.slots = std::max(part.slots, countOf(row));
        part.influences.resize(count * part.slots);
        for (size_t vertex = 0; vertex < rows.size(); ++vertex)
            std::ranges::copy(rows[vertex], part.influences.data() + vertex * part.slots);
        if (!skin.nodes.empty()) {
            part.skin = countOf(model_.skins);
            model_.skins.push_back(std::move(skin));
        }
        model_.parts.push_back(std::move(part));
    }

    static void addPiece(const aiMesh& piece, Mesh& mesh) {
        const size_t first = mesh.positions.size();
        const unsigned count = piece.mNumVertices;
        appendAt(mesh.positions, first, count, [&](unsigned at) { return vectorOf(piece.mVertices[at]); });
        if (piece.mNormals)
            appendAt(mesh.normals, first, count, [&](unsigned at) { return vectorOf(piece.mNormals[at]); });
        for (unsigned set = 0; set < piece.GetNumColorChannels(); ++set) {
            if (set > mesh.moreColours.size()) mesh.moreColours.emplace_back();
            appendAt(set == 0 ? mesh.colours : mesh.moreColours[set - 1], first, count,
                     [&](unsigned at) { return Vec4(&piece.mColors[set][at].r); });
        }
        for (unsigned set = 0; set < piece.GetNumUVChannels(); ++set) {
            if (set == mesh.uvSets.size()) mesh.uvSets.emplace_back();
            const aiVector3D* uvs = piece.mTextureCoords[set];
            appendAt(mesh.uvSets[set], first, count, [&](unsigned at) { return Vec2(uvs[at].x, 1 - uvs[at].y); });
        }
        for (unsigned index = 0; index < piece.mNumAnimMeshes; ++index) {
            const aiAnimMesh& shape = *piece.mAnimMeshes[index];
            if (index == mesh.morphTargets.size()) mesh.morphTargets.push_back({shape.mName.C_Str()});
            Offsets& offsets = mesh.morphTargets[index].offsets;
            for (unsigned at = 0; at < count && shape.mVertices && shape.mNumVertices == count; ++at) {
                if (shape.mVertices[at] == piece.mVertices[at]) continue;
                offsets.vertices.push_back(static_cast<int>(first + at));
                offsets.positions.push_back(vectorOf(shape.mVertices[at] - piece.mVertices[at]));
            }
        }
        for (const aiFace& face : std::span(piece.mFaces, piece.mNumFaces)) {
            const size_t begin = mesh.corners.size();
            for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices))
                mesh.corners.push_back(static_cast<int>(first + vertex));
            if (closeFace(mesh, begin)) mesh.faceMaterials.push_back(static_cast<int>(piece.mMaterialIndex));
        }
    }

    void addWeights(const aiMesh& piece, size_t first, Skin& skin, std::vector<std::vector<Influence>>& rows) const {
        for (const aiBone* bone : std::span(piece.mBones, piece.mNumBones)) {
            const auto node = nodeNamed_.find(bone->mName.C_Str());
            if (node == nodeNamed_.end()) continue;
            rows.resize(first + piece.mNumVertices);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                rows.at(first + weight.mVertexId).push_back({countOf(skin.nodes), weight.mWeight});
            skin.nodes.push_back(node->second);
            skin.inverseBinds.push_back(affineOf(bone->mOffsetMatrix));
        }
    }

    Texture textureOf(const aiMaterial& material, aiTextureType type) {
        aiString name;
        unsigned uvSet = 0;
        if (material.GetTexture(type, 0, &name, nullptr, &uvSet) != AI_SUCCESS) return {};
        const auto [entry, isNew] = imageNamed_.try_emplace(name.C_Str(), countOf(model_.images));
        if (const aiTexture* own = scene_.GetEmbeddedTexture(name.C_Str()); isNew && own && own->mHeight == 0)
            model_.images.push_back(
                embeddedImage(name.C_Str(), {reinterpret_cast<const char*>(own->pcData), own->mWidth}));
        else if (isNew)
            model_.images.push_back(loadImage(source_, percentDecoded(name.C_Str())));
        return {entry->second, uvSet < AI_MAX_NUMBER_OF_TEXTURECOORDS ? static_cast<int>(uvSet) : 0};
    }

    void addMaterial(const aiMaterial& given) {
        Material material{given.GetName().C_Str()};
        material.baseColourMap = textureOf(given, aiTextureType_DIFFUSE);
        material.heightMap = textureOf(given, aiTextureType_NORMALS);
        material.emissionMap = textureOf(given, aiTextureType_EMISSIVE);
        material.specularMap = textureOf(given, aiTextureType_SPECULAR);
        material.opacityMap = textureOf(given, aiTextureType_OPACITY);
        aiColor3D diffuse(0.8f), emission(0);
        given.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        given.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
        given.Get(AI_MATKEY_OPACITY, material.baseColour.w());
        if (material.baseColour.w() <= 0) material.baseColour.w() = 1; // Some exporters have transparency backwards.
        if (material.baseColourMap.image < 0) material.baseColour.head<3>() = Vec3(&diffuse.r);
        material.emission = material.emissionMap.image < 0 ? Vec3(&emission.r) : Vec3::Ones();
        if (material.baseColour.w() < 1 || material.opacityMap.image >= 0) material.alphaMode = AlphaMode::Blend;
        model_.materials.push_back(std::move(material));
    }

    /// For Collada, Assimp keys translation, rotation and scale at the same times.
    void addClip(const aiAnimation& animation) {
        Clip clip{animation.mName.length > 0 ? animation.mName.C_Str() : source_.path.stem().string()};
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 1;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto node = nodeNamed_.find(channel->mNodeName.C_Str());
            if (node == nodeNamed_.end()) continue;
            Track track{node->second};
            for (unsigned key = 0;
                 key < std::min({channel->mNumPositionKeys, channel->mNumRotationKeys, channel->mNumScalingKeys});
                 ++key) {
                const auto time = static_cast<float>(std::max(channel->mRotationKeys[key].mTime / rate, 0.0));
                if (!track.times.empty() && !(time > track.times.back())) continue;
                const aiQuaternion& rotation = channel->mRotationKeys[key].mValue;
                track.times.push_back(time);
                track.keys.push_back({Quat(rotation.w, rotation.x, rotation.y, rotation.z).normalized(),
                                      vectorOf(channel->mPositionKeys[key].mValue),
                                      vectorOf(channel->mScalingKeys[key].mValue)});
            }
            if (!track.times.empty()) clip.tracks.push_back(std::move(track));
        }
        model_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    Source& source_;
    Model model_;
    std::map<std::string, int> nodeNamed_, imageNamed_;
};

/// A skin's bind shape matrix is optional, but Assimp takes a missing one for zero. A stated one replaces this.
void addDefaultBindShapes(std::string& text) {
    for (size_t at = 0; (at = text.find("<skin ", at)) != std::string::npos;) {
        at = text.find('>', at);
        if (at == std::string::npos) return;
        if (text[at - 1] != '/')
            text.insert(at + 1, "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>");
    }
}

} // namespace

Model readCollada(Source& source) {
    dropByteOrderMark(source.bytes);
    if (source.bytes.find("<COLLADA") == std::string::npos) refuseType("COLLADA");
    if (source.bytes.rfind("</COLLADA") == std::string::npos) refuseCutOff();
    addDefaultBindShapes(source.bytes);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene =
        importer.ReadFileFromMemory(source.bytes.data(), source.bytes.size(), aiProcess_JoinIdenticalVertices, "dae");
    if (!scene || !scene->mRootNode) refuseDamaged(asUtf8(importer.GetErrorString()));
    return Converter(*scene, source).convert();
}

} // namespace marrow::io
