#include "input/config/check_settings.h"

namespace roomsmith {

ProofSettings CheckSettings::for_room(const Room& room, std::string_view label) const {
  const std::string_view path = label.substr(0, label.rfind('#'));
  ProofSettings settings{.budget = budget, .shortens_solutions = shortens_solutions};
  for (const Waiver& waiver : waivers) {
    const auto is_end_of = [&](std::string_view name) {
      return name == waiver.room || name.ends_with("/" + waiver.room);
    };
    if (waiver.room.empty() || is_end_of(label) || is_end_of(path) || waiver.room == room.id())
      settings.allowed.push_back(waiver.code);
  }
  return settings;
}

std::vector<std::string> CheckSettings::waived_everywhere() const {
  std::vector<std::string> codes;
  for (const Waiver& waiver : waivers) {
    if (waiver.room.empty()) codes.push_back(waiver.code);
  }
  return codes;
}

}  // namespace roomsmith
