#include "generator/platformer/repair.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "core/platformer/physics.h"
#include "generator/platformer/course.h"
#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {
namespace {

void put(RoomCanvas& canvas, CellRect box, Tile what) {
  for (const Cell cell : box) {
    const TileRole role = canvas.room().role(cell);
    if (!canvas.is_pinned(cell) && role != TileRole::start && role != TileRole::door)
      canvas.put(cell, what);
  }
}

void tidy(RoomCanvas& canvas) {
  const Room& room = canvas.room();
  const Tile wall = canvas.settings().basics.wall;
  std::vector<Cell> cells = canvas.unpinned_cells();
  std::ranges::reverse(cells);
  const auto is_solid = [&](Cell cell) { return room.role(cell) == TileRole::solid; };
  for (const Cell cell : cells) {
    const TileRole role = room.role(cell);
    const Cell above = cell + Cell{0, -1};
    const Cell below = cell + Cell{0, 1};
    const int solid_sides = static_cast<int>(
        std::ranges::count_if(compass, [&](Cell step) { return is_solid(cell + step); }));
    const bool is_lone =
        room.role(cell + Cell{1, 0}) != role && room.role(cell - Cell{1, 0}) != role;
    const bool is_odd = (role == TileRole::hazard && !is_solid(below)) ||
                        (role == TileRole::solid && solid_sides == 0) ||
                        (role == TileRole::platform && (is_solid(below) || is_solid(above) ||
                                                        room.role(below) == role || is_lone)) ||
                        (room.behavior(cell).teleports && canvas.count(canvas[cell]) % 2 == 1);
    if (is_odd) canvas.put(cell, canvas.floor());
    // A slot between walls that is one tile wide looks like a mistake.
    const bool is_slot = canvas.is_vacant(cell) && solid_sides >= 3 && is_solid(below) &&
                         cell.x > 0 && cell.x + 1 < room.size().width;
    if (is_slot || ((role == TileRole::spring || role == TileRole::hazard) && is_solid(above)))
      canvas.put(cell, wall);
  }
  for (const std::vector<Cell>& pocket :
       connected_groups(room.where([&](Cell cell) { return !is_solid(cell); }))) {
    if (std::ssize(pocket) * 12 >= room.size().area() ||
        std::ranges::any_of(pocket, [&](Cell cell) { return room.behavior(cell).teleports; }))
      continue;
    for (const Cell cell : pocket) put(canvas, {cell, 1, 1}, wall);
  }
}

// The second column from one end of the room, or from the end of what a template leaves free.
int end_column(const RoomCanvas& canvas, int way) {
  constexpr int columns_tried = 4;
  const CellRect inside = canvas.frame().inside;
  const int outermost = way > 0 ? inside.corner.x : inside.corner.x + inside.width - 1;
  int pinned_columns = inside.width;
  for (const Cell cell : canvas.unpinned_cells())
    pinned_columns = std::min(pinned_columns, std::abs(cell.x - outermost));
  const bool moves_in = pinned_columns >= columns_tried && pinned_columns + 1 < inside.width;
  return outermost + way * (moves_in ? pinned_columns + 1 : 1);
}

// Places the start or the goal on the lowest ground near one end, or else on a ledge built for it.
void place_end(RoomCanvas& canvas, Tile end, int way) {
  const Room& room = canvas.room();
  if (std::ranges::any_of(room.grid.values(), [&](Tile other) {
        return room.tiles->role(other) == room.tiles->role(end);
      }))
    return;
  const CellRect inside = canvas.frame().inside;
  const int edge = end_column(canvas, way);
  const int bottom = inside.corner.y + inside.height - 1;
  const auto is_ground = [&](Cell cell) {
    return canvas.is_vacant(cell) && canvas.is_vacant(cell + Cell{0, -1}) &&
           room.role(cell + Cell{0, 1}) == TileRole::solid;
  };
  for (const int x : {edge, edge + way, edge + 2 * way}) {
    for (int y = bottom - 1; y >= inside.corner.y; --y) {
      if (is_ground({x, y}) && is_ground({x + way, y})) return canvas.put({x, y}, end);
    }
  }
  put(canvas, {{edge - 1, bottom - 4}, 3, 3}, canvas.floor());
  put(canvas, {{edge - 1, bottom - 1}, 3, 2}, canvas.settings().basics.wall);
  put(canvas, {{edge, bottom - 2}, 1, 1}, end);
}

// Builds one plank toward the goal. `from` is the reachable ground that is nearest to the goal.
void build_toward(RoomCanvas& canvas, Cell from, Cell goal, Tile plank) {
  const int rise = std::clamp(
      physics_of(canvas.tiles()).rise_from(physics_of(canvas.tiles()).jump_speed) / tile - 1, 1, 3);
  const int way = goal.x >= from.x ? 1 : -1;
  const Cell to{std::clamp(from.x + 4 * way, 1, canvas.size().width - 2),
                std::clamp(goal.y, from.y - rise, from.y + 2)};
  const int top = std::min(from.y, to.y) - 2;
  for (int x = from.x; x != to.x + 2 * way; x += way) {
    for (int y = top; y <= (std::abs(x - to.x) <= 1 ? to.y : from.y); ++y) {
      if ((canvas.room().role({x, y}) == TileRole::solid ||
           canvas.room().role({x, y}) == TileRole::hazard) &&
          y > 0)
        put(canvas, {{x, y}, 1, 1}, canvas.floor());
    }
  }
  for (int x = to.x - 1; x <= to.x + 1; ++x) {
    if (canvas.room().role({x, to.y + 1}) != TileRole::solid)
      put(canvas, {{x, to.y + 1}, 1, 1}, plank);
  }
}

// Makes one repair. Returns false when there was nothing to do.
bool improve(RoomCanvas& canvas, Tile plank) {
  const Level level(canvas.room());
  if (level.starts.empty() || level.goals.empty()) return false;
  const JumpGraph graph(level, {});
  const std::vector<uint8_t> reached = graph.reached_from(level.starts[0]);
  const Cell goal = level.goals[0];
  std::vector<int> grounds;
  for (int node = 0; node < std::ssize(reached); ++node) {
    if (reached[node] == JumpGraph::stood_on &&
        graph.nodes()[node].footing == JumpGraph::SurfaceKind::ground)
      grounds.push_back(node);
  }
  if (grounds.empty()) return false;
  if (reached[graph.node_at(goal)] == 0) {
    const auto from_goal = [&](int node) {
      return manhattan(graph.nodes()[node].cell, goal) +
             std::abs(graph.nodes()[node].cell.x - goal.x);
    };
    build_toward(canvas, graph.nodes()[std::ranges::min(grounds, {}, from_goal)].cell, goal, plank);
    return true;
  }
  JumpGraphDistances onward;
  onward.aim(graph, [&](const JumpGraph::Node& node) { return node.cell == goal; });
  std::erase_if(grounds, [&](int node) { return onward.cost(node) < out_of_reach; });
  for (const int node : grounds)
    put(canvas, {graph.nodes()[node].cell, 1, 1}, canvas.settings().basics.wall);
  return !grounds.empty();
}

// A template may pin several goals, but the route is built only to the first. Any other goal that
// the terrain has buried gets a shaft from the air above it.
void dig_out_goals(RoomCanvas& canvas) {
  const Room& room = canvas.room();
  const auto is_goal = [&](Tile other) { return room.tiles->role(other) == TileRole::door; };
  if (std::ranges::count_if(room.grid.values(), is_goal) < 2) return;
  const Level level(room);
  if (level.starts.empty()) return;
  const JumpGraph graph(level, {JumpReachAssumption::possible});
  const std::vector<uint8_t> reached = graph.reached_from(level.starts[0]);
  const auto is_reached = [&](Cell cell) {
    return graph.node_at(cell) != no_node && reached[graph.node_at(cell)] != 0;
  };
  for (const std::vector<Cell>& goal :
       connected_groups(room.where([&](Cell cell) { return is_goal(canvas[cell]); }))) {
    if (std::ranges::any_of(goal, is_reached)) continue;
    for (Cell cell = goal[0] + Cell{0, -1}; !canvas.is_pinned(cell) && !is_reached(cell);
         --cell.y) {
      if (room.role(cell) == TileRole::solid || room.role(cell) == TileRole::hazard)
        canvas.put(cell, canvas.floor());
    }
  }
}

}  // namespace

void repair_course(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  tidy(canvas);
  place_end(canvas, canvas.settings().basics.rim, 1);
  place_end(canvas, canvas.settings().basics.door, -1);
  const Tile plank = draw_role(canvas, tile_weights, TileRole::platform, random)
                         .value_or(canvas.settings().basics.wall);
  for (int left = 6 + canvas.size().width / 4; left > 0 && improve(canvas, plank);) --left;
  dig_out_goals(canvas);
}

}  // namespace roomsmith::platformer
