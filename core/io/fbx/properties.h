#pragma once

#include "core/io/fbx/objects.h"

namespace marrow::io::fbx {

class Writer;

/// What `Extras::fbx` holds: settings that only FBX has, as text by name.
using Notes = std::map<std::string, std::string>;

[[nodiscard]] Notes notesOf(const Extras& extras);
void addNotes(Extras& extras, const Notes& notes);

/// Whether an entry of a Properties70 record is one that the artist added.
[[nodiscard]] bool isUserProperty(const Record& entry);

/// The properties that the artist added, but for those that only hold a texture.
[[nodiscard]] Extras userPropertiesOf(const Object& object);

/// Entries of a Properties70 record. A value that FBX has no type for is written as JSON, and read back as it was.
void writeUserProperties(Writer& out, const Extras& extras);

/// The name under which `writeUserProperties` writes a property: its own, unless FBX gives that a meaning.
[[nodiscard]] std::string userPropertyName(const std::string& name);

/// From and to the header's SceneInfo record: `copyright` and `about`.
void readCredit(const Record& sceneInfo, Asset& asset);
void writeCredit(Writer& out, const Asset& asset);

} // namespace marrow::io::fbx
