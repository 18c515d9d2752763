#include "app/rooms/sheets.h"

#include "sim/game_rule_functions.h"

namespace roomsmith::app {

std::vector<SheetEntry> with_proved_routes(std::vector<SheetEntry> entries) {
  entries.resize(std::min(entries.size(), most_rooms_on_sheet));
  for (SheetEntry& entry : entries)
    entry.route = entry.room.tiles->game().simulation.proved_route(entry.room);
  return entries;
}

}  // namespace roomsmith::app
