#pragma once

#include <span>
#include <string_view>

namespace roomsmith {

// A text file of the project that the build puts into the binary.
struct BuiltinFile {
  std::string_view name;
  std::string_view text;
};

// The build generates the source files that define these. `builtin_files` holds configs/ and is
// linked into input, `studio_files` into studio, and the other two into output.
std::span<const BuiltinFile> builtin_files();
std::span<const BuiltinFile> web_files();
std::span<const BuiltinFile> ldtk_files();
std::span<const BuiltinFile> studio_files();

}  // namespace roomsmith
