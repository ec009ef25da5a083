#include "core/io/gltf/file.h"
#include "core/io/gltf/vrm_bones.h"

namespace marrow {
namespace {

using namespace io::gltf;

Json metaIn(const Scene& scene) {
    const Json extensions = carried(assetOf(scene).extras.gltf);
    return member(member(extensions, "VRMC_vrm"), "meta");
}

void fill(std::string& text, const std::string& with) {
    if (text.empty()) text = with;
}

/// Asset sites write "Name (address)".
std::string addressIn(const std::string& text) {
    const size_t begin = text.find("http");
    return begin == std::string::npos ? "" : text.substr(begin, text.find_first_of(" )", begin) - begin);
}

} // namespace

bool isAvatar(const Scene& scene) {
    return metaIn(scene).is_object();
}

std::vector<int> drivenNodes(const Scene& scene) {
    const Asset& asset = assetOf(scene);
    const Json extensions = carried(asset.extras.gltf);
    std::vector<int> nodes;
    for (const Json& spring : member(member(extensions, "VRMC_springBone"), "springs"))
        for (const Json& joint : member(spring, "joints"))
            if (const Json& node = member(joint, "node");
                node.is_number_integer() && node >= 0 && node < asset.nodes.size())
                nodes.push_back(node.get<int>());
    for (int node = 0; node < countOf(asset.nodes); ++node)
        if (carried(asset.nodes[node].traits.extras.gltf).contains("VRMC_node_constraint")) nodes.push_back(node);
    return nodes;
}

VrmMeta completed(VrmMeta given, const Scene& scene) {
    const Json meta = metaIn(scene), about = carried(assetOf(scene).about);
    for (const auto& [name, field] : vrmTexts) fill(given.*field, textOr(meta, name));
    std::erase(given.authors, "");
    if (given.authors.empty())
        for (const Json& author : meta.contains("authors") ? member(meta, "authors") : member(about, "author"))
            if (author.is_string() && !author.get_ref<const std::string&>().empty())
                given.authors.push_back(author.get<std::string>());
    fill(given.name, textOr(about, "title"));
    fill(given.copyrightInformation, assetOf(scene).copyright);
    fill(given.otherLicenseUrl, addressIn(textOr(about, "license")));
    fill(given.avatarPermission, "onlyAuthor");
    fill(given.commercialUsage, "personalNonProfit");
    fill(given.creditNotation, "required");
    fill(given.modification, "prohibited");
    if (!given.allowRedistribution) given.allowRedistribution = member(meta, "allowRedistribution") == true;
    return given;
}

Scene withAvatarCredited(Scene scene, const VrmMeta& given) {
    const VrmMeta terms = completed(given, scene);
    Asset asset = assetOf(scene);
    Json about = carried(asset.about);
    if (!about.is_object()) about = Json::object();
    std::string authors;
    for (const std::string& author : terms.authors) authors += (authors.empty() ? "" : ", ") + author;
    const std::string licence =
        terms.otherLicenseUrl.empty() ? textOr(metaIn(scene), "licenseUrl") : terms.otherLicenseUrl;
    for (const auto& [name, text] : {std::pair{"title", terms.name},
                                     {"author", authors},
                                     {"revision", terms.version},
                                     {"contact", terms.contactInformation},
                                     {"license", licence}})
        if (!text.empty()) about[name] = text;
    asset.about = textOf(about);
    fill(asset.copyright, terms.copyrightInformation);
    scene.asset = std::make_shared<Asset>(std::move(asset));
    return scene;
}

} // namespace marrow
