#include "training/face/evaluation.h"

namespace marrow::face {

Result<PortraitScore> scorePortraits(Networks& networks, const std::vector<Portrait>& portraits) {
    neural::Arrays batch;
    for (const Portrait& portrait : portraits) addToBatch(batch, portrait);
    const auto outputs = networks.run("face", {{"picture", batch.at("picture")}});
    if (!outputs) return outputs.error();
    const std::array<std::vector<int>, 2> measured{
        {{Eye, Eye + 2, Eye + 4, Eye + 6}, {MouthCorner, sided(MouthCorner, 1), LipLine}}};
    std::array<std::vector<float>, 2> errors;
    std::array<float, 2> wrong{}, cases{};
    for (size_t index = 0; index < portraits.size(); ++index)
        for (const size_t feature : {0, 1}) {
            const Portrait& portrait = portraits[index];
            const bool there = feature == 0 ? portrait.eyes : portrait.mouth;
            ++cases[there];
            wrong[there] += (outputs->at("seen").values[2 * index + feature] > 0) != there;
            if (!there) continue;
            float sum = 0;
            for (const size_t landmark : measured[feature])
                sum += (Vec2(&outputs->at("landmarks").values[2 * (index * landmarkCount + landmark)]) -
                        Vec2(&portrait.landmarks[2 * landmark]))
                           .norm();
            errors[feature].push_back(100 * sum / countOf(measured[feature]) / portrait.eyeGap);
        }
    const auto median = [](std::vector<float>& values) {
        std::ranges::sort(values);
        return values.empty() ? 0 : values[values.size() / 2];
    };
    return PortraitScore{median(errors[0]), median(errors[1]), wrong[1] / std::max(cases[1], 1.0f),
                         wrong[0] / std::max(cases[0], 1.0f)};
}

} // namespace marrow::face
