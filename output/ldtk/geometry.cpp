#include "output/ldtk/geometry.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/editors/editor_layers.h"

namespace roomsmith {
namespace {

// This is far larger than any real project, and small enough that sums of pixels fit in an int.
constexpr int most_ldtk_pixels = 1 << 24;

int pixels_at(const JsonDocument& holder, const std::string& key, int least) {
  return static_cast<int>(std::clamp<double>(holder.at(key), least, most_ldtk_pixels));
}

// An entity definition's size limits and pivot along one axis.
struct EntityAxis {
  int size;
  int least;
  int most;
  double pivot;

  int pivot_from(double start, int length) const {
    return static_cast<int>(std::lround(start + pivot * length));
  }
};

EntityAxis entity_axis(const JsonDocument& entity, bool is_across) {
  const std::string axis = is_across ? "X" : "Y";
  const int size = pixels_at(entity, is_across ? "width" : "height", 1);
  const auto bound = [&](const std::string& prefix, int unbounded) {
    const std::string key = prefix + (is_across ? "Width" : "Height");
    if (!entity.value("resizable" + axis, false)) return size;
    return entity.value(key, JsonDocument()).is_null() ? unbounded : pixels_at(entity, key, 1);
  };
  return {size, bound("min", 1), bound("max", most_ldtk_pixels),
          std::clamp<double>(entity.at("pivot" + axis), 0, 1)};
}

// LDtk computes an entity's `__grid` from its pivot. So the pivot is moved into the tile, provided
// that the point that the entity stands on stays in the tile too. That point is `foot` pixels from
// the entity's edge.
int standing_pivot(const EntityAxis& axis, double start, double foot, int tile, int tile_side) {
  const int first = tile * tile_side;
  const int pivot = axis.pivot_from(start, axis.size);
  const int least = first + (axis.pivot == 1 ? 1 : 0);
  const int moved = std::clamp(pivot, least, least + tile_side - 1);
  const double moved_foot = moved - axis.pivot * axis.size + foot;
  return moved_foot > first && moved_foot < first + tile_side ? moved : pivot;
}

// Returns the pivot and the length of each entity in a row that covers exactly these tiles.
std::vector<std::pair<int, int>> covering_row(const EntityAxis& axis, int first, int count,
                                              int tile_side) {
  const auto length_for = [&](int tiles) {
    const int exact = tiles * tile_side;
    const int allowed = std::min(std::max(exact, axis.least), axis.most);
    const bool is_near = 2 * std::abs(allowed - exact) < tile_side;
    return is_near || (tiles == 1 && allowed < exact) ? allowed : 0;
  };
  // An entity that is too large for these tiles is shrunk to fit, and LDtk keeps that size.
  const int each = length_for(count) == 0 && length_for(1) != 0 ? 1 : count;
  const int length = length_for(each) != 0 ? length_for(each) : each * tile_side;
  std::vector<std::pair<int, int>> row;
  for (int tile = first; tile < first + count; tile += each) {
    const double start = (tile + each / 2.0) * tile_side - length / 2.0;
    const bool overhangs = each == 1 && length > tile_side;
    row.emplace_back(
        overhangs ? axis.pivot_from(tile * tile_side, tile_side) : axis.pivot_from(start, length),
        length);
  }
  return row;
}

}  // namespace

LdtkLayerGridGeometry LdtkLayerGridGeometry::of(const JsonDocument& layer) {
  return {pixels_at(layer, "gridSize", 1),
          {pixels_at(layer, "pxOffsetX", -most_ldtk_pixels),
           pixels_at(layer, "pxOffsetY", -most_ldtk_pixels)}};
}

Size LdtkLayerGridGeometry::cells_for(Size room, const LdtkLayerGridGeometry& tiles) const {
  return {(room.width * tiles.side + side - 1) / side,
          (room.height * tiles.side + side - 1) / side};
}

CellRect LdtkLayerGridGeometry::cells_in(Cell tile, Size room,
                                         const LdtkLayerGridGeometry& tiles) const {
  const Size size = cells_for(room, tiles);
  const auto first_from = [&](Cell corner) {
    const auto first = [&](int place, int shift, int limit) {
      const double pixel = place * tiles.side - shift - half_tile_tie_breaker(shift, tiles.side);
      return std::clamp(static_cast<int>(std::ceil(pixel / side - 0.5)), 0, limit);
    };
    const Cell shift = offset - tiles.offset;
    return Cell{first(corner.x, shift.x, size.width), first(corner.y, shift.y, size.height)};
  };
  const Cell first = first_from(tile);
  const Cell span = first_from(tile + Cell{1, 1}) - first;
  return {first, span.x, span.y};
}

LdtkEntityPlacement place_standing(const JsonDocument& entity, Cell tile, int tile_side) {
  const EntityAxis across = entity_axis(entity, true);
  const EntityAxis down = entity_axis(entity, false);
  const double left = (tile.x + 0.5) * tile_side - across.size / 2.0;
  const double foot = down.size - std::min(down.size, tile_side) / 2.0;
  const double top = (tile.y + 0.5) * tile_side - foot;
  return {{standing_pivot(across, left, across.size / 2.0, tile.x, tile_side),
           standing_pivot(down, top, foot, tile.y, tile_side)},
          {across.size, down.size}};
}

std::vector<LdtkEntityPlacement> places_covering(const JsonDocument& entity, CellRect tiles,
                                                 int tile_side) {
  const auto columns =
      covering_row(entity_axis(entity, true), tiles.corner.x, tiles.width, tile_side);
  const auto rows =
      covering_row(entity_axis(entity, false), tiles.corner.y, tiles.height, tile_side);
  std::vector<LdtkEntityPlacement> places;
  for (const auto& [y, height] : rows) {
    for (const auto& [x, width] : columns) places.push_back({{x, y}, {width, height}});
  }
  return places;
}

}  // namespace roomsmith
