#include "ui/panels/clip_library_panel.h"

#include "ui/document/workspace.h"
#include "ui/panels/blender_add_on.h"
#include "ui/panels/clip_catalogue.h"
#include "ui/panels/preset_box.h"
#include "ui/panels/widgets.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace marrow {
namespace {

constexpr int thumbnailSize = 64, margin = 6;
constexpr const char* foldersKey = "clips/folders";

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const ClipCatalogue& catalogue, QSortFilterProxyModel& found)
        : QStyledItemDelegate(&found), catalogue_(catalogue), found_(found) {
        clock_.start();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {thumbnailSize + 4 * margin, thumbnailSize + 3 * margin + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto& entry = catalogue_.lookAt(found_.mapToSource(index).row());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
        const QRect cell = option.rect.adjusted(2, 2, -2, -2);
        const QRect square(cell.center().x() - thumbnailSize / 2, cell.top() + margin, thumbnailSize, thumbnailSize);
        if (selected) painter->fillRect(cell, option.palette.highlight());
        entry.thumbnail.paint(*painter, square,
                              static_cast<int>(clock_.elapsed() * ClipThumbnail::framesPerSecond / 1000), ink);
        painter->setPen(ink);
        if (entry.thumbnail.isEmpty()) painter->drawText(square, Qt::AlignCenter, entry.opened ? "?" : "…");
        painter->drawText(cell, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(entry.title, Qt::ElideMiddle, cell.width()));
    }

private:
    const ClipCatalogue& catalogue_;
    const QSortFilterProxyModel& found_;
    QElapsedTimer clock_;
};

} // namespace

ClipLibraryPanel::ClipLibraryPanel(Workspace& workspace)
    : workspace_(workspace), catalogue_(new ClipCatalogue(workspace, this)), found_(new QSortFilterProxyModel(this)),
      ticker_(new QTimer(this)), status_(new QLabel) {
    found_->setSourceModel(catalogue_);
    found_->setFilterRole(ClipCatalogue::searchRole);
    found_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* search = new QLineEdit;
    search->setObjectName("clipSearch");
    search->setPlaceholderText(tr("Search clips"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, found_, &QSortFilterProxyModel::setFilterFixedString);

    add_ = addTool("addChosenClips", tr("Add Chosen Clips"), [this] { addClips(workspace_, chosen(), options()); });
    export_ = addTool("exportChosenClips", tr("Export Chosen Clips…"), [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Export a File for Each Clip"),
                                                                 QFileInfo(workspace_.document.file()).path());
        if (!folder.isEmpty()) exportTo(folder);
    });
    add_->setIconText(tr("Add"));
    export_->setIconText(tr("Export…"));
    folderMenu_ = new QMenu(this);
    folderMenu_->addAction(addTool("addClipFolder", tr("Add Clip Folder…"), [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Add Clip Folder"));
        if (!folder.isEmpty()) addFolder(folder);
    }));
    connect(folderMenu_->addAction(tr("Look for New Clips")), &QAction::triggered, this,
            [this] { setFolders(folders_); });
    auto* folders = new QToolButton;
    folders->setText(tr("Folders"));
    folders->setPopupMode(QToolButton::InstantPopup);
    folders->setMenu(folderMenu_);
    QAction* install =
        addTool("installBlenderAddOn", tr("Install Blender Add-on"), [this] { installBlenderAddOn(workspace_, this); });

    QWidget* form = makeOptions();
    auto* adjust = new QAction(tr("Options"), this);
    adjust->setObjectName("clipOptions");
    adjust->setCheckable(true);
    connect(adjust, &QAction::toggled, form, &QWidget::setVisible);
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf({search, folders}));
    column->addWidget(makeList(), 1);
    column->addWidget(form);
    column->addLayout(rowOf({wideButton(add_), wideButton(adjust), wideButton(export_)}));
    column->addWidget(status_);
    column->addWidget(wideButton(install));
    form->hide();
    status_->hide();

    connect(&workspace.document, &Document::rigChanged, this, &ClipLibraryPanel::enable);
    setFolders(QSettings().value(foldersKey).toStringList());
    enable();
}

QWidget* ClipLibraryPanel::makeList() {
    list_ = new QListView;
    list_->setObjectName("clipLibrary");
    list_->setAccessibleName(tr("Clip library"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setMinimumHeight(3 * thumbnailSize);
    list_->setModel(found_);
    list_->setItemDelegate(new ThumbnailDelegate(*catalogue_, *found_));
    connect(list_, &QListView::activated, add_, &QAction::trigger);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ClipLibraryPanel::enable);
    ticker_->setInterval(1000 / ClipThumbnail::framesPerSecond);
    connect(ticker_, &QTimer::timeout, list_->viewport(), qOverload<>(&QWidget::update));
    return list_;
}

QWidget* ClipLibraryPanel::makeOptions() {
    const auto number = [](const char* name, const QString& spoken, double least, double most, const QString& suffix) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(spoken);
        box->setRange(least, most);
        box->setSingleStep(0.1);
        box->setSuffix(suffix);
        return box;
    };
    from_ = number("clipFrom", tr("Trim from"), 0, 3600, tr(" s"));
    to_ = number("clipTo", tr("Trim to"), 0, 3600, tr(" s"));
    to_->setSpecialValueText(tr("The end"));
    speed_ = number("clipSpeed", tr("Speed"), 0.1, 10, "×");
    speed_->setValue(1);
    spacing_ = number("clipArmSpacing", tr("Arm spacing"), -45, 45, "°");
    spacing_->setDecimals(0);
    spacing_->setSingleStep(1);
    loop_ = new QCheckBox(tr("Loop"));
    mirror_ = new QCheckBox(tr("Mirror"));
    rootMotion_ = new QCheckBox(tr("Root motion"));
    rootMotion_->setObjectName("clipRootMotion");
    format_ = new QComboBox;
    format_->setAccessibleName(tr("Format"));
    format_->addItems({"FBX", "GLB"});
    preset_ = new PresetBox(true);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->addRow(tr("Trim"), rowOf({from_, to_}));
    form->addRow(tr("Speed"), speed_);
    form->addRow(tr("Arm spacing"), spacing_);
    form->addRow(rowOf({loop_, mirror_, rootMotion_}));
    form->addRow(tr("Export as"), format_);
    form->addRow(tr("Preset"), preset_);
    return widget;
}

QAction* ClipLibraryPanel::addTool(const QString& name, const QString& text, const std::function<void()>& triggered) {
    QAction* action = addAction(text);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, triggered);
    return action;
}

void ClipLibraryPanel::addFolder(const QString& folder) {
    const QString whole = QDir(folder).absolutePath();
    setFolders(folders_.contains(whole) ? folders_ : folders_ + QStringList{whole});
    QSettings().setValue(foldersKey, folders_);
}

void ClipLibraryPanel::setFolders(const QStringList& folders) {
    constexpr int fixedActions = 2;
    folders_ = folders;
    catalogue_->setFolders(folders_);
    for (QAction* action : folderMenu_->actions().mid(fixedActions)) {
        folderMenu_->removeAction(action);
        action->deleteLater();
    }
    for (const QString& folder : folders_) {
        QAction* forget = folderMenu_->addAction(tr("Stop Listing %1").arg(QString(folder).replace('&', "&&")));
        connect(forget, &QAction::triggered, this, [this, folder] {
            folders_.removeAll(folder);
            setFolders(folders_);
            QSettings().setValue(foldersKey, folders_);
        });
    }
}

void ClipLibraryPanel::exportTo(const QString& folder) {
    exportClips(workspace_, chosen(), options(), folder, format_->currentText().toLower(), preset_->preset(),
                [status = QPointer(status_), folder](int count) {
                    if (!status) return;
                    status->setText(tr("Wrote %n file(s) to %1.", nullptr, count).arg(folder));
                    status->show();
                });
}

void ClipLibraryPanel::enable() {
    const bool ready = workspace_.document.hasSkeleton() && list_->selectionModel()->hasSelection();
    add_->setEnabled(ready);
    export_->setEnabled(ready);
}

std::vector<ClipSource> ClipLibraryPanel::chosen() const {
    QModelIndexList rows = list_->selectionModel()->selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<ClipSource> sources;
    for (const QModelIndex& row : rows) sources.push_back(catalogue_->lookAt(found_->mapToSource(row).row()).source);
    return sources;
}

ClipOptions ClipLibraryPanel::options() const {
    const auto value = [](const QDoubleSpinBox* box) { return static_cast<float>(box->value()); };
    ClipOptions options{.fromSeconds = value(from_),
                        .mirror = mirror_->isChecked(),
                        .loop = loop_->isChecked(),
                        .speed = value(speed_),
                        .armSpacingDegrees = value(spacing_),
                        .rootMotion = rootMotion_->isChecked()};
    if (value(to_) > 0) options.toSeconds = value(to_);
    return options;
}

void ClipLibraryPanel::showEvent(QShowEvent*) {
    catalogue_->setWatched(true);
    ticker_->start();
}

void ClipLibraryPanel::hideEvent(QHideEvent*) {
    catalogue_->setWatched(false);
    ticker_->stop();
}

} // namespace marrow
