#pragma once

#include <span>
#include <string_view>

namespace roomsmith {

struct BuiltinFile {
  std::string_view name;
  std::string_view text;
};

// Defined by a source file that the build writes.
std::span<const BuiltinFile> builtin_files();

}  // namespace roomsmith
