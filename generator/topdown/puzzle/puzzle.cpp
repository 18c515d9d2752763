#include "generator/topdown/puzzle/puzzle.h"

#include <climits>

#include "core/error.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/puzzle/edits.h"
#include "generator/topdown/puzzle/first_draft.h"
#include "generator/topdown/puzzle/rater.h"

namespace roomsmith::topdown {
namespace {

constexpr int any_points = INT_MIN / 2;
constexpr int first_temperature = 35;
// No single edit is worth solving if it costs more than this in looks.
constexpr int most_loss_of_looks = 60;
// Until this percentage of the work is done, idle pieces cost nothing. A switch and its gate can
// then be added one at a time.
constexpr int scrutiny_from = 25;
// A search from a finished puzzle does only the rest of the work.
constexpr int varied_from = 70;
constexpr int most_finalists = 6;

// One draft may take this part of all the work. A draft that needs more is too open to be a puzzle.
constexpr int least_drafts = 200;

// In nodes of search, so that a seed gives the same room on every machine.
int64_t work_for(const PuzzleRecipe& recipe, const RoomCanvas& blank) {
  int64_t work_a_tile = 120'000;
  if (recipe.mechanics == std::vector{Mechanic::ice}) work_a_tile = 25'000;
  if (recipe.mechanics == std::vector{Mechanic::blocks}) work_a_tile = 45'000;
  if (recipe.blocks > 2) work_a_tile = int64_t{65'000} * recipe.blocks;
  // A draft with no start is solved from each of its doors.
  const auto entrances = recipe.has_start ? 1 : std::ssize(blank.frame().anchors);
  const int area = blank.frame().inside.inset(-blank.settings().constraints.border).area();
  return work_a_tile * std::clamp(area, 80, 600) * (1 + entrances) / 2;
}

class PuzzleAnnealer {
 public:
  PuzzleAnnealer(RoomCanvas& blank, const PuzzleRecipe& recipe, const TileWeights& tile_weights,
                 Random& random)
      : result_(blank),
        draft_(blank),
        recipe_(recipe),
        tile_weights_(tile_weights),
        random_(random),
        work_(work_for(recipe, blank)),
        rater_(blank, recipe, tile_weights, work_ / least_drafts) {}

  // Takes the best of a few drafts that can be solved.
  bool begin_afresh() {
    constexpr int drafts_wanted = 12;
    constexpr int most_tries = 300;
    for (int tries = 0, found = 0;
         tries < most_tries && found < drafts_wanted && progress() < (found > 0 ? 10 : 50);
         ++tries) {
      RoomCanvas trial = result_;
      const int boldness = std::max(0, 90 - tries);
      if (!lay_first_draft(trial, recipe_, tile_weights_, boldness, random_)) continue;
      const std::optional<DraftRating> rating =
          rater_.rate(trial, Scrutiny::none, any_points, INT_MAX);
      found += rating ? 1 : 0;
      if (rating && rating->points > rating_.points) take(std::move(trial), *rating);
    }
    return rating_.points > any_points;
  }

  // A few edits are kept whatever they cost, so that the search does not just return to the parent.
  bool begin_from(const Room& parent) {
    const int forced_edits = recipe_.is_framed ? 1 : 6;  // more would undo a small chamber
    for (const Cell cell : parent.cells()) draft_.put(cell, parent.grid[cell]);
    head_start_ = varied_from;
    rater_.aim_higher();
    for (int kept = 0; kept < forced_edits && progress() < 80;)
      kept += try_edit(any_points) ? 1 : 0;
    return rating_.points > any_points;
  }

  // Leaves the best puzzle on the canvas, or returns what the last draft lacked.
  std::string anneal() {
    while (progress() < 100) {
      if (scrutiny_ == Scrutiny::none && progress() >= scrutiny_from) {
        scrutiny_ = Scrutiny::usual;
        take(draft_, rater_.rate(draft_, scrutiny_, any_points, INT_MAX).value_or(unrated()));
      }
      const int temperature = 1 + first_temperature * (100 - progress()) / 100;
      try_edit(rating_.points - random_.below(1 + random_.below(2 * temperature)));
    }
    std::string flaw = rating_.flaw;
    for (int tries = 0; tries < most_finalists && !finalists_.empty(); ++tries) {
      flaw = flaw_of(finalists_.back());
      if (flaw.empty()) {
        result_ = finalists_.back();
        break;
      }
      finalists_.pop_back();
    }
    return flaw;
  }

  // Puts what the contents table gives where the solution does not go, so that it rewards a detour.
  void add_loot() {
    const Grid<int> steps = rater_.steps_off_route();
    const std::vector<Tile> prizes = TileChooser(result_.settings(), tile_weights_).prizes();
    std::vector<Cell> cells = result_.unpinned_cells();
    std::erase_if(cells, [&](Cell cell) { return !result_.is_vacant(cell) || steps[cell] < 2; });
    random_.shuffle(cells);
    for (const Cell cell : cells) {
      const std::optional<Tile> item = tile_weights_.draw_contents(random_);
      if (!item || item == recipe_.errand || std::ranges::count(prizes, *item) == 0) continue;
      RoomCanvas trial = result_;
      trial.put(cell, *item);
      const auto rating = rater_.rate(trial, Scrutiny::none, any_points, INT_MAX);
      if (rating && rating->flaw.empty()) result_ = std::move(trial);
    }
  }

 private:
  static DraftRating unrated() {
    return {any_points, INT_MAX / 2, "the generator puzzle (a search ran out)"};
  }
  std::string flaw_of(const RoomCanvas& finalist) {
    return rater_.rate(finalist, Scrutiny::final, any_points, INT_MAX).value_or(unrated()).flaw;
  }
  int progress() const {
    return head_start_ + static_cast<int>(100 * (rater_.work() + editing_work_) / work_);
  }

  bool try_edit(int least) {
    RoomCanvas trial = draft_;
    editing_work_ += trial.size().area() / 4;
    if (!edit_at_random(trial, recipe_, random_) || trial.room().grid == draft_.room().grid)
      return false;
    const std::optional<DraftRating> rating =
        rater_.rate(trial, scrutiny_, least, rating_.looks_penalty + most_loss_of_looks);
    if (rating) take(std::move(trial), *rating);
    return rating.has_value();
  }

  void take(RoomCanvas draft, const DraftRating& rating) {
    draft_ = std::move(draft);
    rating_ = rating;
    if (scrutiny_ == Scrutiny::none || !rating.flaw.empty() || rating.points <= best_points_)
      return;
    finalists_.push_back(draft_);
    best_points_ = rating.points;
  }

  RoomCanvas& result_;
  RoomCanvas draft_;
  const PuzzleRecipe& recipe_;
  const TileWeights& tile_weights_;
  Random& random_;
  int64_t work_;
  PuzzleRater rater_;
  int64_t editing_work_ = 0;
  int head_start_ = 0;
  Scrutiny scrutiny_ = Scrutiny::none;
  DraftRating rating_ = unrated();
  std::vector<RoomCanvas> finalists_;  // each is better than those before it
  int best_points_ = any_points;
};

}  // namespace

std::string make_puzzle(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                        const Room* parent, bool regrows) {
  if (canvas.size().area() > largest_puzzle_area) {
    throw InputError(
        "tables.generator.puzzle: a puzzle has at most {} tiles, and this room has {}; make it "
        "smaller",
        largest_puzzle_area, canvas.size().area());
  }
  // Set pieces may frame a smaller chamber, which takes less search and makes a tighter puzzle.
  if (!canvas.pieces.empty()) canvas.narrow_to_unpinned();
  const PuzzleRecipe recipe = draw_recipe(canvas, tile_weights, sampler, parent);
  if (!recipe.problem.empty()) return recipe.problem;
  PuzzleAnnealer annealer(canvas, recipe, tile_weights, sampler.random());
  const bool is_fresh = parent == nullptr || regrows;
  if (!(is_fresh ? annealer.begin_afresh() : annealer.begin_from(*parent)))
    return "the generator puzzle (no first draft could be solved; try a larger room or fewer pins)";
  std::string flaw = annealer.anneal();
  if (flaw.empty() && is_fresh) annealer.add_loot();
  return flaw;
}

}  // namespace roomsmith::topdown
