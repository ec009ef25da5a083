#pragma once

#include "core/base/files.h"
#include "core/neural/backend.h"

namespace marrow {

/// The contents of a safetensors file of float32 tensors.
struct TensorFile {
    neural::Arrays arrays;
    std::map<std::string, std::string> notes;
};

/// `name` is for the error's message.
[[nodiscard]] Result<TensorFile> parseTensors(std::string_view bytes, const std::string& name);
[[nodiscard]] Result<TensorFile> readTensors(const Path& path);
[[nodiscard]] Status writeTensors(const TensorFile& file, const Path& path);

} // namespace marrow
