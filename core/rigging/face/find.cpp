#include "core/rigging/face/find.h"

#include "core/neural/networks.h"

namespace marrow::face {
namespace {

/// Around most of what the head moves, so that a plume or a plait does not count.
Box headBox(const Rig& rig, const Quat& upright) {
    const int head = rig.skeleton.findRole("head");
    std::vector<bool> above;
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) above.push_back(descendsFrom(rig.skeleton, joint, head));
    std::array<std::vector<float>, 3> coordinates;
    for (int vertex = 0; const Mesh& mesh : rig.scene->meshes)
        for (const Vec3& position : mesh.positions)
            if (above[rig.weights->of(vertex++)[0].joint] && !mesh.hidden)
                for (int axis = 0; axis < 3; ++axis) coordinates[axis].push_back((upright * position)[axis]);
    Box box;
    for (int axis = 0; axis < 3 && !coordinates[0].empty(); ++axis) {
        std::vector<float>& along = coordinates[axis];
        std::ranges::sort(along);
        box.min()[axis] = along[along.size() / 100];
        box.max()[axis] = along[along.size() - 1 - along.size() / 100];
    }
    return box;
}

std::vector<Affine> firstViews(const Box& box, const Vec3& joint) {
    const float wide = box.sizes().x(), tall = box.max().y() - std::max(box.min().y(), joint.y() - 0.6f * wide);
    const Vec3 middle(joint.x(), box.max().y() - tall / 2, box.center().z());
    const float least = std::min(wide, tall), most = std::max(wide, tall);
    std::vector<Affine> views;
    for (const float yaw : {0.0f, radians(35), radians(-35)})
        views.push_back(pixelsOf(middle, turn(Vec3::UnitY(), yaw).toRotationMatrix(), 1.2f * most));
    for (const float span : {0.6f * least, 0.9f * least, 1.3f * least})
        for (const float lift : {0.1f, 0.4f})
            views.push_back(pixelsOf(joint + Vec3(0, lift * span, 0), Mat3::Identity(), span));
    return views;
}

class Observer {
public:
    Observer(Networks& networks, const Scene& scene, const Bust& bust, Palette& palette)
        : networks_(networks), scene_(scene), bust_(bust), palette_(palette) {}

    /// One sighting for each view. A view may mirror.
    Result<std::vector<Sighting>> look(const std::vector<Affine>& views) {
        neural::Arrays inputs;
        std::vector<Snapshot> shots;
        for (const Affine& view : views) {
            const Snapshot& shot = shots.emplace_back(snapshotOf(bust_, scene_, palette_, view, pictureSide));
            addToBatch(inputs, "picture", {pictureSide, pictureSide, pictureChannels}, pictureOf(shot, colours(view)));
        }
        const auto outputs = networks_.run("face", inputs);
        if (!outputs) return outputs.error();
        std::vector<Sighting> sightings(views.size());
        for (size_t index = 0; index < views.size(); ++index) {
            const float* seen = &outputs->at("seen").values[2 * index];
            sightings[index].eyes = 1 / (1 + std::exp(-seen[0]));
            sightings[index].mouth = 1 / (1 + std::exp(-seen[1]));
            const bool mirrors = views[index].linear().determinant() < 0;
            for (int landmark = 0; landmark < landmarkCount; ++landmark) {
                const Vec2 pixel =
                    pixelsACell * Vec2(&outputs->at("landmarks").values[2 * (index * landmarkCount + landmark)]);
                sightings[index].landmarks[mirrors ? mirrorOf(landmark) : landmark] =
                    views[index].inverse() * Vec3(pixel.x(), -pixel.y(), depthNear(shots[index], pixel));
            }
        }
        return sightings;
    }

private:
    /// Each the mean of four samples, as a texture is much finer than the picture.
    std::vector<Vec3> colours(const Affine& view) {
        constexpr int side = 2 * pictureSide;
        const Snapshot fine = snapshotOf(bust_, scene_, palette_, Eigen::Scaling(2.0f) * view, side);
        std::vector<Vec4> sums(fine.depths.size() / 4, Vec4::Zero());
        for (int pixel = 0; pixel < side * side; ++pixel)
            if (const int triangle = fine.triangles[pixel]; triangle >= 0)
                sums[pixel / side / 2 * pictureSide + pixel % side / 2] +=
                    palette_.at(scene_, bust_.surfaces[triangle], fine.barycentrics[pixel]).head<3>().homogeneous();
        std::vector<Vec3> means;
        for (const Vec4& sum : sums) means.emplace_back(sum.head<3>() / std::max(sum.w(), 1.0f));
        return means;
    }

    /// The median around a place, which a slit or a strand of hair does not change.
    static float depthNear(const Snapshot& shot, const Vec2& pixel) {
        std::vector<float> depths;
        const Eigen::Vector2i at =
            (pixel.allFinite() ? pixel : Vec2::Zero()).cwiseMax(0).cwiseMin(shot.side).cast<int>();
        for (int reach = 1; depths.empty() && reach < 2 * shot.side; reach *= 2)
            for (int row = std::max(at.y() - reach, 0); row < std::min(at.y() + reach + 1, shot.side); ++row)
                for (int x = std::max(at.x() - reach, 0); x < std::min(at.x() + reach + 1, shot.side); ++x)
                    if (shot.triangles[row * shot.side + x] >= 0) depths.push_back(shot.depths[row * shot.side + x]);
        std::ranges::sort(depths);
        return depths.empty() ? 0 : depths[depths.size() / 2];
    }

    Networks& networks_;
    const Scene& scene_;
    const Bust& bust_;
    Palette& palette_;
};

/// Close-ups that differ a little, half of them mirrored.
std::vector<Affine> closeUps(const Landmarks& landmarks, int count) {
    const Eigen::Translation3f centre(pictureSide / 2.0f, -pictureSide / 2.0f, 0);
    std::vector<Affine> views;
    for (int view = 0; view < count; ++view) {
        const int pair = view / 2;
        const float scale = 1 + 0.035f * static_cast<float>((pair + 1) % 4 - 1);
        views.push_back(centre * Eigen::Translation3f(0.7f * pair, 0.45f * view, 0) *
                        Eigen::Scaling(Vec3(view % 2 == 0 ? scale : -scale, scale, scale)) * centre.inverse() *
                        closeUpOf(landmarks));
    }
    return views;
}

/// Their mean. It is less likely if they disagree.
Sighting agreed(const std::vector<Sighting>& sightings) {
    Sighting mean;
    mean.landmarks.fill(Vec3::Zero());
    const float share = 1.0f / std::max(countOf(sightings), 1);
    for (const Sighting& one : sightings) {
        mean.eyes += share * one.eyes, mean.mouth += share * one.mouth;
        for (int landmark = 0; landmark < landmarkCount; ++landmark)
            mean.landmarks[landmark] += share * one.landmarks[landmark];
    }
    const float gap = (eyeCentre(mean.landmarks, 0) - eyeCentre(mean.landmarks, 1)).norm() + 1e-20f;
    const auto accord = [&](int landmark) {
        float spread = 0;
        for (const Sighting& one : sightings)
            spread += share * (one.landmarks[landmark] - mean.landmarks[landmark]).head<2>().norm();
        return smoothStep(0.12f, 0.04f, spread / gap);
    };
    mean.eyes *= std::max(accord(Eye + 6), accord(sided(Eye + 6, 1)));
    mean.mouth *= accord(LipLine);
    return mean;
}

} // namespace

Landmarks guessedLandmarks(const Rig& rig, const Quat& upright, const Landmarks& usual) {
    Box head = headBox(rig, upright);
    if (head.isEmpty()) head.extend(upright * rig.skeleton.joints[rig.skeleton.findRole("head")].position);
    const float size = std::max(head.sizes().head<2>().minCoeff(), 0.02f * boundsOf(rig).sizes().maxCoeff());
    const Vec3 front(head.center().x(), head.center().y() - 0.05f * size, head.max().z());
    Landmarks landmarks = moved(usual, Eigen::Translation3f(front) * Eigen::Scaling(size / 19) *
                                           Eigen::Translation3f(0, -2, -usual[NoseTip].z()));
    const Relief relief(bustOf(rig, Affine(upright), head).mesh, front, size, pictureSide);
    for (Vec3& place : landmarks) place.z() = relief.depthAt(place.x(), place.y(), place.z());
    return landmarks;
}

Result<Sighting> sightFace(Networks& networks, const Rig& rig, const Quat& upright, Palette& palette) {
    const Box head = headBox(rig, upright);
    if (head.isEmpty() || head.sizes().head<2>().minCoeff() <= 0) return agreed({});
    const Vec3 margin = Vec3::Constant(0.5f * head.sizes().maxCoeff());
    const Bust bust = bustOf(rig, Affine(upright), {head.min() - margin, head.max() + margin});
    Observer observer(networks, *rig.scene, bust, palette);
    auto guesses =
        observer.look(firstViews(head, upright * rig.skeleton.joints[rig.skeleton.findRole("head")].position));
    if (!guesses) return guesses.error();
    const auto likelihood = [](const Sighting& sighting) { return 2 * sighting.eyes + sighting.mouth; };
    std::ranges::stable_sort(*guesses, std::greater{}, likelihood);
    guesses->resize(3);
    const auto lookAgain = [&](Sighting& guess, int views) -> Status {
        const auto closer = observer.look(closeUps(guess.landmarks, views));
        if (!closer) return closer.error();
        guess = agreed(*closer);
        return Done{};
    };
    for (Sighting& guess : *guesses)
        for (int round = 0; round < 2; ++round)
            if (const Status looked = lookAgain(guess, 2); !looked) return looked.error();
    Sighting best = std::ranges::max(*guesses, {}, likelihood);
    if (const Status looked = lookAgain(best, 8); !looked) return looked.error();
    return best;
}

} // namespace marrow::face
