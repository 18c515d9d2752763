#pragma once

#include <span>
#include <string_view>

namespace roomsmith {

// A text file of the project that the build puts into the binary.
struct BuiltinFile {
  std::string_view name;
  std::string_view text;
};

// Each is defined by a source file that the build writes: configs/ for input, and the rest for
// output.
std::span<const BuiltinFile> builtin_files();
std::span<const BuiltinFile> web_files();
std::span<const BuiltinFile> ldtk_files();

}  // namespace roomsmith
