#include "generator/topdown/encounters/purpose.h"

#include <algorithm>

#include "generator/constraints/constraints.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

// A player does not notice a shortcut that saves less.
constexpr int least_steps_saved = 4;

// Returns the steps from each door to each door and item.
std::vector<int> steps_to_goals(const RoomCanvas& canvas, const Mask& open) {
  const Room& room = canvas.room();
  const MoveGraph graph(room);
  std::vector<Cell> goals = canvas.frame().anchors;
  for (const Cell cell : canvas.frame().inside) {
    if (room.role(cell) == TileRole::item) goals.push_back(cell);
  }
  std::vector<int> all;
  for (const Cell door : canvas.frame().anchors) {
    const Grid<int> steps = walking_distances(graph, open, {door});
    for (const Cell goal : goals) all.push_back(steps[goal]);
  }
  return all;
}

void remove_pointless_patches(RoomCanvas& canvas, TileRole role, Tile replacement) {
  const Room& room = canvas.room();
  const auto is_of_patch = [&](Cell cell) {
    return room.role(cell) == role && !canvas.is_pinned(cell);
  };
  for (const std::vector<Cell>& patch : connected_groups(room.where(is_of_patch))) {
    if (!is_of_patch(patch[0])) continue;
    Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
    const std::vector<int> across = steps_to_goals(canvas, open);
    for (const Cell cell : patch) {
      for (const Cell image : canvas.orbit(cell)) open[image] &= is_of_patch(image) ? 0 : 1;
    }
    const auto is_about_the_same = [](int around, int through) {
      return (around == unreached) == (through == unreached) &&
             around - through < least_steps_saved;
    };
    if (!std::ranges::equal(steps_to_goals(canvas, open), across, is_about_the_same)) continue;
    for (const Cell cell : patch) canvas.paint(cell, replacement);
  }
}

void remove_spare_keys(RoomCanvas& canvas) {
  const TileSet& tiles = canvas.tiles();
  for (size_t resource = 0; resource < tiles.resources().size(); ++resource) {
    bool opens_locks = false;
    bool has_other_use = tiles.resources()[resource].vital || tiles.resources()[resource].points;
    int spare = 0;
    for (int index = 0; index < tiles.count(); ++index) {
      const auto tile = static_cast<Tile>(index);
      const TileBehavior& behavior = tiles.behavior(tile);
      opens_locks |= tiles.role(tile) == TileRole::lock && behavior.price[resource] > 0;
      has_other_use |= tiles.role(tile) != TileRole::lock && behavior.price[resource] > 0;
      spare += canvas.count(tile) * (behavior.gain[resource] - behavior.price[resource]);
    }
    if (!opens_locks || has_other_use) continue;  // money is worth having with no lock
    for (const Cell cell : canvas.unpinned_cells()) {
      const int gain = canvas.room().behavior(cell).gain[resource];
      const TileCountRange* range = canvas.settings().constraints.count_range(canvas[cell]);
      if (gain == 0 || gain > spare ||
          (range != nullptr && canvas.count(range->tile) <= range->least))
        continue;
      canvas.put(cell, canvas.floor());
      spare -= gain;
    }
  }
}

// Returns the barrier at the end of an empty dead end, or nothing if the cell is not one.
std::optional<Tile> end_of_dead_end(const RoomCanvas& canvas, Cell cell) {
  const auto is_closed = [&](Cell step) { return canvas.is_barrier(cell + step); };
  if (!canvas.is_paintable(cell) || !canvas.is_vacant(cell) ||
      std::ranges::count_if(compass, is_closed) != 3)
    return std::nullopt;
  const Cell end = cell - *std::ranges::find_if_not(compass, is_closed);
  return canvas.is_pinned(end) ? canvas.settings().basics.wall : canvas[end];
}

}  // namespace

void fill_empty_dead_ends(RoomCanvas& canvas) {
  std::vector<Cell> waiting = canvas.unpinned_cells();
  while (!waiting.empty()) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    const auto is_dead_end = [&](Cell image) { return end_of_dead_end(canvas, image).has_value(); };
    const std::optional<Tile> barrier = end_of_dead_end(canvas, cell);
    if (!barrier || !std::ranges::all_of(canvas.orbit(cell), is_dead_end)) continue;
    canvas.paint(cell, *barrier);
    for (const Cell step : compass) waiting.push_back(cell + step);
  }
}

void remove_the_pointless(RoomCanvas& canvas) {
  if (!canvas.settings().constraints.is_purposeful) return;
  remove_spare_keys(canvas);
  remove_pointless_patches(canvas, TileRole::hazard, canvas.floor());
  remove_pointless_patches(canvas, TileRole::breakable, canvas.settings().basics.wall);
  fill_empty_dead_ends(canvas);
}

}  // namespace roomsmith::topdown
