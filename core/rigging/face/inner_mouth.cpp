#include "core/rigging/face/inner_mouth.h"

namespace marrow::face {
namespace {

enum Finish { Lining, Gums, Enamel };

/// Rows of places, which become a sheet of quadrilaterals.
using Loft = std::vector<std::vector<Vec3>>;

class MouthBuilder {
public:
    MouthBuilder(const Anatomy& face, const Transfer& transfer) : face_(face), transfer_(transfer) {}

    void addLining(float side) {
        constexpr int columns = 33;
        // For each row: its height from the lip line, its depth behind that, its width, and how far it is bone.
        constexpr std::array<std::array<float, 4>, 9> rows{{{0.3f, 0.1f, 1.08f, 0},
                                                            {0.01f, 0.03f, 1, 0},
                                                            {0, 0.2f, 1, 0},
                                                            {0.1f, 0.36f, 1.02f, 0},
                                                            {1.3f, 0.5f, 1.1f, 0.5f},
                                                            {1.6f, 1.6f, 1.15f, 0.9f},
                                                            {1.5f, 3.2f, 1.1f, 1},
                                                            {0.9f, 4.6f, 0.8f, 1},
                                                            {0, 5.2f, 0.4f, 1}}};
        const Vec3 &scale = face_.mouthScale, &middle = face_.landmarks[LipLine];
        const Vec3 &left = face_.landmarks[MouthCorner], &right = face_.landmarks[sided(MouthCorner, 1)];
        Loft loft;
        for (const auto& [height, depth, width, bone] : rows) {
            std::vector<Vec3>& row = loft.emplace_back();
            for (int column = 0; column < columns; ++column) {
                const float angle = pi * static_cast<float>(column) / (columns - 1), across = side * std::cos(angle);
                const Vec3 lip = lipAt(std::lerp(right.x(), left.x(), (1 + across) / 2), side);
                const float round = std::sqrt(std::max(std::sin(angle), 0.0f));
                Vec3 place(middle.x() + width * (lip.x() - middle.x()), lip.y() + side * round * height * scale.y(),
                           std::lerp(lip.z(), std::min(lip.z(), (lip.z() + left.z()) / 2), bone) - depth * scale.z());
                if (depth > 3) place.z() = std::lerp(place.z(), middle.z() - (depth + 0.7f) * scale.z(), 0.6f);
                row.push_back(inside(place, std::min(depth, 0.45f)));
                // Its two halves meet at the sides and at the throat, and must move alike there.
                const float own = height == 0 && depth > 1 ? 0 : side * std::min(1.0f, 3 * std::sin(angle));
                Tie& tie = mouth_.ties.emplace_back(transfer_.tieOf(
                    {row.back().x(), row.back().y(), depth < 0.4f ? lip.z() : frontAt(row.back())}, Organ::Skin, own));
                const Tie deep = transfer_.tieOf(row.back(), Organ::LowerTeeth, side);
                tie.rigid = bone, tie.inJaw = deep.inJaw;
                mouth_.organs.push_back(Organ::Skin);
            }
        }
        add(loft, [](int row) { return row < 3 ? Gums : Lining; });
    }

    /// Twelve teeth and their gum. `side` is 1 for the upper row, which stands a little in front of the lower.
    void addTeeth(float side) {
        const Organ organ = side > 0 ? Organ::UpperTeeth : Organ::LowerTeeth;
        const std::array<float, 7> ends{0, 0.17f, 0.32f, 0.47f, 0.63f, 0.8f, 1};
        const float edge = side > 0 ? -0.3f : -0.02f, crown = side > 0 ? 0.8f : 0.65f;
        const auto at = [&](float along, float height, float inward) { return onArch(along, side, height, inward); };
        for (int tooth = -6; tooth < 6; ++tooth) {
            const int rank = tooth < 0 ? -1 - tooth : tooth;
            const float from = tooth < 0 ? -ends[rank + 1] : ends[rank], to = tooth < 0 ? -ends[rank] : ends[rank + 1];
            const float thick = rank < 3 ? 0.2f : 0.55f, tip = edge + side * 0.02f * static_cast<float>(rank);
            Loft loft;
            for (const auto& [height, swell] :
                 {std::pair{1.1f, 0.85f}, {0.5f, 1.0f}, {0.1f, 0.97f}, {0.0f, 0.75f}, {0.0f, 0.0f}}) {
                std::vector<Vec3>& ring = loft.emplace_back();
                for (const auto& [along, inward] : {std::pair{-1.0f, 0.6f},
                                                    {-1.0f, -0.6f},
                                                    {-0.6f, -1.0f},
                                                    {0.6f, -1.0f},
                                                    {1.0f, -0.6f},
                                                    {1.0f, 0.6f},
                                                    {0.0f, 1.0f},
                                                    {-1.0f, 0.6f}})
                    ring.push_back(at((from + to) / 2 + side * swell * along * (to - from) / 2,
                                      tip + side * height * crown, thick * (1 + swell * inward) / 2));
            }
            addSolid(loft, organ, Enamel);
        }
        Loft gum;
        for (const auto& [height, inward] : {std::pair{1.35f, 0.2f},
                                             {0.95f, -0.06f},
                                             {0.8f * crown + side * edge, -0.02f},
                                             {0.8f * crown + side * edge, 0.6f},
                                             {1.35f, 1.0f}}) {
            std::vector<Vec3>& row = gum.emplace_back();
            for (int step = -12; step <= 12; ++step) row.push_back(at(side * step / 11.5f, side * height, inward));
        }
        addSolid(gum, organ, Gums);
    }

    void addTongue() {
        Loft loft;
        for (const auto& [depth, girth] : {std::pair{0.0f, 0.0f},
                                           {0.1f, 0.4f},
                                           {0.45f, 0.72f},
                                           {1.1f, 0.93f},
                                           {2.0f, 1.0f},
                                           {3.2f, 0.95f},
                                           {3.7f, 0.0f}}) {
            std::vector<Vec3>& ring = loft.emplace_back();
            for (int step = 0; step <= 12; ++step) {
                const float angle = pi * static_cast<float>(step % 12) / 6, groove = step == 9 ? 0.8f : 1;
                const Vec3 from(-1.35f * girth * std::cos(angle), -0.5f - 0.42f * groove * girth * std::sin(angle),
                                -1.35f - depth);
                ring.push_back(inside(face_.landmarks[LipLine] + from.cwiseProduct(face_.mouthScale), 1));
            }
        }
        addSolid(loft, Organ::Tongue, Gums);
    }

    InnerMouth finish() {
        Mesh& mesh = mouth_.mesh;
        mesh.name = "InnerMouth";
        mesh.normals = vertexNormals({mesh.positions, triangulated(mesh)});
        mouth_.materials = {{.name = "MouthLining", .baseColour = {0.07f, 0.008f, 0.01f, 1}, .roughness = 0.9f},
                            {.name = "MouthGums", .baseColour = {0.42f, 0.09f, 0.1f, 1}, .roughness = 0.5f},
                            {.name = "MouthTeeth", .baseColour = {0.78f, 0.74f, 0.64f, 1}, .roughness = 0.35f}};
        mouth_.materials[Lining].doubleSided = mouth_.materials[Gums].doubleSided = true;
        for (int finish = Enamel; finish >= Lining; --finish) {
            if (std::ranges::count(mesh.faceMaterials, finish) > 0) continue;
            mouth_.materials.erase(mouth_.materials.begin() + finish);
            for (int& material : mesh.faceMaterials) material -= material > finish;
        }
        return std::move(mouth_);
    }

private:
    [[nodiscard]] float frontAt(const Vec3& place) const {
        const float step = 0.12f * face_.mouthScale.y(), line = lipLineAt(face_.landmarks, place.x()).z();
        const auto depth = [&](float lift) { return face_.skin.depthAt(place.x(), place.y() + lift, line - 9); };
        const float front = depth(0);
        // Not down the slit between the lips.
        return std::abs(face_.aboveLips(place)) < step ? std::max(front, std::min(depth(step), depth(-step)) - step)
                                                       : front;
    }

    [[nodiscard]] Vec3 lipAt(float x, float side) const {
        Vec3 lip = lipLineAt(face_.landmarks, x);
        lip.z() = frontAt(lip + Vec3(0, side * face_.skin.step(), 0));
        return lip;
    }

    /// At least `margin` behind the skin.
    [[nodiscard]] Vec3 inside(Vec3 place, float margin) const {
        place.z() = std::min(place.z(), frontAt(place) - margin * face_.mouthScale.z());
        return place;
    }

    /// `along` runs from -1 at the right end of a row of teeth to 1 at the left.
    [[nodiscard]] Vec3 onArch(float along, float side, float height, float inward) const {
        const float angle = 1.4f * along, back = side > 0 ? 0 : 0.22f;
        const Vec3 from((2.25f - back / 2 - inward) * std::sin(angle), height,
                        -3.55f + (2.9f - back - inward) * std::cos(angle));
        Vec3 place = face_.landmarks[LipLine] + from.cwiseProduct(face_.mouthScale);
        place.y() += 0.5f * (lipLineAt(face_.landmarks, place.x()).y() - face_.landmarks[LipLine].y());
        // The whole height of a tooth gives way together, so that it stays straight.
        float push = 0;
        for (const float level : {0.2f, 0.7f, 1.3f}) {
            const Vec3 probe(place.x(), place.y() + (side * level - height) * face_.mouthScale.y(), place.z());
            push = std::min(push, inside(probe, 0.6f + back + inward).z() - probe.z());
        }
        return place + Vec3(0, 0, push);
    }

    template <class FinishOf>
    void add(const Loft& loft, const FinishOf& finishOf) {
        Mesh& mesh = mouth_.mesh;
        const int columns = countOf(loft[0]);
        for (int row = 0; row < countOf(loft); ++row)
            for (int column = 0; column < columns; ++column) {
                const int at = countOf(mesh.positions), before = at - columns;
                mesh.positions.push_back(loft[row][column]);
                if (row == 0 || column == 0) continue;
                for (const Triangle& corners : {Triangle{at, before, before - 1}, Triangle{at, before - 1, at - 1}}) {
                    const auto& [a, b, c] = corners;
                    if ((mesh.positions[b] - mesh.positions[a]).cross(mesh.positions[c] - mesh.positions[a]).norm() <
                        1e-7f)
                        continue;
                    mesh.corners.insert(mesh.corners.end(), corners.begin(), corners.end());
                    mesh.faceMaterials.push_back(finishOf(row));
                }
            }
    }

    void addSolid(const Loft& loft, Organ organ, Finish finish) {
        for (const auto& row : loft)
            for (const Vec3& place : row) {
                mouth_.ties.push_back(transfer_.tieOf(place, organ, 0));
                mouth_.organs.push_back(organ);
            }
        add(loft, [=](int) { return finish; });
    }

    const Anatomy& face_;
    const Transfer& transfer_;
    InnerMouth mouth_;
};

} // namespace

InnerMouth innerMouthOf(const Anatomy& face, const Transfer& transfer) {
    MouthBuilder builder(face, transfer);
    for (const float side : {1.0f, -1.0f}) {
        if (!face.hasCavity) builder.addLining(side);
        if (!face.hasTeeth) builder.addTeeth(side);
    }
    if (!face.hasTeeth) builder.addTongue();
    return builder.finish();
}

} // namespace marrow::face
