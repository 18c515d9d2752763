#pragma once

#include <map>
#include <optional>

#include "input/tiled/shapes.h"
#include "input/tiled/tile_sets.h"

namespace roomsmith {

// An object, with all that it inherits from its template and its tile.
struct TiledObject {
  EditorElement element;
  TiledShape shape;  // positioned relative to its layer
  bool has_class = false;
  bool is_text = false;
  bool is_hidden = false;
  PixelPoint tile_set_offset;      // for a tile object; already included in its shape
  PictureOrientation orientation;  // of a tile object
};

// Reads a length or a position, clamped so that sums and products stay finite. It is 0 if absent.
double read_pixels(const JsonNode& node);

// Whether a layer, a group or an object is invisible or fully transparent.
bool is_hidden_in_tiled(const JsonNode& node);

class TiledObjectReader {
 public:
  // A tile that does not say how large it is has the size of `cell`.
  TiledObjectReader(const TiledTileSets& tile_sets, PixelPoint cell)
      : tile_sets_(tile_sets), cell_(cell) {}

  TiledObject read(const JsonNode& node);

 private:
  // The fields of an object or of a template. An object inherits missing fields from its template.
  struct ObjectFields {
    JsonNode node;
    std::optional<TiledTileSets::FoundTile> tile;
    std::optional<TiledShape> shape;
    PixelPoint size;
  };

  static ObjectFields read_fields(const JsonNode& node, const TiledTileSets& tile_sets);
  const ObjectFields& template_at(const JsonNode& path);
  PixelRectangle picture_of(const TiledTileSets::FoundTile& found, PixelPoint size) const;

  const TiledTileSets& tile_sets_;
  PixelPoint cell_;
  std::map<std::string, ObjectFields> templates_;
};

}  // namespace roomsmith
