// What never changes in a room, and what can be read from a position without moving.
#pragma once

#include "core/room.h"
#include "core/topdown/gameplay.h"
#include "tests/support/brute_force/mechanics/position.h"

namespace roomsmith::test {

// A room must have at most 64 tiles, and a border whose doors are one tile wide. It may have four
// enemies, which must be hostile, motionless and harmless.
struct PlainRoom {
  struct Enemy {
    int at = 0;
    bool is_killable = true;
  };

  explicit PlainRoom(const Room& room);

  const PlainTile& tile_at(const Position& position, int place) const {
    return kinds[position.tiles[place]];
  }
  int beside(int place, Cell heading) const { return place + heading.y * size.width + heading.x; }
  int place_inside(int door) const;
  // The index of the living enemy there, or -1.
  int enemy_at(const Position& position, int place) const;
  bool is_occupied(const Position& position, int place) const {
    return has_place(position.blocks, place) || enemy_at(position, place) >= 0;
  }
  SignalBits signals_on(const Position& position) const;
  bool has_required_left(const Position& position) const {
    return (position.untouched & required) != 0;
  }
  // Whether the finish, or a tile that is in the room or can appear in it, waits for `cleared`.
  bool waits_for_cleared() const;

  // The player just inside a door, before that tile takes effect. Nothing if they cannot be there.
  // An enemy on that tile is removed.
  std::optional<Position> entering_by(int door) const;
  // The same for each start, in order.
  std::vector<Position> starts() const;

  Size size;
  topdown::Gameplay gameplay;
  std::vector<Resource> resources;
  std::vector<PlainTile> kinds;  // by tile
  Tile floor;
  SignalBits cleared;
  SignalBits finish = 0;
  Position drawn;  // the room as it was drawn, with no player in it
  int start_tile = no_place;
  std::vector<int> doors;
  std::vector<Enemy> enemies;
  std::vector<int> twins;  // by place: the next place that was drawn with the same tile
  Places required = 0;

 private:
  int far_end_from(int place) const;
  std::vector<int> plain_steps_from(int place, bool passes_obstacles) const;

  std::vector<int> possible_plates_;
};

}  // namespace roomsmith::test
