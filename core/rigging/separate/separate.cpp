#include "core/rigging/separate/separate.h"

#include "core/geometry/backless.h"
#include "core/rigging/separate/base.h"
#include "core/rigging/separate/incision.h"
#include "core/rigging/separate/renumbering.h"

namespace marrow {
namespace {

using namespace separation;

/// What there is to cut round one territory.
struct Finding {
    const Limb* limb = nullptr; ///< Null for a base.
    int piece = -1;
    std::vector<char> inside; ///< For each welded vertex.
    std::vector<Contact> contacts;
};

std::uint16_t numberIn(Parts& parts, const Part& part) {
    const auto found = std::ranges::find(parts.list, part);
    if (found != parts.list.end()) return static_cast<std::uint16_t>(found - parts.list.begin());
    parts.list.push_back(part);
    return static_cast<std::uint16_t>(parts.list.size() - 1);
}

/// Cuts one territory after another, each on the surface that those before it left.
class Operation {
public:
    Operation(Rig rig, const Shape& shape)
        : rig_(std::move(rig)), shape_(shape), size_(shape.longestSide()),
          anatomy_(anatomyOf(rig_.skeleton, shape.volume, size_)), known_(rig_.parts != nullptr) {}

    [[nodiscard]] const std::vector<Limb>& limbs() const { return anatomy_.limbs; }
    [[nodiscard]] Rig result() && { return std::move(rig_); }

    [[nodiscard]] Finding findBase() {
        const auto still = [](const Part& part) { return part.kind == PartKind::Still; };
        const bool tagged = rig_.parts && std::ranges::any_of(rig_.parts->list, still);
        if (!tagged && limbs().empty()) return {};
        study();
        auto evidence = evidenceOfFloor(surface_, rig_.skeleton);
        if (evidence.empty() && tagged) evidence = evidenceOfStill(surface_, meansOf(still));
        if (evidence.empty()) return {};
        const Territory territory = territoryOf(surface_, evidence);
        Finding finding{nullptr, territory.piece};
        for (Outline& line : outlinesOf(welded_.mesh, surface_, territory, finding.inside))
            if (line.size() > 2) finding.contacts.push_back({std::move(line)});
        return finding;
    }

    [[nodiscard]] Finding find(const Limb& limb, const std::optional<Vec3>& demanded = {}) {
        study();
        const Territory territory = territoryOf(surface_, evidenceOf(limb));
        if (territory.piece < 0) return {};
        Finding finding{&limb, territory.piece};
        const auto soft = meansOf([](const Part& part) { return part.kind == PartKind::Soft; });
        // A hand may be cut from a skirt. What is spared is a line with cloth on both sides.
        const auto spared = [&](const Crossing& crossing) {
            const auto softAround = [&](int vertex) {
                const auto isSoft = [&](const Border& border) { return soft[border.patch] > 0.5f; };
                return std::ranges::all_of(surface_.patches[surface_.ofVertex[vertex]].borders, isSoft);
            };
            return softAround(crossing.inner) && softAround(crossing.outer);
        };
        finding.contacts = contactsOf(anatomy_, limb, outlinesOf(welded_.mesh, surface_, territory, finding.inside),
                                      shape_, {spared, hasNoBack(territory.piece), demanded});
        return finding;
    }

    void cut(const Finding& finding, bool byUser) {
        if (finding.contacts.empty()) return;
        const int freed = relabel(finding);
        surface_ = {};
        if (!scene_) rig_.scene = scene_ = std::make_shared<Scene>(*rig_.scene);
        Incision incision = incise(*scene_, welded_, finding.inside, finding.contacts, size_);
        welded_ = {};
        followVertices(rig_, incision.origins);
        Parts parts = *rig_.parts;
        for (Cut& made : incision.cuts) {
            std::vector<int> votes(parts.list.size());
            for (size_t edge = 0; edge < made.line.size() / 2; ++edge) ++votes[parts.ofVertex[made.line[edge][0]]];
            made.parts = {freed, static_cast<int>(std::ranges::max_element(votes) - votes.begin())};
            made.byUser = byUser;
            // A lid that starts from an earlier one is like it, but no part of it.
            for (Cut& earlier : parts.cuts)
                std::erase_if(earlier.lids, [&](int vertex) { return std::ranges::binary_search(made.lids, vertex); });
            parts.cuts.push_back(std::move(made));
        }
        rig_.parts = std::make_shared<Parts>(std::move(parts));
    }

private:
    void study() {
        if (surface_.count() > 0) return;
        welded_ = weld(flattened(*rig_.scene));
        surface_ = patchworkOf(welded_.mesh, shape_.volume, size_);
        misfits_ = misfitsOf(anatomy_, surface_);
    }

    [[nodiscard]] int patchOf(int vertex) const { return surface_.ofVertex[welded_.vertexOf[vertex]]; }

    /// For each patch, the mean of a value of its vertices' parts. All zero if the parts are not known.
    [[nodiscard]] std::vector<float> meansOf(const std::function<float(const Part&)>& valueOf) const {
        std::vector<float> means(surface_.count()), members(surface_.count()), values;
        if (!known_) return means;
        for (const Part& part : rig_.parts->list) values.push_back(valueOf(part));
        for (int vertex = 0; vertex < countOf(welded_.vertexOf); ++vertex) {
            const int patch = patchOf(vertex);
            means[patch] += (values[rig_.parts->ofVertex[vertex]] - means[patch]) / ++members[patch];
        }
        return means;
    }

    /// What the skeleton says, and what the parts say. Those are right more widely, but less finely.
    [[nodiscard]] std::vector<float> evidenceOf(const Limb& limb) const {
        auto evidence = evidenceFor(limb, misfits_, size_);
        const auto told = meansOf([&](const Part& part) {
            if (part.kind == PartKind::Rigid) return 0.0f;
            return part.kind != PartKind::Flesh || part.limb != limb.role ? -1.0f : limb.whole() ? 1.0f : 0.0f;
        });
        for (int patch = 0; patch < surface_.count(); ++patch)
            if (std::abs(evidence[patch]) < certain) evidence[patch] += 0.5f * told[patch];
        return evidence;
    }

    [[nodiscard]] bool hasNoBack(int piece) const {
        Vec3 facing = Vec3::Zero();
        float area = 0;
        for (const Patch& patch : surface_.patches)
            if (patch.piece == piece) facing += patch.area * patch.normal, area += patch.area;
        return isBackless(shape_.volume, size_) || facing.norm() > 0.3f * area;
    }

    /// For each part, how many more of its vertices are inside than outside.
    [[nodiscard]] std::vector<int> leaningsOf(const Parts& parts, const Finding& finding) const {
        std::vector<int> leanings(parts.list.size());
        for (size_t vertex = 0; vertex < parts.ofVertex.size(); ++vertex)
            leanings[parts.ofVertex[vertex]] += finding.inside[welded_.vertexOf[vertex]] ? 1 : -1;
        return leanings;
    }

    /// Makes the parts agree with the sides of the coming cut, and returns the part that it frees.
    int relabel(const Finding& finding) {
        Parts parts = rig_.parts ? *rig_.parts : Parts{};
        const Part freed = finding.limb ? Part{PartKind::Flesh, finding.limb->role} : Part{PartKind::Still};
        const std::uint16_t own = numberIn(parts, freed);
        const bool half = finding.limb && !finding.limb->whole(); // Both sides are its limb's.
        const auto nearestFlesh = [&](int vertex, bool elsewhere) {
            int best = 0;
            for (int section = 1; section < misfits_.rows(); ++section)
                if (misfits_(section, patchOf(vertex)) < misfits_(best, patchOf(vertex)) &&
                    !(elsewhere && anatomy_.roles[section] == freed.limb))
                    best = section;
            return numberIn(parts, {PartKind::Flesh, anatomy_.roles[best]});
        };
        for (int vertex = 0; !rig_.parts && vertex < countOf(welded_.vertexOf); ++vertex)
            parts.ofVertex.push_back(nearestFlesh(vertex, false));
        const auto leanings = leaningsOf(parts, finding);
        for (int vertex = 0; vertex < countOf(welded_.vertexOf); ++vertex) {
            const Part& part = parts.of(vertex);
            const Patch& patch = surface_.patches[patchOf(vertex)];
            if (half || part.byUser || patch.piece != finding.piece) continue;
            const bool inside = finding.inside[welded_.vertexOf[vertex]];
            // A skirt's label spills onto the hand that lay on it, and would hold that corner of the hand back.
            const bool spilt = part.kind != PartKind::Flesh && finding.limb && finding.limb->isArm() &&
                               (leanings[parts.ofVertex[vertex]] > 0) != inside &&
                               (!inside || finding.limb->along(patch.position) > finding.limb->pit);
            if (inside && (spilt || part.kind == PartKind::Flesh || !finding.limb))
                parts.ofVertex[vertex] = own;
            else if (!inside && (spilt || (part.kind == freed.kind && part.limb == freed.limb)))
                parts.ofVertex[vertex] = nearestFlesh(vertex, true);
        }
        rig_.parts = std::make_shared<Parts>(std::move(parts));
        return own;
    }

    Rig rig_;
    std::shared_ptr<Scene> scene_; ///< The rig's, once it is a copy that may be changed.
    const Shape& shape_;
    float size_;
    Anatomy anatomy_;
    bool known_; ///< The rig came with parts. Otherwise the first cut makes some up from the skeleton.
    Welded welded_;
    Patchwork surface_;
    Eigen::ArrayXXf misfits_;
};

} // namespace

Result<Rig> separate(Rig rig, const Shape& shape, const Progress& progress) {
    Operation operation(std::move(rig), shape);
    operation.cut(operation.findBase(), false);
    const auto& limbs = operation.limbs();
    for (size_t limb = 0; limb < limbs.size(); ++limb) {
        if (!progress.advance(static_cast<float>(limb) / static_cast<float>(limbs.size()))) return cancelled();
        operation.cut(operation.find(limbs[limb]), false);
    }
    return std::move(operation).result();
}

Result<Rig> withCutAt(Rig rig, const Shape& shape, const Vec3& point) {
    Operation operation(std::move(rig), shape);
    Finding best;
    float least = 0.08f * shape.longestSide();
    for (const Limb& limb : operation.limbs()) {
        Finding finding = operation.find(limb, point);
        if (finding.contacts.empty() || distanceTo(finding.contacts[0].line, point) >= least) continue;
        least = distanceTo(finding.contacts[0].line, point);
        best = std::move(finding);
    }
    if (best.contacts.empty())
        return Error{Problem::Unsuitable,
                     Message::tr("No arm or leg is fused to anything there. Click on the line where "
                                 "a limb meets the body or another limb.")};
    operation.cut(best, true);
    return std::move(operation).result();
}

} // namespace marrow
