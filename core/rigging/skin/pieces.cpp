#include "core/rigging/skin/pieces.h"

namespace marrow {
namespace {

void giveTo(Field& field, int vertex, int bone) {
    field.row(vertex).setZero();
    field(vertex, bone) = 1;
}

int strongestIn(const Field& field, int row) {
    const float* values = &field(row, 0);
    return static_cast<int>(std::max_element(values, values + field.cols()) - values);
}

struct Owner {
    int bone = 0;
    float share = 0; ///< Of the piece's area, on which the bone is the strongest.
};

std::vector<Owner> ownersOf(const SkinSurface& surface, const Field& field, const Field& means) {
    std::vector<Owner> owners(surface.pieces.size());
    for (int piece = 0; piece < countOf(owners); ++piece) owners[piece].bone = strongestIn(means, piece);
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const int piece = surface.pieceOf[vertex];
        if (strongestIn(field, vertex) == owners[piece].bone)
            owners[piece].share += surface.areas[vertex] / surface.pieces[piece].area;
    }
    return owners;
}

/// How much of the surface each bone has.
Eigen::RowVectorXf skinAreas(const SkinSurface& surface, const Field& means) {
    Eigen::RowVectorXf skins = Eigen::RowVectorXf::Constant(means.cols(), 1e-5f * surface.size * surface.size);
    for (int piece = 0; piece < means.rows(); ++piece) skins += surface.pieces[piece].area * means.row(piece);
    return skins;
}

} // namespace

Field pieceMeans(const SkinSurface& surface, const Field& field) {
    Field means = Field::Zero(countOf(surface.pieces), field.cols());
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const int piece = surface.pieceOf[vertex];
        means.row(piece) += surface.areas[vertex] / surface.pieces[piece].area * field.row(vertex);
    }
    return means;
}

std::vector<float> rivalShares(const SkinSurface& surface, const Field& means) {
    const auto skins = skinAreas(surface, means);
    std::vector<float> rivals(surface.pieces.size(), 0);
    for (int piece = 0; piece < means.rows(); ++piece) {
        const int owner = strongestIn(means, piece);
        for (int bone = 0; bone < means.cols(); ++bone)
            if (bone != owner)
                rivals[piece] = std::max(rivals[piece], surface.pieces[piece].area * means(piece, bone) / skins[bone]);
    }
    return rivals;
}

void followLayersBeneath(const SkinSurface& surface, Field& field) {
    for (const auto& [vertex, beneath, gap] : surface.covers) {
        const Piece &outer = surface.pieces[surface.pieceOf[vertex]],
                    &inner = surface.pieces[surface.pieceOf[beneath.corners[0]]];
        if (inner.area < (outer.closed() ? 2 : 0.25f) * outer.area) continue; // Solids that overlap are no layers.
        const float share = std::clamp(1.5f - gap / (0.015f * surface.size), 0.0f, 1.0f);
        field.row(vertex) *= 1 - share;
        for (int corner = 0; corner < 3; ++corner)
            field.row(vertex) += share * beneath.shares[corner] * field.row(beneath.corners[corner]);
    }
}

void stiffenHardPieces(const SkinSurface& surface, const Reach& reach, Field& field) {
    if (surface.pieces.size() < 2) return;
    const Field means = pieceMeans(surface, field);
    const auto owners = ownersOf(surface, field, means);
    const auto rivals = rivalShares(surface, means);
    const auto skins = skinAreas(surface, means);
    std::vector<float> clearances(surface.pieces.size(), surface.size);
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        float& clearance = clearances[surface.pieceOf[vertex]];
        clearance = std::min(clearance, reach.of(vertex)[0].sight.distance);
    }
    std::vector<int> trinketVertices;
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const int index = surface.pieceOf[vertex];
        const Piece& piece = surface.pieces[index];
        const auto& [bone, share] = owners[index];
        const float mean = means(index, bone);
        const bool jointless = rivals[index]<0.25f, hasOwnBone = mean * piece.area> 0.25f * skins[bone];
        const bool machined = piece.closed() && jointless && mean > 0.75f && share > 0.75f;
        // A knuckle is as small as a button, but is built round its bones.
        const bool offTheBone = clearances[index] > 0.6f * piece.bounds.sizes().maxCoeff();
        if (piece.seat && offTheBone && jointless && !hasOwnBone)
            trinketVertices.push_back(vertex);
        else if (machined || (mean > 0.9f && share > 0.99f))
            giveTo(field, vertex, bone);
    }
    for (const int vertex : trinketVertices) {
        const auto& [corners, shares] = *surface.pieces[surface.pieceOf[vertex]].seat;
        field.row(vertex) =
            shares[0] * field.row(corners[0]) + shares[1] * field.row(corners[1]) + shares[2] * field.row(corners[2]);
    }
}

void stiffenAllPieces(const SkinSurface& surface, Field& field) {
    const auto owners = ownersOf(surface, field, pieceMeans(surface, field));
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const Owner& owner = owners[surface.pieceOf[vertex]];
        const bool whole = surface.pieces.size() > 1 && owner.share > 0.35f;
        giveTo(field, vertex, whole ? owner.bone : strongestIn(field, vertex));
    }
}

} // namespace marrow
