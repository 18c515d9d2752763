#include "generator/topdown/puzzle/looks.h"

#include "core/grid/grid_search.h"

namespace roomsmith::topdown {
namespace {

constexpr int cost_of_a_corner = 10;
constexpr int cost_of_a_dead_end = 25;
constexpr int cost_of_a_piece = 22;
constexpr int cost_of_a_stray_piece = 45;
constexpr int cost_of_crowding = 20;
constexpr int cost_of_excess_wall = 8;
constexpr int cost_of_bare_rink = 4;
constexpr int cost_of_a_plugged_way = 200;

// More blocks need a tighter room, or there would be too many ways to push them.
int fair_percent_of_wall(const PuzzleRecipe& recipe) {
  return recipe.is_rink() ? 15 : 30 + 8 * std::max(0, recipe.blocks - 2);
}

int allowance_a_hundred_tiles(const PuzzleRecipe& recipe) {
  return recipe.has_chambers() ? 440 : recipe.is_rink() ? 360 : 260;
}

// A piece on the floor counts as the ground around it. A piece in a doorway counts as wall, so that
// it does not break the wall's outline.
Grid<Tile> materials_of(const RoomCanvas& canvas, const PuzzleRecipe& recipe) {
  const TileSet& tiles = canvas.tiles();
  Grid<Tile> materials = canvas.room().grid;
  for (const Cell cell : materials.cells()) {
    const Tile tile = canvas[cell];
    if (tiles.role(tile) == TileRole::door) materials[cell] = canvas.settings().basics.wall;
    if (!is_placed_singly(tiles, tile) && !(canvas.is_pinned(cell) && canvas.is_free(cell)))
      continue;
    int ice = 0;
    int barriers = 0;
    for (const Cell step : compass) {
      ice += canvas.room().grid.at_or(cell + step, tile) == recipe.ice ? 1 : 0;
      barriers += canvas.is_barrier(cell + step) ? 1 : 0;
    }
    materials[cell] = ice >= 2 ? *recipe.ice : canvas.floor();
    if (barriers >= 2 && fits_doorways(tiles, tile)) materials[cell] = recipe.barrier;
  }
  return materials;
}

// Two tiles that touch only diagonally look worst of all.
int count_corners(const Grid<Tile>& materials, CellRect inside) {
  int corners = 0;
  for (const Cell cell :
       CellRect{inside.corner - Cell{1, 1}, inside.width + 1, inside.height + 1}) {
    if (!materials.contains(cell) || !materials.contains(cell + Cell{1, 1})) continue;
    const Tile a = materials[cell];
    const Tile b = materials[cell + Cell{1, 0}];
    const Tile c = materials[cell + Cell{0, 1}];
    const Tile d = materials[cell + Cell{1, 1}];
    if ((a == b && c == d) || (a == c && b == d)) continue;
    corners += a != b && c != d && a != c && b != d ? 5 : 1;
  }
  return corners;
}

// A gate or a ledge belongs between walls, or in a run that reaches them. A belt or a bridge of one
// tile in the open looks like litter too, and so does a belt that runs into a wall.
bool is_stray(const RoomCanvas& canvas, Cell cell) {
  const auto holds_it = [&](Cell other) {
    return canvas.is_barrier(other) || canvas[other] == canvas[cell];
  };
  const TileMechanics& mechanics = canvas.room().behavior(cell).mechanics;
  const auto is_flanked = [&](Cell step) { return holds_it(cell + step) && holds_it(cell - step); };
  if (mechanics.one_way) return !is_flanked(along(*mechanics.one_way));
  if (mechanics.carries && canvas.is_barrier(cell + toward(*mechanics.carries))) return true;
  if (is_flanked({1, 0}) || is_flanked({0, 1})) return false;
  if (!mechanics.carries) return true;
  const Cell way = toward(*mechanics.carries);
  const auto continues = [&](Cell other) {
    return canvas.room().grid.at_or(other, 0) == canvas[cell];
  };
  return !continues(cell + way) && !continues(cell - way);
}

// Whether a piece may go on in the next cell: a belt the way that it carries, a ledge across the
// way that it is crossed, and a bridge either way.
bool can_run_along(const TileMechanics& mechanics, Cell step) {
  if (mechanics.carries) return is_horizontal_wall(*mechanics.carries) == (step.x == 0);
  if (mechanics.one_way) return is_horizontal_wall(*mechanics.one_way) == (step.y == 0);
  return mechanics.becomes.has_value();
}

int cost_of_piece(const RoomCanvas& canvas, const PuzzleRecipe& recipe, Cell cell) {
  const TileSet& tiles = canvas.tiles();
  const Tile tile = canvas[cell];
  const TileMechanics& mechanics = tiles.behavior(tile).mechanics;
  int own = cost_of_a_piece;
  int crowding = 0;
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}}) {
    if (canvas.is_pinned(cell + step) || !is_placed_singly(tiles, canvas[cell + step])) continue;
    if (canvas[cell + step] == tile && can_run_along(mechanics, step)) {
      own = mechanics.carries ? 1 : cost_of_a_piece / 3;
    } else if (fits_doorways(tiles, tile) || !recipe.has_blocks()) {
      crowding += cost_of_crowding;
    }
  }
  // On ice, a gate in the open serves as a rock that comes and goes.
  const bool looks_stray = fits_doorways(tiles, tile) && is_stray(canvas, cell) &&
                           !(recipe.is_rink() && tiles.role(tile) == TileRole::gate);
  return own + crowding + (looks_stray ? cost_of_a_stray_piece : 0);
}

// A player who has solved the puzzle should not have to undo it to get out.
bool do_plates_cut_the_way(const RoomCanvas& canvas) {
  const Room& room = canvas.room();
  const std::vector<Cell>& anchors = canvas.frame().anchors;
  if (anchors.empty()) return false;
  const Mask open = room.where(
      [&](Cell cell) { return !canvas.is_barrier(cell) && !room.behavior(cell).mechanics.holds; });
  const Grid<int> steps = grid_distances(open, {anchors[0]});
  return std::ranges::any_of(anchors, [&](Cell anchor) { return steps[anchor] == unreached; });
}

// Rocks should stand apart, and be neither few nor many.
int cost_of_rocks(const RoomCanvas& canvas, const PuzzleRecipe& recipe) {
  constexpr int tiles_for_each_rock = 11;
  const auto is_rock = [&](Cell cell) {
    return !canvas.is_pinned(cell) && canvas[cell] == recipe.barrier;
  };
  int rocks = 0;
  int touches = 0;
  for (const Cell cell : canvas.frame().inside) {
    if (!is_rock(cell)) continue;
    ++rocks;
    for (const Cell step : ring_of_eight) touches += is_rock(cell + step) ? 1 : 0;
  }
  return cost_of_crowding * touches +
         cost_of_a_piece * std::abs(rocks - canvas.frame().inside.area() / tiles_for_each_rock);
}

}  // namespace

int cost_of_looks(const RoomCanvas& canvas, const PuzzleRecipe& recipe) {
  if (recipe.is_sheet_of_ice()) return cost_of_rocks(canvas, recipe);
  const CellRect inside = canvas.frame().inside;
  int detail = cost_of_a_corner * count_corners(materials_of(canvas, recipe), inside);
  int waste = 0;
  int barriers = 0;
  for (const Cell cell : inside) {
    const auto is_shut = [&](Cell step) { return canvas.is_barrier(cell + step); };
    if (canvas.is_pinned(cell)) continue;
    if (canvas.is_barrier(cell)) {
      ++barriers;
    } else if (is_placed_singly(canvas.tiles(), canvas[cell])) {
      detail += cost_of_piece(canvas, recipe, cell);
    } else {
      if (std::ranges::count_if(compass, is_shut) >= 3) waste += cost_of_a_dead_end;
      if (recipe.is_rink() && canvas[cell] != recipe.ice) waste += cost_of_bare_rink;
    }
  }
  waste += cost_of_excess_wall *
           std::max(0, barriers - inside.area() * fair_percent_of_wall(recipe) / 100);
  if (recipe.is_framed && recipe.has(Mechanic::blocks) && do_plates_cut_the_way(canvas))
    waste += cost_of_a_plugged_way;
  // Some detail is nearly free, or the search would empty the room before it had found anything.
  const int allowance = inside.area() * allowance_a_hundred_tiles(recipe) / 100;
  return waste + detail - std::min(detail, allowance) * 9 / 10;
}

}  // namespace roomsmith::topdown
