#include "training/face/portrait.h"

#include "core/neural/networks.h"
#include "core/rigging/face/picture.h"
#include "training/face/cartoons.h"
#include "training/face/paint.h"

namespace marrow::face {
namespace {

/// Swells, shrinks and shifts the features, and changes the proportions of the whole.
class Caricature {
public:
    Caricature(const Head& head, Random& random) {
        const float strength = !head.realistic ? 0.15f : random.chance(0.55f) ? 0.3f : 1;
        const auto swell = [&](const Vec3& centre, float radius, const Vec3& mean, float deviation) {
            const Vec3 even = mean + Vec3::Constant(random.normal(deviation));
            const Vec3 growth = even + random.normal3(deviation / 1.5f);
            swellings_.push_back({centre, strength * growth.cwiseMax(-0.6f).cwiseMin(1.1f),
                                  random.normal3(0.35f * strength), 1 / (radius * radius)});
        };
        swell(eyeCentre(head.landmarks, 0), 4, {0.25f, 0.5f, 0}, 0.3f);
        swell(head.landmarks[NoseTip], 3.6f, Vec3::Zero(), 0.35f);
        swell(head.landmarks[LipLine], 5.5f, Vec3::Zero(), 0.25f);
        swell(head.landmarks[Chin], 7, Vec3::Zero(), 0.25f);
        scale_ = random.normal3(0.15f * strength).array().exp();
        jaw_ = std::exp(random.normal(0.2f * strength));
    }

    Vec3 operator()(const Vec3& place) const {
        const float sign = place.x() < 0 ? -1 : 1;
        const Vec3 left(sign * place.x(), place.y(), place.z());
        Vec3 result = left;
        for (const auto& [centre, growth, shift, falloff] : swellings_) {
            const float near = 1 - (left - centre).squaredNorm() * falloff;
            if (near <= 0) continue;
            Vec3 move = near * near * ((left - centre).cwiseProduct(growth) + shift);
            move.x() *= std::min(1.0f, left.x());
            result += move;
        }
        result.x() *= sign;
        if (result.y() < 2) result.y() = 2 + jaw_ * (result.y() - 2);
        return result.cwiseProduct(scale_);
    }

private:
    struct Swelling {
        Vec3 centre, growth, shift;
        float falloff;
    };

    std::vector<Swelling> swellings_;
    Vec3 scale_;
    float jaw_;
};

/// Mostly close up, as when a face is looked at again; otherwise as when it is first looked for.
Affine anyView(const Landmarks& landmarks, bool close, Random& random) {
    const Box box = boundsOf(landmarks);
    const float fill = close ? random.logUniform(1.15f, 1.5f) : random.logUniform(1.1f, 3.4f);
    const float size = box.sizes().head<2>().maxCoeff(), loose = close || random.chance(0.5f) ? 1 : 3;
    const Vec3 angles = random.normal3(loose).cwiseProduct(Vec3(0.1f, 0.08f, 0.04f));
    const Quat facing = turn(Vec3::UnitY(), angles.y()) * turn(Vec3::UnitX(), angles.x() * (loose > 1 ? 0.6f : 1)) *
                        turn(Vec3::UnitZ(), angles.z());
    const Vec3 shift = random.normal3(size * (close ? 0.04f : 0.16f * (fill - 0.7f)));
    return pixelsOf(box.center() + shift.cwiseProduct(Vec3(0.6f, 1, 0)), facing.toRotationMatrix(), fill * size);
}

/// Smooths and roughens the shape as a scanner does, and bakes light into the colours.
void scanned(Snapshot& shot, std::vector<Vec3>& colours, bool lit, int smoothings, Random& random) {
    const std::vector<float> sharp = shot.depths, smooth = blurred(shot, sharp);
    const float hollows = lit ? random.uniform(0, 0.6f) : 0, roughness = random.logUniform(0.01f, 0.4f);
    const Vec2 light = lit ? Vec2{random.normal(0.1f), random.uniform(0, 0.25f)} : Vec2::Zero();
    for (int pixel = pictureSide + 1; pixel < countOf(colours); ++pixel) {
        const Vec2 slope(smooth[pixel - 1] - smooth[pixel], smooth[pixel] - smooth[pixel - pictureSide]);
        colours[pixel] *= 1 + std::clamp(light.dot(slope) + hollows * (sharp[pixel] - smooth[pixel]), -0.5f, 0.2f);
        if (smoothings > 0) shot.depths[pixel] += roughness * random.uniform(-1, 1);
    }
    for (; smoothings > 0; --smoothings) shot.depths = blurred(shot, shot.depths);
}

} // namespace

Portrait portraitOf(Head head, Random& random) {
    if (std::ranges::count(head.stuff, Stuff::Skin) > 0) addHeadgear(head, random);
    const Caricature caricature(head, random);
    TriangleMesh shown = head.mesh;
    Landmarks marks = head.landmarks;
    for (Vec3& position : shown.positions) position = caricature(position);
    for (Vec3& landmark : marks) landmark = caricature(landmark);
    const Affine view = anyView(marks, random.chance(0.62f), random);
    const float pixelsACentimetre = view.linear().col(0).norm();
    const Paint paint(head, 1 / pixelsACentimetre, random);

    Snapshot shot = snapshotOf(shown, view, pictureSide);
    std::vector<Vec3> colours(shot.depths.size(), Vec3::Zero());
    for (size_t pixel = 0; pixel < colours.size(); ++pixel)
        if (const int triangle = shot.triangles[pixel]; triangle >= 0) {
            const Paint::Dab dab =
                paint.at(head.mesh.pointOn(triangle, shot.barycentrics[pixel]), head.stuff[triangle]);
            colours[pixel] = dab.colour;
            shot.depths[pixel] += pixelsACentimetre * dab.relief;
        }
    if (random.chance(head.realistic ? 0.55f : 0.25f)) {
        const bool lit = !paint.isPlain() && random.chance(0.8f);
        scanned(shot, colours, lit, random.below(head.realistic && !paint.isPlain() ? 7 : 3), random);
    }

    marks = moved(marks, view);
    const auto shows = [&](const Vec3& place) {
        const int column = static_cast<int>(place.x()), row = static_cast<int>(-place.y());
        if (std::min(column, row) < 1 || std::max(column, row) >= pictureSide - 1) return false;
        const int triangle = shot.triangles[row * pictureSide + column];
        return triangle >= 0 && (head.stuff[triangle] <= Stuff::Mouth || head.stuff[triangle] == Stuff::Lashes);
    };
    const Vec3 left = eyeCentre(marks, 0), right = eyeCentre(marks, 1);
    Portrait portrait{.picture = pictureOf(shot, colours),
                      .eyes = paint.showsEyes() && (shows(left) || shows(right)),
                      .mouth = paint.showsMouth() && (shows(marks[LipLine]) || shows(marks[LipLineSide])),
                      .eyeGap = (left - right).norm() / pixelsACell};
    for (int landmark = 0; landmark < landmarkCount; ++landmark) {
        const int kind = landmark < LipLine ? landmark % landmarksASide : landmark;
        const bool ofMouth = kind == MouthCorner || kind == LipLineSide || (kind >= LipLine && kind <= LowerLip);
        const float sure = kind < Brow ? (portrait.eyes ? 1 : 0.2f) : ofMouth ? (portrait.mouth ? 1.5f : 0.1f) : 0.35f;
        const Vec2 cell = Vec2(marks[landmark].x(), -marks[landmark].y()) / pixelsACell;
        const bool inside = cell.minCoeff() > 0 && cell.maxCoeff() < pictureSide / pixelsACell;
        portrait.landmarks.insert(portrait.landmarks.end(), {cell.x(), cell.y()});
        portrait.sure.push_back(inside && (portrait.eyes || portrait.mouth) ? sure : 0);
    }
    return portrait;
}

void addToBatch(neural::Arrays& batch, const Portrait& portrait) {
    marrow::addToBatch(batch, "picture", {pictureSide, pictureSide, pictureChannels}, portrait.picture);
    marrow::addToBatch(batch, "landmarks", {landmarkCount, 2}, portrait.landmarks);
    marrow::addToBatch(batch, "sure", {landmarkCount}, portrait.sure);
    marrow::addToBatch(batch, "seen", {2}, {portrait.eyes ? 1.0f : 0.0f, portrait.mouth ? 1.0f : 0.0f});
    marrow::addToBatch(batch, "judged", {2}, {1, 1});
}

} // namespace marrow::face
