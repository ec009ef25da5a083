#include "ui/panels/timeline_panel.h"

#include "core/io/formats.h"
#include "core/pipeline/motions.h"
#include "ui/document/workspace.h"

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

constexpr int ticksPerSecond = 60;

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
    const std::pair<QString, QString> stock[] = {
        {"idle", tr("Add Idle")}, {"walk", tr("Add Walk")}, {"wave", tr("Add Wave")}};
    for (const auto& entry : stock) {
        adders_.append(addTool(entry.first + "Clip", entry.second));
        connect(adders_.back(), &QAction::triggered, this, [this, name = entry.first] { addClips(name); });
    }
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
    time_->setMinimumWidth(fontMetrics().horizontalAdvance("00.00 / 00.00 s"));
    auto* row = new QHBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{clips_, buttonFor(play_), slider_, time_, add, buttonFor(remove_)})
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
    const auto work = [&networks = workspace_.networks, rig = workspace_.document.rig(),
                       source = pathOf(fileOrName).string()](const Progress& progress) {
        const auto motion = readMotion(networks, source, progress.part(0, 0.4f));
        return motion ? withClipsOf(networks, rig, *motion, progress.part(0.4f, 1)) : motion;
    };
    workspace_.jobs.run(tr("Add Clip"), JobKind::Edit, work, [this](const Rig& moving) {
        Document& document = workspace_.document;
        Rig rig = document.rig(); // Its weights may have been refreshed meanwhile.
        const size_t first = rig.clips.size();
        rig.clips = moving.clips;
        document.apply(tr("Add Clip"), {rig, document.weightsStale() ? WeightsAre::Stale : WeightsAre::Fresh});
        workspace_.player.setClip(rig.clips[first]);
        workspace_.player.setPlaying(true);
    });
}

void TimelinePanel::chooseFile() {
    QStringList patterns;
    for (const std::string_view extension : clipExtensions) patterns.append("*" + textOf(extension));
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Add Clip"), QFileInfo(workspace_.document.file()).path(),
                                     tr("Animations (%1)").arg(patterns.join(' ')));
    if (!file.isEmpty()) addClips(file);
}

/// A rig without clips gets the walk, so that it moves at once.
void TimelinePanel::togglePlaying() {
    Player& player = workspace_.player;
    const auto& clips = workspace_.document.rig().clips;
    if (!player.clip() && clips.empty()) addClips("walk");
    if (!player.clip() && !clips.empty()) player.setClip(clips.front());
    player.setPlaying(!player.playing());
    showPlayer();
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
    for (QAction* action : adders_) action->setEnabled(canMove);
    showPlayer();
}

void TimelinePanel::showPlayer() {
    const Player& player = workspace_.player;
    const auto& clips = workspace_.document.rig().clips;
    const auto shown = std::ranges::find(clips, player.clip());
    clips_->setCurrentIndex(shown == clips.end() ? 0 : static_cast<int>(shown - clips.begin()) + 1);
    remove_->setEnabled(shown != clips.end());
    play_->setChecked(player.playing());
    slider_->setEnabled(player.clip() != nullptr);
    showTime();
}

void TimelinePanel::showTime() {
    const Player& player = workspace_.player;
    const float duration = player.clip() ? player.clip()->duration() : 0;
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(std::ceil(std::min(duration, 1e6f) * ticksPerSecond)));
    slider_->setValue(static_cast<int>(std::lround(player.seconds() * ticksPerSecond)));
    time_->setText(
        tr("%1 / %2 s").arg(locale().toString(player.seconds(), 'f', 2), locale().toString(duration, 'f', 2)));
}

} // namespace marrow
