#include "generator/topdown/vaults.h"

#include <algorithm>
#include <climits>

#include "core/obstacle_outline.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/mechanics/piece_placement.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

// Terrain with nothing on it, which may be painted over.
bool can_repaint(const RoomCanvas& canvas, Cell cell) {
  const auto is_bare = [&](Cell image) {
    return canvas.is_paintable(image) && (canvas.is_vacant(image) || canvas.is_barrier(image));
  };
  return canvas.size().contains(cell) && std::ranges::all_of(canvas.orbit(cell), is_bare);
}

struct VaultPlan {
  Cell inside;
  Cell outward;
  int cost = 0;
};

std::optional<VaultPlan> plan_vault(const RoomCanvas& canvas, Cell inside, Cell outward, int most) {
  const Cell gate = inside + outward;
  if (!can_repaint(canvas, inside) || !can_repaint(canvas, gate)) return std::nullopt;
  const int vaults = canvas.orbit(inside).size();
  if (vaults > most || canvas.orbit(gate).size() != vaults) return std::nullopt;
  const Cell across{outward.y, outward.x};
  if (!canvas.is_free(gate + outward)) return std::nullopt;
  int cost = vaults + (canvas.is_free(inside) ? 0 : 1);
  for (const Cell wall :
       {inside + across, inside - across, inside - outward, gate + across, gate - across}) {
    if (canvas.is_barrier(wall)) continue;
    if (!can_repaint(canvas, wall)) return std::nullopt;
    cost += 2;
  }
  return VaultPlan{inside, outward, cost};
}

// Returns the barrier tile that is already next to the vault, so that the vault's walls blend in.
std::optional<Tile> wall_for(const RoomCanvas& canvas, const TileWeights& tile_weights, Cell inside,
                             Random& random) {
  for (const Cell near : CellRect{inside, 1, 1}.inset(-1)) {
    if (!canvas.is_pinned(near) && canvas.is_barrier(near)) return canvas[near];
  }
  return tile_weights.draw_barrier(random);
}

int count_reached(const RoomCanvas& canvas) {
  const Grid<int> steps =
      walking_distances(MoveGraph(canvas.room()), canvas.walk(), {canvas.frame().anchors.front()});
  return static_cast<int>(std::ranges::count_if(steps.values(), [](int s) { return s >= 0; }));
}

int count_shut_in(const RoomCanvas& canvas) {
  return static_cast<int>(std::ranges::count(canvas.walk().values(), 1)) - count_reached(canvas);
}

bool dig(RoomCanvas& canvas, const VaultPlan& plan, Tile gate_tile, std::optional<Tile> wall) {
  const Cell gate = plan.inside + plan.outward;
  const Cell across{plan.outward.y, plan.outward.x};
  for (const Cell side : {plan.inside + across, plan.inside - across, plan.inside - plan.outward,
                          gate + across, gate - across}) {
    if (canvas.is_barrier(side)) continue;
    if (!wall) return false;
    canvas.paint(side, *wall);
  }
  canvas.paint(plan.inside, canvas.floor());
  canvas.paint(gate, gate_tile);
  const auto is_sound = [&](Cell image) { return open_neighbors(canvas.walk(), image) == 0; };
  return canvas.is_free(plan.inside) && canvas.is_free(gate + plan.outward) &&
         std::ranges::all_of(canvas.orbit(plan.inside), is_sound) &&

         (!wall || spare_count(canvas, *wall) >= 0) &&
         keeps_distances(canvas.room(), canvas.settings().constraints, gate, gate_tile);
}

}  // namespace

std::vector<Cell> build_vault(RoomCanvas& canvas, const TileWeights& tile_weights, Tile gate,
                              int most, Random& random) {
  constexpr size_t places_looked_at = 120;
  constexpr size_t plans_tried = 12;
  most = std::min(most, spare_count(canvas, gate));
  std::vector<VaultPlan> plans;
  std::vector<Cell> places = canvas.unpinned_cells();
  std::erase_if(places, [&](Cell cell) { return canvas.orbit(cell).leader() != cell; });
  random.shuffle(places);
  places.resize(std::min(places.size(), places_looked_at));
  for (const Cell inside : places) {
    for (const Cell outward : compass) {
      if (const auto plan = plan_vault(canvas, inside, outward, most)) plans.push_back(*plan);
    }
  }
  std::ranges::stable_sort(plans, {}, &VaultPlan::cost);
  plans.resize(std::min(plans.size(), plans_tried));
  const int shut_in = count_shut_in(canvas);
  std::optional<RoomCanvas> tidiest;
  int least_clutter = INT_MAX;
  Cell inside;
  for (const VaultPlan& plan : plans) {
    RoomCanvas trial = canvas;
    if (!dig(trial, plan, gate, wall_for(canvas, tile_weights, plan.inside, random))) continue;
    const int clutter = outline_of(trial.room(), trial.walk()).clutter();
    if (clutter >= least_clutter ||
        count_shut_in(trial) != shut_in + canvas.orbit(plan.inside).size())
      continue;
    least_clutter = clutter;
    inside = plan.inside;
    tidiest = std::move(trial);
  }
  if (!tidiest) return {};
  canvas = std::move(*tidiest);
  const SymmetricCells vaults = canvas.orbit(inside);
  return {vaults.begin(), vaults.end()};
}

std::vector<Cell> find_idle_locks(const RoomCanvas& canvas) {
  const Room& room = canvas.room();
  std::vector<Cell> locks;
  std::vector<Cell> prizes;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::lock) {
      if (room.behavior(cell).walkable && !canvas.is_pinned(cell)) locks.push_back(cell);
    } else if (room.role(cell) == TileRole::item || room.behavior(cell).required) {
      prizes.push_back(cell);
    }
  }
  if (locks.empty()) return locks;
  Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
  const MoveGraph graph(room);
  const auto prizes_in_reach = [&] {
    const Grid<int> steps = walking_distances(graph, open, canvas.frame().anchors);
    return std::ranges::count_if(prizes, [&](Cell prize) { return steps[prize] != unreached; });
  };
  const auto with_all_open = prizes_in_reach();
  std::erase_if(locks, [&](Cell lock) {
    open[lock] = 0;
    const bool guards = prizes_in_reach() < with_all_open;
    open[lock] = 1;
    return guards;
  });
  return locks;
}

void add_shortcuts(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  constexpr int least_saving = 8;
  constexpr int most_tried = 24;
  const auto hurts = [&](Tile tile) { return canvas.tiles().behavior(tile).hurts; };
  const std::optional<Tile> hazard = tile_weights.draw_terrain(random, hurts);
  if (!hazard) return;
  // The number of tries is proportional to how many tiles the hazard's terrain weight would give
  // it.
  const Weight looks = tile_weights.terrain(*hazard) * 2 * canvas.frame().inside.area() /
                       tile_weights.terrain_total();
  int tried = 0;
  for (Weight look = 0; look < looks && tried < most_tried; ++look) {
    const Cell cell = any_cell(canvas, random);
    const Cell step = compass[random.below(2)];
    if (!canvas.is_barrier(cell) || !can_repaint(canvas, cell)) continue;
    if (!canvas.is_free(cell + step) || !canvas.is_free(cell - step)) continue;
    if (spare_count(canvas, *hazard) < canvas.orbit(cell).size() ||
        !keeps_distances(canvas.room(), canvas.settings().constraints, cell, *hazard)) {
      continue;
    }
    ++tried;
    if (walking_distances(MoveGraph(canvas.room()), canvas.walk(), {cell + step})[cell - step] <
        least_saving + 2)
      continue;
    canvas.paint(cell, *hazard);
    if (canvas.frame().inside.area() < 400) return;
  }
}

}  // namespace roomsmith::topdown
