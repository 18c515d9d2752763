#pragma once

#include <map>
#include <vector>

#include "core/editors/tiled_tile_set.h"

namespace roomsmith {

// Picks a tile from a designer's tile set for each of our tiles, based on its neighbors.
//
// An entry under `neighbors` in the mapping has priority, and then a Wang set that has a color for
// our tile. With a Wang set, a terrain draws its edges inside its own cells, and the floor is left
// plain. So each cell looks like the tile that it is, and reads back as that tile.
class AutoTiler {
 public:
  // All three arguments must outlive this object.
  AutoTiler(const UserTileSet& tile_set, const TileMapping& mapping, const TileSet& ours)
      : tile_set_(tile_set), mapping_(mapping), ours_(ours) {}

  // Assumes that the tile set's first gid is 1. Returns 0 when the set has nothing for the tile.
  Gid gid(Tile tile, unsigned neighbors);

 private:
  // What an edge or a corner of a Wang tile shows, relative to one of our tiles.
  enum class WangContent : uint8_t { own, floor, nothing, another };

  struct WangChoice {
    Gid gid = 0;
    const WangSet* set = nullptr;
    std::array<WangContent, 8> shows{};
    double probability = 1;
    bool is_plain = false;  // it is the floor, and the other terrains draw the edges
  };

  static int mismatch(const WangChoice& choice, unsigned neighbors);
  const EditorSelectorsForTile& counterparts_of(Tile tile) const;
  bool is_drawn_with(Tile tile, const EditorElement& color) const;
  void add_choices(Tile tile, const WangSet& set, std::vector<WangChoice>& choices) const;
  Gid counterpart_among(std::span<const EditorElement> elements, Tile tile,
                        unsigned neighbors) const;
  Gid pick(Tile tile, unsigned neighbors);

  const UserTileSet& tile_set_;
  const TileMapping& mapping_;
  const TileSet& ours_;
  std::map<Tile, std::vector<WangChoice>> choices_;
  std::map<std::pair<Tile, unsigned>, Gid> picked_;
};

}  // namespace roomsmith
