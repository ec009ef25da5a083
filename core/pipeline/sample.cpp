#include "core/pipeline/sample.h"

#include "core/pipeline/clay.h"

namespace marrow {
namespace {

using namespace clay;

const Vec3 shoulder(0.175f, 1.41f, -0.01f), elbow(0.385f, 1.225f, -0.025f), wrist(0.565f, 1.055f, 0.02f);
const Vec3 hip(0.085f, 0.92f, 0), knee(0.115f, 0.5f, 0.015f), ankle(0.135f, 0.1f, -0.02f);

Box around(const Vec3& from, const Vec3& to) {
    return {from, to};
}

float head(const Vec3& point) {
    const Vec3 at = folded(point);
    float field = egg(at, {0, 1.632f, 0.006f}, {0.088f, 0.096f, 0.097f});
    field = joined(field, egg(at, {0, 1.578f, 0.03f}, {0.071f, 0.058f, 0.069f}), 0.022f);
    field = joined(field, egg(at, {0, 1.537f, 0.064f}, {0.027f, 0.022f, 0.026f}), 0.03f);
    field = joined(field, tube(at, {0, 1.606f, 0.096f}, {0, 1.586f, 0.105f}, 0.003f, 0.0085f), 0.011f);
    field = joined(field, egg(at, {0.088f, 1.598f, 0.004f}, {0.011f, 0.021f, 0.014f}), 0.006f);
    return joined(field, tube(at, {0, 1.43f, -0.015f}, {0, 1.56f, -0.002f}, 0.044f, 0.037f), 0.012f);
}

Vec3 onFace(float x, float y) {
    return landing(head, {{x, y, 0.2f}, -Vec3::UnitZ()});
}

/// A thin oval that lies on the face, `proud` above the skin.
Field oval(const Vec2& centre, const Vec2& radii, float proud) {
    return [=](const Vec3& at) {
        const float outline = ((at.head<2>() - centre).cwiseQuotient(radii).norm() - 1) * radii.minCoeff();
        return within(std::abs(head(at)) - proud, outline, 0.0008f);
    };
}

/// A line on the face, through places given as x, y and its radius there.
Field line(std::initializer_list<Vec3> places) {
    std::vector<std::pair<Vec3, float>> points;
    for (const Vec3& place : places) points.emplace_back(onFace(place.x(), place.y()), place.z());
    return [points](const Vec3& point) {
        float field = 1;
        for (size_t next = 1; next < points.size(); ++next)
            field = std::min(field, tube(folded(point), points[next - 1].first, points[next].first,
                                         points[next - 1].second, points[next].second));
        return field;
    };
}

std::vector<Piece> face() {
    const Box eye = around({0.011f, 1.592f, 0.06f}, {0.068f, 1.642f, 0.11f});
    const Field white = oval({0.037f, 1.615f}, {0.0185f, 0.015f}, 0.0014f),
                iris = oval({0.0352f, 1.6158f}, {0.0118f, 0.0136f}, 0.0023f),
                glint = oval({0.0315f, 1.6205f}, {0.0032f, 0.0032f}, 0.0031f);
    const Field lashes = line({{0.0185f, 1.617f, 0.001f},
                               {0.0245f, 1.6265f, 0.0021f},
                               {0.036f, 1.6305f, 0.0027f},
                               {0.049f, 1.627f, 0.0029f},
                               {0.0585f, 1.618f, 0.0018f}});
    const Field brow = line({{0.019f, 1.647f, 0.003f}, {0.04f, 1.652f, 0.0034f}, {0.059f, 1.645f, 0.0013f}});
    const Field smile = line({{0, 1.558f, 0.0023f}, {0.011f, 1.5595f, 0.0022f}, {0.0225f, 1.566f, 0.0012f}});
    return {{"Eyes", colour(0xf4f1ea), 0.35f, eye, 0.001f, 300,
             [=](const Vec3& at) { return std::min(white(at), glint(at)); }},
            {"Irises", colour(0x2f1c12), 0.3f, eye, 0.001f, 200, iris},
            {"Brows", colour(0x341d15), 0.8f, around({0.011f, 1.61f, 0.055f}, {0.068f, 1.662f, 0.112f}), 0.001f, 360,
             [=](const Vec3& at) { return std::min(lashes(at), brow(at)); }},
            {"Mouth", colour(0x8c3f38), 0.6f, around({-0.028f, 1.551f, 0.08f}, {0.028f, 1.572f, 0.11f}), 0.001f, 160,
             smile}};
}

/// A bob, parted in the middle.
float hair(const Vec3& point) {
    const Vec3 at = folded(point);
    float field = egg(at, {0, 1.645f, -0.004f}, {0.101f, 0.104f, 0.11f});
    field = joined(field, egg(at, {0.03f, 1.59f, -0.028f}, {0.074f, 0.062f, 0.075f}), 0.03f);
    field += 0.0009f * std::cos(17 * std::atan2(at.x(), at.z())) * smoothStep(1.74f, 1.68f, at.y());
    field = within(field, -egg(at, {0, 1.575f, 0.085f}, {0.083f, 0.122f, 0.105f}), 0.012f);
    field = within(field, 1.538f - at.y(), 0.02f);
    const auto lock = [&](const Vec3& root, const Vec3& bend, const Vec3& tip, float radius) {
        const float strand = joined(tube(at, root, bend, radius, radius), tube(at, bend, tip, radius, 0.005f), 0.002f);
        field = joined(field, strand, 0.007f);
    };
    lock({0.016f, 1.714f, 0.064f}, {0.05f, 1.683f, 0.071f}, {0.08f, 1.635f, 0.064f}, 0.02f);
    lock({0.04f, 1.715f, 0.035f}, {0.08f, 1.655f, 0.04f}, {0.084f, 1.565f, 0.045f}, 0.021f);
    return field;
}

Field hand() {
    const Vec3 along = (wrist - elbow).normalized(), across = Vec3(-0.13f, 0.12f, 1).normalized(),
               palm = along.cross(across);
    const auto on = [&](float out, float thumbward, float under) {
        return Vec3(wrist + out * along + thumbward * across + under * palm);
    };
    struct Stroke {
        Vec3 from, to;
        float startRadius, endRadius;
    };
    std::vector<Stroke> flesh{{on(-0.04f, 0, 0), on(0, 0, 0), 0.024f, 0.022f},
                              {on(0.02f, 0.016f, 0.004f), on(0.055f, 0.052f, 0.014f), 0.018f, 0.012f}},
        fingers{{on(0.055f, 0.052f, 0.014f), on(0.098f, 0.078f, 0.022f), 0.0115f, 0.0095f}};
    for (const auto& [offset, length] :
         {std::pair{0.031f, 0.074f}, {0.01f, 0.083f}, {-0.011f, 0.076f}, {-0.031f, 0.058f}}) {
        const Vec3 knuckle = on(0.092f - 0.2f * std::abs(offset), offset, 0);
        flesh.push_back({on(0.02f, 0.4f * offset, 0), knuckle, 0.014f, 0.0105f});
        fingers.push_back(
            {knuckle, knuckle + length * (along + 7 * offset * across + 0.15f * palm).normalized(), 0.0093f, 0.0078f});
    }
    return [=](const Vec3& at) {
        float field = tube(at, flesh[0].from, wrist, flesh[0].startRadius, flesh[0].endRadius);
        for (size_t index = 1; index < flesh.size(); ++index) {
            const auto& [from, to, startRadius, endRadius] = flesh[index];
            field = joined(field, tube(at, from, to, startRadius, endRadius), 0.01f);
        }
        for (const auto& [from, to, startRadius, endRadius] : fingers)
            field = joined(field, tube(at, from, to, startRadius, endRadius), 0.003f);
        return field;
    };
}

float trunk(const Vec3& at) {
    const float chest = egg(at, {0, 1.31f, 0.006f}, {0.15f, 0.155f, 0.108f}),
                waist = egg(at, {0, 1.08f, 0.004f}, {0.133f, 0.22f, 0.098f});
    return joined(chest, waist, 0.05f);
}

float jumper(const Vec3& point) {
    const Vec3 at = folded(point), cuff = elbow + 0.85f * (wrist - elbow), along = (wrist - elbow).normalized();
    float field = joined(trunk(at), tube(at, {0.02f, 1.438f, -0.016f}, {0.15f, 1.402f, -0.01f}, 0.046f, 0.045f), 0.03f);
    float sleeve = joined(tube(at, shoulder - Vec3(0.002f, 0.016f, 0), elbow, 0.053f, 0.044f),
                          tube(at, elbow, cuff, 0.044f, 0.033f), 0.002f);
    const float rolled =
        within(tube(at, elbow, wrist, 0.034f, 0.034f), std::abs((at - cuff).dot(along)) - 0.018f, 0.012f);
    sleeve = joined(within(sleeve, (at - cuff).dot(along) + 0.012f, 0.014f), rolled, 0.003f);
    field = joined(field, sleeve, 0.016f);
    return within(field, 1.022f - at.y(), 0.014f);
}

/// A neckerchief, knotted at the front.
float scarf(const Vec3& at) {
    const Vec3 fromNeck = at - Vec3(0, 1.482f - 0.28f * at.z(), -0.006f);
    const float band = Vec2(Vec2(fromNeck.x(), fromNeck.z()).norm() - 0.05f, 0.85f * fromNeck.y()).norm() - 0.018f;
    const float point = 0.8f * std::abs(at.x()) - 0.55f * (at.y() - 1.335f);
    const float bib = within(within(std::abs(jumper(at)) - 0.008f, point, 0.01f), 0.02f - at.z(), 0.01f);
    return joined(band, within(bib, at.y() - 1.47f, 0.01f), 0.012f);
}

float hips(const Vec3& at) {
    return egg(at, {0, 0.965f, -0.004f}, {0.152f, 0.135f, 0.106f});
}

float trousers(const Vec3& point) {
    const Vec3 at = folded(point), calf(0.122f, 0.4f, -0.014f);
    float leg = joined(tube(at, hip, knee, 0.082f, 0.05f), tube(at, knee, calf, 0.047f, 0.056f), 0.004f);
    leg = joined(leg, egg(at, knee + Vec3(0, 0.01f, 0.028f), {0.03f, 0.036f, 0.028f}), 0.012f);
    leg = joined(leg, tube(at, calf, {0.13f, 0.27f, -0.014f}, 0.056f, 0.04f), 0.004f);
    return within(joined(hips(at), leg, 0.03f), at.y() - 1.06f, 0.01f);
}

float belt(const Vec3& at) {
    return within(joined(trousers(at), trunk(at), 0.002f) - 0.005f, std::abs(at.y() - 1.012f) - 0.02f, 0.006f);
}

float buckle(const Vec3& at) {
    const Vec2 outside = (at.head<2>() - Vec2(0, 1.012f)).cwiseAbs() - Vec2(0.016f, 0.011f);
    const float outline = outside.cwiseMax(0).norm() + std::min(outside.maxCoeff(), 0.0f) - 0.007f;
    return Vec2(outline, at.z() - 0.106f).norm() - 0.0045f;
}

float boot(const Vec3& at) {
    const Vec3 top(0.128f, 0.3f, -0.012f);
    float field = within(tube(at, top, ankle, 0.054f, 0.04f), at.y() - 0.3f, 0.004f);
    field = joined(field, egg(at, {0.137f, 0.04f, -0.022f}, {0.042f, 0.06f, 0.052f}), 0.015f);
    field = joined(field, tube(at, {0.138f, 0.06f, 0.005f}, {0.15f, 0.022f, 0.125f}, 0.041f, 0.042f), 0.025f);
    const float cuff = within(tube(at, top, ankle, 0.062f, 0.052f), std::abs(at.y() - 0.29f) - 0.024f, 0.012f);
    return within(joined(field, cuff, 0.003f), 0.012f - at.y(), 0.004f);
}

float sole(const Vec3& at) {
    return within(boot({at.x(), 0.028f, at.z()}) - 0.004f, std::abs(at.y() - 0.0105f) - 0.0105f, 0.006f);
}

} // namespace

Scene sampleCharacter() {
    const Vec3 skin = colour(0xe0a583);
    const auto blush = [](const Vec3& at) {
        const float cheek = (folded(at) - Vec3(0.05f, 1.582f, 0.08f)).norm() - 0.011f;
        return painted(Vec3::Ones(), {1, 0.76f, 0.76f}, cheek, 0.018f);
    };
    std::vector<Piece> pieces{
        {"Head", skin, 0.6f, around({-0.11f, 1.37f, -0.11f}, {0.11f, 1.74f, 0.13f}), 0.004f, 3600, head, blush},
        {"Hair", colour(0x5a2c1a), 0.5f, around({-0.125f, 1.52f, -0.13f}, {0.125f, 1.765f, 0.125f}), 0.004f, 3600,
         hair},
        {"Hands", skin, 0.6f, around({0.5f, 0.9f, -0.04f}, {0.72f, 1.12f, 0.16f}), 0.003f, 2600, hand()},
        {"Jumper", colour(0x1f8a8a), 0.9f, around({-0.6f, 1.0f, -0.14f}, {0.6f, 1.52f, 0.15f}), 0.008f, 5200, jumper},
        {"Scarf", colour(0xf0a830), 0.8f, around({-0.12f, 1.32f, -0.09f}, {0.12f, 1.535f, 0.14f}), 0.004f, 1000, scarf},
        {"Trousers", colour(0x39435e), 0.9f, around({-0.2f, 0.21f, -0.14f}, {0.2f, 1.08f, 0.13f}), 0.01f, 3600,
         trousers},
        {"Belt", colour(0x4d2f1f), 0.55f, around({-0.18f, 0.98f, -0.13f}, {0.18f, 1.045f, 0.13f}), 0.005f, 600, belt},
        {"Buckle", colour(0xe6c070), 0.35f, around({-0.035f, 0.98f, 0.095f}, {0.035f, 1.045f, 0.118f}), 0.002f, 240,
         buckle, nullptr, 1},
        {"Boots", colour(0x9a5b32), 0.55f, around({0.05f, 0, -0.095f}, {0.21f, 0.33f, 0.19f}), 0.006f, 1800, boot},
        {"Soles", colour(0x33261f), 0.9f, around({0.07f, -0.01f, -0.1f}, {0.215f, 0.03f, 0.19f}), 0.004f, 300, sole}};
    for (Piece& piece : face()) pieces.push_back(std::move(piece));
    return sculpted(pieces);
}

} // namespace marrow
