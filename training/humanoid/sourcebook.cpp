#include "training/humanoid/sourcebook.h"

#include "core/geometry/weld.h"
#include "training/humanoid/packs.h"

namespace marrow::humanoid {

Result<Sourcebook> readSourcebook(const Path& data) {
    auto makeHuman = readMakeHuman(data / "makehuman");
    if (!makeHuman) return makeHuman.error();
    auto humanoids = readHumanoids(data, Split::Training);
    if (!humanoids) return humanoids.error();
    const auto creatures = readCharacters(data, {{Split::Training, Split::ShapesOnly}, BodyKind::Creature});
    if (!creatures) return creatures.error();
    Sourcebook book{std::move(*makeHuman), std::move(*humanoids)};
    for (const RiggedCharacter& character : *creatures)
        book.creatures.push_back(weld(flattened(*character.rig.scene)).mesh);
    return book;
}

} // namespace marrow::humanoid
