#include "generator/wfc/objects.h"

#include <algorithm>
#include <set>

#include "core/grid/grid_search.h"

namespace roomsmith {
namespace {

// Anything larger is the lie of the land, which repair must be free to cut through.
constexpr size_t most_parts = 40;
// A side other than the bottom needs this much evidence before a wall there counts as needed.
constexpr int enough_sightings = 4;

}  // namespace

CellRect TileObject::box() const {
  std::vector<Cell> cells;
  cells.reserve(parts.size());
  for (const TileAt part : parts) cells.push_back(part.cell);
  return box_around(cells);
}

Tile terrain_of(const Room& room, Cell cell, const BasicTiles& basics) {
  const TileRole role = room.role(cell);
  const bool placed = is_entity(role) || role == TileRole::door || role == TileRole::lock ||
                      room.behavior(cell).teleports;
  return placed ? basics.floor : room.grid[cell];
}

Grid<Tile> inner_terrain(const Room& room, const BasicTiles& basics) {
  const CellRect inner = room.interior();
  Grid<Tile> terrain({inner.width, inner.height});
  for (const Cell cell : terrain.cells())
    terrain[cell] = terrain_of(room, inner.corner + cell, basics);
  return terrain;
}

ExampleObjects::ExampleObjects(const GeneratorSettings& settings)
    : tiles_(*settings.tiles), basics_(settings.basics), neighbors_(tiles_.count()) {
  std::vector<Grid<Tile>> examples;
  for (const Room& example : settings.wfc.examples)
    note_neighbors(examples.emplace_back(inner_terrain(example, basics_)));
  find_parts();
  if (!any()) return;
  find_needed_neighbors();
  collect_samples(examples);
}

void ExampleObjects::note_neighbors(const Grid<Tile>& terrain) {
  for (const Cell cell : terrain.cells()) {
    const Tile tile = terrain[cell];
    for (const Side side : all_sides) {
      // An example with no border may have been cut out of a longer level.
      if (!terrain.contains(cell + toward(side)) && !tiles_.game().has_border &&
          side != Side::south)
        continue;
      const Tile other = terrain.at_or(cell + toward(side), basics_.rim);
      beside(tile, side).tiles.set(other);
      ++beside(tile, side).times;
      if (tiles_.mirrored(tile) == tile) continue;
      beside(tiles_.mirrored(tile), is_horizontal_wall(side) ? side : opposite(side))
          .tiles.set(tiles_.mirrored(other));
    }
  }
}

// Whether the tile always has one certain other tile on this side, which only ever follows it or
// repeats itself, as a trunk does under a treetop.
bool ExampleObjects::is_bond(Tile tile, Side side) const {
  const auto is_mass = [&](Tile one) {
    return one == basics_.floor || one == basics_.wall || one == basics_.rim ||
           (beside(one, Side::east).tiles[one] && beside(one, Side::south).tiles[one]);
  };
  const Neighbors& ahead = beside(tile, side);
  if (ahead.tiles.count() != 1 || is_mass(tile)) return false;
  Tile other = 0;
  while (!ahead.tiles[other]) ++other;
  TileSetBits behind = beside(other, opposite(side)).tiles;
  // Two rare tiles that met once may have done so by chance.
  const bool is_likely = ahead.times > 1 || tiles_.role(tile) == tiles_.role(other);
  return other != tile && !is_mass(other) && is_likely && behind.reset(other).reset(tile).none();
}

void ExampleObjects::find_parts() {
  for (int index = 0; index < tiles_.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    for (const Side side : all_sides) {
      if (is_bond(tile, side)) is_part_.set(tile) |= beside(tile, side).tiles;
    }
  }
}

void ExampleObjects::find_needed_neighbors() {
  for (int tile = 0; tile < tiles_.count(); ++tile) {
    for (const Side side : all_sides) {
      Neighbors& seen = beside(static_cast<Tile>(tile), side);
      const bool are_parts = (seen.tiles & ~is_part_).none();
      seen.are_needed = seen.tiles.any() && !seen.tiles[basics_.floor] &&
                        (are_parts || side == Side::south || seen.times >= enough_sightings);
    }
  }
}

void ExampleObjects::collect_samples(const std::vector<Grid<Tile>>& examples) {
  std::set<uint64_t> seen;
  for (const Grid<Tile>& example : examples) {
    for (const TileObject& object : find_in(example)) {
      if (object.parts.size() > most_parts) {
        for (const TileAt part : object.parts) is_part_.reset(part.tile);
      }
      const CellRect box = object.box();
      TileObject sample{moved_to(object, {{0, 0}, box.width, box.height}, false)};
      uint64_t hash = 0;
      for (const auto [cell, tile] : sample.parts)
        hash = derive(derive(derive(hash, cell.x), cell.y), tile);
      if (object.is_whole && seen.insert(hash).second) samples_.push_back(std::move(sample));
    }
  }
  std::erase_if(samples_, [&](const TileObject& sample) { return !is_part(sample.parts[0].tile); });
}

std::vector<TileObject> ExampleObjects::find_in(const Grid<Tile>& terrain) const {
  std::vector<TileObject> objects;
  Mask is_found(terrain.size());
  for (const Cell first : terrain.cells()) {
    if (!is_part(terrain[first]) || is_found[first] != 0) continue;
    TileObject& object = objects.emplace_back(TileObject{{{first, terrain[first]}}});
    is_found[first] = 1;
    for (size_t next = 0; next < object.parts.size(); ++next) {
      const auto [cell, tile] = object.parts[next];
      for (const Side side : all_sides) {
        const Cell near = cell + toward(side);
        const Tile other = terrain.at_or(near, basics_.rim);
        const Neighbors& seen = beside(tile, side);
        object.is_whole = object.is_whole && (!seen.are_needed || seen.tiles[other]);
        if (!seen.tiles[other] || !terrain.contains(near)) continue;
        if (!is_part(other)) {
          if (seen.are_needed) object.supports.push_back({near, other});
        } else if (is_found[near] == 0 &&
                   (seen.are_needed || beside(other, opposite(side)).are_needed)) {
          is_found[near] = 1;
          object.parts.push_back({near, other});
        }
      }
    }
  }
  return objects;
}

std::vector<TileAt> ExampleObjects::moved_to(const TileObject& object, CellRect box,
                                             bool flips_x) const {
  const auto has_image = [&](TileAt part) { return tiles_.mirrored(part.tile) != part.tile; };
  const bool is_mirrored = flips_x && std::ranges::all_of(object.parts, has_image);
  const CellRect from = object.box();
  std::vector<TileAt> parts;
  for (auto [cell, tile] : object.parts) {
    cell = cell - from.corner;
    if (is_mirrored) cell.x = from.width - 1 - cell.x;
    parts.push_back({box.corner + cell, is_mirrored ? tiles_.mirrored(tile) : tile});
  }
  return parts;
}

Grid<Tile> ExampleObjects::transformed_whole(const Grid<Tile>& terrain, GridTransform turn) const {
  Grid<Tile> image = transformed(terrain, turn);
  for (const Cell cell : image.cells()) {
    const Tile tile = image[cell];
    image[cell] = is_part(tile) ? basics_.floor : turn.flip_x ? tiles_.mirrored(tile) : tile;
  }
  const Size size = terrain.size();
  for (const TileObject& object : find_in(terrain)) {
    CellRect box = object.box();
    if (turn.flip_x) box.corner.x = size.width - box.corner.x - box.width;
    if (turn.flip_y) box.corner.y = size.height - box.corner.y - box.height;
    if (turn.transposed) std::swap(box.corner.x, box.corner.y);
    for (const auto [cell, tile] : moved_to(object, box, turn.flip_x && !turn.transposed)) {
      if (image.contains(cell)) image[cell] = tile;
    }
  }
  for (const TileObject& object : find_in(image)) {
    for (const TileAt part : object.parts)
      image[part.cell] = object.is_whole ? part.tile : basics_.floor;
  }
  return image;
}

}  // namespace roomsmith
