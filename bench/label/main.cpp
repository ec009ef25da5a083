#include "training/label/evaluation.h"

#include "bench/networks.h"

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("Usage: bench-label DATA, where the folder DATA holds `characters`\n", stderr);
        return 2;
    }
    const auto figures = marrow::label::evaluateLabels(marrow::networks, argv[1], true);
    if (!figures) {
        std::fprintf(stderr, "%s\n", figures.error().message.text().c_str());
        return 1;
    }
    std::fputs(figures->c_str(), stdout);
}
