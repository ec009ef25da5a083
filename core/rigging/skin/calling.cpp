#include "core/rigging/skin/calling.h"

#include "core/model/joint_name.h"

#include <array>

namespace marrow {

Calling callingOf(const Joint& joint) {
    // In the order of the callings, of which the first that fits decides: "EyeBrow" is no eye, and "HeadEar" no head.
    static constexpr std::array<std::string_view, static_cast<size_t>(Calling::Unknown)> words{
        "brow eyebrow lid eyelid blink lip cheek nostril forehead temple mouthcorner levator oris orbicularis oculi "
        "risorius temporalis",
        "eye eyeball pupil iris auge oeil ojo olho glaz 目",
        "tongue teeth tooth 舌",
        "jaw chin mandible kiefer 顎",
        "ear ohr oreille oreja orelha uho horn antler antenna whisker 耳",
        "toe finger digit index thumb pinky pinkie claw talon 指",
        "head skull kopf tete cabeza cabeca golova 頭",
        "fin flipper wing feather pectoral dorsal tail 尻尾",
        "shoulder clavicle collarbone scapula 肩",
        "root body pelvis hip spine chest torso 上半身 下半身"};
    for (const std::string* text : {&joint.role, &joint.name}) {
        const JointName name(*text);
        const auto found = std::ranges::find_if(words, [&](std::string_view list) { return name.has(list); });
        if (found != words.end()) return static_cast<Calling>(found - words.begin());
    }
    return Calling::Unknown;
}

} // namespace marrow
