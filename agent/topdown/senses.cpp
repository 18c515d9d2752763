#include "agent/topdown/senses.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr std::array<Cell, 12> window{{{0, -2},
                                       {-1, -1},
                                       {0, -1},
                                       {1, -1},
                                       {-2, 0},
                                       {-1, 0},
                                       {1, 0},
                                       {2, 0},
                                       {-1, 1},
                                       {0, 1},
                                       {1, 1},
                                       {0, 2}}};

float flag(bool condition) { return condition ? 1 : 0; }
float share(int part, int whole) {
  return std::min(1.0F, static_cast<float>(part) / static_cast<float>(whole));
}

struct VitalChange {
  float harm = 0;
  float healing = 0;
};

VitalChange vital_change(const Level& level, const State& state, const Behavior& tile) {
  VitalChange change;
  for (int i = 0; i < level.resources; ++i) {
    if (!level.vital[i]) continue;
    change.harm += share(tile.hurt[i] + tile.price[i], level.cap[i]);
    change.healing +=
        share(std::min<int>(tile.gain[i], level.cap[i] - state.pockets[i]), level.cap[i]);
  }
  return change;
}

}  // namespace

void Senses::observe(const State& state, const CellSet& visited, Rows& rows) {
  observe_window(state, rows);
  observe_moves(state, visited, rows);
  const Bearings& bearings = knowledge_.bearings(state, visited);
  for (int aim = 0; aim < aim_count; ++aim) {
    const Hint hint = bearings.hints[aim];
    if (hint.moves == 0) continue;
    const int first = first_aim_input + aim * per_aim;
    for (int move = 0; move < 4; ++move)
      rows.set(first + move, flag((hint.moves >> move & 1) != 0));
    rows.set(first + 4);
    rows.set(first + 5, share(3, 2 + hint.distance));
    rows.set(first + 6, 2 * share(hint.distance, 40));
  }
  observe_condition(state, bearings, rows);
}

// Floor is the zero that costs nothing; its input stands for "unseen".
void Senses::observe_window(const State& state, Rows& rows) const {
  const Level& level = knowledge_.scene().level;
  const Cell here = level.squares[state.spot].cell;
  for (int i = 0; i < window_cells; ++i) {
    const Cell cell = here + window[i];
    if (!level.size.contains(cell)) {
      rows.set(i * per_cell + static_cast<int>(Role::solid));
    } else if (!knowledge_.has_seen(cell)) {
      rows.set(i * per_cell);
    } else {
      const Spot spot = level.size.index(cell);
      const Role role = level.roles[level.squares[spot].tile];
      const bool stands_out =
          role != Role::floor && role != Role::start && is_live(level, state, spot);
      rows.set(i * per_cell + static_cast<int>(role), flag(stands_out));
    }
  }
}

void Senses::observe_moves(const State& state, const CellSet& visited, Rows& rows) const {
  const Level& level = knowledge_.scene().level;
  for (int move = 0; move < 4; ++move) {
    const int first = first_move_input + move * per_move;
    const Spot to = level.squares[state.spot].next[move];
    if (!can_enter(level, state, to)) {
      rows.set(first);
      continue;
    }
    rows.set(first + 1, flag(visited.has(level.squares[to].cell)));
    const Behavior& tile = level.behavior(to);
    if (!tile.has_effect() || !is_live(level, state, to)) continue;
    const VitalChange change = vital_change(level, state, tile);
    rows.set(first + 2, flag(tile.hurts));
    rows.set(first + 3, 3 * change.harm);
    rows.set(first + 4, flag(would_kill(level, state, tile)));
    rows.set(first + 5, 3 * change.healing);
    rows.set(first + 6, flag(tile.priced));
    rows.set(first + 7, flag(tile.required));
    rows.set(first + 8, flag(tile.teleports));
  }
}

void Senses::observe_condition(const State& state, const Bearings& bearings, Rows& rows) const {
  constexpr int horizon = 64;
  const Level& level = knowledge_.scene().level;
  const int neediest = neediest_resource(level, state);
  int steps_to_live = horizon;
  for (int i = 0; i < level.resources && level.drains; ++i) {
    if (level.vital[i] && level.drain[i] > 0) {
      steps_to_live = std::min(steps_to_live, state.pockets[i] / level.drain[i]);
    }
  }
  const auto urgency = [&](Aim aim) {
    return steps_to_live == horizon
               ? 0
               : share(4, 4 + std::max(0, steps_to_live - bearings[aim].distance));
  };
  int input = first_condition_input;
  rows.set(input++, neediest < 0 ? 0 : 1 - share(state.pockets[neediest], level.cap[neediest]));
  rows.set(input++, 1 - share(steps_to_live, horizon));
  rows.set(input++, 2 * urgency(Aim::way_out));
  rows.set(input++, 2 * urgency(Aim::remedy));
  rows.set(input++, flag(!state.doors_open()));
  rows.set(input++, share(state.required_left, 4));
  rows.set(input++, flag(bearings.searching));
  rows.set(input++, share(bearings.gates_to_way_out, 2));
  rows.set(input++, share(bearings.gates_to_loot, 3));
  rows.set(input, flag(bearings.loot_gate_hurts));
}

}  // namespace roomsmith::topdown
