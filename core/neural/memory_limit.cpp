#include "core/neural/memory_limit.h"

#include "core/base/memory.h"
#include "core/base/modules.h"

namespace marrow::neural {
namespace {

// In megabytes, measured on Debian's LibTorch and OpenBLAS and rounded up.
constexpr size_t libraryCode = 700, libraryData = 150, blasBuffer = 130, workingRoom = 60;

using Sgemm = void(const char*, const char*, const int*, const int*, const int*, const float*, const float*, const int*,
                   const float*, const int*, const float*, float*, const int*);

/// A BLAS keeps the buffer of its first large product for all later ones.
void multiplyOnce(Sgemm* sgemm) {
    const int side = 256;
    const float one = 1;
    std::vector<float> factor(size_t{side} * side), product(factor.size());
    sgemm("N", "N", &side, &side, &side, &one, factor.data(), &side, factor.data(), &side, &one, product.data(), &side);
}

} // namespace

Status loadWithinLimit(const Path& file) {
    const Error tooTight{Problem::TooLarge,
                         Message::tr("The memory limit leaves no room for the networks. Allow at least 1.5 GB of "
                                     "address space (ulimit -v) and 600 MB of data (ulimit -d).")};
    if (!hasRoomFor(libraryData, libraryCode)) return tooTight;
    const auto sgemm = moduleSymbol(file, "sgemm_");
    if (!hasRoomFor(blasBuffer + workingRoom)) return tooTight;
    if (sgemm) multiplyOnce(reinterpret_cast<Sgemm*>(*sgemm)); // Some builds of LibTorch keep their BLAS to themselves.
    return Done{};
}

} // namespace marrow::neural
