#pragma once

#include "core/editors/godot_tiles.h"
#include "input/godot/resource_text.h"

namespace roomsmith {

// Takes a point from a node's own coordinates to another's.
struct Transform2D {
  PixelPoint x_axis{1, 0};
  PixelPoint y_axis{0, 1};
  PixelPoint origin;

  PixelPoint operator*(PixelPoint point) const;
  Transform2D operator*(const Transform2D& inner) const;
  // Returns nothing if it squeezes the plane flat.
  std::optional<Transform2D> inverse() const;
};

struct SceneNode {
  const GodotSection* section = nullptr;
  std::string name;
  int parent = -1;  // its place in the list; the root has none
  const GodotSection* instance_of = nullptr;
  Transform2D to_scene = {};
  bool is_hidden = false;
};

// Returns the nodes, each after its parent.
std::vector<SceneNode> read_scene_nodes(const GodotFile& scene);

// A TileMapLayer, or one layer of the TileMap that Godot had before 4.3.
struct GodotTileLayer {
  const SceneNode* node = nullptr;
  std::string name;
  bool is_hidden = false;
  std::vector<GodotCell> cells;
};

// Returns the layers that have tiles, in the order in which Godot draws them.
std::vector<GodotTileLayer> read_tile_layers(const GodotFile& scene,
                                             const std::vector<SceneNode>& nodes);

}  // namespace roomsmith
