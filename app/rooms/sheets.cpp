#include "app/rooms/sheets.h"

#include <utility>

#include "core/progress.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {

std::vector<SheetEntry> with_proved_routes(std::vector<SheetEntry> entries) {
  std::map<std::string, int64_t> by_kind;
  for (const SheetEntry& entry : entries) ++by_kind[entry.room.kind_name];
  // Each kind keeps its share of the sheet.
  for (auto& [kind, count] : by_kind)
    count =
        std::clamp(count * int64_t{most_rooms_on_sheet} / std::ssize(entries), int64_t{1}, count);
  std::erase_if(entries,
                [&](const SheetEntry& entry) { return by_kind[entry.room.kind_name]-- <= 0; });
  ProgressStage stage("finding routes for the sheet", std::ssize(entries));
  for (SheetEntry& entry : entries) {
    entry.route = entry.room.tiles->game().simulation.proved_route(entry.room);
    stage.advance();
  }
  return entries;
}

KindAbouts abouts_of(const Config& config) {
  KindAbouts abouts;
  for (const RoomKind& kind : config.kinds) abouts[kind.name] = kind.about;
  return abouts;
}

}  // namespace roomsmith::app
