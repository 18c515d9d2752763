#include "tests/support/brute_force/mechanics/room_faults.h"

#include <algorithm>

#include "tests/support/brute_force/mechanics/plain_rules.h"

namespace roomsmith::test {
namespace {

Places doors_other_than(const PlainRoom& room, int entry_door) {
  Places doors = 0;
  for (const int door : room.doors) doors |= door == entry_door ? 0 : place_bit(door);
  return doors;
}

// A free way need not take in the required tiles or the far end, and `finish` does not cut it
// short.
Places doors_with_free_way(PlainRoom room, Position first) {
  room.finish = 0;
  first.untouched = 0;
  first.far_end = no_place;
  const SignalBits at_first = room.signals_on(first);
  const auto is_free = [&](const MoveOutcome& outcome) {
    return !outcome.has(Happening::paid) && !outcome.has(Happening::took_damage) &&
           !outcome.has(Happening::was_robbed) && (outcome.needed_on & ~at_first) == 0 &&
           (outcome.needed_off & at_first) == 0;
  };
  if (!is_free(begin_plainly(room, first, Losses::damage))) return 0;
  const PositionGraph graph(room, {first}, Losses::damage, is_free);
  Places reached = 0;
  for (const Position& ending : graph.endings()) reached |= place_bit(ending.at);
  return reached;
}

bool lacks_a_free_way(const PlainRoom& room) {
  if (room.start_tile != no_place &&
      (doors_other_than(room, no_place) & ~doors_with_free_way(room, room.starts()[0])) != 0)
    return true;
  return room.doors.size() > 1 && std::ranges::any_of(room.doors, [&](int door) {
           Position in_door = room.drawn;
           in_door.at = in_door.entry_door = door;
           const Position first = room.entering_by(door).value_or(in_door);
           return (doors_other_than(room, door) & ~doors_with_free_way(room, first)) != 0;
         });
}

}  // namespace

RoomFaults::RoomFaults(const PlainRoom& room) : layout(room) {
  const std::vector<Position> firsts = room.starts();
  if (!firsts.empty()) unreachable_items = room.drawn.untouched;
  for (const PlainRoom::Enemy& enemy : room.enemies) {
    if (enemy.is_killable && !firsts.empty() && room.waits_for_cleared())
      unreachable_enemies |= place_bit(enemy.at);
  }
  has_cut_off_door = !room.gameplay.has_earned_exits && lacks_a_free_way(room);
  for (const Position& first : firsts) {
    const StartSearch& start = starts.emplace_back(room, first);
    unreachable_items &= ~start.items_taken();
    unreachable_enemies &= ~start.enemies_hit();
    if (room.gameplay.has_earned_exits && start.finishes_without_drains() &&
        (doors_other_than(room, first.entry_door) & ~start.doors_left_by()) != 0)
      has_cut_off_door = true;
  }
}

bool RoomFaults::has_way_out_from_every_start() const {
  return std::ranges::all_of(
      starts, [](const StartSearch& start) { return start.fewest_moves_to_finish().has_value(); });
}

bool RoomFaults::has_fault_in_play(topdown::ResetRule reset) const {
  return has_cut_off_door || unreachable_items != 0 || unreachable_enemies != 0 ||
         (!layout.lacks_door && !has_way_out_from_every_start()) ||
         std::ranges::any_of(starts, [&](const StartSearch& start) {
           return start.fewest_moves_to_strand(reset).has_value();
         });
}

}  // namespace roomsmith::test
