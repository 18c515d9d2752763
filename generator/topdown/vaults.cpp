#include "generator/topdown/vaults.h"

#include <algorithm>

#include "core/obstacle_outline.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/mechanics/piece_placement.h"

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
  std::optional<Tile> wall = std::nullopt;
  int added_clutter = 0;

  Cell gate() const { return inside + outward; }
  std::array<Cell, 5> walls() const {
    const Cell across{outward.y, outward.x};
    return {inside + across, inside - across, inside - outward, gate() + across, gate() - across};
  }
};

std::optional<VaultPlan> plan_vault(const RoomCanvas& canvas, Cell inside, Cell outward, int most) {
  const Cell gate = inside + outward;
  if (!can_repaint(canvas, inside) || !can_repaint(canvas, gate)) return std::nullopt;
  const int vaults = canvas.orbit(inside).size();
  if (vaults > most || canvas.orbit(gate).size() != vaults) return std::nullopt;
  if (!canvas.is_free(gate + outward)) return std::nullopt;
  VaultPlan plan{inside, outward, vaults + (canvas.is_free(inside) ? 0 : 1)};
  for (const Cell wall : plan.walls()) {
    if (canvas.is_barrier(wall)) continue;
    if (!can_repaint(canvas, wall)) return std::nullopt;
    plan.cost += 2;
  }
  return plan;
}

// Returns the barrier tile that is already next to the vault, so that the vault's walls blend in.
std::optional<Tile> wall_for(const RoomCanvas& canvas, const TileWeights& tile_weights, Cell inside,
                             Random& random) {
  for (const Cell near : CellRect{inside, 1, 1}.inset(-1)) {
    if (!canvas.is_pinned(near) && canvas.is_barrier(near)) return canvas[near];
  }
  return tile_weights.draw_barrier(random);
}

// A vault that is dug on the canvas itself, and that is filled in again unless it is kept.
class VaultTrial {
 public:
  VaultTrial(RoomCanvas& canvas, const VaultPlan& plan, Tile gate)
      : canvas_(canvas), is_sound_(dig(plan, gate)) {}
  ~VaultTrial() {
    for (; !covered_.empty(); covered_.pop_back())
      canvas_.put(covered_.back().cell, covered_.back().tile);
  }
  VaultTrial(const VaultTrial&) = delete;
  VaultTrial& operator=(const VaultTrial&) = delete;

  bool is_sound() const { return is_sound_; }
  void keep() { covered_.clear(); }

  // Fills the vault in, and returns how much clutter it had added to the room's `interior`.
  int undo(CellRect interior) {
    const auto clutter_in = [&](CellRect box) {
      return outline_of(canvas_.room(), canvas_.walk(), box).clutter();
    };
    const CellRect now = canvas_.room().interior();
    int added = now == interior ? 0 : clutter_in(now) - clutter_in(interior);
    for (; !covered_.empty(); covered_.pop_back()) {
      const CellRect around = CellRect{covered_.back().cell, 1, 1}.inset(-1).within(interior);
      added += clutter_in(around);
      canvas_.put(covered_.back().cell, covered_.back().tile);
      added -= clutter_in(around);
    }
    return added;
  }

 private:
  void paint(Cell cell, Tile tile) {
    for (const Cell image : canvas_.orbit(cell)) covered_.push_back({image, canvas_[image]});
    canvas_.paint(cell, tile);
  }

  bool dig(const VaultPlan& plan, Tile gate) {
    for (const Cell side : plan.walls()) {
      if (canvas_.is_barrier(side)) continue;
      if (!plan.wall) return false;
      paint(side, *plan.wall);
    }
    paint(plan.inside, canvas_.floor());
    paint(plan.gate(), gate);
    const auto is_enclosed = [&](Cell image) { return open_neighbors(canvas_.walk(), image) == 0; };
    return canvas_.is_free(plan.inside) && canvas_.is_free(plan.gate() + plan.outward) &&
           std::ranges::all_of(canvas_.orbit(plan.inside), is_enclosed) &&
           (!plan.wall || spare_count(canvas_, *plan.wall) >= 0) &&
           keeps_distances(canvas_.room(), canvas_.settings().constraints, plan.gate(), gate);
  }

  RoomCanvas& canvas_;
  std::vector<TileAt> covered_;
  bool is_sound_;
};

}  // namespace

std::vector<Cell> VaultBuilder::draw_places() {
  constexpr size_t places_looked_at = 120;
  if (leaders_.empty()) {
    leaders_ = canvas_.unpinned_cells();
    std::erase_if(leaders_, [&](Cell cell) { return canvas_.orbit(cell).leader() != cell; });
  }
  std::vector<Cell> places;
  if (canvas_.is_huge() && leaders_.size() > places_looked_at) {
    while (places.size() < places_looked_at) places.push_back(random_.pick(leaders_));
    return places;
  }
  places = leaders_;
  random_.shuffle(places);
  places.resize(std::min(places.size(), places_looked_at));
  return places;
}

int VaultBuilder::count_shut_in() {
  from_entrance_.update(canvas_.walk(), {canvas_.frame().anchors.front()});
  return from_entrance_.cut_off();
}

std::vector<Cell> VaultBuilder::build(Tile gate, int most) {
  constexpr size_t plans_tried = 12;
  most = std::min(most, spare_count(canvas_, gate));
  std::vector<VaultPlan> plans;
  for (const Cell inside : draw_places()) {
    for (const Cell outward : compass) {
      if (const auto plan = plan_vault(canvas_, inside, outward, most)) plans.push_back(*plan);
    }
  }
  std::ranges::stable_sort(plans, {}, &VaultPlan::cost);
  plans.resize(std::min(plans.size(), plans_tried));
  const CellRect interior = canvas_.room().interior();
  std::vector<VaultPlan> sound;
  for (VaultPlan& plan : plans) {
    plan.wall = wall_for(canvas_, tile_weights_, plan.inside, random_);
    VaultTrial trial(canvas_, plan, gate);
    if (trial.is_sound()) sound.emplace_back(plan).added_clutter = trial.undo(interior);
  }
  if (sound.empty()) return {};
  std::ranges::stable_sort(sound, {}, &VaultPlan::added_clutter);
  const int shut_in = count_shut_in();
  for (const VaultPlan& plan : sound) {
    VaultTrial trial(canvas_, plan, gate);
    const SymmetricCells vaults = canvas_.orbit(plan.inside);
    if (count_shut_in() != shut_in + vaults.size()) continue;
    trial.keep();
    return {vaults.begin(), vaults.end()};
  }
  return {};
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
  UpdatedDistances steps;
  const auto prizes_in_reach = [&] {
    steps.update(open, canvas.frame().anchors);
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
    if (grid_distances(canvas.walk(), {cell + step})[cell - step] < least_saving + 2) continue;
    canvas.paint(cell, *hazard);
    if (canvas.frame().inside.area() < 400) return;
  }
}

}  // namespace roomsmith::topdown
