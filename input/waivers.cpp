#include "input/waivers.h"

namespace roomsmith {

std::vector<std::string> waived_codes(const std::vector<Waiver>& waivers, const std::string& label,
                                      const Room& room) {
  const std::string_view path = std::string_view(label).substr(0, label.rfind('#'));
  std::vector<std::string> codes;
  for (const Waiver& waiver : waivers) {
    const auto is_end_of = [&](std::string_view name) {
      return name == waiver.room || name.ends_with("/" + waiver.room);
    };
    if (waiver.room.empty() || is_end_of(label) || is_end_of(path) || waiver.room == room.id())
      codes.push_back(waiver.code);
  }
  return codes;
}

}  // namespace roomsmith
