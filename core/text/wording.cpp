#include "core/text/wording.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {

std::string counted(int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string first_few(std::vector<std::string> parts) {
  constexpr size_t most = 6;
  const size_t count = parts.size();
  parts.resize(std::min(count, most));
  return join(parts, "; ") + (count > most ? fmt::format("; and {} more", count - most) : "");
}

}  // namespace roomsmith
