#pragma once

#include "core/model/face_record.h"
#include "core/model/morph.h"
#include "core/model/rig.h"

namespace marrow::face {

/// Adds vertices and replaces faces in a rig's meshes, keeping all that is stored for each vertex in step.
class Surgery {
public:
    explicit Surgery(Rig rig);

    [[nodiscard]] Mesh& mesh(int index) { return scene_.meshes[index]; }
    /// As `appendVertex`, with weights too.
    int addVertex(int mesh, std::span<const VertexShare> blend);
    void addTriangle(int mesh, const Triangle& corners, int material);
    void removeFace(int mesh, int face); ///< Faces keep their numbers until the end.
    /// A new last mesh, which follows `joint`. Its faces' materials are numbered within `materials`.
    void addMesh(Mesh mesh, const std::vector<Material>& materials, int joint);

    /// The rig as it is now. `record` gets what is needed to undo it.
    [[nodiscard]] Rig finish(FaceRecord& record);

private:
    struct Wound {
        int verticesBefore = 0;
        std::vector<std::vector<Influence>> weights; ///< For each new vertex.
        std::vector<int> likes;                      ///< For each, the scene vertex that it is most like, or -1.
        std::vector<std::pair<Triangle, int>> added;
        std::vector<int> removed;
    };

    [[nodiscard]] FaceIncision close(int index);

    Rig rig_;
    Scene scene_;
    std::vector<int> firsts_; ///< Each mesh's first scene vertex, before.
    std::vector<Wound> wounds_;
};

/// Without the inner mouth, and with every incision healed whose mesh has not been cut again since.
[[nodiscard]] Rig healed(Rig rig, const FaceRecord& record);

} // namespace marrow::face
