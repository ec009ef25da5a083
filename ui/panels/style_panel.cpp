#include "ui/panels/style_panel.h"

#include "core/io/style_file.h"
#include "core/pipeline/rigging.h"
#include "core/pipeline/styles.h"
#include "core/rigging/style/placement.h"
#include "ui/panels/style_library.h"
#include "ui/panels/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QRadioButton>
#include <QStandardPaths>
#include <QToolButton>

namespace marrow {
namespace {

bool isOurs(const Skeleton& skeleton) {
    return skeleton.size() > 0 && std::ranges::all_of(skeleton.joints, [](const Joint& joint) {
               return joint.name == joint.role || joint.kind == JointKind::Twist;
           });
}

} // namespace

StylePanel::StylePanel(Workspace& workspace, const QString& libraryFolder) : workspace_(workspace) {
    const QString own = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/marrow/styles";
    library_ = new StyleLibrary(libraryFolder.isEmpty() ? own : libraryFolder, [this](const Error& error) {
        // The window's list of warnings does not exist yet.
        QTimer::singleShot(0, this, [this, error] { workspace_.document.warn(worded(error.message)); });
    });
    createActions();
    layOut();
    setAcceptDrops(true);

    Document& document = workspace.document;
    connect(&document, &Document::rigChanged, this, &StylePanel::followDocument);
    connect(library_, &QListWidget::itemSelectionChanged, this, [this] {
        workspace_.target.setStyle(library_->chosen());
        startMatching();
    });
    connect(&workspace.target, &Target::changed, this, [this] { library_->choose(workspace_.target.style()); });
    for (QAbstractButton* option : std::initializer_list<QAbstractButton*>{compare_, placementOnly_})
        connect(option, &QAbstractButton::toggled, this, [this] { match_ ? refresh() : startMatching(); });
    const auto commit = [this, &document] {
        if (!placementIsLatest() || !document.previewing()) return;
        document.commitPreview(tr("Style Strength"));
        placement_->edition = appliedEdition_ = document.edition();
        refresh();
    };
    connect(strength_, &QSlider::sliderReleased, this, commit);
    connect(strength_, &QSlider::valueChanged, this, [this, &document, commit] {
        if (placementIsLatest()) {
            document.preview(placed());
            placement_->edition = appliedEdition_ = document.edition();
            if (!strength_->isSliderDown()) commit();
        }
        refresh();
    });
    followDocument();
}

void StylePanel::createActions() {
    const auto action = [this](const char* name, const QString& text, const auto& triggered) {
        auto* made = new QAction(text, this);
        made->setObjectName(name);
        connect(made, &QAction::triggered, this, triggered);
        return made;
    };
    load_ = action("loadExample", tr("Load Another…"), [this] {
        auto* dialog = new QFileDialog(
            window(), tr("Choose a Character That You Rigged"), QFileInfo(workspace_.document.file()).path(),
            tr("Rigged characters and styles") + " (*.fbx *.glb *.gltf *.vrm *.dae *.marrow *.marrowstyle)");
        dialog->setObjectName("styleDialog");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, &StylePanel::loadExample);
        dialog->open();
    });
    load_->setIconText(load_->text());
    load_->setText(tr("Load Style Example…"));
    stop_ = action("stopStyle", tr("Stop Using It"), [this] { workspace_.target.setStyle(nullptr); });
    saveRig_ = action("saveRigAsStyle", tr("Save This Rig as a Style…"), [this] {
        const QString name = QInputDialog::getText(this, tr("Save as a Style"), tr("Name"), QLineEdit::Normal,
                                                   QFileInfo(workspace_.document.file()).completeBaseName());
        if (!name.trimmed().isEmpty()) saveRigAsStyle(name.trimmed());
    });
    save_ = action("saveStyle", tr("Keep in Library"), &StylePanel::saveChosen);
    remove_ = action("removeStyle", tr("Delete"), [this] {
        if (!library_->removeChosen())
            workspace_.document.fail(tr("The style's file could not be moved to the trash, so it was kept."));
    });
    apply_ = action("applyStyle", tr("Apply Style"), &StylePanel::apply);
    addActions({load_, apply_, stop_, saveRig_});
}

void StylePanel::layOut() {
    fit_ = new QLabel;
    fit_->setWordWrap(true);
    fit_->setTextFormat(Qt::PlainText);
    compare_ = new QCheckBox(tr("Show matching regions"));
    compare_->setObjectName("compareStyle");
    whole_ = new QRadioButton(tr("The example's whole skeleton"));
    whole_->setChecked(true);
    placementOnly_ = new QRadioButton(tr("Only its joint placement"));
    placementOnly_->setObjectName("placementOnly");
    strength_ = new QSlider(Qt::Horizontal);
    strength_->setRange(0, 100);
    strength_->setValue(100);

    placing_ = new QWidget;
    auto* slider = new QFormLayout(placing_);
    slider->setContentsMargins({});
    slider->addRow(tr("Strength"), strength_);
    slider->addRow(wideButton(apply_));
    QBoxLayout* column = columnIn(this);
    column->addWidget(library_);
    column->addLayout(rowOf({wideButton(load_), wideButton(stop_)}));
    column->addLayout(rowOf({wideButton(save_), wideButton(remove_)}));
    for (QWidget* widget : std::initializer_list<QWidget*>{whole_, placementOnly_, placing_, compare_, fit_})
        column->addWidget(widget);
}

void StylePanel::chooseStyle() {
    if (library_->count() == 0) return load_->trigger();
    library_->setCurrentRow(std::max(library_->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
}

void StylePanel::loadExample(const QString& file) {
    workspace_.jobs.run(
        tr("Loading the example"), JobKind::Read,
        [&networks = workspace_.networks, path = pathOf(file)](const Progress& progress) {
            return loadStyle(networks, path, progress);
        },
        [this, format = QFileInfo(file).suffix().toLower()](Style style) {
            library_->add(std::make_shared<const Style>(std::move(style)));
            if (format == "fbx" || format == "glb" || format == "gltf") workspace_.target.setFormat(format);
        });
}

void StylePanel::saveRigAsStyle(const QString& name) {
    workspace_.jobs.run(
        tr("Saving the style"), JobKind::Read,
        [&networks = workspace_.networks, rig = workspace_.document.rig(),
         name = name.toStdString()](const Progress& progress) { return prepareStyle(networks, rig, name, progress); },
        [this](Style style) {
            library_->add(std::make_shared<const Style>(std::move(style)));
            saveChosen();
        });
}

void StylePanel::saveChosen() {
    if (const Status saved = library_->saveChosen(); !saved) workspace_.document.fail(worded(saved.error().message));
    refresh();
}

void StylePanel::followDocument() {
    const Document& document = workspace_.document;
    if (scene_ == document.rig().scene) return refresh();
    scene_ = document.rig().scene;
    subject_ = std::make_shared<Lazy<Subject>>([&networks = workspace_.networks, rig = document.rig(),
                                                shape = document.shape()](const Progress& progress) -> Result<Subject> {
        const auto built = shape->get(progress.part(0, 0.3f));
        if (!built) return built.error();
        return prepareSubject(networks, rig, *built, progress.part(0.3f, 1));
    });
    startMatching();
}

void StylePanel::startMatching() {
    const QString title = tr("Matching the example");
    workspace_.jobs.cancel(title);
    match_.reset();
    placement_.reset();
    appliedEdition_ = -1;
    if (library_->chosen() && workspace_.document.hasMesh() && !hidden_ &&
        (compare_->isChecked() || placementOnly_->isChecked()))
        workspace_.jobs.run(
            title, JobKind::Read,
            [&networks = workspace_.networks, rig = workspace_.document.rig(), subject = subject_,
             style = library_->chosen()](const Progress& progress) -> Result<StyleMatch> {
                const auto prepared = subject->get(progress.part(0, 0.6f));
                if (!prepared) return prepared.error();
                return matchStyle(networks, rig, **prepared, *style, progress.part(0.6f, 1));
            },
            [this](StyleMatch match) {
                match_ = std::move(match);
                refresh();
            });
    refresh();
}

void StylePanel::apply() {
    Document& document = workspace_.document;
    if (placementOnly_->isChecked() && isOurs(document.rig().skeleton) && match_) return applyPlacement(*match_);
    const StyleOptions options{.placementOnly = placementOnly_->isChecked(),
                               .strength = static_cast<float>(strength_->value()) / 100,
                               .skin = document.skinOptions};
    workspace_.jobs.run(
        tr("Applying the style"), JobKind::Edit,
        [&networks = workspace_.networks, rig = document.rig(), subject = subject_, style = library_->chosen(),
         options](const Progress& progress) -> Result<Change> {
            if (rig.skeleton.size() == 0) { // It has yet to be stood on the floor, as Rig does.
                auto rigged = rigCharacter(networks, rig,
                                           {.skin = options.skin, .style = style, .styleOptions = options}, progress);
                if (!rigged) return rigged.error();
                return Change{.rig = std::move(rigged->rig), .shape = rigged->shape};
            }
            const auto prepared = subject->get(progress.part(0, 0.3f));
            if (!prepared) return prepared.error();
            auto result = restyled(networks, rig, **prepared, *style, options, progress.part(0.3f, 1));
            if (!result) return result.error();
            return Change{std::move(*result)};
        },
        [this, &document](Change change) {
            before_ = document.rig().skeleton;
            document.apply(tr("Apply Style"), std::move(change));
            appliedEdition_ = document.edition();
            refresh();
        });
}

void StylePanel::applyPlacement(const StyleMatch& match) {
    Document& document = workspace_.document;
    if (!placementIsLatest()) {
        placement_ = {document.rig(), match.styled, match.size};
        before_ = document.rig().skeleton;
    }
    document.apply(tr("Apply Style"), placed());
    placement_->edition = appliedEdition_ = document.edition();
    refresh();
}

Change StylePanel::placed() const {
    Rig rig = workspace_.document.rig();
    rig.skeleton = movedTowards(placement_->before.skeleton, placement_->styled,
                                static_cast<float>(strength_->value()) / 100, placement_->size);
    return {std::move(rig), WeightsAre::Stale};
}

bool StylePanel::placementIsLatest() const {
    return placement_ && placement_->edition == workspace_.document.edition();
}

void StylePanel::refresh() {
    const Document& document = workspace_.document;
    const bool chosen = library_->chosen() != nullptr;
    save_->setEnabled(chosen && !library_->chosenIsSaved());
    remove_->setEnabled(chosen);
    saveRig_->setEnabled(document.hasSkeleton() && document.hasMesh());
    apply_->setEnabled(chosen && document.hasMesh());
    stop_->setEnabled(chosen);
    placing_->setVisible(placementOnly_->isChecked());
    workspace_.target.placementOnly = placementOnly_->isChecked();
    workspace_.target.strength = static_cast<float>(strength_->value()) / 100;
    if (!chosen)
        fit_->setText(tr("Drop a character that you have rigged here, and Marrow rigs others the same way."));
    else
        fit_->setText(match_ ? tr("Fit score: %1 of 100").arg(static_cast<int>(100 * match_->score)) : QString());

    fit_->setVisible(!fit_->text().isEmpty());
    Overlay overlay = match_ && compare_->isChecked() ? match_->regions : Overlay{};
    if (appliedEdition_ == document.edition())
        overlay.ghosts = before_;
    else if (match_ && whole_->isChecked())
        overlay.ghosts = match_->styled;
    else if (match_)
        overlay.ghosts = movedTowards(isOurs(document.rig().skeleton) ? document.rig().skeleton : match_->guide,
                                      match_->styled, static_cast<float>(strength_->value()) / 100, match_->size);
    const bool shows = !hidden_ && match_ && (compare_->isChecked() || placementOnly_->isChecked());
    if (std::exchange(showing_, shows) || shows) workspace_.stage.show(shows ? std::move(overlay) : Overlay{});
}

void StylePanel::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void StylePanel::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    loadExample(droppedFile(*event));
}

void StylePanel::showEvent(QShowEvent* /*event*/) {
    hidden_ = false;
    match_ ? refresh() : startMatching();
}

void StylePanel::hideEvent(QHideEvent* /*event*/) {
    hidden_ = true;
    refresh();
}

} // namespace marrow
