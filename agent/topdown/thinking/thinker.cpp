#include "agent/topdown/thinking/thinker.h"

#include <algorithm>

#include "sim/topdown/search/play_among_enemies.h"

namespace roomsmith::topdown {
namespace {

using enum BestFirstSearch::Outcome;

constexpr int searches_an_episode = 8;
// Loot is not worth as much thought as the way out.
constexpr int64_t most_effort_for_loot = 200;
// About so many steps lie between two macro moves.
constexpr int steps_a_macro_move = 2;

}  // namespace

void Thinker::begin(std::shared_ptr<PlanLibrary> library, int64_t most_effort) {
  library_ = std::move(library);
  most_effort_ = most_effort;
  effort_left_ = searches_an_episode * most_effort;
  effort_kept_ = effort_left_ / 2;
  way_out_ = way_back_ = way_to_loot_ = nullptr;
  given_up_loot_.clear();
}

void Thinker::notice(const CombatState& world, const StepEvents& events) {
  world_ = &world;
  here_.reset();
  // A player who starts again knows more than before. With the same budget they would only make the
  // same mistake.
  if (events.restarted)
    most_effort_ = std::max(most_effort_, std::min(2 * most_effort_, effort_left_));
}

void Thinker::locate() {
  if (here_) return;
  state_ = search_state_of(library_->graph().space().level(), *world_);
  here_ = library_->graph().number_of(state_);
}

bool Thinker::is_following(const Plan* plan) const {
  return plan != nullptr &&
         std::find(plan->path.begin(), plan->path.end() - 1, *here_) != plan->path.end() - 1;
}

const Plan* Thinker::pay_for(const Plan& plan) {
  effort_left_ -= std::max<int64_t>(1, plan.effort);
  return &plan;
}

RouteHint Thinker::walk_to(CellIndex spot) {
  const StateSpace& space = library_->graph().space();
  return {1U << space.walk_to(spot).front().action, space.steps_to(spot)};
}

PlannedStep Thinker::follow(const Plan& plan) {
  const auto next = std::ranges::find(plan.path, *here_) + 1;
  const MacroMove move = library_->graph().nearest_move_to(state_, *next);
  if (move.from == nowhere || move.is_assumed_fight()) return {.fights = move.from != nowhere};
  RouteHint hint = move.from == state_.spot ? RouteHint{1U << move.action} : walk_to(move.from);
  hint.distance += 1 + steps_a_macro_move * static_cast<int>(plan.path.end() - next - 1);
  return {hint};
}

PlannedStep Thinker::give_up() {
  StateGraph& graph = library_->graph();
  const ResetRule reset = graph.space().level().reset;
  const CellIndex entrance = graph.space().entrance().spot;
  if (reset == ResetRule::never || *here_ == graph.start()) return {};
  if (reset == ResetRule::any_time || state_.spot == entrance) return {.restarts = true};
  if (*here_ < 0) return {};
  if (!graph[*here_].is_at_entrance) {
    if (!is_following(way_back_) && effort_left_ > 0)
      way_back_ = pay_for(library_->plan_to_cell(*here_, entrance, most_effort_));
    return is_following(way_back_) && way_back_->outcome == found ? follow(*way_back_)
                                                                  : PlannedStep{};
  }
  graph.space().find_region(state_);
  graph.space().measure_walks(state_);
  return {walk_to(entrance)};
}

PlannedStep Thinker::way_out() {
  locate();
  const bool is_known_lost =
      way_out_ != nullptr && way_out_->outcome == impossible && way_out_->path[0] == *here_;
  if (!is_known_lost && (!is_following(way_out_) || way_out_->outcome == impossible)) {
    if (effort_left_ <= 0) return {};
    way_out_ = pay_for(library_->plan_to_finish(*here_, most_effort_));
  }
  // A search that was cut short leads to the state that looked best, for better or worse.
  return way_out_->outcome != impossible && is_following(way_out_) ? follow(*way_out_) : give_up();
}

RouteHint Thinker::way_to_loot(const std::function<bool(Cell)>& wants_item_at) {
  const Level& level = library_->graph().space().level();
  const auto is_wanted = [&](CellIndex spot) {
    return wants_item_at(level.squares[spot].cell) && std::ranges::count(given_up_loot_, spot) == 0;
  };
  if (way_to_loot_ != nullptr) {
    locate();
    if (is_wanted(loot_) && is_following(way_to_loot_)) return follow(*way_to_loot_).hint;
    way_to_loot_ = nullptr;
  }
  const int64_t most = std::min(most_effort_, most_effort_for_loot);
  for (loot_ = 0; loot_ < level.size.area() && effort_left_ > effort_kept_; ++loot_) {
    if (!is_wanted(loot_)) continue;
    locate();
    const Plan* const plan =
        *here_ < 0 ? nullptr : pay_for(library_->plan_to_cell(*here_, loot_, most));
    if (plan != nullptr && plan->outcome == found && is_following(plan) &&
        pay_for(library_->plan_to_finish(plan->path.back(), most))->outcome == found)
      return follow(*(way_to_loot_ = plan)).hint;
    given_up_loot_.push_back(loot_);
  }
  return {};
}

}  // namespace roomsmith::topdown
