#include "ui/panels/skin_panel.h"

#include "core/animation/driven.h"
#include "core/io/read.h"
#include "core/rigging/label/label.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QHideEvent>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace marrow {
namespace {

QTreeWidgetItem* rowFor(const JointFaults& faults, const Joint& joint) {
    const QLocale locale;
    auto* row =
        new QTreeWidgetItem({QString::fromStdString(joint.name), locale.toString(faults.stretch, 'f', 1) + u'×',
                             locale.toString(100 * faults.lostVolume, 'f', 0) + locale.percent(),
                             locale.toString(1000 * faults.crack, 'f', 1), locale.toString(faults.farVertices)});
    const Vec3 colour = heatColour(faults.severity);
    row->setData(0, Qt::DecorationRole, QColor::fromRgbF(colour.x(), colour.y(), colour.z()));
    row->setData(0, Qt::UserRole, faults.joint);
    return row;
}

} // namespace

SkinPanel::SkinPanel(Workspace& workspace) : workspace_(workspace) {
    createActions();
    layOut();
    followDocument();
    connect(&workspace.document, &Document::rigChanged, this, &SkinPanel::followDocument);
    connect(method_, &QComboBox::currentIndexChanged, this, &SkinPanel::storeOptions);
    connect(influences_, &QComboBox::currentIndexChanged, this, &SkinPanel::storeOptions);
    connect(smoothness_, &QSlider::valueChanged, this, &SkinPanel::storeOptions);
    connect(faults_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row) workspace_.document.select(row->data(0, Qt::UserRole).toInt());
    });
}

void SkinPanel::createActions() {
    const auto action = [this](const char* name, const QString& text, const QString& tip, const auto& triggered) {
        auto* made = new QAction(text, this);
        made->setObjectName(name);
        made->setToolTip(tip);
        connect(made, &QAction::triggered, this, triggered);
        addAction(made);
        return made;
    };
    bind_ = action("bindSkin", tr("Bind Skin"),
                   tr("Computes new weights with these settings. Painted weights are kept."), [this] {
                       const auto& joints = workspace_.document.rig().skeleton.joints;
                       if (std::ranges::none_of(joints, &Joint::carriesWeight)) return bindToSkeletonOf({});
                       workspace_.document.apply(tr("Bind Skin"), {workspace_.document.rig(), WeightsAre::Stale});
                   });
    bindToFile_ = action("bindToSkeleton", tr("Bind to Skeleton from File…"),
                         tr("Takes the skeleton of another file exactly as it is."), [this] {
                             const QString file = QFileDialog::getOpenFileName(
                                 this, tr("Bind to Skeleton"), {}, tr("Models") + " (" + modelPatterns() + " *.bvh)");
                             if (!file.isEmpty()) bindToSkeletonOf(file);
                         });
    twist_ = action("addTwistJoints", tr("Add Twist Joints"), tr("Keeps arms and legs from pinching when they roll."),
                    &SkinPanel::addTwistJoints);
    examples_ = action("fitToExamples", tr("Fit to Posed Examples…"),
                       tr("Learns weights and corrective shapes from this same mesh in other poses."), [this] {
                           const QStringList files = QFileDialog::getOpenFileNames(
                               this, tr("Fit to Posed Examples"), {}, tr("Models") + " (" + modelPatterns() + ')');
                           if (!files.isEmpty()) fitToExamples(files);
                       });
    bake_ = action("bakeDualQuaternions", tr("Bake Dual-Quaternion Look"),
                   tr("Adds corrective shapes that keep the volume in an engine that only blends linearly."),
                   &SkinPanel::bakeDualQuaternions);
    check_ = action("checkDeformation", tr("Check Deformation"),
                    tr("Bends every joint through its range, and shows faults in yellow."),
                    [this] { check_->isChecked() ? startCheck() : hideCheck(); });
    check_->setCheckable(true);
}

void SkinPanel::layOut() {
    method_ = new QComboBox;
    method_->setObjectName("skinMethod");
    method_->addItem(tr("Learned"), static_cast<int>(SkinMethod::Learned));
    method_->addItem(tr("Bone heat"), static_cast<int>(SkinMethod::Heat));
    method_->addItem(tr("Rigid parts"), static_cast<int>(SkinMethod::Rigid));
    influences_ = new QComboBox;
    influences_->setObjectName("skinInfluences");
    for (const int count : {1, 2, 4, 8}) influences_->addItem(QString::number(count), count);
    smoothness_ = new QSlider(Qt::Horizontal);
    smoothness_->setRange(0, 100);
    faults_ = new QTreeWidget;
    faults_->setAccessibleName(tr("Faults by joint"));
    faults_->setRootIsDecorated(false);
    faults_->setMinimumHeight(180);
    faults_->setHeaderLabels({tr("Joint"), tr("Stretch"), tr("Volume lost"), tr("Crack (mm)"), tr("Far vertices")});
    faults_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* settings = new QFormLayout;
    settings->addRow(tr("Method"), method_);
    settings->addRow(tr("Influences per vertex"), influences_);
    settings->addRow(tr("Smoothness"), smoothness_);
    QBoxLayout* column = columnIn(this);
    column->addLayout(settings);
    for (QAction* action : actions()) column->addWidget(wideButton(action));
    column->addWidget(faults_, 1);
    column->addStretch();
}

void SkinPanel::storeOptions() {
    workspace_.document.skinOptions = {influences_->currentData().toInt(),
                                       static_cast<SkinMethod>(method_->currentData().toInt()),
                                       static_cast<float>(smoothness_->value()) / 100};
    smoothness_->setEnabled(workspace_.document.skinOptions.method != SkinMethod::Rigid);
}

void SkinPanel::followDocument() {
    const Document& document = workspace_.document;
    const Rig& rig = document.rig();
    const QSignalBlocker quietMethod(method_), quietInfluences(influences_), quietSmoothness(smoothness_);
    method_->setCurrentIndex(method_->findData(static_cast<int>(document.skinOptions.method)));
    const int count = document.skinOptions.maxInfluences;
    if (influences_->findData(count) < 0) influences_->addItem(QString::number(count), count);
    influences_->setCurrentIndex(influences_->findData(count));
    smoothness_->setValue(qRound(100 * document.skinOptions.smoothness));

    const bool bound = document.hasMesh() && rig.weights && !document.weightsStale();
    bind_->setEnabled(document.hasMesh() && document.hasSkeleton());
    bindToFile_->setEnabled(document.hasMesh());
    twist_->setEnabled(bound && std::ranges::count(rig.skeleton.joints, JointKind::Twist, &Joint::kind) == 0);
    for (QAction* action : {examples_, bake_, check_}) action->setEnabled(bound);
    hideCheck();
}

void SkinPanel::bindToSkeletonOf(const QString& file) {
    const Document& document = workspace_.document;
    workspace_.jobs.run(
        tr("Bind to Skeleton"), JobKind::Edit,
        [&networks = workspace_.networks, rig = document.rig(), shape = document.shape(), skin = document.skinOptions,
         path = pathOf(file)](const Progress& progress) -> Result<Rig> {
            ReskinOptions options{skin};
            if (!path.empty()) {
                auto donor = readRig(path, progress.part(0, 0.2f));
                if (!donor) return donor.error();
                options.skeletonFrom = std::move(*donor);
            }
            const auto built = shape->get(progress.part(0.2f, 0.5f));
            if (!built) return built.error();
            return reskin(networks, rig, **built, options, progress.part(0.5f, 1));
        },
        [this](Rig rig) { workspace_.document.apply(tr("Bind to Skeleton"), {std::move(rig)}); });
}

void SkinPanel::fitToExamples(const QStringList& files) {
    const Document& document = workspace_.document;
    workspace_.jobs.run(
        tr("Fit to Posed Examples"), JobKind::Edit,
        [rig = document.rig(), slots = document.skinOptions.maxInfluences,
         files](const Progress& progress) -> Result<Rig> {
            std::vector<PoseExample> examples;
            for (const QString& file : files) {
                const auto example = readRig(pathOf(file), progress.part(0, 0));
                if (!example) return example.error();
                examples.push_back({pathOf(file).stem().string(), example->scene});
            }
            return fittedToExamples(rig, examples, slots, progress);
        },
        [this](Rig rig) { workspace_.document.apply(tr("Fit to Posed Examples"), {std::move(rig)}); });
}

void SkinPanel::addTwistJoints() {
    workspace_.jobs.run(
        twist_->text(), JobKind::Edit,
        [&networks = workspace_.networks, rig = workspace_.document.rig()](const Progress& progress) -> Result<Rig> {
            Rig twisted = withTwist(withRoles(networks, rig, {}, progress));
            if (twisted.skeleton.size() == rig.skeleton.size()) return Error{Problem::Unsuitable, noTwistJointsAdded()};
            return twisted;
        },
        [this](Rig rig) { workspace_.document.apply(twist_->text(), {std::move(rig)}); });
}

void SkinPanel::bakeDualQuaternions() {
    workspace_.jobs.run(
        bake_->text(), JobKind::Edit,
        [&networks = workspace_.networks, rig = workspace_.document.rig(),
         slots = workspace_.document.skinOptions.maxInfluences](const Progress& progress) {
            return withDualQuaternionsBaked(withRoles(networks, rig, {}, progress.part(0, 0.2f)), slots,
                                            progress.part(0.2f, 1));
        },
        [this](Rig rig) { workspace_.document.apply(bake_->text(), {std::move(rig)}); });
}

void SkinPanel::startCheck() {
    check_->setChecked(false); // Until there is something to show, as the job may fail or be cancelled.
    workspace_.jobs.run(
        check_->text(), JobKind::Read,
        [&networks = workspace_.networks, rig = workspace_.document.rig(),
         shape = workspace_.document.shape()](const Progress& progress) -> Result<DeformationCheck> {
            const auto built = shape->get(progress.part(0, 0.3f));
            if (!built) return built.error();
            return checkDeformation(withRoles(networks, rig, {}, progress.part(0.3f, 0.5f)), **built,
                                    progress.part(0.5f, 1));
        },
        [this](const DeformationCheck& check) { showCheck(check); });
}

void SkinPanel::showCheck(const DeformationCheck& check) {
    auto joints = check.joints;
    std::ranges::stable_sort(joints, std::greater{}, &JointFaults::severity);
    for (const JointFaults& faults : joints)
        faults_->addTopLevelItem(rowFor(faults, workspace_.document.rig().skeleton.joints[faults.joint]));
    faults_->show();
    std::vector<Vec3> colours;
    for (const float severity : check.severities) colours.push_back(heatColour(severity));
    heatMap_ = std::make_shared<const std::vector<Vec3>>(std::move(colours));
    workspace_.stage.show({.colours = heatMap_});
    check_->setChecked(true);
}

void SkinPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) hideCheck();
}

void SkinPanel::hideCheck() {
    workspace_.jobs.cancel(check_->text());
    check_->setChecked(false);
    const QSignalBlocker quiet(faults_);
    faults_->clear();
    faults_->hide();
    if (heatMap_ && workspace_.stage.overlay().colours == heatMap_) workspace_.stage.show({});
    heatMap_ = nullptr;
}

} // namespace marrow
