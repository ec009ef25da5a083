#include "training/face/paint.h"

namespace marrow::face {
namespace {

Vec3 anyColour(Random& random) {
    return {random.uniform(), random.uniform(), random.uniform()};
}

void blend(Vec3& colour, const Vec3& over, float share) {
    colour += share * (over - colour);
}

/// 1 at 0, and 0 from 1 on.
float hump(float squaredDistance) {
    const float rest = std::max(0.0f, 1 - squaredDistance);
    return rest * rest;
}

} // namespace

Paint::Paint(const Head& head, float pixel, Random& random)
    : marks_(head.landmarks), outlines_{EyeOutline(marks_, 0), EyeOutline(marks_, 1)},
      eyeCentres_{eyeCentre(marks_, 0), eyeCentre(marks_, 1)}, plain_(random.chance(head.realistic ? 0.4f : 0.25f)) {
    const bool real = head.realistic;
    const auto maybe = [&](float chance, float low, float high) {
        return random.chance(chance) ? random.uniform(low, high) : 0;
    };
    for (float& value : grain_) value = random.uniform(-1, 1);
    skin_ = Vec3(0.95f, 0.8f, 0.7f);
    blend(skin_, {0.3f, 0.19f, 0.13f}, random.uniform());
    const Vec3 tint = anyColour(random), dye = anyColour(random);
    blend(skin_, tint, random.chance(real ? 0.12f : 0.4f) ? 1 : 0.08f);
    hair_ = Vec3(0.8f, 0.62f, 0.4f) * random.logUniform(0.06f, 1);
    blend(hair_, dye, maybe(0.3f, 0.3f, 1));
    gear_ = anyColour(random), cloth_ = anyColour(random), iris_ = anyColour(random);
    gear_ *= random.uniform(0.1f, 1), iris_ *= random.logUniform(0.1f, real ? 0.6f : 1);
    ink_ = skin_ * random.uniform(0, real ? 0.6f : 0.4f);
    white_ = Vec3::Constant(random.uniform(real ? 0.55f : 0.85f, 1));
    blend(white_, skin_, real ? maybe(0.6f, 0.2f, 0.9f) : 0);
    if (random.chance(real ? 0.03f : 0.4f))
        white_ = iris_ = random.chance(0.85f) ? Vec3(0.4f * ink_) : anyColour(random);
    lips_ = skin_.cwiseProduct(Vec3(0.92f, 0.72f, 0.76f));
    blend(lips_, {0.6f, 0.08f, 0.14f}, maybe(0.25f, 0.2f, 1));
    shadow_ = skin_ * random.uniform(0.45f, 0.9f);
    inside_ = random.chance(0.5f) ? white_ : Vec3(0.35f, 0.08f, 0.08f);
    gaze_ = {random.normal(0.15f), random.normal(0.12f)};
    soft_ = pixel * random.uniform(0.9f, real ? 2.2f : 1.5f);
    eyeHeight_ = outlines_[0].height();
    irisSize_ = outlines_[0].width() * (real ? random.uniform(0.2f, 0.28f) : random.uniform(0.12f, 0.42f));
    pupil_ = random.uniform(0.2f, 0.7f), glint_ = maybe(0.4f, 0.15f, 0.4f);
    liner_ = maybe(real ? 0.9f : 0.5f, 0.05f, real ? 0.25f : 0.45f), lowerLiner_ = liner_ * maybe(0.5f, 0.2f, 0.8f);
    shading_ = maybe(real ? 0.8f : 0.2f, 0.2f, 1);
    socket_ = real ? 0 : maybe(0.35f, 0.2f, 1.2f);
    lidRelief_ = real || head.shapedEyes ? 0 : maybe(0.35f, 0.15f, 0.8f);
    browWidth_ = maybe(real ? 0.92f : 0.6f, 0.12f, 0.55f);
    lipShare_ = maybe(real ? 0.92f : 0.2f, 0.4f, 1);
    lineWidth_ = real ? random.uniform(0.02f, 0.1f) : random.logUniform(0.06f, 0.3f);
    gape_ = maybe(real ? 0.05f : 0.25f, 0.1f, real ? 0.25f : 0.9f);
    groove_ = real ? 0 : maybe(0.35f, 0.15f, 0.9f), pout_ = groove_ > 0 ? maybe(0.5f, 0.1f, 0.5f) : 0;
    beard_ = maybe(0.2f, 0.2f, 1), hairline_ = maybe(0.5f, 1.5f, 6), blush_ = maybe(0.4f, 0.1f, 0.6f);
    mottle_ = maybe(real ? 0.9f : 0.4f, 0.01f, 0.12f), scale_ = random.logUniform(0.3f, 3);
    nose_ = real || head.nose ? 0 : maybe(0.5f, 0.4f, 1.8f);

    const bool blank = !real && random.chance(0.2f), stands = !plain_ && (white_ - skin_).norm() + liner_ > 0.2f;
    eyes_ = head.shapedEyes || (!blank && (lidRelief_ > 0 || stands));
    mouth_ = head.shapedMouth || (eyes_ && (groove_ > 0 || !plain_) && random.chance(0.75f));
}

float Paint::noise(float x, float y) const {
    const auto column = static_cast<int>(x + 1024), row = static_cast<int>(y + 1024);
    const auto corner = [&](int right, int up) { return grain_[((column + right) * 7 + (row + up) * 45) & 255]; };
    const float across = x + 1024 - static_cast<float>(column), along = y + 1024 - static_cast<float>(row);
    const Vec4 four{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
    const float low = four[0] + across * (four[1] - four[0]), high = four[2] + across * (four[3] - four[2]);
    return low + along * (high - low);
}

void Paint::paintEye(Dab& dab, const Vec3& place, bool onBall) const {
    const int side = place.x() < 0 ? 1 : 0;
    const EyeOutline& outline = outlines_[side];
    const Vec2 from = (place - eyeCentres_[side]).head<2>(), half(outline.width() / 2, eyeHeight_ / 2);
    const float around = hump(from.cwiseQuotient(half + Vec2(1.6f, 1.7f)).squaredNorm());
    dab.relief -= socket_ * around;
    if (!eyes_ || (around == 0 && !onBall)) return;
    blend(dab.colour, shadow_, shading_ * around);
    const float across = outline.across(place.x()), within = (1 - std::abs(across)) * half.x();
    const float below = outline.top(across) - place.y(), above = place.y() - outline.bottom(across);
    if (liner_ > 0) blend(dab.colour, ink_, cover(std::min({below + liner_, above + lowerLiner_, within + liner_})));
    const float share = onBall ? 1 : cover(std::min({below, above, within}));
    const Vec2 fromIris = (from - gaze_.cwiseProduct(half)).cwiseProduct(Vec2(1, std::min(1.0f, half.x() / half.y())));
    Vec3 colour = white_;
    blend(colour, iris_, cover(irisSize_ - fromIris.norm()));
    if (iris_ != white_) blend(colour, 0.2f * ink_, cover(pupil_ * irisSize_ - fromIris.norm()));
    if (glint_ > 0)
        blend(colour, {1, 1, 1}, cover(glint_ * irisSize_ - (fromIris - Vec2(0.3f, 0.4f) * irisSize_).norm()));
    blend(dab.colour, colour, share);
    dab.relief -= lidRelief_ * share * (1 - 0.8f * hump(from.cwiseQuotient(half).squaredNorm() / 2));
}

void Paint::paintBrow(Dab& dab, const Vec3& place) const {
    const Vec3* brow = &marks_[sided(Brow, place.x() < 0 ? 1 : 0)];
    const float along = (place.x() - brow[0].x()) / (brow[2].x() - brow[0].x());
    if (browWidth_ == 0 || !eyes_ || along < -0.1f || along > 1.1f) return;
    const float ends = std::lerp(brow[0].y(), brow[2].y(), along);
    const float y = ends + 4 * along * (1 - along) * (brow[1].y() - (brow[0].y() + brow[2].y()) / 2) - 0.35f;
    const float inside = browWidth_ * (1.1f - 0.6f * along) - std::abs(place.y() - y);
    blend(dab.colour, 0.8f * hair_, 0.85f * cover(std::min(inside, 4 * std::min(along, 1 - along))));
}

void Paint::paintMouth(Dab& dab, const Vec3& place) const {
    const float half = (marks_[MouthCorner].x() - marks_[sided(MouthCorner, 1)].x()) / 2;
    const float across = (place.x() - marks_[LipLine].x()) / half, within = (1 - std::abs(across)) * half;
    if (!mouth_ || within < -0.5f || std::abs(place.y() - marks_[LipLine].y()) > 3) return;
    const float above = place.y() - lipLineAt(marks_, place.x()).y(), full = std::max(0.0f, 1 - across * across);
    const float lip = std::abs(marks_[above > 0 ? UpperLip : LowerLip].y() - marks_[LipLine].y()) * full;
    const float gape = gape_ * std::sqrt(full);
    blend(dab.colour, lips_, lipShare_ * cover(std::min(lip - std::abs(above), within)));
    const float line = cover(std::min(lineWidth_ + gape - std::abs(above), within));
    blend(dab.colour, ink_, line);
    if (gape > 0) blend(dab.colour, inside_, cover(gape - lineWidth_ - std::abs(above)));
    dab.relief += pout_ * full * hump(above * above / 1.5f) - groove_ * line;
}

void Paint::paintSkin(Dab& dab, const Vec3& place) const {
    const float x = std::abs(place.x()), y = place.y(), nose = marks_[NoseTip].y();
    const auto spot = [&](float atX, float atY, float wide, float tall) {
        return hump(Vec2((x - atX) / wide, (y - atY) / tall).squaredNorm());
    };
    blend(dab.colour, lips_, blush_ * spot(eyeCentres_[0].x() + 1, nose, 2.5f, 2));
    blend(dab.colour, ink_, shading_ * spot(0.6f * marks_[NoseWing].x(), marks_[NoseBase].y() + 0.3f, 0.7f, 0.4f));
    dab.relief += nose_ * spot(0, nose + (y > nose ? 0.6f * (y - nose) : 0), 1.6f, 1.2f);
    if (beard_ > 0) blend(dab.colour, hair_, beard_ * smoothStep(0, 0.8f, marks_[NoseBase].y() + 0.02f * x * x - y));
    if (hairline_ > 0)
        blend(dab.colour, hair_, cover(y + 0.0012f * x * x * x * x + noise(x, 0) - marks_[Brow + 1].y() - hairline_));
    if (place.z() < eyeCentres_[0].z() - 7) return;
    paintBrow(dab, place);
    paintEye(dab, place, false);
    paintMouth(dab, place);
}

Paint::Dab Paint::at(const Vec3& place, Stuff stuff) const {
    Dab dab{skin_};
    const float grain = noise(scale_ * place.x(), scale_ * place.y());
    switch (stuff) {
    case Stuff::Skin: paintSkin(dab, place); break;
    case Stuff::Eyeball: paintEye(dab, place, true); break;
    case Stuff::Mouth: dab.colour = lipShare_ > 0 ? lips_ : ink_; break;
    case Stuff::Hair: dab.colour = hair_ * (1 + 3 * mottle_ * noise(2 * place.x(), 0.2f * place.y())); break;
    case Stuff::Lashes: dab.colour = 0.7f * hair_; break;
    case Stuff::Gear: dab.colour = gear_; break;
    case Stuff::Cloth: dab.colour = beard_ > 0 && grain > 0.2f ? gear_ : cloth_; break;
    }
    dab.colour = plain_ ? Vec3(0.8f, 0.8f, 0.8f) : dab.colour * (1 + mottle_ * grain);
    return dab;
}

} // namespace marrow::face
