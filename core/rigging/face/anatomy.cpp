#include "core/rigging/face/anatomy.h"

#include <queue>

namespace marrow::face {
namespace {

struct Piece {
    Box box;
    int probes = 0;                 ///< Of those over the face, how many meet it first.
    std::array<int, 2> eyeProbes{}; ///< Of the five over each eye, how many pass through it.
    Organ organ = Organ::Still;
};

Affine faceSpaceOf(const Landmarks& landmarks, const Quat& upright) {
    const Vec3 left = eyeCentre(landmarks, 0), right = eyeCentre(landmarks, 1);
    const Mat3 turned = facingOf(moved(landmarks, Affine(upright))).transpose() * upright.toRotationMatrix();
    Affine toFace(Mat3(eyeGap / (left - right).norm() * turned));
    toFace.translation() = Vec3(0, eyeLevel, eyeDepth) - toFace.linear() * (left + right) / 2;
    return toFace;
}

/// The depths at which the line along Z through `place` crosses the mesh, and the triangles, from the front.
std::vector<std::pair<float, int>> crossings(const TriangleMesh& mesh, const Vec3& place) {
    std::vector<std::pair<float, int>> found;
    for (int triangle = 0; triangle < countOf(mesh.triangles); ++triangle) {
        const auto& [first, second, third] = mesh.triangles[triangle];
        const Vec3 a = mesh.positions[first] - place, b = mesh.positions[second] - place;
        const Vec3 c = mesh.positions[third] - place, areas(b.cross(c).z(), c.cross(a).z(), a.cross(b).z());
        if (areas.minCoeff() > 0 || areas.maxCoeff() < 0)
            found.emplace_back(mesh.pointOn(triangle, areas / areas.sum()).z(), triangle);
    }
    std::ranges::sort(found, std::greater{});
    return found;
}

void probeEyes(const Anatomy& face, const Pieces& pieces, std::vector<Piece>& all) {
    for (const int side : {0, 1}) {
        const EyeAnatomy& eye = face.eyes[side];
        const Vec3 across(0.2f * eye.outline.width(), 0.001f, 0), up(0.001f, 0.2f * eye.outline.height(), 0);
        for (const Vec3& step : {Vec3(0.002f, 0.003f, 0), across, up, Vec3(-across), Vec3(-up)}) {
            std::vector<int> met;
            for (const auto& [depth, triangle] : crossings(face.bust.mesh, eye.middle + step))
                if (const int piece = pieces.ofVertex[face.bust.mesh.triangles[triangle][0]];
                    std::ranges::count(met, piece) == 0)
                    ++all[met.emplace_back(piece)].eyeProbes[side];
        }
    }
}

bool isOfEye(const Piece& piece, const EyeAnatomy& eye, int side) {
    const Vec3 size = piece.box.sizes(), centre = piece.box.center();
    const float across = std::max(eye.outline.width(), eye.outline.height());
    if (size.head<2>().maxCoeff() > 2.2f * across + 0.5f || (centre - eye.middle).head<2>().norm() > 0.6f * across ||
        piece.box.max().z() < eye.middle.z() - across - 1)
        return false;
    return piece.eyeProbes[side] >= 2 ||
           (size.x() < 0.6f * eye.outline.width() && eye.outline.contains(centre.x(), centre.y()));
}

/// Beside a whole ball, a sheet across the opening is a shadow, a tear line or lashes, which go with the lids.
void keepSheetsOffBall(std::vector<Piece>& all, const EyeAnatomy& eye, Organ organ) {
    Box ball(Vec3::Zero());
    for (const Piece& piece : all)
        if (piece.organ == organ && piece.box.volume() > ball.volume()) ball = piece.box;
    if (ball.sizes().z() < 0.35f * ball.sizes().x()) return;
    for (Piece& piece : all)
        if (piece.organ == organ && piece.box.sizes().x() > 0.7f * eye.outline.width() &&
            piece.box.sizes().y() < 0.8f * ball.sizes().y())
            piece.organ = Organ::Trim;
}

/// For a piece that is neither skin nor of an eye.
Organ lesserOrgan(const Piece& piece, const Anatomy& face) {
    const Landmarks& marks = face.landmarks;
    const Box& box = piece.box;
    const Vec3 centre = box.center(), size = box.sizes(), from = centre - marks[LipLine];
    const float unit = std::max(face.mouthScale.x(), 0.8f);
    const float front = face.skin.depthAt(centre.x(), marks[UpperLip].y(), marks[LipLine].z());
    if (std::abs(from.x()) < 3.6f * unit && std::abs(from.y()) < 3 * unit && size.x() < 11 * unit &&
        size.y() < 11 * unit && centre.z() < front - 0.5f && box.max().z() < marks[LipLine].z() &&
        from.z() > -8 * unit) {
        const bool isTongue = size.z() > 0.9f * size.x() && size.z() > 2 * unit && std::abs(from.x()) < 0.5f &&
                              size.y() < size.z() && from.y() < 0.5f * unit && size.x() < 5.2f * unit;
        return isTongue ? Organ::Tongue : from.y() > 0 ? Organ::UpperTeeth : Organ::LowerTeeth;
    }
    const float reach = marks[Eye + 4].x() + 4, top = std::max(marks[Brow + 1].y(), marks[sided(Brow + 1, 1)].y()) + 2;
    const bool onFace = box.max().y() < top && box.max().y() > marks[Chin].y() && box.min().x() > -reach &&
                        box.max().x() < reach && std::abs(centre.x()) < reach - 3 && centre.z() > eyeDepth - 6;
    const bool isGlasses = size.x() > 1.3f * eyeGap && std::abs(centre.y() - eyeLevel) < 1.2f && size.y() > 2;
    return onFace && !isGlasses ? Organ::Trim : Organ::Still;
}

using Neighbours = std::vector<std::vector<int>>;

template <class Within>
Neighbours skinGraph(const Anatomy& face, const Within& within) {
    Neighbours graph(face.organs.size());
    for (const Triangle& corners : face.bust.mesh.triangles)
        for (int corner = 0;
             corner < 3 && (face.organs[corners[0]] == Organ::Skin || face.organs[corners[0]] >= Organ::UpperTeeth);
             ++corner) {
            const int from = corners[corner], to = corners[(corner + 1) % 3];
            if (!within(face.bust.mesh.positions[from], face.bust.mesh.positions[to])) continue;
            graph[from].push_back(to);
            graph[to].push_back(from);
        }
    return graph;
}

/// 1 for what surely belongs to the upper jaw and -1 to the lower, going by where a vertex is and which way it faces.
/// Inside the mouth, what faces up is the floor, even where a tongue rises above the lips. 0 if that does not tell.
float evidentSide(const Anatomy& face, int vertex, const Vec3& normal) {
    const Vec3& place = face.bust.mesh.positions[vertex];
    const float height = face.aboveLips(place) / face.mouthScale.y(), side = height > 0 ? 1 : -1;
    if (place.z() > face.skin.depthAt(place.x(), place.y(), 0) - 0.15f) return std::abs(height) > 0.3f ? side : 0;
    const float rise = 0.2f * std::max(face.landmarks[LipLine].z() - place.z() - 1, 0.0f) / face.mouthScale.z();
    if (height > 1.5f + rise || height < -1.2f) return side;
    if (rise < 0.1f) return 0;
    if (normal.y() > 0.7f && height < 0.2f + rise) return -1;
    return normal.y() < -0.7f && height > 0.3f ? 1 : 0;
}

/// Each vertex in and around the mouth takes the side of the nearest evident one along the surface.
void spreadSides(const Anatomy& face, std::vector<float>& sides) {
    const std::vector<Vec3>&places = face.bust.mesh.positions, normals = vertexNormals(face.bust.mesh);
    const auto inMouth = [&](const Vec3& place) {
        const Vec3 from = (place - face.landmarks[LipLine]).cwiseQuotient(face.mouthScale);
        return std::abs(from.x()) < 4 && std::abs(from.y()) < 3.5f && from.z() > -11;
    };
    const Neighbours graph =
        skinGraph(face, [&](const Vec3& from, const Vec3& to) { return inMouth(from) && inMouth(to); });
    std::priority_queue<std::tuple<float, int, float>> open; // Less the distance, the vertex and its side.
    for (int vertex = 0; vertex < countOf(places); ++vertex)
        if (const float side = graph[vertex].empty() ? 0 : evidentSide(face, vertex, normals[vertex]); side != 0)
            open.emplace(0, vertex, side);
    for (std::vector<bool> settled(places.size()); !open.empty();) {
        const auto [nearness, vertex, side] = open.top();
        open.pop();
        if (settled[vertex]) continue;
        settled[vertex] = true;
        sides[vertex] = side;
        for (const int next : graph[vertex])
            if (!settled[next]) open.emplace(nearness - (places[next] - places[vertex]).norm(), next, side);
    }
}

/// A piece in the mouth that reaches well above and below the lips may be of either jaw, or of both.
void sortRowsOfTeeth(Anatomy& face, const Pieces& pieces, const std::vector<Piece>& all) {
    const float line = face.landmarks[LipLine].y(), row = 0.7f * face.mouthScale.y();
    const auto straddles = [&](const Piece& piece) {
        return (piece.organ == Organ::UpperTeeth || piece.organ == Organ::LowerTeeth) &&
               piece.box.min().y() < line - row && piece.box.max().y() > line + row;
    };
    if (std::ranges::none_of(all, straddles)) return;
    std::vector<float> sides(face.organs.size());
    spreadSides(face, sides);
    std::vector<Vec2> votes(all.size(), Vec2::Zero());
    for (size_t vertex = 0; vertex < sides.size(); ++vertex) votes[pieces.ofVertex[vertex]] += Vec2(sides[vertex], 1);
    for (size_t vertex = 0; vertex < sides.size(); ++vertex) {
        const float mean = votes[pieces.ofVertex[vertex]].x() / votes[pieces.ofVertex[vertex]].y();
        if (straddles(all[pieces.ofVertex[vertex]]))
            face.organs[vertex] =
                (std::abs(mean) > 0.7f ? mean : sides[vertex]) > 0 ? Organ::UpperTeeth : Organ::LowerTeeth;
    }
}

void sortOrgans(Anatomy& face, const Vec3& centre, float span) {
    const TriangleMesh& mesh = face.bust.mesh;
    const Pieces pieces = connectedPieces(mesh);
    std::vector<Piece> all(pieces.count);
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex)
        all[pieces.ofVertex[vertex]].box.extend(mesh.positions[vertex]);
    const Relief front(mesh, {0, (eyeLevel + face.landmarks[LowerLip].y()) / 2, 0}, 1.2f * eyeGap, 24);
    for (const int triangle : front.shot().triangles)
        if (triangle >= 0) ++all[pieces.ofVertex[mesh.triangles[triangle][0]]].probes;
    probeEyes(face, pieces, all);
    for (Piece& piece : all) {
        if (piece.probes >= 60 && piece.box.sizes().x() > eyeGap && piece.box.max().y() > eyeLevel - 1 &&
            piece.box.min().y() < face.landmarks[NoseTip].y())
            piece.organ = Organ::Skin;
        for (const int side : {0, 1})
            if (piece.organ == Organ::Still && isOfEye(piece, face.eyes[side], side)) piece.organ = eyeOn(side);
    }
    for (const int side : {0, 1}) keepSheetsOffBall(all, face.eyes[side], eyeOn(side));
    if (!all.empty()) std::ranges::max_element(all, {}, &Piece::probes)->organ = Organ::Skin;
    for (const int piece : pieces.ofVertex) face.organs.push_back(all[piece].organ);
    face.skin = Relief(face.only({Organ::Skin}), centre, span, 512);
    for (Piece& piece : all)
        if (piece.organ == Organ::Still) piece.organ = lesserOrgan(piece, face);
    for (int vertex = 0; vertex < countOf(mesh.positions); ++vertex)
        face.organs[vertex] = all[pieces.ofVertex[vertex]].organ;
    sortRowsOfTeeth(face, pieces, all);
}

/// The centre of the ball that fits the front half of the points best, and whether they keep to it.
std::pair<Vec3, bool> fittedBall(const std::vector<Vec3>& points, const Box& box) {
    Eigen::Matrix4d normal = 1e-9 * Eigen::Matrix4d::Identity();
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (const Vec3& point : points) {
        const Eigen::Vector4d row = (point - box.center()).homogeneous().cast<double>();
        normal += row * row.transpose();
        sum += row * row.head<3>().squaredNorm();
    }
    const Vec3 centre = box.center() + (normal.inverse() * sum).head<3>().cast<float>() / 2;
    float mean = 0, square = 0;
    for (const Vec3& point : points) mean += (point - centre).norm(), square += (point - centre).squaredNorm();
    mean /= countOf(points), square /= countOf(points);
    const float width = box.sizes().x();
    const bool round = points.size() > 10 && square < 1.012f * mean * mean && mean < 1.2f * width &&
                       centre.z() < box.max().z() - 0.3f * width;
    if (round) return {centre, true};
    return {box.center() - Vec3(0, 0, width), false};
}

void studyEye(Anatomy& face, int side) {
    EyeAnatomy& eye = face.eyes[side];
    const TriangleMesh ball = withoutLooseVertices(face.only({eyeOn(side)}));
    eye.pivot = eye.middle - Vec3(0, 0, eye.outline.width() / 2);
    if (ball.triangles.empty()) return;
    eye.ball = boundsOf(ball.positions);
    std::tie(eye.pivot, eye.round) = fittedBall(ball.positions, eye.ball);
    const Relief own = eyeRelief(ball, eye);
    Box shown;
    float behind = 0, count = 0;
    for (int pixel = 0; pixel < countOf(own.shot().depths); ++pixel) {
        const Vec3 place = own.placeOf(pixel);
        const float skin = face.skin.depthAt(place.x(), place.y(), -1e3f);
        if (!own.has(pixel) || skin > place.z()) continue;
        shown.extend(place);
        behind += skin < std::min(eye.pivot.z() + 0.15f * eye.ball.sizes().x(), place.z() - 0.5f) || skin < -1e2f;
        ++count;
    }
    if (shown.isEmpty() || shown.sizes().x() < 0.62f * eye.outline.width()) return;
    const bool covered = shown.sizes().y() < 0.85f * eye.ball.sizes().y();
    const bool hollow = behind > 0.3f * count || face.skin.depthAt(eye.middle.x(), eye.middle.y(), -1e3f) <
                                                     eye.ball.max().z() - 0.35f * eye.ball.sizes().x();
    eye.build = covered && hollow ? EyeBuild::Lidded : EyeBuild::Loose;
}

/// Whether the surface leads from one lip to the other, near the middle and without going far in.
bool areLipsJoined(const Anatomy& face) {
    const TriangleMesh skin = face.only({Organ::Skin});
    const Vec3 line = face.landmarks[LipLine] + Vec3(0.013f, 0, 0), step(0, 0.5f * face.mouthScale.y(), 0);
    const auto upper = crossings(skin, line + step), lower = crossings(skin, line - step);
    if (upper.empty() || lower.empty()) return false;
    const float deepest = std::min(upper[0].first, lower[0].first) - 1.6f * face.mouthScale.z();
    const Neighbours graph = skinGraph(face, [&](const Vec3& from, const Vec3& to) {
        const float reach = 0.3f * face.mouthHalfWidth();
        return std::min(from.x(), to.x()) < line.x() + reach && std::max(from.x(), to.x()) > line.x() - reach &&
               std::min(from.z(), to.z()) > deepest - 0.3f * std::abs(from.x() - to.x());
    });
    std::vector<bool> reached(graph.size());
    const Triangle& start = skin.triangles[upper[0].second];
    for (std::vector<int> open(start.begin(), start.end()); !open.empty();) {
        const int vertex = open.back();
        open.pop_back();
        if (!reached[vertex]) open.insert(open.end(), graph[vertex].begin(), graph[vertex].end());
        reached[vertex] = true;
    }
    return std::ranges::any_of(skin.triangles[lower[0].second], [&](int vertex) { return reached[vertex]; });
}

void studyMouth(Anatomy& face) {
    face.sealed = areLipsJoined(face);
    const Vec3 line = face.landmarks[LipLine] + Vec3(0.113f, 0, 0), scale = face.mouthScale;
    TriangleMesh skin = face.only({Organ::Skin});
    int walls = 0;
    for (const auto& [depth, triangle] : crossings(skin, line + Vec3(0, 0.4f * scale.y(), 0)))
        walls += depth > line.z() - 2.2f * scale.z();
    face.hasTeeth = (!face.sealed && walls >= 3) || std::ranges::count(face.organs, Organ::UpperTeeth) > 0;
    if (!face.sealed) skin = face.only({Organ::Skin, Organ::UpperTeeth, Organ::LowerTeeth}); // A palate counts.
    for (Vec3& position : skin.positions) std::swap(position.y(), position.z());
    for (const auto& [height, triangle] : crossings(skin, {line.x(), line.z() - 2.5f * scale.z(), 0}))
        face.hasCavity |= std::abs(height - line.y()) < 2.6f * scale.y();
}

} // namespace

TriangleMesh Anatomy::only(std::initializer_list<Organ> wanted) const {
    TriangleMesh mesh{bust.mesh.positions, {}};
    for (const Triangle& corners : bust.mesh.triangles)
        if (std::ranges::count(wanted, organs[corners[0]]) > 0) mesh.triangles.push_back(corners);
    return mesh;
}

Relief eyeRelief(const TriangleMesh& mesh, const EyeAnatomy& eye) {
    return {mesh, eye.middle, 1.8f * std::max(eye.outline.width(), eye.outline.height()), 128};
}

Anatomy anatomyOf(const Rig& rig, const Landmarks& landmarks, const Quat& upright) {
    Anatomy face{.toFace = faceSpaceOf(landmarks, upright)};
    const Landmarks& marks = face.landmarks = moved(landmarks, face.toFace);
    const Box box = boundsOf(marks);
    face.bust = bustOf(rig, face.toFace, {box.min() - Vec3(6, 9, 12), box.max() + Vec3(6, 7, 6)});
    const float wide = std::clamp(face.mouthHalfWidth() / 2.53f, 0.2f, 3.0f);
    const float tall = std::clamp((marks[LipLine].y() - marks[Chin].y()) / 4.25f, 0.2f, 3.0f);
    face.mouthScale = {wide, std::min(std::sqrt(wide * tall), 1.15f * tall), std::min(std::sqrt(wide), wide * 1.3f)};
    for (const int side : {0, 1}) face.eyes[side] = {.outline = {marks, side}, .middle = eyeCentre(marks, side)};
    sortOrgans(face, box.center(), 1.4f * box.sizes().head<2>().maxCoeff());
    for (const int side : {0, 1}) studyEye(face, side);
    studyMouth(face);
    return face;
}

std::vector<float> lipSides(const Anatomy& face) {
    const std::vector<Vec3>& places = face.bust.mesh.positions;
    const Vec3& scale = face.mouthScale;
    std::vector<float> sides(places.size());
    for (size_t vertex = 0; vertex < places.size(); ++vertex)
        sides[vertex] =
            std::clamp(face.aboveLips(places[vertex]) / (face.sealed ? 0.25f * scale.y() : 1e-4f), -1.f, 1.f);
    if (!face.sealed) spreadSides(face, sides);
    return sides;
}

} // namespace marrow::face
