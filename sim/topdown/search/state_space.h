// The states of a room with mechanics, with free walking collapsed.
//
// A cell is *plain* if stepping on it and off it changes nothing. The player's *region* is the
// plain cells that they can walk to, or only their own cell if that is not plain. A *macro move* is
// a walk within the region and then one action that leaves it or changes something. The real game's
// step says what that action does, so this needs no code for any one mechanic.
#pragma once

#include <bit>

#include "core/grid/cell_set.h"
#include "sim/topdown/mechanics/moving.h"
#include "sim/topdown/search/state_packer.h"

namespace roomsmith::topdown {

struct MacroMove {
  static constexpr int no_foe = -1;
  static constexpr int all_foes_in_reach = -2;  // those of them that move

  CellIndex from = nowhere;
  // It is `wait_move` for a fight with enemies that move, which the search only assumes is won.
  int action = wait_move;
  int foe = no_foe;  // the one that the action is repeated on until it dies

  bool is_assumed_fight() const { return foe != no_foe && action == wait_move; }
};

class StateSpace {
 public:
  StateSpace(const SearchLevel& level, const Entrance& entrance);

  const SearchLevel& level() const { return level_; }
  const Entrance& entrance() const { return entrance_; }
  const SearchState& start() const { return start_; }
  StatePacker& packer() { return packer_; }
  void unpack(std::span<const uint64_t> key, SearchState& state) const {
    state = start_;
    packer_.unpack(key, state);
  }

  // Finds the player's region. The next five functions refer to the state that was given last.
  const CellSet& find_region(const SearchState& state);
  bool stands_on_plain_cell() const { return is_on_plain_cell_; }
  // The region, and the plain cells that lie beyond a step from it.
  const CellSet& outlook();
  const std::vector<MacroMove>& macro_moves(SearchState& state);
  // Finds the shortest walks from the player's cell, for `steps_to` and `walk_to`.
  void measure_walks(SearchState& state);
  int steps_to(CellIndex spot) const { return steps_[spot]; }
  std::vector<MacroMove> walk_to(CellIndex spot) const;

  // Makes the move, without the walk to it. `context` then says how it went.
  StepEvents apply(SearchState& state, MacroMove move);
  const MoveContext& context() const { return context_; }
  // How many turns the move takes, without the walk to it.
  int turns_of(MacroMove move) const;
  // The moves in the letters of a recording. Assumed fights are left out.
  std::string letters_of(std::span<const MacroMove> moves) const;

  template <class Visit>
  void for_each_spot(const CellSet& cells, Visit visit) const {
    for (int i = 0; i < cells.words(); ++i) for_each_spot(i, cells.word(i), visit);
  }
  bool contains(const CellSet& cells, CellIndex spot) const {
    return spot != nowhere && cells.has(bits_[spot]);
  }
  CellIndex first_spot(const CellSet& cells) const;

 private:
  template <class Visit>
  void for_each_spot(int word, uint64_t bits, Visit& visit) const {
    for (; bits != 0; bits &= bits - 1) visit(spots_[64 * word + std::countr_zero(bits)]);
  }
  void place_bodies(const SearchState& state);
  void add_if_possible(SearchState& state, CellIndex from, int action);
  void add_attacks(const SearchState& state);
  // Visits each cell of the region, and each action, by which the foe can be hit on `target`.
  template <class Visit>
  void for_each_attack(const SearchState& state, const Foe& foe, CellIndex target,
                       Visit visit) const;
  bool can_get_at(const SearchState& state, const Foe& foe) const;

  const SearchLevel& level_;
  Entrance entrance_;
  StatePacker packer_;
  SearchState start_;
  MoveContext context_;
  bool fights_singly_;
  std::vector<NeighborBitPositions::Bit> bits_;  // by spot
  std::vector<CellIndex> spots_;                 // by bit
  std::vector<CellIndex> sometimes_plain_;
  CellSet always_plain_;
  CellSet enterable_;  // at some time
  CellSet plain_;
  CellSet region_;
  CellSet outlook_;
  bool is_on_plain_cell_ = false;
  std::vector<MacroMove> moves_;
  std::vector<int> steps_;
  std::vector<MacroMove> arrivals_;  // by spot: the last step of the shortest walk there
  std::vector<CellIndex> walked_;
};

}  // namespace roomsmith::topdown
