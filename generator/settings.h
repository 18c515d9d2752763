#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith {

struct DoorSpec {
  Side side = Side::north;
  std::optional<int> offset = std::nullopt;  // x or y of its first tile; centered if none
  int width = 1;
};

struct TileCountRange {
  Tile tile = 0;
  int least = 0;
  int most = 0;
};

// Counts all the tiles of one role together.
struct RoleCountRange {
  TileRole role = TileRole::floor;
  int least = 0;
  int most = 0;
};

// No two tiles of these kinds lie nearer than `tiles`, by Manhattan distance.
struct TileSpacingRule {
  Tile first = 0;
  Tile second = 0;
  int tiles = 0;
  std::optional<int> most = std::nullopt;  // each `first` has a `second` at most this far away
};

enum class StartPlacementMode : uint8_t { none, center, random };

// Which doors a room gets in addition to those that its template draws.
enum class ExtraDoorPolicy : uint8_t {
  drawn_set,  // a set from tables.doors, or all listed doors if that table is empty
  listed,
  none
};

using RoomTemplate = Grid<std::optional<Tile>>;

// What every room must hold, whichever generator or mutation made it.
struct Constraints {
  Size size;
  int border = 1;
  int door_depth = 1;  // how many rings of the border a door goes through, from the inside
  std::vector<DoorSpec> doors;
  std::vector<Tile> inside_doors;  // every room has these too, in places of its own
  ExtraDoorPolicy added_doors = ExtraDoorPolicy::drawn_set;
  StartPlacementMode start = StartPlacementMode::none;
  std::optional<RoomTemplate> pins;
  std::vector<TileCountRange> counts;
  std::vector<RoleCountRange> role_counts;
  std::vector<TileSpacingRule> distances;
  bool is_purposeful = false;  // hazards, rocks, keys and dead ends that serve nothing are removed

  // Returns null for a tile whose count is free.
  const TileCountRange* count_range(Tile tile) const {
    const auto found = std::ranges::find(counts, tile, &TileCountRange::tile);
    return found == counts.end() ? nullptr : &*found;
  }
};

// The tiles that a room is built of before anything is drawn.
struct BasicTiles {
  Tile floor = 0;
  Tile wall = 0;
  Tile door = 0;
  // The tile that WFC assumes to surround a room. It is wall, or, in a game without a border, a
  // tile that is not terrain.
  Tile rim = 0;
};

struct WfcSettings {
  std::vector<Room> examples;  // converted to the generator's tile set
  int pattern_size = 3;
  bool mirrors = true;
  bool rotations = false;
  int budget = 0;  // decisions and backtracks, for each tile of the room
  bool learns_contents = false;
};

class ExampleObjects;
struct SetPiece;
struct EncounterSettings;
struct CorridorSettings;

// What became of one chamber of a floor that a kind was to furnish.
struct ChamberOutcome {
  std::string kind;
  std::string failure;  // empty if it was furnished
};

struct GeneratorSettings {
  std::shared_ptr<const TileSet> tiles;
  std::string kind_name;  // every room is labeled with it
  std::vector<std::shared_ptr<const SetPiece>> pieces;
  std::shared_ptr<const EncounterSettings> encounters;  // null if enemies come one by one
  std::shared_ptr<const CorridorSettings> corridors;    // null if that generator has no weight
  // Whether the rooms are chambers of a floor. Their rejections do not mean that the job is
  // failing.
  bool is_for_chambers = false;
  BasicTiles basics;
  Constraints constraints;
  WfcSettings wfc;
  // The RoomGenerator finds these in the examples. It is null if they show none.
  std::shared_ptr<const ExampleObjects> objects;
  bool scatter_noise = false;  // draw each tile independently instead of placing shapes
  int attempts = 0;
  int64_t proof_budget = 0;
  bool proves = true;  // false for a game whose rules are not ours

  // Whether the room is larger than those for which a released seed must always give the same room.
  // The steps whose cost grows faster than the room are then replaced by cheaper ones.
  bool is_huge() const;
  // How many rooms a job tries first. If none of them can be made, it gives up.
  int probed_rooms() const { return is_huge() ? 4 : 32; }
};

}  // namespace roomsmith
