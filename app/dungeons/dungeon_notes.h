// What the user is told about a dungeon and its pool.
#pragma once

#include "app/job.h"
#include "dungeon/rooms/usable_rooms.h"

namespace roomsmith::app {

// "20 rooms with 2 loops, ..."
std::string describe_dungeon(const Dungeon& dungeon, const DungeonSettings& settings);

void report_left_out(const UsableRooms& usable_rooms, const Job& job);
void report_absent_kinds(const UsableRooms& usable_rooms, const DungeonPlan& plan, const Job& job);
void report_on_doors(const Dungeon& dungeon, const DoorPositionTally& door_positions,
                     const Job& job);
// Says where the dungeon falls short of its plan.
void report_on_plan(const Dungeon& dungeon, const DungeonPlan& plan, const Job& job);
// `drawn_boss_room` is the boss's room as it was in the pool.
void report_additions(const Dungeon& dungeon, const DungeonSettings& settings,
                      const Room& drawn_boss_room, double boss_difficulty, const Job& job);

}  // namespace roomsmith::app
