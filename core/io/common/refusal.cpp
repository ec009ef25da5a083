#include "core/io/common/refusal.h"

#include "core/io/formats.h"

namespace marrow::io {

void refuse(Problem problem, Message message) {
    throw Refusal{{problem, std::move(message)}};
}

void refuseCutOff() {
    refuse(Problem::Unreadable, Message::tr("%1 is cut off: it holds less than it declares. Copy or export it again."));
}

void refuseType(std::string_view expected) {
    refuse(Problem::Unreadable, Message::tr("%1 is not in the %2 format. Give it the extension of its real format.")
                                    .arg(std::string(expected)));
}

void refuseIndex() {
    refuse(Problem::Unreadable, Message::tr("%1 has an index that is out of range. Export it again."));
}

void refuseNotFinite() {
    refuse(Problem::Unreadable,
           Message::tr("%1 has coordinates that are not finite numbers. Remove them and export it again."));
}

void refuseCycle() {
    refuse(Problem::Unreadable, Message::tr("%1 has a cycle of nodes: one is its own ancestor. Export it again."));
}

void refuseLine(long line) {
    refuse(Problem::Unreadable,
           Message::tr("%1 is damaged or cut off at line %2. Export it again.").arg(static_cast<double>(line)));
}

void refuseDamaged(std::string_view field) {
    refuse(Problem::Unreadable,
           Message::tr("%1 is damaged (%2). Copy or export it again.").arg(std::string(field.substr(0, 200))));
}

void refuseFeature(std::string_view feature) {
    refuse(Problem::Unreadable, Message::tr("%1 uses %2, which Marrow cannot read. Export it without that.")
                                    .arg(std::string(feature.substr(0, 200))));
}

void refuseVersion(const std::string& found, const std::string& wanted) {
    refuse(Problem::Unreadable,
           Message::tr("%1 is in %2, which Marrow cannot read. Export it as %3.").arg(found).arg(wanted));
}

void checkMeshSize(double vertices, double triangles) {
    if (vertices > limits::vertices || triangles > limits::triangles)
        refuse(Problem::TooLarge, Message::tr("%1 has more than %2 triangles or %3 vertices. Decimate it first.")
                                      .arg(limits::triangles)
                                      .arg(limits::vertices));
}

void checkJointCount(double joints) {
    if (joints > limits::joints)
        refuse(Problem::TooLarge,
               Message::tr("%1 has more than %2 joints. Export only the joints that deform.").arg(limits::joints));
}

void checkDepth(long depth) {
    if (depth > limits::nodeDepth)
        refuse(Problem::TooLarge,
               Message::tr("%1 has nodes more than %2 deep. Flatten its hierarchy.").arg(limits::nodeDepth));
}

void checkKeyCount(double keys) {
    if (!(keys <= limits::animationKeys))
        refuse(Problem::TooLarge, Message::tr("%1 has more than %2 animation keys. Export fewer or shorter clips.")
                                      .arg(limits::animationKeys));
}

void advance(const Progress& progress, float fraction) {
    if (!progress.advance(fraction)) throw Refusal{cancelled()};
}

Error named(Error error, const Path& path) {
    if (error.problem != Problem::Cancelled)
        error.message.arguments.insert(error.message.arguments.begin(), path.string());
    return error;
}

Error outOfMemory(const Path& path) {
    return {Problem::TooLarge,
            Message::tr("There is not enough memory for %1. Close other programs, or decimate the mesh.")
                .arg(path.string())};
}

} // namespace marrow::io
