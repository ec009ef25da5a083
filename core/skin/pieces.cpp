#include "core/skin/pieces.h"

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

} // namespace

Field pieceMeans(const SkinSurface& surface, const Field& field) {
    Field means = Field::Zero(countOf(surface.pieces), field.cols());
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const int piece = surface.pieceOf[vertex];
        means.row(piece) += surface.areas[vertex] / surface.pieces[piece].area * field.row(vertex);
    }
    return means;
}

void followLayersBeneath(const SkinSurface& surface, Field& field) {
    for (const auto& [vertex, beneath, gap] : surface.covers) {
        if (surface.pieces[surface.pieceOf[beneath.corners[0]]].area <
            0.25f * surface.pieces[surface.pieceOf[vertex]].area)
            continue;
        const float share = std::clamp(1.5f - gap / (0.015f * surface.size), 0.0f, 1.0f);
        field.row(vertex) *= 1 - share;
        for (int corner = 0; corner < 3; ++corner)
            field.row(vertex) += share * beneath.shares[corner] * field.row(beneath.corners[corner]);
    }
}

void stiffenHardPieces(const SkinSurface& surface, Field& field) {
    if (surface.pieces.size() < 2) return;
    const Field means = pieceMeans(surface, field);
    const auto owners = ownersOf(surface, field, means);
    for (int vertex = 0; vertex < surface.vertexCount(); ++vertex) {
        const int index = surface.pieceOf[vertex];
        const Piece& piece = surface.pieces[index];
        const auto& [bone, share] = owners[index];
        const bool small = piece.bounds.sizes().maxCoeff() < 0.04f * surface.size;
        const bool closed = piece.openness < 0.1f;
        const float mean = means(index, bone);
        if (mean > 0.85f && share > (closed ? 0.95f : 0.99f))
            giveTo(field, vertex, bone);
        else if (small && (closed || share > 0.8f))
            field.row(vertex) = means.row(index);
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
