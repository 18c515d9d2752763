#include "sim/topdown/search/play_among_enemies.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <unordered_map>

namespace roomsmith::topdown {
namespace {

constexpr int64_t most_work = 60'000;
// States that differ only in where the enemies are and what they do are tried this often.
constexpr int tries_a_situation = 6;
// The most distances that are kept. Beyond that, Manhattan distances stand in for them.
constexpr size_t most_distances = 2'000'000;

bool finishes_as_written(const CombatLevel& level, CombatState world, const std::string& letters) {
  for (const char letter : letters) {
    if (world.status != PlayStatus::playing) return false;
    take_turn(level, world, static_cast<int>(letters_of_actions.find(letter)));
  }
  return world.status == PlayStatus::finished;
}

class PlanFollower {
 public:
  PlanFollower(const CombatLevel& level, StateSpace& space, SearchState state,
               std::span<const MacroMove> steps)
      : level_(level), space_(space) {
    for (const MacroMove step : steps) {
      const auto index = static_cast<int>(cells_.size());
      if (step.foe != MacroMove::no_foe && level.waits_for(cleared_signal)) last_fight_ = index;
      stages_[place_of(state)].push_back(index);
      cells_.push_back(player_cell(level, state));
      space.apply(state, step);
    }
  }

  std::optional<std::string> run(const CombatState& start) {
    const int64_t cost = 1 + std::ssize(start.enemies) / 8 + level_.size.area() / 1024;
    add({start, -1, wait_move, 0, 0});
    for (int64_t work = 0; !frontier_.empty() && work < most_work;) {
      const int index = frontier_.top().second;
      frontier_.pop();
      for (unsigned left = actions_allowed_in(level_); left != 0; left &= left - 1, work += cost) {
        const Node& node = nodes_[index];
        Node next{node.world, index, std::countr_zero(left), node.stage, node.depth + 1};
        if (take_turn(level_, next.world, next.action).bumped) continue;
        if (next.world.status == PlayStatus::finished) return letters_to(next);
        if (next.world.status == PlayStatus::playing) add(std::move(next));
      }
    }
    return std::nullopt;
  }

 private:
  struct Node {
    CombatState world;
    int parent;
    int action;
    int stage;  // the latest step of the plan that it has been on
    int depth;
  };

  // Hashes the player's cell and the board, but not the enemies or the player's health.
  uint64_t place_of(const State& state) {
    SearchState bare = space_.start();
    static_cast<State&>(bare) = state;
    for (int i = 0; i < level_.resources; ++i) {
      if (level_.vital[i] || level_.drain[i] > 0) bare.amounts[i] = 0;
    }
    uint64_t hash = 0;
    for (const uint64_t word : space_.packer().pack(bare)) hash = derive(hash, word);
    return hash;
  }

  // Walls count, or the search would never find its way round them in a cave.
  int steps_between(Cell here, Cell goal) {
    const int straight = manhattan(here, goal);
    const CellIndex spot = level_.spot_of(goal);
    if (straight <= 1) return straight;
    if (!distances_.contains(spot)) {
      if (distances_.size() * level_.squares.size() > most_distances) return straight;
      distances_[spot] = level_.distances_to({spot});
    }
    return std::max(straight, distances_[spot][level_.spot_of(here)]);
  }

  int steps_to_nearest_foe(const CombatState& world) {
    const Cell here = player_cell(level_, world);
    int nearest = level_.size.area();
    for (const Enemy& enemy : world.enemies) {
      if (is_to_be_defeated(level_, enemy) && manhattan(here, enemy.cell) < nearest)
        nearest = std::min(nearest, steps_between(here, enemy.cell));
    }
    return nearest;
  }

  void add(Node node) {
    const CombatState& world = node.world;
    int health_left = 0;
    for (const Enemy& enemy : world.enemies)
      health_left += is_to_be_defeated(level_, enemy) ? enemy.health : 0;
    const bool must_fight = last_fight_ >= 0 && health_left > 0;
    const uint64_t place = place_of(world);
    if (++tries_[derive(place, health_left)] > tries_a_situation) return;
    if (const auto found = stages_.find(place); found != stages_.end()) {
      for (const int stage : found->second) {
        if (!must_fight || stage <= last_fight_) node.stage = std::max(node.stage, stage);
      }
    }
    const int away = must_fight && node.stage == last_fight_
                         ? steps_to_nearest_foe(world)
                         : steps_between(player_cell(level_, world), cells_[node.stage]);
    // A kill must be worth more than the walk to the next enemy, or the search would put it off.
    const int worth_of_a_hit = level_.size.width + level_.size.height;
    const int left = static_cast<int>(cells_.size()) - node.stage + away +
                     (must_fight ? worth_of_a_hit * (2 + health_left) : health_left);
    const auto risk = static_cast<int>(100 * level_.death_risk(world));
    frontier_.emplace(4 * left + risk + node.depth, static_cast<int>(nodes_.size()));
    nodes_.push_back(std::move(node));
  }

  std::string letters_to(const Node& last) const {
    std::string letters;
    for (const Node* node = &last; node->parent >= 0; node = &nodes_[node->parent])
      letters += letters_of_actions[node->action];
    return {letters.rbegin(), letters.rend()};
  }

  const CombatLevel& level_;
  StateSpace& space_;
  std::vector<Cell> cells_;  // by stage
  std::unordered_map<uint64_t, std::vector<int>> stages_;
  int last_fight_ = -1;
  std::unordered_map<uint64_t, int> tries_;
  std::unordered_map<CellIndex, std::vector<int>> distances_;  // by goal
  std::deque<Node> nodes_;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
      frontier_;
};

}  // namespace

std::optional<std::string> play_among_enemies(const CombatLevel& level, const CombatState& world,
                                              StateSpace& space, const SearchState& from,
                                              std::span<const MacroMove> steps) {
  std::string letters = space.letters_of(steps);
  if (finishes_as_written(level, world, letters)) return letters;
  if (steps.empty()) return std::nullopt;
  return PlanFollower(level, space, from, steps).run(world);
}

SearchState search_state_of(const SearchLevel& level, const CombatState& world) {
  SearchState state{world, {}};
  state.defeated.reset(static_cast<int>(level.foes.size()));
  state.board.is_cleared = true;
  for (int foe = 0; foe < std::ssize(level.foes); ++foe) {
    if (world.enemies[level.foes[foe].number].alive) {
      state.board.is_cleared = false;
    } else {
      state.defeated.add(foe);
    }
  }
  return state;
}

}  // namespace roomsmith::topdown
