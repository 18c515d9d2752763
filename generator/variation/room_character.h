#pragma once

#include "core/room.h"

namespace roomsmith {

// What a room is about: which items, enemies, locks and gates it has, and which of its items must
// be earned. A near variation keeps that, however well it would score without.
class RoomCharacter {
 public:
  explicit RoomCharacter(const Room& room);

  // Whether the other room, of the same tile set, has at least half as many of each.
  bool is_kept_by(const Room& other) const;

 private:
  // Both are by tile.
  std::vector<int> things_;
  std::vector<int> guarded_items_;
};

}  // namespace roomsmith
