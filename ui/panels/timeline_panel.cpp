#include "ui/panels/timeline_panel.h"

#include "core/io/formats.h"
#include "ui/document/workspace.h"
#include "ui/panels/clip_sources.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace marrow {
namespace {

constexpr int ticksPerSecond = 60, framesPerSecond = 30;

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace

TimelinePanel::TimelinePanel(Workspace& workspace)
    : workspace_(workspace), clips_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), time_(new QLabel) {
    play_ = addTool("playClip", tr("Play Clip"));
    play_->setCheckable(true);
    play_->setShortcut(Qt::SHIFT | Qt::Key_Space);
    connect(play_, &QAction::triggered, this, &TimelinePanel::togglePlaying);
    adders_.append(addTool("loadClips", tr("Add Clips from File…")));
    connect(adders_.back(), &QAction::triggered, this, &TimelinePanel::chooseFile);
    for (const auto& entry : builtInClipTitles()) {
        QAction* action = adders_.emplaceBack(new QAction(entry.second, this));
        action->setObjectName(entry.first + "Clip");
        action->setData(entry.first);
        connect(action, &QAction::triggered, this, [this, name = entry.first] { addClips(name); });
    }
    back_ = addTool("previousFrame", tr("Previous Frame"));
    forward_ = addTool("nextFrame", tr("Next Frame"));
    back_->setShortcut(Qt::SHIFT | Qt::Key_Left);
    forward_->setShortcut(Qt::SHIFT | Qt::Key_Right);
    back_->setIconText("‹");
    forward_->setIconText("›");
    connect(back_, &QAction::triggered, this, [this] { step(-1); });
    connect(forward_, &QAction::triggered, this, [this] { step(1); });
    remove_ = addTool("removeClip", tr("Remove Clip"));
    connect(remove_, &QAction::triggered, this, &TimelinePanel::removeClip);

    auto* add = new QToolButton;
    add->setText(tr("Add Clip"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addActions(adders_);
    clips_->setAccessibleName(tr("Clip"));
    clips_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    clips_->setMinimumContentsLength(16);
    slider_->setAccessibleName(tr("Time"));
    slider_->setPageStep(ticksPerSecond / 4);
    time_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Frame %1, %2 / %3 s").arg("000", "00.00", "00.00")));
    QToolButton* playButton = buttonFor(play_);
    playButton->setMinimumWidth(playButton->sizeHint().width()); // The slider stays put when it says Pause.
    auto* row = new QHBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{clips_, buttonFor(back_), playButton, buttonFor(forward_),
                                                           slider_, time_, add, buttonFor(remove_)})
        row->addWidget(widget, widget == slider_ ? 1 : 0);

    Player& player = workspace.player;
    connect(clips_, &QComboBox::activated, this, [this, &player](int index) {
        const bool wasPlaying = player.playing();
        player.setClip(index > 0 ? workspace_.document.rig().clips[index - 1] : nullptr);
        player.setPlaying(wasPlaying);
    });
    connect(slider_, &QSlider::valueChanged, this, [&player](int ticks) {
        player.setPlaying(false);
        player.seek(static_cast<float>(ticks) / ticksPerSecond);
    });
    connect(&workspace.document, &Document::rigChanged, this, &TimelinePanel::listClips);
    connect(&player, &Player::changed, this, &TimelinePanel::showPlayer);
    connect(&player, &Player::moved, this, &TimelinePanel::showTime);
    listClips();
}

QAction* TimelinePanel::addTool(const QString& name, const QString& text) {
    QAction* action = addAction(text);
    action->setObjectName(name);
    return action;
}

void TimelinePanel::addClips(const QString& fileOrName) {
    marrow::addClips(workspace_, {{fileOrName}});
}

void TimelinePanel::chooseFile() {
    QStringList patterns;
    for (const std::string_view extension : clipExtensions) patterns.append("*" + textOf(extension));
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Add Clip"), QFileInfo(workspace_.document.file()).path(),
                                     tr("Animations (%1)").arg(patterns.join(' ')));
    if (!file.isEmpty()) addClips(file);
}

/// A rig without clips gets the one that suits it, so that it moves at once.
void TimelinePanel::togglePlaying() {
    Player& player = workspace_.player;
    const auto& clips = workspace_.document.rig().clips;
    if (!player.clip() && clips.empty()) addClips({});
    if (!player.clip() && !clips.empty()) player.setClip(clips.front());
    player.setPlaying(!player.playing());
    showPlayer();
}

/// To the next whole frame either way, and round from one end to the other.
void TimelinePanel::step(int by) {
    Player& player = workspace_.player;
    if (!player.clip()) return;
    const float now = player.seconds() * framesPerSecond,
                last = std::ceil(player.clip()->duration() * framesPerSecond - 0.01f);
    const float next = by > 0 ? std::floor(now + 0.01f) + 1 : std::ceil(now - 0.01f) - 1;
    const bool atEnd = player.seconds() >= player.clip()->duration() - 0.01f / framesPerSecond;
    player.setPlaying(false);
    player.seek((next < 0 ? last : by > 0 && atEnd ? 0 : next) / framesPerSecond);
}

void TimelinePanel::removeClip() {
    Document& document = workspace_.document;
    Rig rig = document.rig();
    std::erase(rig.clips, workspace_.player.clip());
    workspace_.player.setClip(nullptr);
    document.apply(tr("Remove Clip"), {rig, document.weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh});
}

void TimelinePanel::listClips() {
    const auto& clips = workspace_.document.rig().clips;
    const bool wasListed = clips_->currentIndex() > 0;
    clips_->clear();
    clips_->addItem(tr("No clip"));
    for (const auto& clip : clips) clips_->addItem(QString::fromStdString(clip->name));
    if (wasListed && std::ranges::count(clips, workspace_.player.clip()) == 0) workspace_.player.setClip(nullptr);
    const bool canMove = workspace_.document.hasSkeleton();
    setEnabled(canMove);
    play_->setEnabled(canMove);
    for (QAction* action : adders_) {
        action->setVisible(action->data().isNull() ||
                           mayHaveBuiltIn(workspace_.document.rig(), action->data().toString()));
        action->setEnabled(canMove);
    }
    showPlayer();
}

void TimelinePanel::showPlayer() {
    const Player& player = workspace_.player;
    const auto& clips = workspace_.document.rig().clips;
    const auto shown = std::ranges::find(clips, player.clip());
    clips_->setCurrentIndex(shown == clips.end() ? 0 : static_cast<int>(shown - clips.begin()) + 1);
    remove_->setEnabled(shown != clips.end());
    play_->setChecked(player.playing());
    play_->setText(player.playing() ? tr("Pause") : tr("Play Clip"));
    for (QAction* action : {back_, forward_}) action->setEnabled(player.clip() != nullptr);
    slider_->setEnabled(player.clip() != nullptr);
    showTime();
}

void TimelinePanel::showTime() {
    const Player& player = workspace_.player;
    const float duration = player.clip() ? player.clip()->duration() : 0;
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(std::ceil(std::min(duration, 1e6f) * ticksPerSecond)));
    slider_->setValue(static_cast<int>(std::lround(player.seconds() * ticksPerSecond)));
    time_->setText(tr("Frame %1, %2 / %3 s")
                       .arg(locale().toString(qRound(player.seconds() * framesPerSecond)),
                            locale().toString(player.seconds(), 'f', 2), locale().toString(duration, 'f', 2)));
}

} // namespace marrow
