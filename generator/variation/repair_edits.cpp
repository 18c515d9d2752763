#include "generator/variation/repair_edits.h"

#include "core/grid/cheapest_path.h"
#include "generator/variation/adoption.h"

namespace roomsmith {
namespace {

constexpr size_t most_faults_followed = 6;

bool is_way_in_or_out(const Room& room, Cell cell) {
  return room.role(cell) == TileRole::door || room.role(cell) == TileRole::start;
}

bool is_outer_wall(const Room& room, Cell cell) {
  return room.tiles->game().has_border && !room.cells().inset(1).contains(cell);
}

std::vector<Cell> nearest_first(const Room& room, std::span<const Fault> faults) {
  std::vector<Cell> sources;
  for (const Fault& fault : faults) {
    if (room.grid.contains(fault.cell)) sources.push_back(fault.cell);
  }
  const Grid<int> distances = grid_distances(Mask(room.size(), 1), sources);
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) cells.push_back(cell);
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return distances[cell]; });
  return cells;
}

// Returns a tile for each resource that something in the room costs.
std::vector<Tile> tiles_that_pay(const Room& room) {
  const TileSet& tiles = *room.tiles;
  std::vector<Tile> found;
  for (size_t resource = 0; resource < tiles.resources().size(); ++resource) {
    const auto costs_it = [&](Tile tile) { return tiles.behavior(tile).price[resource] > 0; };
    if (std::ranges::none_of(room.grid.values(), costs_it)) continue;
    for (int index = 0; index < tiles.count(); ++index) {
      const TileBehavior& tile = tiles.behavior(static_cast<Tile>(index));
      if (tile.gain[resource] == 0 || tile.priced) continue;
      found.push_back(static_cast<Tile>(index));
      break;
    }
  }
  return found;
}

RepairEdit tunnel(const Room& room, Cell from, const Mask& goal, Tile floor) {
  const int cost_of_digging = room.size().area();
  Grid<int> cost(room.size());
  for (const Cell cell : room.cells()) {
    const bool is_fixed = is_outer_wall(room, cell) || room.role(cell) == TileRole::door;
    cost[cell] = is_fixed ? impassable : room.behavior(cell).free() ? 1 : cost_of_digging;
  }
  RepairEdit edit;
  for (const Cell cell : cheapest_path(
           cost, {from}, [&](Cell end) { return goal[end] != 0; }, [](Cell) { return 0; })) {
    if (cost[cell] > 1 && cell != from) edit.push_back({cell, floor});
  }
  return edit;
}

}  // namespace

std::vector<RepairEdit> one_cell_edits(const Room& room, const std::vector<Fault>& faults) {
  const std::vector<Cell> cells = nearest_first(room, faults);
  std::vector<RepairEdit> edits;
  const auto add = [&](std::optional<Tile> tile, auto suits) {
    for (const Cell cell : cells) {
      if (tile && room.grid[cell] != *tile && !is_way_in_or_out(room, cell) && suits(cell))
        edits.push_back({{cell, *tile}});
    }
  };
  const auto is_inner = [&](Cell cell) { return !is_outer_wall(room, cell); };
  const auto is_vacant = [&](Cell cell) { return is_inner(cell) && room.is_bare_floor(cell); };
  const auto is_mid_wall = [&](Cell cell) {
    return !is_inner(cell) && (cell.x == room.size().width / 2 || cell.y == room.size().height / 2);
  };
  const auto is_door = [&](Tile tile) { return room.tiles->role(tile) == TileRole::door; };
  if (std::ranges::none_of(room.grid.values(), is_door))
    add(plain_tile(room, TileRole::door), is_mid_wall);
  // Who draws a lock and no key would rather have the key than a hole in the wall.
  const std::vector<Tile> payments = tiles_that_pay(room);
  const std::vector<int> counts = room.tile_counts();
  for (const Tile tile : payments) {
    if (counts[tile] == 0) add(tile, is_vacant);
  }
  const std::optional<Tile> floor = plain_tile(room, TileRole::floor);
  add(floor, [&](Cell cell) {
    const auto is_open = [&](Cell step) { return room.role(cell + step) != TileRole::solid; };
    return is_inner(cell) && !is_entity(room.role(cell)) && std::ranges::any_of(compass, is_open);
  });
  for (const Tile tile : payments) {
    if (counts[tile] > 0) add(tile, is_vacant);
  }
  add(floor, [&](Cell cell) { return is_entity(room.role(cell)); });
  add(plain_tile(room, TileRole::platform), is_vacant);
  add(plain_tile(room, TileRole::solid), is_inner);
  return edits;
}

std::vector<RepairEdit> larger_edits(const Room& room, const std::vector<Fault>& faults) {
  constexpr size_t most_moves = 40;
  constexpr size_t most_tunnels = 4;
  const std::optional<Tile> floor = plain_tile(room, TileRole::floor);
  const std::optional<Tile> wall = plain_tile(room, TileRole::solid);
  if (!floor || !wall) return {};
  std::vector<std::vector<Cell>> areas =
      connected_groups(room.where([&](Cell cell) { return room.behavior(cell).free(); }));
  std::ranges::stable_sort(areas, std::greater{}, &std::vector<Cell>::size);
  std::vector<RepairEdit> edits;
  for (const Fault& fault :
       std::span(faults).first(std::min(faults.size(), most_faults_followed))) {
    if (!room.grid.contains(fault.cell)) continue;
    for (size_t i = 0; i < areas.size(); ++i) {
      if (std::ranges::count(areas[i], fault.cell) > 0) {
        RepairEdit& fill = edits.emplace_back();
        for (const Cell cell : i > 0 ? areas[i] : std::vector<Cell>{})
          fill.push_back({cell, *wall});
      } else if (i < most_tunnels) {
        Mask goal(room.size());
        for (const Cell cell : areas[i]) goal[cell] = 1;
        edits.push_back(tunnel(room, fault.cell, goal, *floor));
      }
    }
    if (!is_entity(room.role(fault.cell))) continue;
    const size_t before = edits.size();
    for (const Cell cell : nearest_first(room, {&fault, 1})) {
      if (room.is_bare_floor(cell) && edits.size() < before + most_moves)
        edits.push_back({{fault.cell, *floor}, {cell, room.grid[fault.cell]}});
    }
  }
  std::erase_if(edits, [](const RepairEdit& edit) { return edit.size() < 2; });
  std::ranges::stable_sort(edits, {}, &RepairEdit::size);
  return edits;
}

}  // namespace roomsmith
