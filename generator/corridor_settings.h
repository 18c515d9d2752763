#pragma once

#include <map>

#include "core/tables.h"
#include "generator/settings.h"

namespace roomsmith {

// A kind of room that furnishes chambers of a floor.
struct ChamberKind {
  GeneratorSettings settings;
  WeightTables tables;
  bool has_one_door = false;  // so that its chamber must be a dead end
};

// What the generator `corridors` needs besides its tables.
struct CorridorSettings {
  std::map<std::string, ChamberKind> kinds;  // those that tables.furnishing names
  std::map<Tile, Tile> shores;  // the floor that lies around a lake, by the lake's tile
  std::optional<Tile> bridge;
};

}  // namespace roomsmith
