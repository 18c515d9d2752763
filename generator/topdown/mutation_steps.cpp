#include "generator/topdown/mutation_steps.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

bool is_in_patch(const RoomCanvas& canvas, Cell cell, CellRect patch) {
  return std::ranges::any_of(canvas.orbit(cell), [&](Cell image) { return patch.contains(image); });
}

bool is_contents(const Room& room, Cell cell) {
  return is_entity(room.role(cell)) || room.behavior(cell).teleports;
}

// Vault gates are treated as contents here. If they stayed in the terrain, repair would cut a path
// around them.
bool is_vault_gate(const Room& room, Cell cell) {
  if (!room.behavior(cell).walkable || room.behavior(cell).free()) return false;
  const auto is_vault = [&](Cell step) {
    const auto is_free = [&](Cell out) {
      return room.grid.contains(cell + step + out) && room.behavior(cell + step + out).free();
    };
    return room.role(cell + step) == TileRole::item && std::ranges::none_of(compass, is_free);
  };
  return room.role(cell) == TileRole::lock || std::ranges::any_of(compass, is_vault);
}

// A gate only blocks the way if it still has obstacles on both sides.
bool is_doorway(const RoomCanvas& canvas, Cell cell) {
  const auto is_flanked = [&](Cell step) {
    return !canvas.is_free(cell + step) && !canvas.is_free(cell - step);
  };
  return is_flanked(compass[0]) || is_flanked(compass[1]);
}

}  // namespace

CellRect draw_patch(const RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  const int width = random.between((inside.width + 6) / 7, (inside.width + 2) / 3);
  const int height = random.between((inside.height + 3) / 4, (inside.height + 1) / 2);
  const int x = random.between(0, inside.width - width);
  return {inside.corner + Cell{x, random.between(0, inside.height - height)}, width, height};
}

void inherit_terrain(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor,
                     CellRect patch) {
  for (const Cell cell : canvas.unpinned_cells()) {
    if (donor != nullptr && is_in_patch(canvas, cell, patch)) {
      canvas.put(cell, (*donor)[cell]);
    } else if (!is_contents(parent, cell) && !is_vault_gate(parent, cell)) {
      canvas.put(cell, parent.grid[cell]);
    }
  }
}

bool has_vault(const Room& room) {
  for (const Cell cell : room.interior()) {
    if (is_vault_gate(room, cell)) return true;
  }
  return false;
}

void sculpt(RoomCanvas& canvas, Random& random) {
  constexpr int longest_stretch = 3;
  const auto is_edge = [&](Cell cell, Cell outward) {
    return canvas.size().contains(cell) && canvas.is_barrier(cell) && !canvas.is_in_piece(cell) &&
           canvas.is_vacant(cell + outward);
  };
  const bool grows = random.one_in(2);
  std::vector<std::pair<Cell, Cell>> edges;
  for (const Cell cell : canvas.room().cells()) {
    for (const Cell outward : compass) {
      if (is_edge(cell, outward) && canvas.is_paintable(grows ? cell + outward : cell))
        edges.emplace_back(cell, outward);
    }
  }
  if (edges.empty()) return;
  auto [cell, outward] = random.pick(edges);
  const Cell along = Cell{outward.y, outward.x} * (random.one_in(2) ? 1 : -1);
  for (int left = random.between(1, longest_stretch); left > 0 && is_edge(cell, outward); --left) {
    grows ? canvas.paint(cell + outward, canvas[cell]) : canvas.paint(cell, canvas.floor());
    cell = cell + along;
  }
}

CellRect draw_one_thing(const RoomCanvas& canvas, const Room& parent, bool only_items,
                        Random& random) {
  std::vector<Cell> cells = canvas.unpinned_cells();
  std::erase_if(cells, [&](Cell cell) {
    return only_items ? parent.role(cell) != TileRole::item : !is_contents(parent, cell);
  });
  return cells.empty() ? CellRect{} : CellRect{random.pick(cells), 1, 1};
}

std::vector<Tile> inherit_contents(RoomCanvas& canvas, const Room& parent, CellRect patch) {
  std::vector<Tile> displaced;
  for (const Cell cell : canvas.unpinned_cells()) {
    const bool in_place = canvas.is_vacant(cell) && !is_in_patch(canvas, cell, patch);
    if (is_contents(parent, cell) && !(in_place && parent.behavior(cell).free())) {
      displaced.push_back(parent.grid[cell]);
    } else if (in_place && (is_contents(parent, cell) ||
                            (is_vault_gate(parent, cell) && is_doorway(canvas, cell)))) {
      canvas.put(cell, parent.grid[cell]);
    }
  }
  return displaced;
}

}  // namespace roomsmith::topdown
