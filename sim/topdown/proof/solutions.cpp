#include "sim/topdown/proof/solutions.h"

#include "core/error.h"
#include "sim/topdown/proof/fault_list.h"
#include "sim/topdown/proof/way_out.h"
#include "sim/topdown/search/play_among_enemies.h"

namespace roomsmith::topdown {
namespace {

// The most that is spent on making a room's solutions the shortest.
constexpr int64_t shortening_budget = 10'000'000;

// The quick search for plain rooms copes with many more locks than one over true states does.
std::optional<std::vector<MacroMove>> plain_steps(const Level& simple, int entrance,
                                                  SearchBudget& budget) {
  State state;
  begin(simple, entrance, state);
  const std::optional<std::vector<Move>> moves = find_way_out(simple, state, budget);
  if (!moves) return std::nullopt;
  std::vector<MacroMove> steps;
  for (const Move move : *moves) {
    steps.push_back({state.spot, static_cast<int>(move)});
    step(simple, state, move);
  }
  return steps;
}

}  // namespace

SolutionList::SolutionList(const Room& room, const Level& level, const ProofSettings& settings)
    : room_(room),
      settings_(settings),
      budget_(std::min(settings.budget, shortening_budget)),
      solutions_(level.entrances.size()) {}

void SolutionList::add(RoomSearch& search, int entrance, std::vector<MacroMove> steps) {
  if (!settings_.find_solutions) return;
  if (settings_.shortens_solutions && !budget_.exhausted())
    steps = search.shortened(entrance, std::move(steps), budget_);
  StateSpace space(search.level(), search.level().entrances[entrance]);
  solutions_[entrance] = space.letters_of(steps);
  if (!real_level_) real_level_.emplace(room_).use_mechanics();
  if (real_level_->enemy_starts.empty()) return;
  CombatState world;
  begin_combat(*real_level_, entrance, 0, world);
  if (auto letters = play_among_enemies(*real_level_, world, space, space.start(), steps)) {
    solutions_[entrance] = std::move(letters);
  } else {
    unfitted_.push_back(describe(room_, *real_level_, real_level_->entrances[entrance].marker));
  }
}

void SolutionList::add_to(Proof& proof) const {
  const auto is_found = [](const std::optional<std::string>& letters) {
    return letters.has_value();
  };
  if (std::ranges::any_of(solutions_, is_found)) proof.solutions = solutions_;
  if (!unfitted_.empty()) {
    proof.solution_doubt = fmt::format(
        "the solution from {} takes no account of the enemies, as no way of playing it against "
        "them was found",
        join(unfitted_, " and from "));
  }
  proof.expansions = proof.expansions.value_or(0) + budget_.expansions();
}

void add_plain_solutions(const Room& room, const Level& level, const ProofSettings& settings,
                         Proof& proof) {
  Level simple = level;
  simple.has_mechanics = false;
  simple = simple.essentials(ResourceLossMode::damage_and_drain);
  SearchBudget budget(settings.budget);
  RoomSearch search(room, level, budget);
  SolutionList solutions(room, level, settings);
  for (int entrance = 0;
       entrance < std::ssize(level.entrances) && !budget.exhausted() && !level.doors.empty();
       ++entrance) {
    std::optional<std::vector<MacroMove>> steps;
    if (!level.waits_for(cleared_signal)) steps = plain_steps(simple, entrance, budget);
    if (!steps && level.has_mechanics) {
      steps = search.solve(entrance);
      if (steps) steps = search.outlast_drains(entrance, *steps);
    }
    if (steps) solutions.add(search, entrance, *steps);
  }
  proof.expansions = proof.expansions.value_or(0) + budget.expansions();
  solutions.add_to(proof);
  if (budget.exhausted()) proof.solution_doubt = "the search for solutions ran out of budget";
}

}  // namespace roomsmith::topdown
