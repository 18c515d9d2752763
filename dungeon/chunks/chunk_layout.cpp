#include "dungeon/chunks/chunk_layout.h"

namespace roomsmith {
namespace {

std::vector<Cell> draw_path(Size grid, Random& random) {
  std::vector<Cell> path{{random.below(grid.width), 0}};
  for (int y = 0; y < grid.height; ++y) {
    if (y > 0) path.push_back({path.back().x, y});
    int last = random.below(grid.width);
    // A second draw makes straight drops rarer.
    if (last == path.back().x) last = random.below(grid.width);
    if (last == path.back().x && grid.height == 1) last = last == 0 ? grid.width - 1 : 0;
    while (path.back().x != last)
      path.push_back(path.back() + Cell{last > path.back().x ? 1 : -1, 0});
  }
  return path;
}

Side side_toward(Cell from, Cell to) {
  return all_sides[std::ranges::find(compass, to - from) - compass.begin()];
}

void add_slot(DungeonLayout& layout, int from, Cell place, const char* part) {
  const auto slot = static_cast<int>(layout.slots.size());
  layout.slots.push_back({.place = place,
                          .kind = slot == 0 ? DungeonRoomKind::start : DungeonRoomKind::ordinary,
                          .part_of_plan = part});
  if (slot == 0) return;
  const Side side = side_toward(layout.slots[from].place, place);
  layout.links.push_back({.from = from, .to = slot, .side = side});
  layout.slots[slot].depth = layout.slots[from].depth + 1;
  layout.slots[from].doors |= door_bit({{}, side});
  layout.slots[slot].doors |= door_bit({{}, opposite(side)});
}

}  // namespace

ChunkLayout draw_chunk_layout(Size grid, Random& random) {
  ChunkLayout drawn;
  DungeonLayout& layout = drawn.layout;
  layout.size = grid;
  const std::vector<Cell> path = draw_path(grid, random);
  for (const Cell place : path)
    add_slot(layout, static_cast<int>(layout.slots.size()) - 1, place, "path");
  for (size_t i = 0; i < path.size(); ++i) {
    const Side any_wall = random.one_in(2) ? Side::west : Side::east;
    const auto wall_facing = [&](Side side) {
      return is_horizontal_wall(side) ? any_wall : opposite(side);
    };
    const bool is_last = i + 1 == path.size();
    ChunkCrossing& crossing = drawn.crossings.emplace_back();
    if (!is_last) crossing.out = side_toward(path[i], path[i + 1]);
    crossing.in = i == 0 ? wall_facing(crossing.out) : side_toward(path[i], path[i - 1]);
    if (is_last) crossing.out = wall_facing(crossing.in);
    layout.slots[i].doors |= door_bit({{}, crossing.in}) | door_bit({{}, crossing.out});
  }
  for (int slot = 0; slot < std::ssize(layout.slots); ++slot) {
    for (const Side side : {Side::west, Side::east}) {
      const Cell next = layout.slots[slot].place + toward(side);
      if (grid.contains(next) && std::ranges::count(layout.slots, next, &DungeonSlot::place) == 0)
        add_slot(layout, slot, next, "side");
    }
  }
  // A chunk needs two doors to be proved, so one at the end of a row keeps its outer door.
  for (size_t slot = path.size(); slot < layout.slots.size(); ++slot)
    layout.slots[slot].doors |= door_bit({{}, Side::west}) | door_bit({{}, Side::east});
  return drawn;
}

}  // namespace roomsmith
