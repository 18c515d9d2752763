// Godot's tiles, and the bytes in which a TileMapLayer stores its cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/editors/tiled_tile_set.h"

namespace roomsmith {

struct GodotTileId {
  int source = 0;
  int atlas_x = 0;
  int atlas_y = 0;
  int alternative = 0;  // or the scene's number, in a collection of scenes

  // Returns the selector for the tile, such as "0:3,2", or "0:3,2/1" for an alternative.
  std::string selector() const;
  friend bool operator==(const GodotTileId&, const GodotTileId&) = default;
  friend bool operator<(const GodotTileId& a, const GodotTileId& b) {
    return std::tie(a.source, a.atlas_x, a.atlas_y, a.alternative) <
           std::tie(b.source, b.atlas_x, b.atlas_y, b.alternative);
  }
};

struct GodotCell {
  Cell cell;
  GodotTileId tile;
  Gid flips = 0;  // as in Tiled, which flips in the same order
  bool is_erased() const { return tile.source == UINT16_MAX; }
};

std::string encode_tile_map_data(const std::vector<GodotCell>& cells);
// Returns nothing if the bytes are cut short, or are of a later version than Godot 4.3 writes.
std::optional<std::vector<GodotCell>> decode_tile_map_data(std::string_view bytes);

// A TileSet resource. Its terrains are held as Wang sets, which are the same thing by Tiled's name.
struct GodotTileSet {
  UserTileSet described;         // the id of each element is its place in `ids`
  std::vector<GodotTileId> ids;  // sorted
  std::vector<Gid> flips;        // of each alternative tile

  std::optional<int> find(GodotTileId tile) const;
};

// Returns the first selector that is the path of a scene, or an empty text.
std::string scene_among(const EditorSelectorsForTile& counterparts);

// Godot's names for the sides and corners of a tile, in the order of `ring_of_eight`.
constexpr std::array<std::string_view, 8> peering_bit_names{
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};

constexpr std::string_view godot_project_root = "res://";
constexpr std::string_view godot_terrain_layer_name = "Terrain";
// In a scene's notes, this stands in for the selector of the cells that were left without a tile.
constexpr const char* godot_empty_cells = "empty";

}  // namespace roomsmith
