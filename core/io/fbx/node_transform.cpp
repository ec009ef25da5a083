#include "core/io/fbx/node_transform.h"

#include "core/io/common/refusal.h"
#include "core/io/fbx/conventions.h"

namespace marrow::io::fbx {

int rotationOrderOf(const Object& model) {
    return model.choice("RotationActive") != 0 ? model.choice("RotationOrder") : 0;
}

NodeTransform::NodeTransform(const Object& model)
    : rest{model.vector(transformProperties[0]), model.vector(transformProperties[1]),
           model.vector(transformProperties[2], 1)},
      rotationOffset_(model.vector("RotationOffset")), rotationPivot_(model.vector("RotationPivot")),
      scalingOffset_(model.vector("ScalingOffset")), scalingPivot_(model.vector("ScalingPivot")),
      order_(rotationOrderOf(model)), inheritance_(model.choice("InheritType")) {
    if (model.choice("RotationActive") == 0) return;
    before_ = fromEuler(model.vector("PreRotation"));
    after_ = fromEuler(model.vector("PostRotation")).conjugate();
}

bool NodeTransform::minds(const Scales& parent) const {
    const Vec3 whole = parent.own.cwiseProduct(parent.inherited);
    if (!whole.cwiseInverse().allFinite()) return false;
    return inheritance_ == withoutParentsOwn || (inheritance_ == alongOwnAxes && !whole.isConstant(whole.x(), 1e-5f));
}

Placement NodeTransform::placement(const std::array<Vec3, 3>& values, const Scales& parent) const {
    const auto& [translation, angles, scale] = values;
    Placement result{.scales = {scale}};
    if (minds(parent)) {
        const Vec3 whole = parent.own.cwiseProduct(parent.inherited);
        result.undoing.scale = whole.cwiseInverse();
        result.scales.inherited = inheritance_ == alongOwnAxes ? whole : parent.inherited;
    }
    result.own.rotation = before_ * fromEuler(angles, order_) * after_;
    result.own.scale = result.scales.inherited.cwiseProduct(scale);
    const Vec3 fromPivots = scalingOffset_ + scalingPivot_ - scale.cwiseProduct(scalingPivot_) - rotationPivot_;
    result.undoing.translation =
        translation + rotationOffset_ + rotationPivot_ +
        result.undoing.scale.cwiseProduct(result.own.rotation * result.scales.inherited.cwiseProduct(fromPivots));
    if (!result.matrix().matrix().allFinite()) refuseNotFinite();
    return result;
}

} // namespace marrow::io::fbx
