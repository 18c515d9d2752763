#include "input/tiled/layers.h"

#include <climits>
#include <cmath>
#include <set>
#include <unordered_map>

#include "core/editors/editor_layers.h"
#include "core/limits.h"
#include "input/tiled/objects.h"

namespace roomsmith {
namespace {

void open_group(const TiledLayer& group, std::vector<TiledLayer>& layers, int64_t& bytes_left) {
  for (const JsonNode& node : group.node["layers"].elements()) {
    TiledLayer layer{node,
                     group.names,
                     {group.offset.x + read_pixels(node["offsetx"]),
                      group.offset.y + read_pixels(node["offsety"])}};
    layer.is_hidden = group.is_hidden || is_hidden_in_tiled(node);
    layer.names.push_back(node["name"].text_or(""));
    if (layer.is_of_tiles()) layer.patches = read_chunks(node, bytes_left);
    node["type"].text() == "group" ? open_group(layer, layers, bytes_left)
                                   : layers.push_back(std::move(layer));
  }
}

// Tiles that are offset by exactly half a cell count as not offset. Objects with the same offset
// must be treated alike, or they would be separated from their tiles.
void keep_objects_with_their_tiles(std::vector<TiledLayer>& layers, double PixelPoint::*axis,
                                   double cell) {
  std::set<double> halves;
  for (const TiledLayer& layer : layers) {
    const double offset = layer.offset.*axis;
    if (layer.is_of_tiles() && std::abs(std::fmod(offset, cell)) == cell / 2) halves.insert(offset);
  }
  for (TiledLayer& layer : layers) {
    double& offset = layer.offset.*axis;
    if (!layer.is_of_tiles() && halves.contains(offset)) offset -= std::fmod(offset, cell);
  }
}

}  // namespace

std::vector<TiledLayer> read_tiled_layers(const JsonNode& map, PixelPoint cell) {
  std::vector<TiledLayer> layers;
  int64_t bytes_left = limits::max_file_bytes;
  open_group({map, {}}, layers, bytes_left);
  keep_objects_with_their_tiles(layers, &PixelPoint::x, cell.x);
  keep_objects_with_their_tiles(layers, &PixelPoint::y, cell.y);
  return layers;
}

PixelPoint offset_without_ties(const TiledLayer& layer, PixelPoint picture_offset,
                               PixelPoint cell) {
  const auto [x, y] = layer.offset;
  return {x + half_tile_tie_breaker(x + picture_offset.x, cell.x),
          y + half_tile_tie_breaker(y + picture_offset.y, cell.y)};
}

TileRectangle footprint_in_layer(const TiledLayer& layer, const TiledTileSet& set, Size picture,
                                 Gid gid, PixelPoint cell) {
  const bool fills = set.fills_cells || std::min(picture.width, picture.height) <= 0;
  const PixelPoint box = fills ? cell : PixelPoint{1.0 * picture.width, 1.0 * picture.height};
  auto [corner, size] = set.picture_in(box, picture);
  const PixelPoint offset = offset_without_ties(layer, set.offset, cell);
  // Tiled aligns a picture with the bottom left of its cell, even when it is flipped diagonally.
  PixelPoint middle{offset.x + corner.x + size.x / 2,
                    offset.y + corner.y + size.y / 2 + cell.y - box.y};
  if ((gid & flipped_diagonally) != 0) {
    middle = {middle.x + (box.y - box.x) / 2, middle.y + (box.y - box.x) / 2};
    std::swap(size.x, size.y);
  }
  // The center is nudged toward the tile's own cell, so that this cell wins any remaining tie.
  const auto in_cells = [](double pixels, double side) {
    return pixels / side - std::copysign(1e-9, pixels / side - 0.5);
  };
  return {in_cells(middle.x, cell.x) - size.x / cell.x / 2,
          in_cells(middle.y, cell.y) - size.y / cell.y / 2, size.x / cell.x, size.y / cell.y};
}

CellRect drawn_bounds(const JsonNode& map, const std::vector<TiledLayer>& layers,
                      const TiledTileSets& tile_sets, PixelPoint cell) {
  Cell least{INT_MAX, INT_MAX};
  Cell beyond{INT_MIN, INT_MIN};
  for (const TiledLayer& layer : layers) {
    std::unordered_map<Gid, CellRect> covered;
    layer.for_each_tile([&](Cell place, Gid gid) {
      const auto [entry, is_new] = covered.try_emplace(gid, CellRect{{}, 1, 1});
      CellRect& box = entry->second;
      if (is_new && tile_sets.has(gid)) {
        const TiledTileSets::FoundTile found = tile_sets.find(gid, layer.node);
        box = cells_taken(footprint_in_layer(layer, *found.set, found.tile.size, gid, cell), false);
      }
      const Cell corner = place + box.corner;
      least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
      beyond = {std::max(beyond.x, corner.x + box.width),
                std::max(beyond.y, corner.y + box.height)};
    });
  }
  if (least.x > beyond.x) throw map.error("the infinite map has no tiles; draw some");
  return {least, beyond.x - least.x, beyond.y - least.y};
}

}  // namespace roomsmith
