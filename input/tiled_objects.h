#pragma once

#include <map>
#include <optional>

#include "input/tiled_shapes.h"
#include "input/tiled_tile_sets.h"

namespace roomsmith {

// An object, with all that it inherits from its template and its tile.
struct TiledObject {
  Piece piece;
  TiledShape shape;  // its place is that within its layer
  bool has_class = false;
  bool is_text = false;
};

// A length or a place, held to what stays finite in any sum or product. 0 where it is absent.
double read_pixels(const Node& node);

class TiledObjectReader {
 public:
  // A tile that does not say how large it is has the size of `cell`.
  TiledObjectReader(const TiledTileSets& tile_sets, Pixels cell)
      : tile_sets_(tile_sets), cell_(cell) {}

  TiledObject read(const Node& node);

 private:
  // What one object says, or a template. Whatever an object leaves out, its template gives.
  struct Stated {
    Node node;
    std::optional<TiledTileSets::Found> tile;
    std::optional<TiledShape> shape;
    Pixels size;
  };

  static Stated stated_by(const Node& node, const TiledTileSets& tile_sets);
  const Stated& template_at(const Node& path);
  PixelRectangle picture_of(const TiledTileSets::Found& found, Pixels size) const;

  const TiledTileSets& tile_sets_;
  Pixels cell_;
  std::map<std::string, Stated> templates_;
};

}  // namespace roomsmith
