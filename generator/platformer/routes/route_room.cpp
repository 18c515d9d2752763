#include "generator/platformer/routes/route_room.h"

#include "generator/platformer/routes/hazard_lining.h"
#include "generator/platformer/routes/route_search.h"
#include "sim/platformer/proof/prove.h"

namespace roomsmith::platformer {
namespace {

constexpr int most_rounds_of_repair = 6;
constexpr const char* moves_not_needed =
    "tables.leg (the room could be finished without the moves that it lists)";

JumpGraphDistances distances_to_goal(const JumpGraph& graph, int entry_door) {
  JumpGraphDistances distances;
  distances.aim(graph, [&](const JumpGraph::Node& node) {
    return graph.level().is_goal(node.cell, entry_door);
  });
  return distances;
}

bool leads_out(const JumpGraph& graph) {
  const Level& level = graph.level();
  for (size_t i = 0; i < level.starts.size(); ++i) {
    if (distances_to_goal(graph, level.entry_doors[i]).cost(graph.node_at(level.starts[i])) <
        out_of_reach)
      return true;
  }
  return false;
}

// Ground from which no goal can be reached gets a hazard, or else is filled in. Returns false if
// there is no way through the room.
bool close_dead_ends(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  for (int round = 0; round < most_rounds_of_repair; ++round) {
    const Level level(canvas.room());
    const JumpGraph graph(level, {JumpReachAssumption::played});
    if (!leads_out(graph)) return false;
    const std::vector<uint8_t> reached = graph.reached_from(level.starts);
    const JumpGraphDistances onward = distances_to_goal(graph, no_door);
    const std::optional<Tile> hazard =
        draw_hazard(canvas, Side::north, false, tile_weights, random);
    bool has_filled = false;
    for (int node = 0; node < std::ssize(reached); ++node) {
      const Cell cell = graph.nodes()[node].cell;
      if (reached[node] != JumpGraph::stood_on ||
          graph.nodes()[node].footing != JumpGraph::SurfaceKind::ground ||
          onward.cost(node) < out_of_reach || !canvas.is_vacant(cell))
        continue;
      canvas.put(cell, hazard.value_or(canvas.settings().basics.wall));
      has_filled = has_filled || !hazard;
    }
    if (!has_filled) break;
  }
  return true;
}

bool can_do_without_moves(Room room) {
  const TileSet& tiles = *room.tiles;
  const auto plain = std::make_shared<Physics>(physics_of(tiles));
  plain->dash_speed = plain->wall_jump_speed = plain->climb_speed = 0;
  plain->breaks_bricks = false;
  room.tiles = std::make_shared<TileSet>(tiles.game(), tiles.kinds(), tiles.resources(), plain);
  const Level level(room);
  return leads_out(JumpGraph(level, {JumpReachAssumption::played}));
}

}  // namespace

bool wants_a_route(const RoomCanvas& canvas, const TileWeights& tile_weights,
                   const TableSampler& sampler) {
  const TileSet& tiles = canvas.tiles();
  const Physics& physics = physics_of(tiles);
  bool wants = sampler.has_table("route") || sampler.has_table("leg") ||
               sampler.table("doors").size() > 0 || !canvas.settings().constraints.doors.empty() ||
               physics.dash_speed > 0 || physics.wall_jump_speed > 0 || physics.wraps ||
               physics.breaks_bricks;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto what = static_cast<Tile>(index);
    const bool suits_only_routes =
        tiles.role(what) == TileRole::ladder || tiles.behavior(what).mechanics.faces;
    wants = wants || (suits_only_routes && tile_weights.terrain(what) > 0);
  }
  return wants;
}

void scatter_blocks(RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  for (int left = inside.area() / 40; left > 0; --left) {
    CellRect block{inside.corner, random.between(2, 6), 0};
    block.height = random.between(2, 6);
    block.corner.x += random.between(-2, inside.width - 2);
    block.corner.y += random.between(-2, inside.height - 2);
    for (const Cell cell : block.within(inside)) canvas.paint(cell, canvas.settings().basics.wall);
  }
}

void build_around_route(RoomCanvas& canvas, RockStyle style, const TileWeights& tile_weights,
                        TableSampler& sampler) {
  constexpr int routes_tried = 4;
  std::optional<PlannedRoute> route;
  for (int left = routes_tried; left > 0 && !route; --left) {
    if (std::optional<PlannedRoute> found = plan_route(canvas, tile_weights, sampler))
      route.emplace(std::move(*found));
  }
  if (!route) {
    canvas.unmet_key = "tables.leg (no chain of its legs led through the room)";
    return;
  }
  lay_rock(canvas, route->plan, style, tile_weights);
  // In this game the rim tile is the start.
  const BasicTiles& basics = canvas.settings().basics;
  for (const auto& [cell, end] :
       {std::pair(route->start, basics.rim), std::pair(route->goal, basics.door)}) {
    if (cell && !canvas.is_pinned(*cell)) canvas.put(*cell, end);
  }
  Mask hurt_by(canvas.size());
  for (const Cell cell : hurt_by.cells()) {
    hurt_by[cell] = route->plan.cells()[cell].hurt_by;
    if (hurt_by[cell] != 0) canvas.route.push_back(cell);
  }
  line_with_hazards(canvas, hurt_by, canvas.frame().inside, tile_weights, sampler.random());
  if (!close_dead_ends(canvas, tile_weights, sampler.random())) {
    canvas.unmet_key = "the guarantee (the rock or the hazards cut the route)";
  } else if (route->offers_moves && route->start && route->goal &&
             can_do_without_moves(canvas.room())) {
    canvas.unmet_key = moves_not_needed;
  }
}

void reline_patch(RoomCanvas& canvas, CellRect patch, const TileWeights& tile_weights,
                  Random& random) {
  const Level level(canvas.room());
  const std::optional<InputRoute> route =
      find_route(level, route_budget_a_tile * level.size.area());
  if (!route) return;
  Mask hurt_by(canvas.size());
  for (size_t step = 1; step < route->states.size(); ++step) {
    const Cell before = route->states[step - 1].at;
    const Cell after = before + Cell{level.shortest_offset(route->states[step].at.x - before.x),
                                     route->states[step].at.y - before.y};
    const Cell first{cell_at(std::min(before.x, after.x)),
                     cell_at(std::min(before.y, after.y) - level.physics.height)};
    const Cell last{cell_at(std::max(before.x, after.x) + level.physics.width - 1),
                    cell_at(std::max(before.y, after.y) - 1)};
    for (const Cell cell : box_between(first, last)) {
      if (hurt_by.contains(level.wrapped(cell))) hurt_by[level.wrapped(cell)] = every_facing;
    }
  }
  for (const Cell cell : patch) {
    if (!canvas.is_pinned(cell) && canvas.room().role(cell) == TileRole::hazard &&
        hurt_by[cell] == 0)
      canvas.put(cell, canvas.floor());
  }
  line_with_hazards(canvas, hurt_by, patch, tile_weights, random);
  close_dead_ends(canvas, tile_weights, random);
  if (level.doors.empty() && !can_do_without_moves(level.room) &&
      can_do_without_moves(canvas.room()))
    canvas.unmet_key = moves_not_needed;
}

}  // namespace roomsmith::platformer
