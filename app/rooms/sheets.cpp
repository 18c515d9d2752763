#include "app/rooms/sheets.h"

#include <utility>

#include "sim/game_rule_functions.h"

namespace roomsmith::app {

std::vector<SheetEntry> with_proved_routes(std::vector<SheetEntry> entries) {
  std::map<std::string, size_t> by_kind;
  for (const SheetEntry& entry : entries) ++by_kind[entry.room.kind_name];
  // Each kind keeps its share of the sheet.
  for (auto& [kind, count] : by_kind)
    count = std::clamp<size_t>(count * most_rooms_on_sheet / entries.size(), 1, count);
  std::erase_if(entries, [&](const SheetEntry& entry) {
    size_t& left = by_kind[entry.room.kind_name];
    return std::exchange(left, std::max<size_t>(left, 1) - 1) == 0;
  });
  for (SheetEntry& entry : entries)
    entry.route = entry.room.tiles->game().simulation.proved_route(entry.room);
  return entries;
}

KindAbouts abouts_of(const Config& config) {
  KindAbouts abouts;
  for (const RoomKind& kind : config.kinds) abouts[kind.name] = kind.about;
  return abouts;
}

}  // namespace roomsmith::app
