// fuzz-parsers --parser=NAME CORPUS [libFuzzer's flags] puts that parser's samples into the folder CORPUS and fuzzes
// it. With a file in place of CORPUS it replays that input, and with no arguments it lists the parsers.

#include "tests/fuzz/parsers.h"

#include <cstdint>
#include <cstdio>

namespace {
const marrow::Parser* chosen = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const marrow::Parser& parser : marrow::parsers()) {
        if (*argc == 1) std::puts(parser.name.c_str());
        if (*argc > 2 && (*argv)[1] == "--parser=" + parser.name) chosen = &parser;
    }
    if (!chosen) std::exit(*argc == 1 ? 0 : 2);
    const marrow::Path corpus = (*argv)[2];
    for (size_t i = 0; i < chosen->samples.size() && is_directory(corpus); ++i)
        if (!marrow::writeFile(corpus / ("sample" + std::to_string(i)), chosen->samples[i])) std::exit(1);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    (void)chosen->parse({reinterpret_cast<const char*>(data), size});
    return 0;
}
