// Proves what a dungeon needs of one room, beyond the guarantee: that the player can go through it
// any number of times, in any direction, with nothing to spend.
//
// When the player leaves a room, its blocks, switches, pits and crumbled floor are reset. Items
// stay taken, and what was paid for stays open. The enemies either all come back or all stay dead.
// The player may leave by the door that they came in by, once its signal and the required tiles
// allow.
#pragma once

#include <map>
#include <string>

#include "dungeon/dungeon.h"

namespace roomsmith {

// Whether the room has a block, or any tile that changes moves or can close a way. A door that only
// waits for a signal does not count.
bool has_moving_parts(const Room& room);

// Returns the number of steps from the doors to each cell that can be reached at no cost. Other
// cells hold `unreached`. It takes no account of mechanics.
Grid<int> steps_from_doors(const Room& room);

// It remembers its answers, so one thread at a time may use it, and the rooms' tile sets must
// outlive it.
class VisitProver {
 public:
  VisitProver(const DungeonSettings& settings, Size cell_size)
      : settings_(settings), cell_size_(cell_size) {}

  Size cell_size() const { return cell_size_; }

  // Returns what follows "the room" in a sentence that says why it is not fit for a dungeon, or an
  // empty string. The `locked` doors may be shut or open on any visit.
  const std::string& objection(const Room& room, DoorSet locked);
  // The same, for a room that is known to meet the guarantee.
  std::string objection_to_visits(const Room& room, DoorSet locked) const;

  // Returns those of the items that the player can always take and carry out, unhurt and for free.
  std::vector<Cell> sure_items(const Room& room, DoorSet locked, std::vector<Cell> items);

 private:
  using Question = std::tuple<const TileSet*, uint64_t, DoorSet, int>;

  const DungeonSettings& settings_;
  Size cell_size_;
  std::map<Question, std::string> objections_;
  std::map<Question, bool> fetches_;
};

}  // namespace roomsmith
