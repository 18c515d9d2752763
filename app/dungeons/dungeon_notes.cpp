#include "app/dungeons/dungeon_notes.h"

#include <algorithm>

#include "core/error.h"
#include "core/text/wording.h"

namespace roomsmith::app {

std::string describe_dungeon(const Dungeon& dungeon, const DungeonSettings& settings) {
  const DungeonLayout& layout = dungeon.layout;
  if (dungeon.level) {
    return fmt::format(
        "a level of {}x{} chunks; the way from its start to its goal crosses {} of them",
        layout.size.width, layout.size.height,
        std::ranges::count(layout.slots, "path", &DungeonSlot::part_of_plan));
  }
  const auto count = [](int64_t made, int wanted, std::string_view noun) {
    return counted(made, noun) +
           (made < wanted ? fmt::format(" (of {} asked for; no more fit)", wanted) : "");
  };
  const auto large = std::ranges::count_if(
      layout.slots, [](const DungeonSlot& slot) { return slot.shape.is_large(); });
  return fmt::format(
      "{}{} with {}, {} and {}; the boss is {} from the start",
      counted(std::ssize(layout.slots), "room"), large > 0 ? fmt::format(" ({} large)", large) : "",
      count(std::ssize(layout.links) + 1 - std::ssize(layout.slots), settings.loops, "loop"),
      count(std::ranges::count(layout.slots, DungeonRoomKind::treasure, &DungeonSlot::kind),
            settings.treasure_rooms, "treasure room"),
      count(std::ranges::count(layout.links, true, &DungeonSlotLink::locked), settings.locks,
            "lock"),
      counted(std::ranges::max(layout.slots, {}, &DungeonSlot::depth).depth, "door"));
}

void report_left_out(const UsableRooms& usable_rooms, const Job& job) {
  if (usable_rooms.left_out().empty()) return;
  job.note(counted(std::ssize(usable_rooms.left_out()), "room") + " left out:");
  for (const UsableRooms::UnusableRoom& room : usable_rooms.left_out())
    job.note(fmt::format("  {}: {}", room.played->label, room.reason));
}

void report_absent_kinds(const UsableRooms& usable_rooms, const DungeonPlan& plan, const Job& job) {
  std::vector<std::string> absent = plan.kinds();
  for (const UsableRooms::UsableRoom& item : usable_rooms.items())
    std::erase(absent, item.played->name_in_plan());
  if (!absent.empty()) job.note("The pool has no room of these kinds of the plan: " + join(absent));
}

void report_on_doors(const Dungeon& dungeon, const DoorPositionTally& door_positions,
                     const Job& job) {
  for (const Side side : {Side::north, Side::east}) {
    if (door_positions.is_misaligned(side)) job.note("The pool's " + door_positions.describe(side));
  }
  if (dungeon.sealed.empty()) return;
  job.note(
      fmt::format("No suitable room had exactly these doors, so other rooms had their spare "
                  "doors walled up: {}",
                  list_door_patterns(dungeon.sealed)));
}

void report_on_plan(const Dungeon& dungeon, const DungeonPlan& plan, const Job& job) {
  for (const std::string& shortfall : dungeon.layout.shortfalls) job.note(shortfall);
  for (const std::string& file : plan.files) {
    if (std::ranges::count(dungeon.placed_rooms, file, &DungeonRoom::planned_file) == 0)
      job.note(fmt::format("dungeon.plan: the layout had no place for {}", file));
  }
}

void report_additions(const Dungeon& dungeon, const DungeonSettings& settings,
                      const Room& drawn_boss_room, double boss_difficulty, const Job& job) {
  const auto holds_boss = [&](const Room& room) {
    const std::optional<Tile> boss = room.tiles->named(settings.boss);
    return boss && room.tile_counts()[*boss] > 0;
  };
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  const auto last =
      std::ranges::find(slots, DungeonRoomKind::boss, &DungeonSlot::kind) - slots.begin();
  if (holds_boss(dungeon.placed_rooms[last].room) &&
      !(settings.plan && holds_boss(drawn_boss_room))) {
    job.note(
        fmt::format("The last room gains a \"{}\" (dungeon.boss; null for none), and then has a "
                    "difficulty of {:.2f}",
                    settings.boss, boss_difficulty));
  }
  if (settings.lock_pairs.size() == 1) {
    job.note(
        fmt::format("Each locked door has the price of a \"{}\", and a \"{}\" was added for it "
                    "(dungeon.lock, dungeon.key)",
                    settings.lock_pairs[0].lock, settings.lock_pairs[0].key));
  }
}

}  // namespace roomsmith::app
