#include "core/text/parsing.h"

#include <charconv>

namespace roomsmith {

std::optional<int> parse_whole_number(std::string_view text, int most) {
  int number = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result read = std::from_chars(text.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end || number < 0 || number > most) return std::nullopt;
  return number;
}

std::optional<Size> parse_size(std::string_view text) {
  constexpr int any_size = 1'000'000'000;
  const size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const std::optional<int> width = parse_whole_number(text.substr(0, cross), any_size);
  const std::optional<int> height = parse_whole_number(text.substr(cross + 1), any_size);
  if (!width || !height) return std::nullopt;
  return Size{*width, *height};
}

}  // namespace roomsmith
