// A Tiled tile set: what its tiles are, and how Tiled draws them.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/editors/tile_mapping.h"

namespace roomsmith {

// A tile's number in a map. Its top bits flip it: diagonally first, and then the other two ways.
using Gid = uint32_t;
constexpr Gid flipped_horizontally = 0x80000000;
constexpr Gid flipped_vertically = 0x40000000;
constexpr Gid flipped_diagonally = 0x20000000;
constexpr Gid without_flips(int64_t gid) { return static_cast<Gid>(gid) & 0x0fffffff; }

// A position or a size, in pixels.
struct PixelPoint {
  double x = 0;
  double y = 0;
};

struct PixelRectangle {
  PixelPoint corner;
  PixelPoint size;
};

struct TiledTile {
  EditorElement element;
  Size size;  // of its picture; 0x0 where the file does not say
  double probability = 1;
};

// The color at each edge and corner of a tile, as in `ring_of_eight`. Colors count from 1, and 0 is
// none.
using WangId = std::array<uint8_t, 8>;

// What Tiled's interface calls a terrain set.
struct WangSet {
  std::vector<std::shared_ptr<const EditorElement>> colors;
  std::map<int, WangId> tiles;
  bool has_edges = true;
  bool has_corners = true;

  // Whether this set uses the given index of a WangId. Even indices are edges and odd ones corners.
  bool uses(size_t place) const { return place % 2 == 0 ? has_edges : has_corners; }
};

struct TiledTileSet {
  std::string name;
  Size tile_size;
  bool is_collection = false;  // each tile has an image of its own, and ids may have gaps
  std::map<int, TiledTile> described;
  std::vector<WangSet> wang_sets;
  std::vector<Gid> allowed_flips{0};  // flips that may supply a Wang set's missing tiles

  PixelPoint offset;          // of each picture, before it is scaled
  PixelPoint anchor{0, 1};    // an object's origin within its box, from 0 to 1
  bool fills_cells = false;   // a tile layer scales its pictures to the grid
  bool keeps_aspect = false;  // when it is scaled

  TiledTile tile(int id) const;
  // Returns where a picture is drawn when it is scaled into a box, relative to the box's top left.
  PixelRectangle picture_in(PixelPoint box, Size picture) const;
};

// A designer's own tile set, for exported maps to use.
struct UserTileSet {
  std::string path;
  TiledTileSet tiles;
  std::vector<EditorElement> elements;  // all its tiles, sorted by id
  std::string json;                     // the whole tile set, in Tiled's JSON format
};

}  // namespace roomsmith
