#include "core/io/fbx/stage.h"

#include "core/io/common/light_units.h"
#include "core/io/common/text.h"
#include "core/io/fbx/properties.h"
#include "core/io/fbx/writer.h"

namespace marrow::io::fbx {
namespace {

constexpr float millimetresPerInch = 25.4f;
constexpr float noFarPlane = 1e5f; ///< Metres. FBX always has one.

enum ApertureMode { bothAngles, horizontalAngle, verticalAngle, focalLength };
enum GateFit { fitsHeight = 1, fitsWidth = 2 };
enum AspectMode { windowsAspect, fixedRatio, fixedResolution };
enum LightType { point, directional, spot };

float positive(float number, float otherwise) {
    return std::isnormal(number) && number > 0 ? number : otherwise;
}

/// The tangent of half the vertical field of view.
float halfHeightOf(const Object& camera, float aspect) {
    const auto half = [&](const char* angle) { return std::tan(radians(camera.number(angle, 25.115f)) / 2); };
    const float width = camera.number("FilmWidth", 0.816f), height = camera.number("FilmHeight", 0.612f);
    switch (camera.choice("ApertureMode", verticalAngle)) {
    case bothAngles: return half("FieldOfViewY");
    case horizontalAngle: return half("FieldOfView") / positive(aspect, width / height);
    case verticalAngle: return half("FieldOfView");
    default:
        const float shown = aspect > 0 && camera.choice("GateFit") != fitsHeight ? width / aspect : height;
        return shown * millimetresPerInch / 2 / camera.number("FocalLength", 34.893f);
    }
}

} // namespace

Quat cameraAim() {
    return turn(Vec3::UnitY(), -pi / 2);
}

Quat lightAim() {
    return turn(Vec3::UnitX(), -pi / 2);
}

SceneCamera readCamera(const Reading& reading, const Object& attribute) {
    SceneCamera camera{.name = asUtf8(attribute.name()),
                       .orthographic = attribute.choice("CameraProjectionType") == 1,
                       .extras = userPropertiesOf(attribute)};
    const int mode = attribute.choice("AspectRatioMode");
    if (mode != windowsAspect)
        camera.aspect =
            positive(attribute.number("AspectWidth") / (mode == fixedRatio ? 1 : attribute.number("AspectHeight")), 0);
    if (camera.orthographic) {
        constexpr float autodesksWidth = 30; // In file units, at a zoom of 1.
        const float width =
            attribute.number("OrthoZoom", 1) * (reading.isAsBlender ? 1 : autodesksWidth * reading.metres);
        camera.height = positive(width / 2 / std::max(camera.aspect, 1.0f), 1);
    } else {
        camera.height = 2 * std::atan(positive(halfHeightOf(attribute, camera.aspect), 0.4f));
    }
    camera.nearest = positive(attribute.number("NearPlane", 10) * reading.metres, camera.nearest);
    const float farthest = attribute.number("FarPlane", 4000) * reading.metres;
    if (farthest > camera.nearest && (farthest < 0.99f * noFarPlane || camera.orthographic))
        camera.farthest = positive(farthest, 0);
    return camera;
}

SceneLight readLight(Reading& reading, const Object& attribute) {
    const int type = attribute.choice("LightType");
    if (type > spot) reading.unread.insert("the shape of an area or volume light");
    SceneLight light{.name = asUtf8(attribute.name()),
                     .kind = type == directional ? LightKind::Directional
                             : type == spot      ? LightKind::Spot
                                                 : LightKind::Point,
                     .extras = userPropertiesOf(attribute)};
    for (int channel = 0; channel < 3; ++channel)
        light.colour[channel] = std::min(positive(attribute.vector("Color", 1)[channel], 0), 1.0f);
    light.intensity = positive(attribute.number("Intensity", 100) / 100 * intensityPerWatt(light.kind), 0);
    if (attribute.choice("EnableFarAttenuation") != 0)
        light.range = positive(attribute.number("FarAttenuationEnd") * reading.metres, 0);
    if (light.kind != LightKind::Spot) return light;
    const auto halfAngle = [&](const char* name, const char* older, float otherwise) {
        return radians(positive(attribute.number(name, attribute.number(older)), otherwise)) / 2;
    };
    light.outerCone = std::min(halfAngle("OuterAngle", "Cone angle", 45), pi / 2);
    light.innerCone = std::min(halfAngle("InnerAngle", "HotSpot", 0), 0.999f * light.outerCone);
    return light;
}

Id writeCamera(Writer& out, const SceneCamera& camera, double scale) {
    constexpr double filmWidth = 36 / millimetresPerInch, lines = 1080;
    const double aspect = camera.aspect > 0 ? camera.aspect : 16.0 / 9, filmHeight = filmWidth / aspect;
    const double halfHeight = camera.orthographic ? 0.2 : std::tan(camera.height / 2);
    const auto angle = [](double half) { return 2 * std::atan(half) * 180 / std::numbers::pi; };
    return out.object("NodeAttribute", camera.name, "NodeAttribute", "Camera", [&] {
        out.record("Properties70", {}, [&] {
            out.property("CameraProjectionType", "enum", "", {camera.orthographic ? 1 : 0});
            out.property("AspectRatioMode", "enum", "", {int{camera.aspect > 0 ? fixedResolution : windowsAspect}});
            out.property("AspectWidth", "double", "", {aspect * lines});
            out.property("AspectHeight", "double", "", {lines});
            out.property("FilmWidth", "double", "", {filmWidth});
            out.property("FilmHeight", "double", "", {filmHeight});
            out.property("FilmAspectRatio", "double", "", {aspect});
            out.property("ApertureMode", "enum", "", {int{focalLength}});
            out.property("GateFit", "enum", "", {int{camera.aspect > 0 ? fitsWidth : fitsHeight}});
            out.property("FocalLength", "Number", "A", {filmHeight * millimetresPerInch / 2 / halfHeight});
            out.property("FieldOfView", "FieldOfView", "A", {angle(halfHeight * aspect)});
            out.property("FieldOfViewX", "FieldOfViewX", "A", {angle(halfHeight * aspect)});
            out.property("FieldOfViewY", "FieldOfViewY", "A", {angle(halfHeight)});
            if (camera.orthographic)
                out.property("OrthoZoom", "double", "", {2.0 * camera.height * std::max(camera.aspect, 1.0f)});
            out.property("NearPlane", "double", "", {camera.nearest * scale});
            out.property("FarPlane", "double", "", {(camera.farthest > 0 ? camera.farthest : noFarPlane) * scale});
            writeUserProperties(out, camera.extras);
        });
        out.record("TypeFlags", {"Camera"});
        out.record("GeometryVersion", {124});
    });
}

Id writeLight(Writer& out, const SceneLight& light, double scale) {
    constexpr int quadratic = 2;
    const int type = light.kind == LightKind::Point ? point : light.kind == LightKind::Spot ? spot : directional;
    return out.object("NodeAttribute", light.name, "NodeAttribute", "Light", [&] {
        out.record("Properties70", {}, [&] {
            out.property("LightType", "enum", "", {type});
            out.property("Color", "Color", "A", light.colour);
            out.property("Intensity", "Number", "A", {100 * light.intensity / intensityPerWatt(light.kind)});
            out.property("DecayType", "enum", "", {type == directional ? 0 : quadratic});
            if (type == spot) {
                out.property("InnerAngle", "Number", "A", {light.innerCone * 360 / std::numbers::pi});
                out.property("OuterAngle", "Number", "A", {light.outerCone * 360 / std::numbers::pi});
            }
            if (light.range > 0) {
                out.property("EnableFarAttenuation", "bool", "", {1});
                out.property("FarAttenuationEnd", "Number", "A", {light.range * scale});
            }
            writeUserProperties(out, light.extras);
        });
        out.record("TypeFlags", {"Light"});
        out.record("GeometryVersion", {124});
    });
}

} // namespace marrow::io::fbx
