#include "dungeon/shortage.h"

#include "core/error.h"

namespace roomsmith {
namespace {

std::string describe_unfit(DungeonRoomKind kind, const DungeonSettings& settings) {
  if (kind == DungeonRoomKind::boss && !settings.boss.empty()) {
    return fmt::format(
        "no room has a place for the boss: \"{}\" needs free floor more than {} tiles from the "
        "door, in a room that is still proved with it. Use larger rooms, or set dungeon.boss to "
        "null",
        settings.boss, safe_radius);
  }
  if (kind == DungeonRoomKind::start) {
    return "no room can be the first: the start needs free floor away from the doors, in a room "
           "that "
           "is still proved with it and with no enemies or hazards. Use larger or emptier rooms";
  }
  return "the rooms that have the doors are not proved once their spare doors are walled up and "
         "their starts and spare keys removed, or cannot be gone through again with nothing to "
         "spend. Give other rooms, or raise check.budget";
}

// Describes the doors of each pair of opposite sides that the shortage involves and that `test`
// accepts.
template <class Test>
std::string describe_doors(const UnfilledDungeonSlots& shortage,
                           const DoorPositionTally& door_positions, Test test) {
  const auto is_at_fault = [&](Side side) {
    return (shortage.sides >> static_cast<int>(side) & 1) != 0 && test(side);
  };
  std::vector<std::string> sentences;
  for (const Side side : {Side::north, Side::east}) {
    if (is_at_fault(side) || is_at_fault(opposite(side)))
      sentences.push_back(door_positions.describe(side));
  }
  return join(sentences, ". Also, ");
}

}  // namespace

std::string describe(const UnfilledDungeonSlots& shortage, const UsableRooms& usable_rooms) {
  const DoorPositionTally& door_positions = usable_rooms.door_positions();
  const std::string askew = describe_doors(
      shortage, door_positions, [&](Side side) { return door_positions.is_misaligned(side); });
  if (!askew.empty()) {
    return askew +
           ". Rooms join only where the doors of opposite sides have the same offset and width; "
           "give them those in room.doors, or move them in the rooms";
  }
  if (shortage.unfit_kind) return describe_unfit(*shortage.unfit_kind, usable_rooms.settings());

  const int wanted = usable_rooms.settings().rooms;
  const bool is_made_to_order = usable_rooms.pool().empty() || usable_rooms.pool().back().origin;
  const std::string lacking = fmt::format(
      "{}the pool lacks rooms with these doors: {}. Of its {} rooms, {} can be used, and {} are "
      "wanted. ",
      std::ssize(usable_rooms.items()) < wanted ? "there are too few rooms, so " : "",
      list_door_patterns(shortage.door_patterns), usable_rooms.pool().size(),
      usable_rooms.items().size(), wanted);
  const std::string strays = describe_doors(shortage, door_positions, [&](Side side) {
    return door_positions.has_misaligned_doors(side);
  });
  return lacking + (strays.empty() ? "" : "Some " + strays + ". ") +
         (is_made_to_order ? "Raise dungeon.candidates, or ask for fewer rooms"
                           : "Ask for fewer, keep more with these sets in tables.doors, or give no "
                             "PATH to have rooms made to order");
}

}  // namespace roomsmith
