#include "bench/style/characters.h"

#include <cstdio>

using namespace marrow::bench;

namespace {

int usage() {
    std::fputs("Usage: bench-style CHARACTERS pairs|creatures|self|speed [--cache FOLDER] [--pictures FOLDER]\n"
               "                   [--pack NAME] [--examples N] [--paper yes|no]\n",
               stderr);
    return 2;
}

} // namespace

int main(int count, char** words) try {
    if (count < 3 || count % 2 == 0) return usage();
    Settings settings{.data = words[1]};
    for (int index = 3; index < count; index += 2) {
        const std::string flag = words[index], value = words[index + 1];
        if (flag == "--cache")
            std::filesystem::create_directories(settings.cache = value);
        else if (flag == "--pictures")
            std::filesystem::create_directories(settings.pictures = value);
        else if (flag == "--pack")
            settings.only = value;
        else if (flag == "--examples")
            settings.examples = std::max(std::stoi(value), 1);
        else if (flag == "--paper")
            settings.paper = value == "yes";
        else
            return usage();
    }
    const std::string what = words[2];
    if (what == "pairs")
        measurePairs(humanoidPacks(), settings);
    else if (what == "creatures")
        measurePairs(creaturePacks(), settings);
    else if (what == "self")
        measureSelf(settings);
    else if (what == "speed")
        measureSpeed(settings);
    else
        return usage();
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
