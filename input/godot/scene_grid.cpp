#include "input/godot/scene_grid.h"

#include <algorithm>
#include <cmath>

#include "core/editors/editor_layers.h"
#include "core/paths.h"
#include "input/editors/layered_room_builder.h"
#include "input/files.h"
#include "input/godot/tile_set_reader.h"

namespace roomsmith {
namespace {

// Keeps a wild transform from giving numbers that no cell can hold.
double within_reach(double number) {
  return std::isfinite(number) ? std::clamp(number, -1e6, 1e6) : 1e6;
}

}  // namespace

SceneGrid::SceneGrid(const GodotFile& scene, std::vector<GodotTileLayer> layers,
                     const std::optional<std::string>& spare_tile_set, bool keeps_stored_size)
    : scene_(scene),
      root_(*std::ranges::find(scene.sections(), std::string_view("node"), &GodotSection::tag)) {
  layers_.reserve(layers.size());
  for (GodotTileLayer& layer : layers) {
    std::shared_ptr<const GodotTileSet> set = tile_set_of(*layer.node, spare_tile_set);
    layers_.push_back({std::move(layer), std::move(set)});
  }
  const std::optional<Transform2D> from_scene = cells_to_scene(layers_[0]).inverse();
  if (!from_scene) {
    throw scene.error(layers_[0].tiles.node->section->line,
                      "the layer is scaled to nothing; give it a scale");
  }
  from_scene_ = *from_scene;
  for (Layer& layer : layers_) {
    layer.to_grid = from_scene_ * cells_to_scene(layer);
    layer.to_grid.origin.x += half_tile_tie_breaker(layer.to_grid.origin.x, 1);
    layer.to_grid.origin.y += half_tile_tie_breaker(layer.to_grid.origin.y, 1);
  }
  find_bounds(keeps_stored_size);
}

std::shared_ptr<const GodotTileSet> SceneGrid::tile_set_of(
    const SceneNode& node, const std::optional<std::string>& spare) {
  constexpr size_t most_tile_sets = 64;
  const GodotSection* resource = scene_.resource((*node.section)["tile_set"]);
  const bool is_inside = resource != nullptr && resource->tag != "ext_resource";
  std::filesystem::path file;
  if (resource != nullptr && !is_inside) file = scene_.file_of(*resource);
  if (!is_inside && !is_file(file)) {
    if (!spare) return nullptr;
    file = *spare;
  }
  std::shared_ptr<const GodotTileSet>& set =
      tile_sets_[is_inside ? resource->field("id") : path_text(file)];
  if (tile_sets_.size() > most_tile_sets) {
    throw scene_.error(node.section->line,
                       fmt::format("the scene is past the limit of {} tile sets; name fewer "
                                   "layers in godot.layers",
                                   most_tile_sets));
  }
  if (!set) {
    set = std::make_shared<GodotTileSet>(is_inside ? read_godot_tile_set(scene_, *resource)
                                                   : read_godot_tile_set(file));
  }
  return set;
}

Transform2D SceneGrid::cells_to_scene(const Layer& layer) const {
  std::vector<double> size = scene_.numbers(root_, "metadata/tile_size", {16, 16});
  if (layer.set) {
    const Size tile = layer.set->described.tiles.tile_size;
    size = {1.0 * tile.width, 1.0 * tile.height};
  }
  return layer.tiles.node->to_scene * Transform2D{{size[0], 0}, {0, size[1]}, {}};
}

void SceneGrid::find_bounds(bool keeps_stored_size) {
  constexpr int64_t most_cells = 20'000'000;
  Cell first{INT_MAX, INT_MAX};
  Cell last{INT_MIN, INT_MIN};
  const auto include = [&](CellRect box) {
    first = {std::min(first.x, box.corner.x), std::min(first.y, box.corner.y)};
    last = {std::max(last.x, box.corner.x + box.width),
            std::max(last.y, box.corner.y + box.height)};
  };
  int64_t covered = 0;
  for (const Layer& layer : layers_) {
    for (const GodotCell& cell : layer.tiles.cells) {
      const CellRect box = cells_under(layer, cell.cell);
      include(box);
      if ((covered += int64_t{box.width} * box.height) <= most_cells) continue;
      throw scene_.error(layer.tiles.node->section->line,
                         fmt::format("the layers cover more than the limit of {} cells; name fewer "
                                     "in godot.layers",
                                     most_cells));
    }
  }
  if (keeps_stored_size) {
    const std::vector<double> size = scene_.numbers(root_, "metadata/size", {1, 1});
    include(
        {{0, 0}, static_cast<int>(within_reach(size[0])), static_cast<int>(within_reach(size[1]))});
  }
  bounds_ = {first, last.x - first.x, last.y - first.y};
}

CellRect SceneGrid::cells_under(const Layer& layer, Cell cell) const {
  const Transform2D& to_grid = layer.to_grid;
  const PixelPoint center = to_grid * PixelPoint{cell.x + 0.5, cell.y + 0.5};
  const double width = within_reach(std::abs(to_grid.x_axis.x) + std::abs(to_grid.y_axis.x));
  const double height = within_reach(std::abs(to_grid.x_axis.y) + std::abs(to_grid.y_axis.y));
  CellRect box = cells_taken(
      {within_reach(center.x) - width / 2, within_reach(center.y) - height / 2, width, height},
      false);
  box.corner = box.corner - bounds_.corner;
  return box;
}

PixelPoint SceneGrid::place_of(const SceneNode& node) const {
  if (!layers_[0].set && !root_["metadata/tile_size"].present()) throw missing_tile_set(layers_[0]);
  const PixelPoint place = from_scene_ * node.to_scene.origin;
  return {within_reach(place.x) - bounds_.corner.x, within_reach(place.y) - bounds_.corner.y};
}

InputError SceneGrid::missing_tile_set(const Layer& layer) const {
  const GodotSection& node = *layer.tiles.node->section;
  const GodotSection* resource = scene_.resource(node["tile_set"]);
  return scene_.error(
      node.line,
      resource == nullptr
          ? fmt::format("the layer \"{}\" names no tile set; set godot.tileset to its .tres file",
                        layer.tiles.name)
          : fmt::format("the tile set {} is missing; keep the scene in its project, or set "
                        "godot.tileset to that file",
                        path_text(scene_.file_of(*resource))));
}

}  // namespace roomsmith
