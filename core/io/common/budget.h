#pragma once

namespace marrow::io {

/// Running totals over all that one file holds. Each refuses the file once it passes its number in `limits`, or once
/// the whole would take more memory than a file of this size may. A reader charges what the file declares, once, before
/// it takes the memory.
class Budget {
public:
    void addMesh(double vertices, double triangles);
    void addMorphOffsets(double offsets);
    void addKeys(double keys);
    void addBytes(double bytes); ///< Of anything else that is unpacked or copied.

    /// The model, or a file that it refers to, has this size. Larger files may hold more.
    void creditFile(double bytes) { fileBytes_ += bytes; }

private:
    double vertices_ = 0, triangles_ = 0, keys_ = 0, memory_ = 0, fileBytes_ = 0;
};

} // namespace marrow::io
