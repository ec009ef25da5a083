#pragma once

#include "core/base/files.h"
#include "core/neural/backend.h"

namespace marrow {

/// The contents of a safetensors file of float32, float16 and int64 tensors.
struct TensorFile {
    neural::Arrays arrays;
    std::map<std::string, std::string> notes;
};

enum class FloatType { Float32, Float16 };

/// `name` is for the error's message.
[[nodiscard]] Result<TensorFile> parseTensors(std::string_view bytes, const std::string& name);
[[nodiscard]] Result<TensorFile> readTensors(const Path& path);
/// Fails if a value is too large for `type`.
[[nodiscard]] Status writeTensors(const TensorFile& file, const Path& path, FloatType type = FloatType::Float32);

} // namespace marrow
