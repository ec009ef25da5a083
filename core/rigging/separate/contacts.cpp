#include "core/rigging/separate/contacts.h"

namespace marrow::separation {
namespace {

enum class Ground { Crease, Smooth, Hidden, Spared };

struct Judge {
    const Anatomy& anatomy;
    const Limb& limb;
    const Shape& shape;
    const ContactRules& rules;
    float size = shape.longestSide();

    /// The angle of open sky across the line at `point`: 180 degrees on a flat surface, and less in a crease.
    [[nodiscard]] float skyDegrees(const Vec3& point, const Vec3& tangent) const {
        constexpr int rays = 45;
        const Vec3 out = shape.volume.gradient(point).normalized();
        const Vec3 origin = point + 0.0015f * size * out;
        const Quat frame = frameAlong(tangent, out);
        int open = 0;
        for (int ray = 0; ray < rays; ++ray) {
            const Vec3 direction = frame * turn(Vec3::UnitY(), 2 * pi * static_cast<float>(ray) / rays) * Vec3::UnitZ();
            open += !shape.rays.firstHit({origin, direction}, std::max(2 * limb.radius, 0.06f * size));
        }
        return 360.0f * static_cast<float>(open) / rays;
    }

    [[nodiscard]] Ground groundAt(const Crossing& crossing, const Vec3& tangent) const {
        if (rules.spared && rules.spared(crossing)) return Ground::Spared;
        if (shape.rays.nearest(crossing.position).distance > 0.002f * size) return Ground::Hidden; // On an earlier lid.
        const NearestFlesh other = nearestOther(anatomy, limb, crossing.position);
        if (other.distance > 0.09f * size) return Ground::Spared;
        // The fold under a belly or a buttock is where a leg begins, unless the thigh is drawn up against the body.
        const bool standing =
            !limb.isArm() && limb.whole() && (limb.axis[1] - limb.axis[0]).dot(limb.hub - limb.axis[0]) < 0;
        const bool high = limb.along(crossing.position) < limb.pit + 2 * limb.radius;
        if (standing && high && other.section == 0) return Ground::Smooth;
        if (rules.oneSided && limb.isArm()) return Ground::Crease; // Half a crease is too little to judge by.
        return skyDegrees(crossing.position, tangent) < 165 ? Ground::Crease : Ground::Smooth;
    }

    [[nodiscard]] std::vector<Ground> groundsOf(const Outline& line) const {
        const int count = countOf(line);
        const float pace = 0.006f * size;
        const auto ahead = [&](int from, int way) {
            int index = from;
            for (int step = 0; step <= count / 6 && (line[index].position - line[from].position).norm() < 2 * pace;
                 ++step)
                index = (index + way + count) % count;
            return line[index].position;
        };
        std::vector<Ground> grounds;
        for (int index = 0, judged = -1; index < count; ++index) {
            const Vec3& point = line[index].position;
            if (judged >= 0 && (point - line[judged].position).norm() < pace) {
                grounds.push_back(grounds.back());
                continue;
            }
            judged = index;
            grounds.push_back(groundAt(line[index], ahead(index, 1) - ahead(index, -1)));
        }
        return grounds;
    }

    [[nodiscard]] bool liesInCrease(const Outline& line) const {
        const auto grounds = groundsOf(line);
        float seen = 0, creased = 0;
        for (int index = 0; index < countOf(line); ++index) {
            if (!line[index].joined || grounds[index] == Ground::Hidden) continue;
            seen += stepAfter(line, index);
            if (grounds[index] == Ground::Crease) creased += stepAfter(line, index);
        }
        return creased >= (limb.isArm() ? 0.35f : 0.6f) * seen ||
               seen < 0.03f * size; // A thread is too thin to have a crease.
    }

    /// How many steps from `tip`, going `way`, the crease holds, without passing `pit`.
    [[nodiscard]] int creaseFrom(const Outline& line, const std::vector<Ground>& grounds, int tip, int way, float pit,
                                 float smoothWorth) const {
        const std::array<float, 4> worth{1, smoothWorth, 0, -2};
        const int count = countOf(line);
        float score = 0, bestScore = 0;
        int best = 0;
        for (int step = 1; step < count; ++step) {
            const int index = (tip + way * step + count) % count, edge = way > 0 ? (index + count - 1) % count : index;
            const float length = stepAfter(line, edge);
            if (!line[edge].joined && length > 0.08f * size) break;
            if (line[edge].joined) score += length * (rules.demanded ? 1 : worth[static_cast<size_t>(grounds[index])]);
            if (score > bestScore) bestScore = score, best = step;
            if (limb.along(line[index].position) < pit) break;
        }
        return best;
    }

    /// The stretch of the line round the limb's root that hangs down beyond the pit, if it is a contact.
    [[nodiscard]] std::optional<Contact> beyondPit(const Outline& line) const {
        const int count = countOf(line);
        const auto along = [&](const Crossing& crossing) { return limb.along(crossing.position); };
        const auto [top, bottom] = std::ranges::minmax_element(line, {}, along);
        // A limb that leaves a stout body squarely, far from its joint, has its pit where it leaves.
        const float pit = std::max(limb.pit, along(*top) + 1.5f * limb.radius), farthest = along(*bottom);
        const float least = rules.demanded ? 0 : std::max(0.25f * limb.firstLength(), 1.2f * limb.radius);
        if (farthest < pit + least) return std::nullopt;

        const auto grounds = groundsOf(line);
        const int tip = static_cast<int>(bottom - line.begin());
        // An arm that lies along the body this far is fused even where it has sunk in too deep to leave a crease. Legs
        // that show none are in a skirt.
        const bool sunk =
            limb.isArm() && farthest > pit + 2 * least && 5 * std::ranges::count(grounds, Ground::Crease) > count;
        const float end = sunk ? std::max(limb.pit, along(*top) + 0.8f * limb.radius) : pit;
        const float smooth = sunk ? 0.5f : -0.7f;
        const int back = creaseFrom(line, grounds, tip, -1, end, smooth);
        const int on = std::min(creaseFrom(line, grounds, tip, 1, end, smooth), count - 1 - back);
        Contact contact{.hinged = true, .backless = rules.oneSided};
        for (int step = -back; step <= on; ++step) contact.line.push_back(line[(tip + step + count) % count]);
        contact.line.back().joined = false;
        const float first = farthest - along(contact.line.front()), last = farthest - along(contact.line.back());
        if ((rules.oneSided ? std::max(first, last) : std::min(first, last)) <= least) return std::nullopt;
        return contact;
    }

    /// Whether the way from the body into the limb passes through the line, as through a sleeve.
    [[nodiscard]] bool ringsTheRoot(const Outline& line) const {
        Vec3 centre = Vec3::Zero();
        for (const Crossing& crossing : line) centre += crossing.position / static_cast<float>(line.size());
        const auto turns = [](const Vec3& a, const Vec3& b, const Vec3& c) { return a.cross(b).dot(c) > 0; };
        int passes = 0;
        for (const auto& [from, to] : {std::pair{limb.hub, limb.axis[0]}, {limb.axis[0], limb.axis[1]}})
            for (size_t index = 0; index < line.size(); ++index) {
                const Vec3 a = centre - from, b = line[index].position - from, way = to - from;
                const Vec3 c = line[(index + 1) % line.size()].position - from;
                const bool side = turns(a, b, c);
                if (side != turns(a - way, b - way, c - way) && side == turns(a, b, way) && side == turns(b, c, way) &&
                    side == turns(c, a, way))
                    passes += side ? 1 : -1;
            }
        return passes != 0;
    }
};

} // namespace

float distanceTo(const Outline& line, const Vec3& point) {
    float least = std::numeric_limits<float>::infinity();
    for (const Crossing& crossing : line) least = std::min(least, (crossing.position - point).norm());
    return least;
}

std::vector<Contact> contactsOf(const Anatomy& anatomy, const Limb& limb, std::vector<Outline> outlines,
                                const Shape& shape, const ContactRules& rules) {
    const Judge judge{anatomy, limb, shape, rules};
    const auto rings = [&](const Outline& line) { return judge.ringsTheRoot(line); };
    // Whatever else is true of them, one line is where the limb really joins the body.
    const auto root = std::ranges::any_of(outlines, rings)
                          ? outlines.end()
                          : std::ranges::min_element(
                                outlines, {}, [&](const Outline& line) { return distanceTo(line, limb.axis[0]); });
    std::vector<Contact> contacts;
    for (auto line = outlines.begin(); line != outlines.end(); ++line) {
        if (line == root || rings(*line)) {
            if (auto contact = judge.beyondPit(*line)) contacts.push_back(std::move(*contact));
            continue;
        }
        const auto wellBeyond = [&](const Crossing& at) { return limb.along(at.position) > limb.pit + limb.radius; };
        if (rules.demanded || (std::ranges::any_of(*line, wellBeyond) && judge.liesInCrease(*line)))
            contacts.push_back({*line, false, rules.oneSided});
    }
    if (rules.demanded && !contacts.empty())
        return {std::ranges::min(contacts, {},
                                 [&](const Contact& contact) { return distanceTo(contact.line, *rules.demanded); })};
    return contacts;
}

} // namespace marrow::separation
