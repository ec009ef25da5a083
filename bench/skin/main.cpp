#include "bench/skin/commands.h"

int main(int argc, char** argv) {
    using namespace marrow;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto is = [&](const char* command, size_t arguments) {
        return words.size() == arguments + 1 && words[0] == command;
    };
    if (is("accuracy", 2)) return measureAccuracy(words[1], words[2], Split::Validation);
    if (is("training-accuracy", 2)) return measureAccuracy(words[1], words[2], Split::Training);
    if (is("examples", 1)) return measureRecovery(words[1]);
    if (is("soundness", 1)) return checkSoundness(words[1]);
    if (is("speed", 1)) return measureSpeed(words[1]);

    std::fputs("Usage: bench-skin accuracy DATA WORK           the validation characters, beside Blender's bone heat\n"
               "       bench-skin training-accuracy DATA WORK  the training characters\n"
               "       bench-skin examples DATA                weights fitted to posed examples\n"
               "       bench-skin soundness FOLDER             every rigged model in FOLDER\n"
               "       bench-skin speed DATA\n",
               stderr);
    return 2;
}
