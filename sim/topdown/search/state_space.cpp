#include "sim/topdown/search/state_space.h"

#include <algorithm>

#include "core/grid/grid_search.h"

namespace roomsmith::topdown {
namespace {

// This takes no account of signals.
bool is_plain(const TileBehavior& tile) {
  return tile.walkable && tile.enterable && !tile.has_effect() && !tile.used_up &&
         !tile.mechanics.acts_on_player();
}

}  // namespace

StateSpace::StateSpace(const SearchLevel& level, const Entrance& entrance)
    : level_(level),
      entrance_(entrance),
      packer_(level),
      // The order of the kills matters only if something shuts once the room is cleared.
      fights_singly_(level.has([](const TileBehavior& tile) {
        return tile.mechanics.opens_when == cleared_signal && tile.mechanics.opens_when_off;
      })),
      sometimes_plain_(packer_.changing_cells()),
      steps_(level.squares.size(), unreached),
      arrivals_(level.squares.size()) {
  for (CellSet* set : {&always_plain_, &enterable_, &plain_, &region_, &outlook_})
    set->reset(level.size);
  spots_.resize(64 * static_cast<size_t>(region_.words()));
  bits_.reserve(level.squares.size());
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const LevelCell& square = level.squares[spot];
    const TileBehavior& tile = level.behaviors[square.tile];
    const BitPosition place = region_.place(square.cell);
    spots_[64 * place.word + place.shift] = spot;
    bits_.push_back(region_.bit(square.cell));
    if (tile.enterable || square.slot != no_slot) enterable_.add(bits_[spot]);
    if (!is_plain(tile)) continue;
    tile.mechanics.opens_when ? sometimes_plain_.push_back(spot) : always_plain_.add(bits_[spot]);
  }
  context_.prepare(level, level.foes.size() + level.immovable_enemies.size());
  start_.defeated.reset(static_cast<int>(level.foes.size()));
  start_.board.is_cleared = true;
  for (int foe = 0; foe < std::ssize(level.foes); ++foe) {
    // As in the real game, an enemy on the cell where the player enters is removed.
    if (level.foes[foe].spot == entrance.spot) start_.defeated.add(foe);
    if (!start_.defeated.has(foe)) start_.board.is_cleared = false;
  }
  begin(level, entrance, start_);
}

void StateSpace::place_bodies(const SearchState& state) {
  context_.bodies.clear();
  for (const CellIndex enemy : level_.immovable_enemies) {
    if (enemy != entrance_.spot) context_.bodies.push_back(enemy);
  }
  for (int foe = 0; foe < std::ssize(level_.foes); ++foe) {
    if (level_.foes[foe].is_motionless && !state.defeated.has(foe))
      context_.bodies.push_back(level_.foes[foe].spot);
  }
}

const CellSet& StateSpace::find_region(const SearchState& state) {
  plain_.assign([&](int i) { return always_plain_.word(i); });
  // Each signal is worked out once, however many gates wait for it.
  std::array<std::optional<bool>, limits::max_signals> signals;
  const auto lets_in = [&](const TileMechanics& tile) {
    if (!tile.opens_when) return true;
    std::optional<bool>& signal = signals[*tile.opens_when];
    if (!signal) signal = is_on(level_, state, *tile.opens_when);
    return *signal != tile.opens_when_off;
  };
  for (const CellIndex spot : sometimes_plain_) {
    const TileBehavior& tile = behavior_at(level_, state, spot);
    if (is_plain(tile) && lets_in(tile.mechanics)) plain_.add(bits_[spot]);
  }
  place_bodies(state);
  for (const CellIndex body : context_.bodies) plain_.remove(bits_[body]);
  for (const Block block : state.board.blocks) plain_.remove(bits_[block.spot]);
  if (state.far_end != nowhere) plain_.remove(bits_[state.far_end]);
  region_.clear();
  region_.add(bits_[state.spot]);
  is_on_plain_cell_ = plain_.has(bits_[state.spot]);
  if (is_on_plain_cell_) region_.flood(plain_);
  return region_;
}

const CellSet& StateSpace::outlook() {
  if (is_on_plain_cell_) return region_;
  outlook_.assign([&](int i) { return region_.word(i); });
  outlook_.flood(plain_);
  return outlook_;
}

CellIndex StateSpace::first_spot(const CellSet& cells) const {
  int word = 0;
  while (cells.word(word) == 0) ++word;
  return spots_[64 * word + std::countr_zero(cells.word(word))];
}

void StateSpace::add_if_possible(SearchState& state, CellIndex from, int action) {
  const CellIndex here = std::exchange(state.spot, from);
  if (can_move(level_, state, heading_of(action), context_)) moves_.push_back({from, action});
  state.spot = here;
}

const std::vector<MacroMove>& StateSpace::macro_moves(SearchState& state) {
  moves_.clear();
  const auto add_steps_onto = [&](CellIndex spot) {
    for (int action = 0; action < wait_move; ++action) {
      const CellIndex from = level_.neighbor(spot, heading_of(action) * -1);
      if (contains(region_, from)) add_if_possible(state, from, action);
    }
  };
  for (int i = 0; i < region_.words(); ++i)
    for_each_spot(i, region_.beside(i) & enterable_.word(i) & ~region_.word(i), add_steps_onto);
  if (level_.has_diagonals) {
    for_each_spot(region_, [&](CellIndex from) {
      for (int action = first_diagonal; action < first_shot; ++action) {
        const CellIndex to = level_.neighbor(from, heading_of(action));
        if (contains(enterable_, to) && !contains(region_, to))
          add_if_possible(state, from, action);
      }
    });
  }
  if (!state.board.is_cleared) add_attacks(state);
  return moves_;
}

template <class Visit>
void StateSpace::for_each_attack(const SearchState& state, const Foe& foe, CellIndex target,
                                 Visit visit) const {
  for (const int action : foe.can_be_struck ? level_.walks() : std::span<const int>()) {
    const Cell heading = heading_of(action);
    const CellIndex from = level_.neighbor(target, heading * -1);
    if (contains(region_, from) &&
        (is_straight(action) || has_open_corner(level_, state, from, heading, context_)))
      visit(from, action);
  }
  for (int action = first_shot; action < restart_action; ++action) {
    CellIndex from = target;
    for (int length = 1; length <= level_.shot_range; ++length) {
      from = level_.neighbor(from, heading_of(action) * -1);
      if (contains(region_, from)) visit(from, action);
      if (from == nowhere || is_obstructed(level_, state, from) ||
          std::ranges::count(context_.bodies, from) > 0)
        break;
    }
  }
}

bool StateSpace::can_get_at(const SearchState& state, const Foe& foe) const {
  bool is_in_reach = false;
  for (size_t i = 0; i < foe.meeting_places.size() && !is_in_reach; ++i) {
    is_in_reach = contains(region_, foe.meeting_places[i]);
    for_each_attack(state, foe, foe.meeting_places[i], [&](CellIndex, int) { is_in_reach = true; });
  }
  return is_in_reach;
}

void StateSpace::add_attacks(const SearchState& state) {
  bool has_fight = false;
  for (int index = 0; index < std::ssize(level_.foes); ++index) {
    const Foe& foe = level_.foes[index];
    if (state.defeated.has(index)) continue;
    if (foe.is_motionless) {
      for_each_attack(state, foe, foe.spot, [&](CellIndex from, int action) {
        moves_.push_back({from, action, index});
      });
    } else if ((fights_singly_ || !has_fight) && can_get_at(state, foe)) {
      moves_.push_back(
          {state.spot, wait_move, fights_singly_ ? index : MacroMove::all_foes_in_reach});
      has_fight = true;
    }
  }
}

void StateSpace::measure_walks(SearchState& state) {
  for (const CellIndex spot : walked_) steps_[spot] = unreached;
  const CellIndex first = state.spot;
  walked_.assign(1, first);
  steps_[first] = 0;
  for (size_t head = 0; head < walked_.size(); ++head) {
    const CellIndex from = walked_[head];
    for (const int action : level_.walks()) {
      const CellIndex to = level_.neighbor(from, heading_of(action));
      if (!contains(region_, to) || steps_[to] != unreached ||
          (is_diagonal(action) &&
           !has_open_corner(level_, state, from, heading_of(action), context_)))
        continue;
      steps_[to] = steps_[from] + 1;
      arrivals_[to] = {from, action};
      walked_.push_back(to);
    }
  }
}

std::vector<MacroMove> StateSpace::walk_to(CellIndex spot) const {
  std::vector<MacroMove> walk(steps_[spot]);
  for (size_t i = walk.size(); i-- > 0; spot = arrivals_[spot].from) walk[i] = arrivals_[spot];
  return walk;
}

StepEvents StateSpace::apply(SearchState& state, MacroMove move) {
  state.spot = move.from;
  if (move.foe == MacroMove::no_foe) {
    place_bodies(state);
    return step_with_mechanics(level_, state, heading_of(move.action), context_);
  }
  context_.trail.clear();
  context_.pushed = false;
  if (move.foe == MacroMove::all_foes_in_reach) find_region(state);
  StepEvents events{.struck = true};
  state.board.is_cleared = true;
  for (int index = 0; index < std::ssize(level_.foes); ++index) {
    const Foe& foe = level_.foes[index];
    if (state.defeated.has(index)) continue;
    if (move.foe == index || (move.foe == MacroMove::all_foes_in_reach && !foe.is_motionless &&
                              can_get_at(state, foe))) {
      state.defeated.add(index);
      ++events.kills;
    } else {
      state.board.is_cleared = false;
    }
  }
  // The last blow may finish the room before the drains run.
  for (int turn = 1; turn < turns_of(move) && level_.drains; ++turn) level_.run_drains(state);
  finish_by_signal(level_, state);
  if (turns_of(move) > 0 && state.status == PlayStatus::playing) level_.run_drains(state);
  return events;
}

int StateSpace::turns_of(MacroMove move) const {
  if (move.foe == MacroMove::no_foe) return 1;
  return move.is_assumed_fight() ? 0 : level_.foes[move.foe].health;
}

std::string StateSpace::letters_of(std::span<const MacroMove> moves) const {
  std::string letters;
  for (const MacroMove move : moves)
    letters.append(turns_of(move), letters_of_actions[move.action]);
  return letters;
}

}  // namespace roomsmith::topdown
