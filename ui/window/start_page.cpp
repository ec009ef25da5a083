#include "ui/window/start_page.h"

#include "ui/panels/widgets.h"
#include "ui/window/action_set.h"
#include "ui/window/project_files.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace marrow {
namespace {

QLabel* newTitle(const QString& text, double size) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(size * font.pointSizeF());
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QToolButton* newSampleCard(QAction* action, const QString& name) {
    auto* card = new QToolButton;
    card->setObjectName(action->objectName() + "Card");
    card->setProperty("sample", true);
    card->setText(name);
    card->setIcon(QIcon(textOf(dataPath("resources/pictures")) + "/" + action->objectName() + ".png"));
    card->setIconSize({200, 220});
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setCursor(Qt::PointingHandCursor);
    card->setFocusPolicy(Qt::TabFocus);
    QObject::connect(card, &QToolButton::clicked, action, &QAction::trigger);
    return card;
}

} // namespace

StartPage::StartPage(const ActionSet& actions, ProjectFiles& files)
    : recentColumn_(new QWidget), recent_(new QListWidget) {
    setObjectName("startPage");
    setAttribute(Qt::WA_StyledBackground);

    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("marrow").pixmap(44));
    auto* brand = new QHBoxLayout;
    brand->setSpacing(12);
    brand->addWidget(logo);
    brand->addWidget(newTitle("Marrow", 2));
    brand->addStretch();
    QLabel* way = newNote(tr("Drop  ›  Pick a target  ›  Rig  ›  Export"));
    way->setWordWrap(false);
    brand->addWidget(way);

    auto* samples = new QWidget;
    QBoxLayout* sampleColumn = columnIn(samples);
    sampleColumn->addWidget(newTitle(tr("Or try one of ours"), 1.1));
    QBoxLayout* cards =
        rowOf({newSampleCard(actions["sample"], tr("Person")), newSampleCard(actions["sample-animal"], tr("Fox"))});
    cards->setSpacing(12);
    sampleColumn->addLayout(cards);

    recent_->setObjectName("recentList");
    recent_->setAccessibleName(tr("Recent files"));
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto open = [&files](const QListWidgetItem* item) { files.open(item->data(Qt::UserRole).toString()); };
    connect(recent_, &QListWidget::itemClicked, this, open);
    connect(recent_, &QListWidget::itemActivated, this, open);
    QBoxLayout* recentColumn = columnIn(recentColumn_);
    recentColumn->addWidget(newTitle(tr("Recent files"), 1.1));
    recentColumn->addWidget(recent_, 1);

    auto* below = new QHBoxLayout;
    below->setSpacing(28);
    below->addWidget(samples);
    below->addWidget(recentColumn_, 1);

    auto* sheet = new QWidget;
    sheet->setMaximumSize(880, 680);
    QBoxLayout* column = columnIn(sheet);
    column->setSpacing(22);
    column->addLayout(brand);
    column->addWidget(newDropZone(actions["open"]), 1);
    column->addLayout(below);
    auto* centred = new QGridLayout(this);
    centred->addWidget(sheet, 1, 1);
    for (const int line : {0, 1, 2}) {
        centred->setRowStretch(line, line == 1 ? 100 : 1);
        centred->setColumnStretch(line, line == 1 ? 100 : 1);
    }
}

QWidget* StartPage::newDropZone(QAction* open) {
    zone_ = new QFrame;
    zone_->setObjectName("dropZone");
    auto* icon = new QLabel;
    icon->setPixmap(themeIcon("drop").pixmap(44));
    auto* button = new QToolButton;
    button->setText(tr("Open a File…"));
    button->setProperty("primary", true);
    connect(button, &QToolButton::clicked, open, &QAction::trigger);
    QLabel* formats = newNote("FBX · glTF · GLB · VRM · OBJ · PLY · STL · DAE");
    formats->setWordWrap(false);
    auto* column = new QVBoxLayout(zone_);
    column->setSpacing(10);
    column->addStretch();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{icon, newTitle(tr("Drop a scan or a character here"), 1.5), formats, button})
        column->addWidget(widget, 0, Qt::AlignHCenter);
    column->addStretch();
    return zone_;
}

void StartPage::showDragging(bool dragging) {
    setLook(zone_, "dragging", dragging);
}

void StartPage::showEvent(QShowEvent*) {
    recent_->clear();
    for (const QString& file : ProjectFiles::recentFiles()) {
        const QFileInfo info(file);
        auto* item = new QListWidgetItem(themeIcon(info.suffix() == "marrow" ? "rig" : "open"),
                                         info.fileName() + "   —   " + QDir::toNativeSeparators(info.path()), recent_);
        item->setData(Qt::UserRole, file);
    }
    if (recent_->count() == 0) (new QListWidgetItem(tr("What you open is listed here."), recent_))->setFlags({});
}

} // namespace marrow
