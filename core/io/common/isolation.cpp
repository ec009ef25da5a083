#include "core/io/common/isolation.h"

#include "core/base/process.h"
#include "core/base/reading.h"
#include "core/io/common/archive.h"
#include "core/io/common/bytes.h"
#include "core/io/formats.h"
#include "core/io/project/codec.h"

namespace marrow::io {
namespace {

/// What the child sends: any number of the first three, and then a refusal or a rig.
enum class Note : char { Warning, Opened, Withheld, Refusal, Rig };

void putText(std::string& bytes, std::string_view text) {
    store(bytes, text.size());
    bytes += text;
}

std::string_view takeText(ByteReader& reader) {
    return reader.take(reader.read<size_t>());
}

void putMessage(std::string& bytes, const Message& message) {
    putText(bytes, message.pattern);
    store(bytes, message.arguments.size());
    for (const std::string& argument : message.arguments) putText(bytes, argument);
}

Message takeMessage(ByteReader& reader) {
    Message message{std::string(takeText(reader)), {}};
    for (auto left = reader.read<size_t>(); left > 0; --left) message.arguments.emplace_back(takeText(reader));
    return message;
}

void putFiles(std::string& bytes, Note note, const std::set<Path>& files) {
    for (const Path& file : files) {
        store(bytes, note);
        putText(bytes, file.string());
    }
}

/// They grow with the file. The deadline leaves a busy machine room to give the child its processor time.
ChildLimits limitsFor(size_t fileSize) {
    const size_t cpuSeconds = 10 + fileSize / 200'000;
    return {6.0 * static_cast<double>(cpuSeconds), cpuSeconds, (size_t{3} << 29) + 500 * fileSize};
}

/// The request is the path, the allowed folders and the bytes. For a model in a zip they are the zip's.
std::string replyTo(const Source& source) {
    const Archive* archive = source.sidecars.archive.get();
    std::string head;
    putText(head, (archive ? archive->path() : source.path).string());
    store(head, source.sidecars.allowed.size());
    for (const Path& folder : source.sidecars.allowed) putText(head, folder.string());
    const std::array<std::string_view, 2> request{head, archive ? archive->bytes() : source.bytes};
    auto reply = runChild(installPrefix() / "lib/marrow/marrow-reader", request,
                          limitsFor(std::max(source.bytes.size(), request[1].size())), source.progress);
    if (reply) return std::move(*reply);
    const Error& error = reply.error();
    if (error.problem == Problem::Cancelled) throw Refusal{error};
    if (error.problem == Problem::NoDevice)
        refuse(error.problem, Message::tr("%1 cannot be read: %2").arg(error.message.text()));
    return {};
}

Source sourceOf(std::string request) {
    ByteReader reader(request);
    Source source{takeText(reader)};
    for (auto left = reader.read<size_t>(); left > 0; --left) source.sidecars.allowed.emplace_back(takeText(reader));
    source.bytes = std::move(request.erase(0, reader.offset()));
    if (extensionOf(source.path) == ".zip") enterArchive(source);
    return source;
}

} // namespace

Rig readIsolated(Source& source) {
    const std::string reply = replyTo(source);
    for (ByteReader reader(reply); reader.remaining() > 0;) {
        switch (reader.read<Note>()) {
        case Note::Warning: source.progress.warn(takeMessage(reader)); break;
        case Note::Opened: noteAsRead(takeText(reader)); break;
        case Note::Withheld: source.sidecars.withheld.emplace(takeText(reader)); break;
        case Note::Rig: return decodeProject(takeText(reader)).rig;
        case Note::Refusal: {
            const auto problem = reader.read<Problem>();
            refuse(problem, takeMessage(reader));
        }
        }
    }
    refuse(Problem::Unreadable, Message::tr("The library that reads %1 failed on it. The file is damaged, or memory is "
                                            "short: export it again, as FBX or GLB."));
}

std::string answerIsolated(std::string request, Rig (*read)(Source&)) {
    Source source = sourceOf(std::move(request));
    std::string notes, outcome;
    source.progress = Progress({.warned = [&](const Message& warning) {
        store(notes, Note::Warning);
        putMessage(notes, warning);
    }});
    try {
        const std::string project = encodeProject({read(source), {}});
        store(outcome, Note::Rig);
        putText(outcome, project);
    } catch (const Refusal& refusal) {
        store(outcome, Note::Refusal);
        store(outcome, refusal.error.problem);
        putMessage(outcome, refusal.error.message);
    }
    putFiles(notes, Note::Opened, source.sidecars.opened);
    putFiles(notes, Note::Withheld, source.sidecars.withheld);
    return std::move(outcome.insert(0, notes));
}

} // namespace marrow::io
