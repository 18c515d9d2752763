#include "agent/topdown/planner_search.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <queue>
#include <unordered_map>

namespace roomsmith::topdown {
namespace {

constexpr int tries_among_enemies = 3;
constexpr int drain_bucket = 6;

class VisitCounter {
 public:
  explicit VisitCounter(const CombatLevel& level) : level_(level) {
    for (int i = 0; i < level.resources; ++i) {
      matters_[i] =
          level.vital[i] || level.has([&](const TileBehavior& tile) { return tile.price[i] > 0; });
    }
  }

  // Counts a visit. Returns false if similar states have already been visited often enough.
  bool visit(const CombatState& world, int purchases) {
    uint64_t key =
        derive(world.spot, 2 * world.required_left + (world.doors_open() ? 1 : 0)) + purchases;
    for (int i = 0; i < level_.resources; ++i) {
      if (matters_[i])
        key = derive(key, world.amounts[i] / std::max(1, drain_bucket * level_.drain[i]));
    }
    if (!level_.has_reversible_moves) {
      key = derive(key, world.board.toggled);
      for (const Block block : world.board.blocks) key += scramble(block.spot);
      for (const Tile tile : world.board.tiles) key = key * 31 + tile;
    }
    bool is_hunted = !world.shots.empty();
    for (const Enemy& enemy : world.enemies) {
      key = key * 31 + enemy.health;
      is_hunted = is_hunted || (enemy.alive && enemy.memory_left > 0);
    }
    return ++visits_[key] <= (is_hunted ? tries_among_enemies : 1);
  }

 private:
  const CombatLevel& level_;
  std::array<bool, limits::max_resources> matters_{};
  std::unordered_map<uint64_t, int> visits_;
};

struct Node {
  CombatState world;
  int parent = -1;
  uint8_t move = 0;
  bool is_goal = false;
  int purchases = 0;
  float cost = 0;
};

bool is_worth_planning(const CombatLevel& level, const CombatState& world, int action) {
  if (action == wait_move) return true;
  if (is_shot(action)) return enemy_met_by(level, world, action) != nobody;
  if (!level.has_mechanics) return can_enter(level, world, level.moves.targets(world.spot)[action]);
  return can_move(level, world, heading_of(action), world.context) ||
         enemy_met_by(level, world, action) != nobody;
}

}  // namespace

std::optional<PlannedMoves> cheapest_moves(const CombatLevel& level, const CombatState& from,
                                           const MoveCostFunction& appraise, SearchBudget& budget) {
  // A state with more enemies is larger, so it costs more of the budget.
  const int64_t price = 1 + std::ssize(from.enemies) / 4 + level.slots / 2048;
  const unsigned actions =
      actions_allowed_in(level) & ~(from.enemies.empty() ? 1U << wait_move : 0);
  VisitCounter situations(level);
  std::deque<Node> nodes{{from}};
  using QueueEntry = std::pair<float, int>;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> frontier;
  frontier.emplace(0, 0);
  while (!frontier.empty()) {
    const int index = frontier.top().second;
    frontier.pop();
    const Node& node = nodes[index];
    if (node.is_goal) {
      PlannedMoves leg{node.world, {}};
      for (int at = index; at > 0; at = nodes[at].parent) leg.moves.push_back(nodes[at].move);
      std::reverse(leg.moves.begin(), leg.moves.end());
      return leg;
    }
    if (!situations.visit(node.world, node.purchases)) continue;
    for (unsigned left = actions; left != 0; left &= left - 1) {
      const int move = std::countr_zero(left);
      if (!is_worth_planning(level, node.world, move)) continue;
      if (!budget.spend(price)) return std::nullopt;
      CombatState next = node.world;
      const StepEvents events = take_turn(level, next, move);
      if (next.status == PlayStatus::dead) continue;
      const MoveCostAndEstimate appraisal = appraise(node.world, next, events);
      if (next.status == PlayStatus::finished && !appraisal.is_goal) continue;
      frontier.emplace(node.cost + appraisal.cost + appraisal.estimate,
                       static_cast<int>(nodes.size()));
      nodes.push_back({std::move(next), index, static_cast<uint8_t>(move), appraisal.is_goal,
                       node.purchases + (events.paid ? 1 : 0), node.cost + appraisal.cost});
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
