#include "generator/topdown/puzzle/rater.h"

#include <set>

#include "core/error.h"
#include "core/grid/grid_search.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/puzzle/first_draft.h"
#include "generator/topdown/puzzle/looks.h"
#include "sim/topdown/puzzle/idle_pieces.h"
#include "sim/topdown/puzzle/natural_solution.h"

namespace roomsmith::topdown {
namespace {

// Each count is capped. Length alone gives dull hauls, and decisions alone give clutter.
struct CappedReward {
  int each;
  int cap;

  constexpr int operator()(int count) const { return each * std::min(count, cap); }
  constexpr int most() const { return each * cap; }
};
constexpr int for_a_counterintuitive_move = 70;
constexpr CappedReward for_decisions{18, 10};
constexpr CappedReward for_moves{6, 16};
constexpr CappedReward for_block_changes{25, 4};
constexpr CappedReward for_rocks_met{40, 5};
constexpr int least_rocks_met = 3;

constexpr int cost_of_a_broken_constraint = 160;
constexpr int cost_of_a_fault = 300;
constexpr int cost_of_being_obvious = 150;
constexpr int cost_of_an_idle_piece = 200;
constexpr int cost_of_a_needless_mechanic = 250;
constexpr int cost_of_an_unused_cell = 3;
// In a small chamber, a nook that no solution uses looks like a mistake.
constexpr int cost_of_an_unused_cell_in_a_chamber = 30;
constexpr int cost_of_a_tedious_move = 3;

void charge(DraftRating& rating, int cost, std::string_view flaw) {
  rating.points -= cost;
  if (rating.flaw.empty()) rating.flaw = flaw;
}

std::shared_ptr<const TileSet> requiring(const std::shared_ptr<const TileSet>& tiles,
                                         std::optional<Tile> prize) {
  if (!prize || tiles->behavior(*prize).required) return tiles;
  std::vector<TileDefinition> kinds = tiles->kinds();
  kinds[*prize].effects.push_back({EffectKind::required});
  return std::make_shared<TileSet>(tiles->game(), kinds, tiles->resources(), tiles->settings());
}

Room with_mechanic_as(Room room, Mechanic mechanic, Tile replacement) {
  for (const Cell cell : room.cells()) {
    if (mechanic_of(*room.tiles, room.grid[cell]) == mechanic) room.grid[cell] = replacement;
  }
  return room;
}

// Such a gate never moves, so it is only a wall or a floor in disguise.
bool is_gate_without_setter(const Room& room, Cell cell) {
  const std::optional<Signal> signal = room.behavior(cell).mechanics.opens_when;
  return signal && signal != cleared_signal &&
         std::ranges::none_of(room.grid.values(), [&](Tile tile) {
           const TileMechanics& mechanics = room.tiles->behavior(tile).mechanics;
           return mechanics.toggles == signal || mechanics.holds == signal;
         });
}

// Adds the cells that the solution leads over, and returns how many single moves it has.
int trace(StateGraph& graph, const NaturalSolution& solution, std::vector<Cell>& trodden) {
  StateSpace& space = graph.space();
  SearchState state = space.start();
  trodden.push_back(space.level().squares[state.spot].cell);
  const std::vector<MacroMove> steps = graph.steps_along(state, solution.path);
  for (const MacroMove step : steps) {
    space.apply(state, step);
    for (const CellIndex spot : space.context().trail)
      trodden.push_back(space.level().squares[spot].cell);
  }
  graph.budget().spend(8 * cost_of_a_move(space) * std::ssize(solution.path));
  return static_cast<int>(steps.size());
}

// Counts the different rocks that stop the player on this route, up to the first item.
int count_rocks_met(const Room& room, Tile rock, std::span<const Cell> route) {
  std::set<int> rocks;
  for (size_t i = 1; i < route.size() && room.role(route[i]) != TileRole::item; ++i) {
    const Cell ahead = route[i] + (route[i] - route[i - 1]);
    if (room.grid.contains(ahead) && room.grid[ahead] == rock)
      rocks.insert(room.size().index(ahead));
  }
  return static_cast<int>(rocks.size());
}

}  // namespace

PuzzleRater::PuzzleRater(const RoomCanvas& blank, const PuzzleRecipe& recipe,
                         const TileWeights& tile_weights, int64_t most_work)
    : settings_(blank.settings()),
      recipe_(recipe),
      tile_weights_(tile_weights),
      tiles_(requiring(settings_.tiles, recipe.errand)),
      most_work_(most_work) {}

std::optional<DraftRating> PuzzleRater::rate(const RoomCanvas& draft, Scrutiny scrutiny, int least,
                                             int most_looks_penalty) {
  work_ += draft.size().area() / 2;
  const int looks = cost_of_looks(draft, recipe_);
  if (looks > most_looks_penalty || !is_connected(draft, recipe_)) return std::nullopt;
  DraftRating rating{-looks, looks, ""};
  charge_for_constraints(draft, rating);
  const int most_points = for_a_counterintuitive_move * counterintuitive_aim_ +
                          for_decisions.most() + for_moves.most() +
                          (recipe_.blocks > 1 ? for_block_changes.most() : 0) +
                          (recipe_.is_sheet_of_ice() ? for_rocks_met.most() : 0);
  if (rating.points + most_points < least) return std::nullopt;
  const Room room{tiles_, draft.room().grid};
  const int64_t allowed = (scrutiny == Scrutiny::final ? 100 : 4) * most_work_;
  SearchBudget solving(most_work_);
  SearchBudget comparing(allowed);
  const bool is_solved = rate_solutions(room, least, solving, rating);
  if (is_solved && rating.points >= least) charge_for_faults(draft.room(), scrutiny, rating);
  if (is_solved && rating.points >= least && scrutiny != Scrutiny::none)
    charge_for_waste(room, scrutiny, least, comparing, rating);
  work_ += most_work_ - solving.left() + allowed - comparing.left();
  return !is_solved || rating.points < least || comparing.exhausted() ? std::nullopt
                                                                      : std::optional(rating);
}

void PuzzleRater::charge_for_constraints(const RoomCanvas& draft, DraftRating& rating) const {
  const std::string broken = broken_constraint(draft, tile_weights_, nullptr);
  if (broken.empty()) return;
  charge(rating, cost_of_a_broken_constraint, broken);
  for (const TileCountRange& range : settings_.constraints.counts) {
    rating.points -=
        cost_of_a_broken_constraint / 2 *
        (missing_count(draft, range.tile) - std::min(0, spare_count(draft, range.tile)));
  }
}

bool PuzzleRater::rate_solutions(const Room& room, int least, SearchBudget& budget,
                                 DraftRating& rating) {
  const SearchLevel level(room, Level(room), ResourceLossMode::damage);
  const auto entrances = static_cast<int>(level.entrances.size());
  const CappedReward for_counterintuitive{for_a_counterintuitive_move, counterintuitive_aim_};
  int obvious = 0;
  std::vector<Cell> trodden;
  for (const Entrance& entrance : level.entrances) {
    StateGraph graph(level, entrance, budget);
    const std::optional<NaturalSolution> solution = find_natural_solution(graph);
    if (!solution) return false;
    rating.points +=
        (for_counterintuitive(solution->counterintuitive) + for_decisions(solution->decisions) +
         for_moves(solution->moves) + for_block_changes(solution->block_changes)) /
        entrances;
    if (entrances == 1 && rating.points < least && !recipe_.is_sheet_of_ice()) return false;
    const int weaknesses =
        (solution->counterintuitive == 0 ? 1 : 0) + (greedy_player_finishes(graph) ? 1 : 0);
    rating.points -= cost_of_being_obvious * weaknesses;
    obvious += weaknesses > 0 ? 1 : 0;
    const size_t first_step = trodden.size();
    const int fair_length = room.size().area() / 2;
    rating.points -=
        cost_of_a_tedious_move * std::max(0, trace(graph, *solution, trodden) - fair_length);
    if (!recipe_.is_sheet_of_ice()) continue;
    const std::span<const Cell> route = std::span(trodden).subspan(first_step);
    const int rocks = count_rocks_met(room, recipe_.barrier, route);
    rating.points += for_rocks_met(rocks) / entrances;
    if (rocks < least_rocks_met)
      charge(rating, cost_of_being_obvious, "the generator puzzle (the way met too few rocks)");
  }
  // Among many doors, some are bound to lie an easy step apart.
  if (obvious > (entrances > 2 ? entrances - 1 : 0))
    charge(rating, 0, "the generator puzzle (a greedy player got through)");
  steps_off_route_ =
      grid_distances(room.where([&](Cell cell) { return room.behavior(cell).enterable; }), trodden);
  const int cost_of_waste = recipe_.is_framed && recipe_.has_blocks()
                                ? cost_of_an_unused_cell_in_a_chamber
                                : cost_of_an_unused_cell;
  for (const int steps : steps_off_route_.values())
    rating.points -= cost_of_waste * std::clamp(steps - 1, 0, 3);
  return entrances > 0 && !budget.exhausted();
}

void PuzzleRater::charge_for_faults(const Room& room, Scrutiny scrutiny, DraftRating& rating) {
  // A search for soft-locks among blocks is long. Until the end, it is enough that it finds none
  // soon.
  const bool is_final = scrutiny == Scrutiny::final;
  const Proof proof = prove(room, {is_final ? settings_.proof_budget : most_work_ / 4, {}, false});
  work_ += 8 * room.size().area() + 100 * proof.expansions.value_or(0);
  if (proof.verdict == Verdict::unproved && is_final)
    charge(rating, cost_of_a_fault, "check.budget (the proof ran out of it; see gameplay.reset)");
  if (proof.faults.empty()) return;
  const std::string& code = proof.faults[0].code;
  // Nearly every puzzle of blocks or of crumbling floor can be spoiled.
  const char* const advice = code == "soft-lock" ? "; see gameplay.reset" : "";
  rating.flaw.clear();
  charge(rating, cost_of_a_fault, fmt::format("the guarantee ({}{})", code, advice));
}

void PuzzleRater::charge_for_waste(const Room& room, Scrutiny scrutiny, int least,
                                   SearchBudget& budget, DraftRating& rating) const {
  // Finding the fewest moves takes long among blocks and plates, so there it is left to the end.
  std::optional<RoomComparison> comparison;
  if (scrutiny == Scrutiny::final || !recipe_.has(Mechanic::blocks))
    comparison.emplace(room, budget);
  for (const Mechanic mechanic : recipe_.mechanics) {
    if (rating.points < least || budget.exhausted()) return;
    const Mechanic of_tiles = mechanic == Mechanic::bridges ? Mechanic::blocks : mechanic;
    const Room plain = with_mechanic_as(room, of_tiles, settings_.basics.floor);
    const bool opens_the_way = of_tiles == Mechanic::blocks || of_tiles == Mechanic::switches;
    const bool is_like_floor =
        !opens_the_way && comparison && !comparison->plays_differently(plain);
    const bool is_avoidable = has_any_solution(
        opens_the_way ? plain : with_mechanic_as(room, of_tiles, settings_.basics.wall), budget);
    for (const bool is_needless : {is_like_floor, is_avoidable}) {
      if (!is_needless) continue;
      charge(rating, cost_of_a_needless_mechanic,
             fmt::format("the generator puzzle (a room could be finished without its {})",
                         mechanic_names[static_cast<size_t>(mechanic)]));
    }
  }
  for (const Cell piece : find_pieces(room)) {
    if (is_gate_without_setter(room, piece) ||
        (comparison && rating.points >= least && comparison->is_idle(piece)))
      charge(rating, cost_of_an_idle_piece, "the generator puzzle (a piece was idle)");
  }
}

}  // namespace roomsmith::topdown
