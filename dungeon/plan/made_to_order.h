#pragma once

#include <functional>

#include "dungeon/plan/kind_orders.h"
#include "dungeon/rooms/usable_rooms.h"

namespace roomsmith {

struct PlannedDungeonRequest {
  std::span<const KindMaker> kinds;        // every kind that the plan names
  std::vector<DungeonPoolRoom> own_rooms;  // every file that it names
  Seed seed = 0;
  // Receives a sentence for each order that could not be met.
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
  // Is called between the stages of the work, and may throw to end it.
  std::function<void()> on_progress = [] {};
};

struct DungeonAndPool {
  Dungeon dungeon;
  std::vector<DungeonPoolRoom> pool;
};

// Lays a dungeon out by the plan, and generates candidates for each of its places. Whatever turns
// out not to be makeable is taken out of the supply, and the layout is drawn again without it.
// `tiles` has the settings' locks and keys.
DungeonAndPool make_planned_dungeon(const DungeonPlan& plan, const DungeonSettings& settings,
                                    const TileSet& tiles, const PlannedDungeonRequest& request);

// Throws if a room that the plan names cannot be used.
void refuse_unusable_own_rooms(const UsableRooms& usable_rooms);

}  // namespace roomsmith
