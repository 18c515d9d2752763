#include "sim/platformer/routes/locked_dead_ends.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/grid/grid_search.h"

namespace roomsmith::platformer {
namespace {

constexpr size_t fewest_dead_ends = 4;

bool has_only_a_price(const Level& level, Cell cell) {
  const TileBehavior& door = level.behavior(cell);
  return (level.traits[cell] & gated) != 0 && door.used_up && !door.gains && !door.hurts &&
         !door.required && !door.teleports;
}

// Returns the slots of the doors next to these cells. A teleporter with a price counts as a door.
std::set<int> doors_around(const Level& level, const std::vector<Cell>& cells) {
  std::set<int> slots;
  for (const Cell cell : cells) {
    for (const Cell step : compass) {
      if ((level.traits.at_or(cell + step, 0) & gated) != 0)
        slots.insert(level.slot_of[cell + step]);
    }
  }
  return slots;
}

}  // namespace

LockedDeadEnds::LockedDeadEnds(const Level& level,
                               const std::function<bool(const TileBehavior&)>& changes_progress)
    : level_(level), slots_(level.size, no_slot) {
  // With wrapping sides, bricks or wall jumps, a door does more than shut off what lies behind it.
  if (level.gates.size() < fewest_dead_ends || level.has_moves) return;
  const Room& room = level.room;
  const auto is_plain = [&](Cell cell) {
    const TileRole role = room.role(cell);
    return role != TileRole::start && role != TileRole::door && role != TileRole::enemy &&
           role != TileRole::moving_platform && !room.behavior(cell).teleports &&
           !changes_progress(room.behavior(cell));
  };
  const std::vector<std::vector<Cell>> spaces =
      connected_groups(room.where([&](Cell cell) { return (level.traits[cell] & blocks) == 0; }));
  // Maps each door's slot to the open spaces that it touches. A locked dead end's door touches two.
  std::map<int, std::vector<const std::vector<Cell>*>> spaces_at;
  for (const std::vector<Cell>& space : spaces) {
    for (const int slot : doors_around(level, space)) spaces_at[slot].push_back(&space);
  }
  std::map<int, std::vector<Cell>> doors;
  for (const Cell cell : room.cells()) {
    if (has_only_a_price(level, cell)) doors[level.slot_of[cell]].push_back(cell);
  }
  size_t count = 0;
  for (const auto& [slot, door] : doors) {
    const std::set<int> only_this{slot};
    const auto is_dead_end = [&](const std::vector<Cell>* space) {
      return std::ranges::all_of(*space, is_plain) && doors_around(level, *space) == only_this;
    };
    const std::vector<const std::vector<Cell>*>& sides = spaces_at[slot];
    const auto inside = std::ranges::find_if(sides, is_dead_end);
    const std::set<int> touching = doors_around(level, door);
    if (sides.size() != 2 || inside == sides.end() || !std::ranges::includes(only_this, touching))
      continue;
    ++count;
    for (const Cell cell : door) slots_[cell] = slot;
    for (const Cell cell : **inside) slots_[cell] = slot;
  }
  if (count < fewest_dead_ends) slots_ = Grid<int>(level.size, no_slot);
}

int LockedDeadEnds::behind_or_under(Cell cell) const {
  const Cell below = cell + Cell{0, 1};
  return at(cell) == no_slot && is_door(below) ? at(below) : at(cell);
}

bool LockedDeadEnds::has_met_a_door(const State& state, int own) const {
  const Physics& physics = level_.physics;
  const auto has_a_door = [&](int left, int right, int top, int bottom) {
    for (int y = cell_at(top); y <= cell_at(bottom); ++y) {
      for (int x = cell_at(left); x <= cell_at(right); ++x) {
        if (is_door({x, y}) && at({x, y}) != own) return true;
      }
    }
    return false;
  };
  const int left = state.at.x;
  const int right = left + physics.width - 1;
  const int top = state.at.y - physics.height;
  // After being stopped sideways, the player may have risen or fallen this far in the same step.
  const int slid = std::max({physics.fall_speed, physics.jump_speed, physics.air_jump_speed,
                             physics.spring_speed, physics.bounce_speed, physics.platform_speed});
  const auto is_beside_one = [&](int x) { return has_a_door(x, x, top - slid, state.at.y + slid); };
  return has_a_door(left, right, top - 1, state.at.y) ||
         (state.speed.x == 0 && ((left % tile == 0 && is_beside_one(left - 1)) ||
                                 ((right + 1) % tile == 0 && is_beside_one(right + 1))));
}

}  // namespace roomsmith::platformer
