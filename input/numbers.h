#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>

namespace roomsmith {

// Returns nothing unless the whole text is one finite number.
inline std::optional<double> parse_number(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace roomsmith
