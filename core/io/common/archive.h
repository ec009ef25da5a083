#pragma once

#include "core/io/common/source.h"

#include <deque>
#include <optional>

struct zip;

namespace marrow::io {

/// A zip in memory. Its files are known by paths under the zip's own, as if it were a folder, and none is ever written
/// to the disk. It leaves through a Refusal.
class Archive {
public:
    Archive(Path path, std::string bytes);

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] std::string_view bytes() const { return contents_.front(); }

    /// The models in it, best first: by how much their format holds, and then by size.
    [[nodiscard]] std::vector<Path> models() const;
    /// The file at `wanted` in any letter case, or else the one of that name whose path ends most like it.
    [[nodiscard]] std::optional<Path> find(const Path& wanted) const;
    /// Refuses once all that was unpacked is past the limit for a zip of this size.
    [[nodiscard]] std::string unpack(const Path& file);

private:
    struct Entry {
        zip* holder = nullptr;
        std::uint64_t index = 0, size = 0;
    };

    void mount(const Path& folder, std::string bytes);

    Path path_;
    std::deque<std::string> contents_; ///< The zip itself, and any zips in it.
    std::vector<std::shared_ptr<zip>> holders_;
    std::map<Path, Entry> entries_;
    std::multimap<std::string, Path> byName_;
    double unpacked_ = 0;
};

/// Turns the source of a zip into that of the best model in it, with a warning if there are others.
void enterArchive(Source& source);

} // namespace marrow::io
