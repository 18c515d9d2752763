#include "core/error.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace roomsmith {
namespace {

size_t edit_distance(std::string_view from, std::string_view to) {
  const auto fold = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (fold(letter) == fold(to[i - 1]) ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) joined += separator;
    joined += parts[i];
  }
  return joined;
}

std::string suggest(std::string_view typed, const std::vector<std::string>& known) {
  if (known.empty()) return "none is defined";
  constexpr size_t longest_compared = 64;
  constexpr size_t most_listed = 16;
  typed = typed.substr(0, longest_compared);
  const auto distance = [&](const std::string& name) { return edit_distance(typed, name); };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) <= std::max<size_t>(2, typed.size() / 3) || known.size() > most_listed) {
    return fmt::format("did you mean \"{}\"?", nearest);
  }
  return "use one of: " + join(known);
}

}  // namespace roomsmith
