#include "ui/panels/clip_catalogue.h"

#include "core/io/formats.h"
#include "core/model/humanoid.h"
#include "ui/document/workspace.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QPointer>
#include <QTextDocument>
#include <map>

namespace marrow {
namespace {

using Entry = ClipCatalogue::Entry;

QString jobTitle() {
    return ClipCatalogue::tr("Reading the clip library");
}

Result<std::vector<Entry>> filesIn(const QStringList& folders, const Progress& progress) {
    QStringList patterns;
    for (const std::string_view extension : clipExtensions) patterns.append("*" + textOf(extension));
    std::map<QString, Entry> found;
    for (const QString& folder : folders) {
        const QDir above = QFileInfo(folder).dir();
        for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (!progress.advance(0)) return cancelled();
            const QString file = files.next();
            found[file] = {{file}, files.fileInfo().completeBaseName(), above.relativeFilePath(file)};
        }
    }
    std::vector<Entry> entries;
    for (auto& each : found) entries.push_back(std::move(each.second));
    return entries;
}

/// An entry for each clip. A model without clips has none, and a file that cannot be read has one that says why.
std::vector<Entry> opened(Networks& networks, Entry entry, const Rig& model, const Progress& progress) {
    entry.opened = true;
    const bool builtIn = entry.place.isEmpty();
    auto motion = readMotion(networks, pathOf(entry.source.fileOrName).string(), progress);
    if (motion && builtIn) motion = withClipsOf(networks, model, *motion, progress);
    if (!motion) {
        entry.note = worded(motion.error().message);
        return motion.error().problem == Problem::Unsuitable && !builtIn ? std::vector<Entry>{} : std::vector{entry};
    }
    std::vector<Entry> entries;
    for (const auto& clip : motion->clips) {
        Entry& own = entries.emplace_back(entry);
        own.source.clip = countOf(entries) - 1;
        if (motion->clips.size() > 1) own.title = QString::fromStdString(clip->name);
        own.note = ClipCatalogue::tr("%1 s").arg(QLocale().toString(clip->duration(), 'f', 1));
        own.thumbnail = ClipThumbnail(*clip, motion->skeleton);
    }
    return entries;
}

} // namespace

ClipCatalogue::ClipCatalogue(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), workspace_(workspace) {
    connect(&workspace.document, &Document::rigChanged, this, &ClipCatalogue::listBuiltIns);
    // Whenever a job has ended, or opening another file has stopped it.
    connect(&workspace.jobs, &Jobs::changed, this, &ClipCatalogue::carryOn, Qt::QueuedConnection);
    listBuiltIns();
}

void ClipCatalogue::setFolders(const QStringList& folders) {
    folders_ = folders;
    listed_ = false;
    workspace_.jobs.cancel(jobTitle());
}

void ClipCatalogue::setWatched(bool watched) {
    watched_ = watched;
    carryOn();
}

const Entry& ClipCatalogue::lookAt(int row) const {
    entries_[row].lookedAt = ++looks_;
    return entries_[row];
}

int ClipCatalogue::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(entries_);
}

QVariant ClipCatalogue::data(const QModelIndex& index, int role) const {
    const Entry& entry = entries_[index.row()];
    if (role == Qt::DisplayRole) return entry.title;
    if (role == searchRole) return QString(entry.title + " " + entry.place);
    if (role != Qt::ToolTipRole) return {};
    const QString origin = entry.place.isEmpty() ? tr("Built in") : entry.place;
    return Qt::convertFromPlainText(QStringList{entry.title, origin, entry.note}.join('\n'), Qt::WhiteSpaceNormal);
}

void ClipCatalogue::listBuiltIns() {
    const Rig& rig = workspace_.document.rig();
    const bool own = rig.kind == BodyKind::Creature;
    Rig model{.skeleton = own ? rig.skeleton : standardHumanoid(),
              .kind = own ? BodyKind::Creature : BodyKind::Humanoid};
    if (std::ranges::equal(model.skeleton.joints, model_.skeleton.joints, {}, &Joint::role, &Joint::role)) return;
    model_ = std::move(model);
    std::vector<Entry> entries;
    for (const auto& [name, title] : builtInClipTitles())
        if (mayHaveBuiltIn(model_, name)) entries.push_back({{name}, title});
    const int before = std::exchange(builtIns_, countOf(entries));
    replace(0, before, std::move(entries));
    workspace_.jobs.cancel(jobTitle());
}

void ClipCatalogue::carryOn() {
    if (watched_ && !workspace_.jobs.running(jobTitle())) listed_ ? openSome() : list();
}

void ClipCatalogue::list() {
    const auto work = [folders = folders_](const Progress& progress) { return filesIn(folders, progress); };
    workspace_.jobs.run(jobTitle(), JobKind::Quiet, work, [self = QPointer(this)](std::vector<Entry> entries) {
        if (!self) return;
        self->listed_ = true;
        self->replace(self->builtIns_, self->rowCount() - self->builtIns_, std::move(entries));
    });
}

void ClipCatalogue::openSome() {
    constexpr size_t mostAtOnce = 16;
    std::vector<const Entry*> waiting;
    for (const Entry& entry : entries_)
        if (!entry.opened) waiting.push_back(&entry);
    if (waiting.empty()) return;
    std::ranges::stable_sort(waiting, std::greater{}, &Entry::lookedAt);
    std::vector<Entry> batch;
    for (size_t index = 0; index < std::min(waiting.size(), mostAtOnce); ++index) batch.push_back(*waiting[index]);

    using Opened = std::vector<std::pair<ClipSource, std::vector<Entry>>>;
    const auto work = [&networks = workspace_.networks, batch,
                       model = model_](const Progress& progress) -> Result<Opened> {
        // What a reader has to say of a file can wait until the user chooses it.
        const Progress silent({.advanced = [&](float) { return progress.advance(0); }});
        Opened done;
        QElapsedTimer clock;
        clock.start();
        for (const Entry& entry : batch)
            if (done.empty() || (clock.elapsed() < 200 && progress.advance(0)))
                done.emplace_back(entry.source, opened(networks, entry, model, silent));
        return done;
    };
    workspace_.jobs.run(jobTitle(), JobKind::Quiet, work, [self = QPointer(this)](Opened done) {
        if (!self) return;
        for (auto& each : done) {
            const auto found = std::ranges::find(self->entries_, each.first, &Entry::source);
            if (found != self->entries_.end())
                self->replace(static_cast<int>(found - self->entries_.begin()), 1, std::move(each.second));
        }
    });
}

void ClipCatalogue::replace(int first, int count, std::vector<Entry> entries) {
    // One row that stays keeps its place in the selection.
    const int kept = count == 1 && !entries.empty() ? 1 : 0;
    if (kept > 0) {
        entries_[first] = std::move(entries[0]);
        Q_EMIT dataChanged(index(first), index(first));
    }
    if (count > kept) {
        beginRemoveRows({}, first, first + count - 1);
        entries_.erase(entries_.begin() + first, entries_.begin() + first + count);
        endRemoveRows();
    }
    if (countOf(entries) > kept) {
        beginInsertRows({}, first + kept, first + countOf(entries) - 1);
        entries_.insert(entries_.begin() + first + kept, std::make_move_iterator(entries.begin() + kept),
                        std::make_move_iterator(entries.end()));
        endInsertRows();
    }
}

} // namespace marrow
