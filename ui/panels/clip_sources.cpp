#include "ui/panels/clip_sources.h"

#include "core/pipeline/export.h"
#include "core/rigging/label/label.h"
#include "ui/document/workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace marrow {
namespace {

struct ClipSources {
    Q_DECLARE_TR_FUNCTIONS(marrow::ClipSources)
};

Result<Rig> withSources(Networks& networks, Rig rig, const std::vector<ClipSource>& sources, const ClipOptions& options,
                        const Progress& progress) {
    rig = withRoles(networks, std::move(rig), {}, progress);
    std::optional<std::pair<std::string, Rig>> last; // A file's clips come together, and it is read once for them.
    const float each = 1 / static_cast<float>(sources.size());
    float from = 0;
    for (const ClipSource& source : sources) {
        const Progress part = progress.part(from, from + each);
        from += each;
        const std::string name =
            source.fileOrName.isEmpty() ? builtInClipNames(rig).front() : pathOf(source.fileOrName).string();
        if (!last || last->first != name) {
            auto read = readMotion(networks, name, part.part(0, 0.4f));
            if (!read) return read;
            last.emplace(name, std::move(*read));
        }
        Rig motion = last->second;
        if (source.clip >= countOf(motion.clips))
            return Error{Problem::Unreadable, Message::tr("%1 has changed, and no longer has that clip.").arg(name)};
        if (source.clip >= 0) motion.clips = {motion.clips[source.clip]};
        auto moving = withClipsOf(networks, std::move(rig), motion, part.part(0.4f, 1), options);
        if (!moving) return moving;
        rig = std::move(*moving);
    }
    return rig;
}

QString freeName(const QDir& folder, const QString& character, QString clip, const QString& suffix) {
    for (QChar& letter : clip)
        if (!letter.isLetterOrNumber() && letter != '-') letter = '_';
    const QString stem = folder.filePath(character + "@" + clip.left(60));
    QString file = stem + "." + suffix;
    for (int copy = 2; QFile::exists(file); ++copy) file = stem + "_" + QString::number(copy) + "." + suffix;
    return file;
}

} // namespace

QList<std::pair<QString, QString>> builtInClipTitles() {
    return {{"idle", ClipSources::tr("Idle")},       {"walk", ClipSources::tr("Walk")},
            {"run", ClipSources::tr("Run")},         {"jump", ClipSources::tr("Jump")},
            {"crouch", ClipSources::tr("Crouch")},   {"sit", ClipSources::tr("Sit")},
            {"turn", ClipSources::tr("Turn")},       {"wave", ClipSources::tr("Wave")},
            {"swim", ClipSources::tr("Swim")},       {"fly", ClipSources::tr("Fly")},
            {"slither", ClipSources::tr("Slither")}, {"range_of_motion", ClipSources::tr("Range of Motion")}};
}

bool mayHaveBuiltIn(const Rig& rig, const QString& name) {
    return rig.kind == BodyKind::Unknown || std::ranges::count(builtInClipNames(rig), name.toStdString()) > 0;
}

void addClips(Workspace& workspace, const std::vector<ClipSource>& sources, const ClipOptions& options) {
    Document& document = workspace.document;
    const auto work = [&networks = workspace.networks, rig = document.rig(), sources, options](
                          const Progress& progress) { return withSources(networks, rig, sources, options, progress); };
    const auto finish = [&workspace, &document, wasStale = document.weightsStale()](const Rig& moving) {
        const size_t first = document.rig().clips.size();
        // The document's weights may have been refreshed meanwhile. Root motion may have added a joint.
        const bool sameJoints = moving.skeleton.size() == document.rig().skeleton.size();
        Rig rig = sameJoints ? document.rig() : moving;
        rig.clips = moving.clips;
        const bool stale = sameJoints ? document.weightsStale() : wasStale;
        document.apply(ClipSources::tr("Add Clip"), {rig, stale ? WeightsAre::Stale : WeightsAre::Fresh});
        workspace.player.setClip(rig.clips[first]);
        workspace.player.setPlaying(true);
    };
    workspace.jobs.run(ClipSources::tr("Add Clip"), JobKind::Edit, work, finish);
}

void exportClips(Workspace& workspace, const std::vector<ClipSource>& sources, const ClipOptions& options,
                 const QString& folder, const QString& suffix, const QString& preset, std::function<void(int)> done) {
    const Document& document = workspace.document;
    Rig still = document.rig();
    still.clips.clear();
    const QString character = document.file().isEmpty() ? "character" : QFileInfo(document.file()).completeBaseName();
    const auto work = [=, &networks = workspace.networks](const Progress& progress) -> Result<int> {
        const auto moving = withSources(networks, still, sources, options, progress.part(0, 0.4f));
        if (!moving) return moving.error();
        const float each = 0.6f / static_cast<float>(moving->clips.size());
        float from = 0.4f;
        for (const auto& clip : moving->clips) {
            Rig one = *moving;
            one.clips = {clip};
            const QString file = freeName(folder, character, QString::fromStdString(clip->name), suffix);
            const auto written = exportRig(networks, one, pathOf(file), {.preset = preset.toStdString()},
                                           progress.part(from, from + each));
            if (!written) return written.error();
            from += each;
        }
        return countOf(moving->clips);
    };
    workspace.jobs.run(ClipSources::tr("Exporting clips"), JobKind::Write, work, std::move(done));
}

} // namespace marrow
