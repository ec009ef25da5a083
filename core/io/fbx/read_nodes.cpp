#include "core/io/common/text.h"
#include "core/io/fbx/node_transform.h"
#include "core/io/fbx/properties.h"
#include "core/io/fbx/stage.h"

namespace marrow::io::fbx {
namespace {

/// By itself, or by one of Maya's display layers.
bool isHidden(const Object& model) {
    const auto hides = [](const Object::Link& link) {
        return link.object->is("CollectionExclusive", "DisplayLayer") && link.object->choice("Show", 1) == 0;
    };
    return model.number("Visibility", 1) <= 0 || model.choice("Show", 1) == 0 ||
           std::ranges::any_of(model.parents, hides);
}

class AttributeReader {
public:
    explicit AttributeReader(Reading& reading) : reading_(reading) {}

    void read(const Object& model, Node& node) {
        Asset& asset = reading_.model.asset;
        for (const Object* attribute : model.childrenOf("NodeAttribute")) {
            if (attribute->is("NodeAttribute", "Camera")) {
                const auto [entry, isNew] = numbers_.try_emplace(attribute, countOf(asset.cameras));
                if (isNew) asset.cameras.push_back(readCamera(reading_, *attribute));
                node.traits.camera = entry->second;
                node.aim = cameraAim();
            } else if (attribute->is("NodeAttribute", "Light")) {
                const auto [entry, isNew] = numbers_.try_emplace(attribute, countOf(asset.lights));
                if (isNew) asset.lights.push_back(readLight(reading_, *attribute));
                node.traits.light = entry->second;
                node.aim = lightAim();
            }
        }
    }

private:
    Reading& reading_;
    std::map<const Object*, int> numbers_;
};

/// A group's children are its levels, in the order of their connections.
void readLevels(Reading& reading, const Object& group, const Object& attribute) {
    auto& nodes = reading.model.nodes;
    const int own = reading.nodeOf[&group];
    const bool byScreenShare = attribute.choice("ThresholdsUsedAsPercentage") != 0;
    Notes notes;
    int level = 0, full = -1;
    for (const Object* child : group.childrenOf("Model")) {
        const int index = reading.nodeOf[child];
        NodeTraits& traits = nodes[index].traits;
        if (nodes[index].parent != own || nodes[index].isJoint || index == full || traits.lodOf >= 0) continue;
        if (const int shown = attribute.choice("DisplayLevels|Level" + std::to_string(level)); shown != 0)
            notes["display:" + std::to_string(level)] = std::to_string(shown);
        if (level > 0) {
            const float threshold = attribute.number("Thresholds|Level" + std::to_string(level - 1));
            traits.lodOf = full;
            traits.lodLevel = level;
            if (byScreenShare)
                notes["percent:" + std::to_string(level)] = std::to_string(threshold);
            else if (std::isnormal(threshold) && threshold > 0)
                traits.lodDistance = threshold * reading.metres;
        }
        if (level++ == 0) full = index;
    }
    nodes[own].traits.isLodGroup = true;
    addNotes(nodes[own].traits.extras, notes);
}

/// Parents first, as a node's transform may depend on its parent's scale. Nodes in a cycle are left for `assemble` to
/// refuse.
void placeNodes(std::vector<Node>& nodes, RestingNodes& resting) {
    std::vector<int> order;
    for (int node = 0; node < countOf(nodes); ++node)
        (nodes[node].parent < 0 ? order : resting.children[nodes[node].parent]).push_back(node);
    for (size_t next = 0; next < order.size(); ++next) {
        const int node = order[next], parent = nodes[node].parent;
        const NodeTransform transform(*resting.objects[node]);
        resting.placements[node] =
            transform.placement(transform.rest, parent < 0 ? Scales{} : resting.placements[parent].scales);
        resting.depths[node] = parent < 0 ? 0 : resting.depths[parent] + 1;
        nodes[node].local = resting.placements[node].matrix();
        order.insert(order.end(), resting.children[node].begin(), resting.children[node].end());
    }
}

} // namespace

RestingNodes readNodes(Reading& reading) {
    RestingNodes resting{reading.objects.ofType("Model")};
    resting.placements.resize(resting.objects.size());
    resting.children.resize(resting.objects.size());
    resting.depths.resize(resting.objects.size());
    for (const Object* object : resting.objects) reading.nodeOf.emplace(object, countOf(reading.nodeOf));
    AttributeReader attributes(reading);
    for (const Object* object : resting.objects) {
        Node node{.name = object->name(),
                  .isJoint =
                      object->is("Model", "LimbNode") || object->is("Model", "Limb") || object->is("Model", "Root"),
                  .traits = {.visible = !isHidden(*object), .extras = userPropertiesOf(*object)}};
        for (const auto& [parent, property] : object->parents)
            if (parent->is("Model") && property.empty()) node.parent = reading.nodeOf[parent];
        attributes.read(*object, node);
        reading.model.nodes.push_back(std::move(node));
    }
    for (const Object* object : resting.objects)
        if (const auto groups = object->childrenOf("NodeAttribute", "LodGroup"); !groups.empty())
            readLevels(reading, *object, *groups[0]);
    placeNodes(reading.model.nodes, resting);
    return resting;
}

} // namespace marrow::io::fbx
