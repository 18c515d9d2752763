#pragma once

#include "generator/topdown/puzzle/recipe.h"
#include "sim/topdown/search/state_graph.h"

namespace roomsmith::topdown {

struct DraftRating {
  int points = 0;
  int looks_penalty = 0;
  std::string flaw;  // what keeps the draft from being a puzzle, or empty
};

// Whether each piece and mechanic is taken away in turn, to see if it matters. `usual` leaves out
// what is slow.
enum class Scrutiny : uint8_t { none, usual, final };

// Rates drafts of one puzzle by solving them, and counts the work that this takes.
class PuzzleRater {
 public:
  // One search of a draft may take `most_work` nodes.
  PuzzleRater(const RoomCanvas& blank, const PuzzleRecipe& recipe, const TileWeights& tile_weights,
              int64_t most_work);

  // Returns nothing if the draft has no solution, or as soon as it is sure to lose more than
  // `most_looks_penalty` for its looks or to get fewer points than `least`.
  std::optional<DraftRating> rate(const RoomCanvas& draft, Scrutiny scrutiny, int least,
                                  int most_looks_penalty);
  // A search that starts from a finished puzzle can afford to look for a deeper one.
  void aim_higher() { counterintuitive_aim_ = 7; }
  int64_t work() const { return work_; }
  // For the draft that was solved last: the steps from its solutions to each cell, or `unreached`.
  const Grid<int>& steps_off_route() const { return steps_off_route_; }

 private:
  void charge_for_constraints(const RoomCanvas& draft, DraftRating& rating) const;
  bool rate_solutions(const Room& room, int least, SearchBudget& budget, DraftRating& rating);
  void charge_for_faults(const Room& room, Scrutiny scrutiny, DraftRating& rating);
  void charge_for_waste(const Room& room, Scrutiny scrutiny, int least, SearchBudget& budget,
                        DraftRating& rating) const;

  const GeneratorSettings& settings_;
  const PuzzleRecipe& recipe_;
  const TileWeights& tile_weights_;
  std::shared_ptr<const TileSet> tiles_;  // in which a prize is required
  int counterintuitive_aim_ = 4;          // more such moves earn nothing
  int64_t most_work_;
  int64_t work_ = 0;
  Grid<int> steps_off_route_;
};

}  // namespace roomsmith::topdown
