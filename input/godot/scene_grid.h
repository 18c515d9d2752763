#pragma once

#include "input/godot/scene_nodes.h"

namespace roomsmith {

// Lays a room's cells over a scene. The first layer gives the grid, and the room is the box around
// the tiles of all the layers.
class SceneGrid {
 public:
  struct Layer {
    GodotTileLayer tiles;
    std::shared_ptr<const GodotTileSet> set;  // null if it is missing
    Transform2D to_grid = {};                 // from its own cells
  };

  // `spare_tile_set` serves a layer whose own is missing. With `keeps_stored_size`, the room is at
  // least as large as the scene's metadata says.
  SceneGrid(const GodotFile& scene, std::vector<GodotTileLayer> layers,
            const std::optional<std::string>& spare_tile_set, bool keeps_stored_size);

  const std::vector<Layer>& layers() const { return layers_; }
  Size size() const { return {bounds_.width, bounds_.height}; }
  // Returns the cells of the room that a cell of the layer covers.
  CellRect cells_under(const Layer& layer, Cell cell) const;
  // Returns the node's position in the room, in tiles. Throws if the size of a tile is unknown.
  PixelPoint place_of(const SceneNode& node) const;
  InputError missing_tile_set(const Layer& layer) const;

 private:
  std::shared_ptr<const GodotTileSet> tile_set_of(const SceneNode& node,
                                                  const std::optional<std::string>& spare);
  Transform2D cells_to_scene(const Layer& layer) const;
  void find_bounds(bool keeps_stored_size);

  const GodotFile& scene_;
  const GodotSection& root_;
  std::vector<Layer> layers_;
  std::map<std::string, std::shared_ptr<const GodotTileSet>> tile_sets_;  // by path or by id
  Transform2D from_scene_;
  CellRect bounds_;
};

}  // namespace roomsmith
