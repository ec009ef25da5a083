#include "core/pipeline/clay.h"
#include "core/pipeline/sample.h"

namespace marrow {
namespace {

using namespace clay;

/// Tubes from each place to the next, given as x, y, z and the radius there.
float limb(const Vec3& at, std::initializer_list<Vec4> places) {
    float field = 1;
    for (const Vec4* to = places.begin() + 1; to != places.end(); ++to)
        field = joined(field, tube(at, to[-1].head<3>(), to->head<3>(), to[-1].w(), to->w()), 0.003f);
    return field;
}

float skull(const Vec3& at) {
    float field = egg(at, {0, 0.52f, 0.3f}, {0.074f, 0.068f, 0.076f});
    field = joined(field, tube(at, {0.03f, 0.497f, 0.3f}, {0.098f, 0.478f, 0.272f}, 0.04f, 0.005f), 0.02f);
    return joined(field, tube(at, {0, 0.499f, 0.34f}, {0, 0.485f, 0.432f}, 0.037f, 0.0155f), 0.024f);
}

/// A cone that is pressed flat from the front, or with `inner` its hollow.
float ear(const Vec3& at, bool inner) {
    const float middle = 0.28f + 0.35f * (0.055f - at.x()) + (inner ? 0.014f : 0);
    const Vec3 pressed(at.x(), at.y(), 1.9f * (at.z() - middle));
    return 0.6f * (inner ? tube(pressed, {0.051f, 0.588f, 0}, {0.074f, 0.65f, 0}, 0.021f, 0.003f)
                         : tube(pressed, {0.044f, 0.57f, 0}, {0.08f, 0.672f, 0}, 0.039f, 0.006f));
}

float tail(const Vec3& at) {
    const float root = tube(at, {0, 0.36f, -0.2f}, {0, 0.335f, -0.33f}, 0.022f, 0.04f),
                brush = egg(at, {0, 0.335f, -0.44f}, {0.06f, 0.066f, 0.125f}),
                tip = tube(at, {0, 0.34f, -0.5f}, {0, 0.39f, -0.64f}, 0.052f, 0.005f);
    return joined(joined(root, brush, 0.035f), tip, 0.025f);
}

float fur(const Vec3& point) {
    const Vec3 at = folded(point);
    float field = joined(egg(at, {0, 0.325f, 0.09f}, {0.078f, 0.096f, 0.13f}),
                         tube(at, {0, 0.335f, 0.02f}, {0, 0.342f, -0.16f}, 0.066f, 0.06f), 0.03f);
    field = joined(field, tube(at, {0, 0.36f, 0.16f}, {0, 0.485f, 0.265f}, 0.068f, 0.046f), 0.03f);
    field = joined(field, tube(at, {0, 0.41f, 0.235f}, {0, 0.31f, 0.215f}, 0.046f, 0.014f), 0.025f);
    if (at.y() > 0.38f && at.z() > 0.15f) {
        field = joined(field, skull(at), 0.018f);
        field = joined(field, within(ear(at, false), -ear(at, true), 0.005f), 0.01f);
    }
    if (at.z() < -0.1f) field = joined(field, tail(at), 0.02f);
    const float leg = at.z() > -0.02f ? limb(at, {{0.048f, 0.33f, 0.145f, 0.04f},
                                                  {0.057f, 0.21f, 0.122f, 0.026f},
                                                  {0.056f, 0.075f, 0.136f, 0.017f},
                                                  {0.056f, 0.025f, 0.144f, 0.017f}})
                                      : limb(at, {{0.042f, 0.325f, -0.165f, 0.054f},
                                                  {0.062f, 0.215f, -0.135f, 0.032f},
                                                  {0.062f, 0.12f, -0.215f, 0.018f},
                                                  {0.062f, 0.025f, -0.2f, 0.016f}});
    const Vec3 paw = at.z() > -0.02f ? Vec3(0.056f, 0.014f, 0.158f) : Vec3(0.062f, 0.014f, -0.184f);
    field = joined(field, joined(leg, egg(at, paw, {0.023f, 0.02f, 0.033f}), 0.012f), 0.02f);
    return within(field, -at.y(), 0.005f);
}

Vec3 coat(const Vec3& point) {
    const Vec3 at = folded(point), cream = colour(0xf7eddc), dark = colour(0x3a2620);
    Vec3 shade = painted(colour(0xe87a2c), colour(0xcf5c1e), 0.39f - at.y() + std::max(at.z() - 0.1f, 0.0f), 0.05f);
    shade = painted(shade, cream, egg(at, {0, 0.37f, 0.27f}, {0.056f, 0.15f, 0.09f}), 0.008f);
    shade = painted(shade, cream, egg(at, {0, 0.235f, 0.03f}, {0.036f, 0.06f, 0.2f}), 0.012f);
    const float cheekLine = at.y() - 0.503f + 0.14f * std::max(at.z() - 0.33f, 0.0f);
    shade = painted(shade, cream, std::max(cheekLine, skull(at) - 0.008f), 0.005f);
    shade = painted(shade, cream, at.z() + 0.485f + 0.012f * std::cos(7 * std::atan2(at.x(), at.y() - 0.35f)), 0.008f);
    shade = painted(shade, dark, at.y() - 0.13f, 0.04f);
    shade = painted(shade, dark, 0.635f - at.y(), 0.02f);
    return painted(shade, cream, ear(at, true) - 0.003f, 0.003f);
}

} // namespace

Scene sampleAnimal() {
    const Vec3 outward = Vec3(0.42f, 0.14f, 0.9f).normalized();
    const Vec3 eye = landing(fur, {Vec3(0.037f, 0.53f, 0.36f) + 0.1f * outward, -outward}) - 0.0045f * outward;
    const Vec3 glint = eye + Vec3(0.001f, 0.0065f, 0.0088f), nose(0, 0.491f, 0.443f);
    const auto about = [](const Vec3& centre, float reach) {
        return Box(centre - Vec3::Constant(reach), centre + Vec3::Constant(reach));
    };
    return sculpted({{"Fox", Vec3::Ones(), 0.85f, Box(Vec3(-0.12f, -0.01f, -0.66f), Vec3(0.12f, 0.69f, 0.47f)), 0.005f,
                      18'000, fur, coat},
                     {"Eyes", colour(0x1c120e), 0.2f, about(eye, 0.02f), 0.0015f, 240,
                      [=](const Vec3& at) {
                          return egg(at, eye, {0.0115f, 0.0145f, 0.0115f});
                      }},
                     {"Glints", Vec3::Ones(), 0.3f, about(glint, 0.006f), 0.001f, 60,
                      [=](const Vec3& at) { return (at - glint).norm() - 0.003f; }},
                     {"Nose", colour(0x1c1412), 0.35f, about(nose, 0.02f), 0.0015f, 240, [=](const Vec3& at) {
                          return egg(at, nose, {0.0125f, 0.0095f, 0.01f});
                      }}});
}

} // namespace marrow
