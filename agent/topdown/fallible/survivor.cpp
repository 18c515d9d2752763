#include "agent/topdown/fallible/survivor.h"

#include <algorithm>
#include <bit>

#include "agent/strength.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {
namespace {

constexpr int turns_to_spare_for_dodging = 4;
constexpr int imagined_turns_for_each_ahead = 25;
// These are in steps of the way.
constexpr float cost_of_all_health = 12;
constexpr float worth_of_a_blow = 1.5F;
constexpr float cost_of_a_turn = 0.3F;

class Survivor {
 public:
  Survivor(const CombatLevel& level, int strength, Seed seed)
      : level_(level), foresight_(limits_at(strength).foresight), random_(derive(seed, 1)) {}

  SurvivalTry play(int entrance, Seed seed) {
    begin_combat(level_, entrance, seed, world_);
    std::vector<uint8_t> is_visited(level_.squares.size());
    SurvivalTry result;
    // A player who has long found no new ground is shut in.
    for (int idle = 0; world_.status == PlayStatus::playing && idle < 40 + result.tiles; ++idle) {
      if (std::exchange(is_visited[world_.spot], 1) == 0) {
        ++result.tiles;
        idle = 0;
      }
      if (!has_aim_ && !choose_aim()) break;
      // A place seems farther each time that they stand there, which gets them out of a rut.
      ++steps_to_aim_[world_.spot];
      const StepEvents events = take_turn(level_, world_, choose_action());
      has_aim_ = events.items == 0 && !events.met_requirement && steps_to_aim_[world_.spot] > 0 &&
                 is_starving(to_goal_) == is_after_food_;
    }
    result.got_out = world_.status == PlayStatus::finished;
    return result;
  }

 private:
  struct Future {
    CombatState world;
    int first_action = wait_move;
    int turns = 0;
    float cost = 0;
  };

  // It keeps off prices and hazards if it can.
  std::vector<int> steps_to(const std::vector<CellIndex>& targets) const {
    const std::vector<int> free = level_.distances(targets, costs_nothing);
    return free[world_.spot] >= 0 ? free : level_.distances_to(targets);
  }

  int turns_to_live() const {
    int turns = INT32_MAX;
    for (int i = 0; i < level_.resources; ++i) {
      if (level_.vital[i] && level_.drain[i] > 0)
        turns = std::min(turns, world_.amounts[i] / level_.drain[i]);
    }
    return turns;
  }

  bool is_starving(const std::vector<int>& to_goal) const {
    return turns_to_live() - turns_to_spare_for_dodging <= to_goal[world_.spot];
  }

  bool is_food(CellIndex spot) const {
    const TileBehavior& tile = behavior_at(level_, world_, spot);
    for (int i = 0; i < level_.resources && tile.gains; ++i) {
      if (level_.vital[i] && level_.drain[i] > 0 && tile.gain[i] > 0) return true;
    }
    return false;
  }

  // Of the food that they can get to in time, this is the least out of the way.
  CellIndex best_food() const {
    const std::vector<int> steps = level_.distances({world_.spot}, costs_nothing);
    CellIndex best = nowhere;
    const auto detour = [&](CellIndex spot) { return 2 * steps[spot] + to_goal_[spot]; };
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      if (steps[spot] > 0 && steps[spot] <= turns_to_live() && is_food(spot) &&
          (best == nowhere || detour(spot) < detour(best)))
        best = spot;
    }
    return best;
  }

  // Returns false if there is no way on.
  bool choose_aim() {
    std::vector<CellIndex> goals;
    for (CellIndex spot = 0; spot < level_.size.area(); ++spot) {
      const bool is_errand = spot == world_.far_end ||
                             (level_.behavior(spot).required && is_live(level_, world_, spot));
      if (world_.doors_open() ? is_exit(level_, world_, spot) : is_errand) goals.push_back(spot);
    }
    to_goal_ = steps_to(goals);
    is_after_food_ = is_starving(to_goal_);
    const CellIndex food = is_after_food_ ? best_food() : nowhere;
    steps_to_aim_ = food == nowhere ? to_goal_ : steps_to({food});
    return has_aim_ = to_goal_[world_.spot] >= 0;
  }

  // A best-first search for a line of play that lasts as far as they can see.
  int choose_action() {
    futures_.resize(1 + imagined_turns_for_each_ahead * foresight_ + action_count);
    futures_[0] = {world_};
    futures_[0].world.random = Random(random_.next());
    ranking_.assign(1, {0, 0});
    size_t longest = 0;
    for (size_t used = 1; !ranking_.empty();) {
      std::ranges::pop_heap(ranking_, std::greater{});
      const size_t best = ranking_.back().second;
      ranking_.pop_back();
      const Future& from = futures_[best];
      if (from.turns == foresight_ || from.world.status == PlayStatus::finished)
        return from.first_action;
      if (from.turns > futures_[longest].turns) longest = best;
      if (used + action_count > futures_.size()) break;
      for (unsigned left = actions_allowed_in(level_); left != 0; left &= left - 1)
        used += imagine(from, std::countr_zero(left), used) ? 1 : 0;
    }
    return futures_[longest].first_action;
  }

  // Returns whether the future is worth keeping in that place.
  bool imagine(const Future& from, int action, size_t place) {
    Future& next = futures_[place] = from;
    const StepEvents events = take_turn(level_, next.world, action);
    const int steps_left = steps_to_aim_[next.world.spot];
    const bool is_out = next.world.status == PlayStatus::finished;
    if (next.world.status == PlayStatus::dead || events.bumped || (steps_left < 0 && !is_out))
      return false;
    if (next.turns++ == 0) next.first_action = action;
    next.cost +=
        cost_of_a_turn + cost_of_all_health * events.harm - (events.struck ? worth_of_a_blow : 0);
    if (steps_left == 0) next.cost -= 1;
    ranking_.emplace_back(
        next.cost + static_cast<float>(is_out ? -1 : steps_left) + random_.unit() / 2, place);
    std::ranges::push_heap(ranking_, std::greater{});
    return true;
  }

  const CombatLevel& level_;
  int foresight_;
  Random random_;
  CombatState world_;
  std::vector<int> to_goal_;
  std::vector<int> steps_to_aim_;  // the goal, or food on the way
  bool has_aim_ = false;
  bool is_after_food_ = false;
  std::vector<Future> futures_;
  std::vector<std::pair<float, size_t>> ranking_;
};

}  // namespace

SurvivalTry play_to_survive(const CombatLevel& level, int entrance, int strength, Seed seed) {
  return Survivor(level, strength, seed).play(entrance, seed);
}

}  // namespace roomsmith::topdown
