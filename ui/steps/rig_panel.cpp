#include "ui/steps/rig_panel.h"

#include "core/model/humanoid.h"
#include "core/rigging/face/face.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace marrow {
namespace {

QComboBox* newChoice(const char* name, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

/// From a list of "automatic", +X, -X, +Y and so on.
std::optional<Vec3> axisOf(const QComboBox& box) {
    const int index = box.currentIndex() - 1;
    if (index < 0) return std::nullopt;
    return (index % 2 == 0 ? 1.0f : -1.0f) * Vec3::Unit(index / 2);
}

} // namespace

RigPanel::RigPanel(Editor& editor)
    : editor_(editor), document_(editor.document()), height_(new QDoubleSpinBox),
      keepPlacement_(new QCheckBox(tr("Keep position and size"))) {
    const QStringList axes{tr("Automatic"), "+X", "−X", "+Y", "−Y", "+Z", "−Z"};
    auto* form = new QFormLayout(this);
    form->addRow(tr("Kind:"), kind_ = newChoice("rigKind", {tr("Automatic"), tr("Humanoid"), tr("Creature")}));
    form->addRow(tr("Detail:"),
                 detail_ = newChoice("rigDetail", {tr("For the target"), tr("Main body"), tr("With fingers and toes"),
                                                   tr("With hair, cloth and tails")}));
    form->addRow(tr("Rest pose:"),
                 restPose_ = newChoice("rigRestPose", {tr("As modelled"), tr("T-pose"), tr("A-pose")}));
    form->addRow(tr("Up:"), up_ = newChoice("rigUp", axes));
    form->addRow(tr("Facing:"), forward_ = newChoice("rigForward", axes));
    form->addRow(tr("Height:"), height_);
    form->addRow(keepPlacement_);
    form->addRow(cut_ = new QCheckBox(tr("Cut fused limbs apart")));
    cut_->setObjectName("rigCut");
    cut_->setChecked(true);
    for (QComboBox* box : {up_, forward_})
        box->setToolTip(tr("As the character stands now, by the axes in the corner of the view."));
    height_->setRange(0, 1000);
    height_->setSingleStep(0.05);
    height_->setSuffix(" m");
    height_->setSpecialValueText(tr("Automatic"));

    connect(keepPlacement_, &QCheckBox::toggled, height_, &QWidget::setDisabled);
    connect(&document_, &Document::replaced, this, [this] {
        for (QComboBox* box : {kind_, up_, forward_}) box->setCurrentIndex(0);
        height_->setValue(0);
    });
}

void RigPanel::rig() {
    rigWith(options());
}

void RigPanel::turnAround() {
    RigOptions turned = options();
    turned.kind = document_.rig().kind;
    turned.up = Vec3::UnitY(), turned.forward = -Vec3::UnitZ();
    turned.pins.clear(); // Left and right change places.
    rigWith(turned);
}

void RigPanel::rigWith(const RigOptions& chosen) {
    if (chosen.up && chosen.forward && chosen.up->dot(*chosen.forward) != 0)
        return document_.fail(tr("Up and Facing lie on the same axis. Choose another for one of them."));
    // An artist's skeleton and any clips have to be carried over. Our own joints stay a step away in the history.
    const Rig& present = document_.rig();
    const bool restyling = chosen.style && !editor_.workspace().target.awaitsRigging(present.skeleton);
    const bool carries =
        !restyling && (!present.clips.empty() || std::ranges::any_of(present.skeleton.joints, [](const Joint& joint) {
            return !joint.origin.empty();
        }));
    Rig input = carries ? present : withoutFace(present);
    if (!carries)
        input = {.scene = input.scene, .placement = input.placement, .parts = input.parts, .face = present.face};
    editor_.workspace().jobs.run(
        tr("Rigging"), JobKind::Edit,
        [&networks = editor_.workspace().networks, input, chosen](const Progress& progress) {
            return rigCharacter(networks, input, chosen, progress);
        },
        [this, upright = !chosen.keepPlacement](Rigged rigged) {
            if (document_.rig().painted || rigged.rig.clips.size() < document_.rig().clips.size())
                document_.warn(tr("The new rig lacks the earlier painting or some clips. Undo brings them back."));
            if (upright) {
                stoodUp_ = rigged.rig.scene;
                for (QComboBox* box : {up_, forward_}) box->setCurrentIndex(0);
            }
            editor_.set(&ToolSettings::weightsFollow, true);
            document_.apply(tr("Rig"),
                            {std::move(rigged.rig), WeightsAre::Fresh, rigged.shape,
                             rigged.creature ? std::make_shared<CreatureAnalysis>(*rigged.creature) : nullptr});
            document_.setMode(Mode::Joints);
        });
}

void RigPanel::solveAroundPins() {
    const Skeleton skeleton = document_.rig().skeleton;
    const LocateOptions options{.fingers = skeleton.findRole("ball_l") >= 0 || skeleton.findRole("middle_01_l") >= 0,
                                .pins = pins()};
    editor_.workspace().jobs.run(
        tr("Rigging"), JobKind::Edit,
        [&networks = editor_.workspace().networks, shape = document_.shape(), options,
         skeleton](const Progress& progress) -> Result<Skeleton> {
            const auto built = shape->get(progress.part(0, 0.3f));
            if (!built) return built.error();
            const auto located = locateHumanoid(networks, **built, options, progress.part(0.3f, 1));
            if (!located) return located.error();
            return withSolvedJoints(skeleton, located->skeleton);
        },
        [this](Skeleton solved) {
            Rig rig = document_.rig();
            rig.skeleton = std::move(solved);
            document_.apply(tr("Solve Around Pinned Joints"), editor_.reshaped(std::move(rig)));
        });
}

bool RigPanel::canSolve() const {
    return isUprightHumanoid() && !busy() && !pins().empty(); // The locator needs it upright.
}

bool RigPanel::canTurnAround() const {
    const bool creature = document_.rig().kind == BodyKind::Creature && !keepPlacement_->isChecked();
    return (isStoodUp() || creature) && document_.hasMesh() && !busy();
}

bool RigPanel::isUprightHumanoid() const {
    const Skeleton& skeleton = document_.rig().skeleton;
    if (document_.rig().kind != BodyKind::Humanoid) return false;
    const int left = skeleton.findRole("thigh_l"), right = skeleton.findRole("thigh_r");
    const int pelvis = skeleton.findRole("pelvis"), head = skeleton.findRole("head");
    const auto way = [&](int from, int to) {
        return (skeleton.joints[to].position - skeleton.joints[from].position).normalized();
    };
    return std::min({left, right, pelvis, head}) >= 0 && way(right, left).x() > 0.7f && way(pelvis, head).y() > 0.5f;
}

bool RigPanel::isStoodUp() const {
    return document_.hasMesh() && (stoodUp_.lock() == document_.rig().scene || isUprightHumanoid());
}

bool RigPanel::busy() const {
    return editor_.workspace().jobs.report().has_value(); // A style may be on its way, too.
}

RigOptions RigPanel::options() const {
    RigOptions options{static_cast<BodyKind>(kind_->currentIndex()), axisOf(*up_), axisOf(*forward_)};
    if (!options.up && !options.forward && isStoodUp() && options.kind == BodyKind::Unknown) {
        options.kind = document_.rig().kind;
        options.up = Vec3::UnitY();
        options.forward = Vec3::UnitZ();
    }
    options.keepPlacement = keepPlacement_->isChecked();
    if (height_->value() > 0 && !options.keepPlacement) options.heightMetres = static_cast<float>(height_->value());
    const Target& target = editor_.workspace().target;
    if (target.format() == "vrm") options.detail = 3; // Its chains become springs.
    if (detail_->currentIndex() > 0) options.detail = detail_->currentIndex();
    options.keepMesh = !cut_->isChecked();
    options.style = target.style();
    options.styleOptions.placementOnly = target.placementOnly;
    options.styleOptions.strength = target.strength;
    if (restPose_->currentIndex() > 0) options.restArmDropDegrees = restPose_->currentIndex() == 1 ? 0.0f : 45.0f;
    if (document_.rig().kind == BodyKind::Humanoid && options.kind != BodyKind::Creature) options.pins = pins();
    const Skeleton& standard = standardHumanoid();
    std::erase_if(options.pins, [&](const Pin& pin) {
        const int hand = standard.findRole(sideOf(pin.role) == Side::Left ? "hand_l" : "hand_r");
        return options.detail == 1 && descendsFrom(standard, standard.joints[standard.findRole(pin.role)].parent, hand);
    });
    options.skin = document_.skinOptions;
    return options;
}

std::vector<Pin> RigPanel::pins() const {
    std::vector<Pin> pins;
    for (const Joint& joint : document_.rig().skeleton.joints)
        if (joint.pinned && standardHumanoid().findRole(joint.role) >= 0) pins.push_back({joint.role, joint.position});
    return pins;
}

} // namespace marrow
