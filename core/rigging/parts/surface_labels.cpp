#include "core/rigging/parts/surface_labels.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"

namespace marrow {
namespace {

// The mean probabilities at which a loose piece, or a region of one, is no longer taken for flesh.
constexpr float surePiece = 0.6f, surePlate = 0.7f, sureRegion = 0.75f;
constexpr float leastRegion = 0.004f; ///< As a share of the samples.

/// A sum of the samples' probabilities.
struct Votes {
    StuffShares stuffs = StuffShares::Zero();
    SegmentShares segments = SegmentShares::Zero();
    float count = 0;

    void add(const Survey& survey, int sample, float weight = 1) {
        stuffs += weight * survey.stuffs[sample], segments += weight * survey.segments[sample], count += weight;
    }
    [[nodiscard]] float of(Stuff stuff) const { return stuffs[static_cast<int>(stuff)] / count; }
    [[nodiscard]] float rigid() const { return of(Stuff::Plate) + of(Stuff::Worn) + of(Stuff::Held); }
    [[nodiscard]] float body() const { return of(Stuff::Flesh) + of(Stuff::Plate); }
    /// The likeliest of what is not the body.
    [[nodiscard]] Stuff other() const {
        constexpr int first = static_cast<int>(Stuff::Worn);
        return static_cast<Stuff>(first + likeliest(stuffs.tail<stuffCount - first>().eval()));
    }
};

struct Skull {
    Vec3 centre;
    float radius = 0; ///< That of a ball which holds the whole face.
};

struct LoosePiece {
    std::vector<int> samples;
    Votes votes; ///< Its own samples', or those nearest to it if it has none.
    Box bounds;
    float area = 0;
    bool covered = false; ///< Little of it can be seen.
    bool small = false;   ///< Too small for its few samples to say where it belongs.
};

std::vector<LoosePiece> loosePieces(const Survey& survey, const Shape& shape, const Pieces& pieces) {
    std::vector<LoosePiece> all(pieces.count);
    const auto pieceAt = [&](int triangle) -> LoosePiece& {
        return all[pieces.ofVertex[shape.surface.triangles[triangle][0]]];
    };
    for (int sample = 0; sample < countOf(survey.stuffs); ++sample) {
        LoosePiece& piece = pieceAt(shape.samples.triangles[sample]);
        piece.samples.push_back(sample);
        piece.votes.add(survey, sample);
    }
    for (int triangle = 0; triangle < countOf(shape.surface.triangles); ++triangle) {
        pieceAt(triangle).area += shape.surface.areaNormal(triangle).norm() / 2;
        for (const int vertex : shape.surface.triangles[triangle])
            pieceAt(triangle).bounds.extend(shape.surface.positions[vertex]);
    }
    float density = 0; // Of the samples, on a piece that is in full view.
    for (const LoosePiece& piece : all)
        if (piece.votes.count > 100) density = std::max(density, piece.votes.count / piece.area);
    for (LoosePiece& piece : all) piece.covered = piece.votes.count <= 0.2f * density * piece.area;
    for (LoosePiece& piece : all) piece.small = piece.bounds.sizes().maxCoeff() < 0.12f * shape.longestSide();
    return all;
}

/// Each vertex's votes, from the nearest samples of its own piece that face its way. An unseen piece borrows any.
std::vector<Votes> votesAtVertices(const Survey& survey, const Shape& shape, const Pieces& pieces,
                                   std::span<const LoosePiece> loose) {
    const SurfaceSamples& samples = shape.samples;
    const PointIndex everywhere(samples.positions);
    std::vector<std::optional<PointIndex>> own(loose.size());
    for (size_t piece = 0; piece < loose.size(); ++piece) {
        std::vector<Vec3> points;
        for (const int sample : loose[piece].samples) points.push_back(samples.positions[sample]);
        if (!points.empty()) own[piece].emplace(std::move(points));
    }
    const std::vector<Vec3> normals = vertexNormals(shape.surface);
    const float blur = std::pow(0.004f * shape.longestSide(), 2.0f);
    std::vector<Votes> votes(normals.size());
    parallelFor(countOf(votes), 256, [&](int vertex) {
        const Vec3& point = shape.surface.positions[vertex];
        const int piece = pieces.ofVertex[vertex];
        for (const int near : (own[piece] ? *own[piece] : everywhere).nearest(point, 5)) {
            const int sample = own[piece] ? loose[piece].samples[near] : near;
            const float facing = 1.2f + normals[vertex].dot(samples.normals[sample]);
            votes[vertex].add(survey, sample,
                              facing * blur / ((samples.positions[sample] - point).squaredNorm() + blur));
        }
    });
    return votes;
}

/// What a piece is as a whole. Nothing if its regions must be judged apart, as a dress's or a scan's.
std::optional<Label> wholeLabel(const LoosePiece& piece, int number, const Shape& shape, const Skull& skull,
                                float machine) {
    const Votes& votes = piece.votes;
    const int segment = likeliest(votes.segments), head = segmentNamed("head");
    const float headArea = 4 * skull.radius * skull.radius;
    if (piece.samples.size() > 0.6 * shape.samples.positions.size() && votes.body() > 0.1f) return std::nullopt;
    // Eyes, teeth and a tongue are all but hidden, and are known by the head around them.
    const bool inHead =
        (piece.bounds.center() - skull.centre).norm() + piece.bounds.sizes().maxCoeff() / 2 < 1.25f * skull.radius;
    const bool ofHead =
        votes.body() > 0.5f ? votes.segments[head] > 0.5f * votes.count : inHead && votes.other() == Stuff::Hair;
    const bool inMouth =
        piece.covered && inHead && votes.segments[head] + votes.segments[segmentNamed("neck_01")] > 0.5f * votes.count;
    if ((ofHead || inMouth) && piece.area < 0.35f * headArea) return Label{Stuff::Worn, head};
    // A large piece that can hardly be seen is the body under its clothes, whatever shows of it or covers it.
    if (piece.covered && !piece.small && machine < 0.5f && votes.of(Stuff::Hair) < surePiece) return Label{};
    const Stuff other = votes.other();
    if (votes.rigid() > surePiece && (other == Stuff::Worn || other == Stuff::Held) &&
        votes.of(other) > votes.of(Stuff::Plate))
        return Label{other, segment};
    // Among many plates, one more is no surprise.
    if (votes.rigid() > std::lerp(surePlate, 0.2f, machine))
        return piece.samples.empty() && machine < 0.5f ? Label{} : Label{Stuff::Plate, segment, number};
    if (other != Stuff::Skirt && 1 - votes.body() > surePiece && votes.of(other) > 0.4f) return Label{other, segment};
    return std::nullopt;
}

/// The sets of vertices that some of a mesh's edges connect.
Pieces joinedBy(const TriangleMesh& mesh, const std::function<bool(int, int)>& joins) {
    TriangleMesh links{mesh.positions};
    for (const Triangle& triangle : mesh.triangles)
        for (int corner = 0; corner < 3; ++corner)
            if (const int a = triangle[corner], b = triangle[(corner + 1) % 3]; joins(a, b))
                links.triangles.push_back({a, b, b});
    return connectedPieces(links);
}

/// The connected regions in which the vertices agree on something other than the body, as `labels` of their own.
void labelRegions(std::vector<Label>& labels, const std::vector<bool>& settled, std::span<const Votes> votes,
                  const Survey& survey, const Shape& shape) {
    const auto stuffAt = [&](int vertex) {
        return settled[vertex] || votes[vertex].body() > 0.5f ? Stuff::Flesh : votes[vertex].other();
    };
    const Pieces regions =
        joinedBy(shape.surface, [&](int a, int b) { return stuffAt(a) != Stuff::Flesh && stuffAt(a) == stuffAt(b); });
    std::vector<Votes> sums(regions.count);
    for (int sample = 0; sample < countOf(survey.stuffs); ++sample) {
        const auto distance = [&](int vertex) {
            return (shape.surface.positions[vertex] - shape.samples.positions[sample]).squaredNorm();
        };
        sums[regions.ofVertex[std::ranges::min(shape.surface.triangles[shape.samples.triangles[sample]], {}, distance)]]
            .add(survey, sample);
    }
    for (int vertex = 0; vertex < countOf(labels); ++vertex) {
        const Votes& sum = sums[regions.ofVertex[vertex]];
        if (stuffAt(vertex) != Stuff::Flesh && sum.count > leastRegion * countOf(survey.stuffs) &&
            1 - sum.body() > sureRegion)
            labels[vertex] = {stuffAt(vertex), likeliest(sum.segments)};
    }
}

/// Gives a speck of flesh to the region that lies all around it, as on the far side of a base.
void absorbSpecks(std::vector<Label>& labels, const Shape& shape) {
    const auto isFlesh = [&](int vertex) { return labels[vertex].stuff == Stuff::Flesh; };
    const Pieces islands = joinedBy(shape.surface, [&](int a, int b) { return isFlesh(a) && isFlesh(b); });
    std::vector<float> areas(islands.count);
    std::vector<int> shores(islands.count, -1);
    float whole = 0;
    for (int index = 0; index < countOf(shape.surface.triangles); ++index) {
        const Triangle& triangle = shape.surface.triangles[index];
        const float area = shape.surface.areaNormal(index).norm();
        const auto* const shore = std::ranges::find_if_not(triangle, isFlesh);
        for (const int vertex : triangle) {
            if (!isFlesh(vertex)) continue;
            whole += area, areas[islands.ofVertex[vertex]] += area;
            if (shore != triangle.end()) shores[islands.ofVertex[vertex]] = *shore;
        }
    }
    for (int vertex = 0; vertex < countOf(labels); ++vertex) {
        const int island = islands.ofVertex[vertex], shore = shores[island];
        // A skirt's waistband is flesh by right.
        if (shore >= 0 && areas[island] < 0.01f * whole && labels[shore].stuff != Stuff::Skirt)
            labels[vertex] = labels[shore];
    }
}

/// A small rigid piece goes with the large one that it sits on: a pocket with its pack, and a watch with its arm.
void seatTrinkets(std::vector<Label>& labels, const Shape& shape, const Pieces& pieces,
                  std::span<const LoosePiece> loose) {
    std::vector<Vec3> points;
    std::vector<int> seats;
    for (int sample = 0; sample < countOf(shape.samples.positions); ++sample)
        if (const int vertex = shape.surface.triangles[shape.samples.triangles[sample]][0];
            !loose[pieces.ofVertex[vertex]].small)
            points.push_back(shape.samples.positions[sample]), seats.push_back(vertex);
    if (points.empty()) return;
    const PointIndex index(points);
    const auto isCarried = [](const Label& label) { return label.stuff == Stuff::Worn || label.stuff == Stuff::Held; };
    std::vector<std::pair<float, int>> nearest(loose.size(), {HUGE_VALF, -1});
    for (int vertex = 0; vertex < countOf(labels); ++vertex) {
        const int piece = pieces.ofVertex[vertex];
        if (!loose[piece].small || !isCarried(labels[vertex])) continue;
        const int found = index.nearest(shape.surface.positions[vertex]);
        nearest[piece] =
            std::min(nearest[piece], {(points[found] - shape.surface.positions[vertex]).norm(), seats[found]});
    }
    for (int vertex = 0; vertex < countOf(labels); ++vertex) {
        const int piece = pieces.ofVertex[vertex];
        Label& own = labels[vertex];
        if (nearest[piece].second < 0 || !isCarried(own) || own.segment == segmentNamed("head")) continue;
        const Label& seat = labels[nearest[piece].second];
        const bool gripped =
            own.stuff == Stuff::Held && std::string_view(segments[seat.segment].limb) == segments[own.segment].limb;
        if (!gripped) own = isCarried(seat) ? seat : Label{Stuff::Plate, seat.segment, piece};
    }
}

} // namespace

std::vector<Label> surfaceLabels(const Survey& survey, const Shape& shape) {
    const Pieces pieces = connectedPieces(shape.surface);
    std::vector<LoosePiece> loose = loosePieces(survey, shape, pieces);
    const std::vector<Votes> votes = votesAtVertices(survey, shape, pieces, loose);
    for (int vertex = 0; vertex < countOf(votes); ++vertex) {
        LoosePiece& piece = loose[pieces.ofVertex[vertex]];
        if (!piece.samples.empty()) continue;
        piece.votes.stuffs += votes[vertex].stuffs / votes[vertex].count;
        piece.votes.segments += votes[vertex].segments / votes[vertex].count;
        ++piece.votes.count;
    }
    const Skull skull{(survey.at("head") + survey.at("head_end")) / 2,
                      (survey.at("head_end") - survey.at("head")).norm()};
    Votes all;
    for (int sample = 0; sample < countOf(survey.stuffs); ++sample) all.add(survey, sample);
    const float machine = smoothStep(0.6f, 0.85f, all.of(Stuff::Plate) / all.body());
    std::vector<std::optional<Label>> wholes;
    for (int piece = 0; piece < pieces.count; ++piece)
        wholes.push_back(wholeLabel(loose[piece], piece, shape, skull, machine));

    std::vector<Label> labels;
    std::vector<bool> settled;
    for (int vertex = 0; vertex < countOf(votes); ++vertex) {
        const std::optional<Label>& whole = wholes[pieces.ofVertex[vertex]];
        settled.push_back(whole.has_value());
        labels.push_back(
            whole && whole->stuff != Stuff::Flesh ? *whole : Label{Stuff::Flesh, likeliest(votes[vertex].segments)});
    }
    labelRegions(labels, settled, votes, survey, shape);
    absorbSpecks(labels, shape);
    seatTrinkets(labels, shape, pieces, loose);
    return labels;
}

} // namespace marrow
