#include "sim/topdown/foresight.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <unordered_map>

namespace roomsmith::topdown {
namespace {

constexpr int tries_among_enemies = 3;
constexpr int drain_bucket = 6;

class Situations {
 public:
  explicit Situations(const Field& field) : field_(field) {
    for (int i = 0; i < field.resources; ++i) {
      matters_[i] =
          field.vital[i] || field.has([&](const Behavior& tile) { return tile.price[i] > 0; });
    }
  }

  // Counts a visit, unless this situation has had its share.
  bool visit(const World& world, int purchases) {
    uint64_t key =
        derive(world.spot, 2 * world.required_left + (world.doors_open() ? 1 : 0)) + purchases;
    for (int i = 0; i < field_.resources; ++i) {
      if (matters_[i])
        key = derive(key, world.pockets[i] / std::max(1, drain_bucket * field_.drain[i]));
    }
    bool is_hunted = !world.shots.empty();
    for (const Enemy& enemy : world.enemies) {
      key = key * 31 + enemy.health;
      is_hunted = is_hunted || (enemy.alive && enemy.memory_left > 0);
    }
    return ++visits_[key] <= (is_hunted ? tries_among_enemies : 1);
  }

 private:
  const Field& field_;
  std::array<bool, limits::max_resources> matters_{};
  std::unordered_map<uint64_t, int> visits_;
};

struct Node {
  World world;
  int parent = -1;
  uint8_t move = 0;
  bool is_goal = false;
  int purchases = 0;
  float cost = 0;
};

}  // namespace

std::optional<Leg> cheapest_leg(const Field& field, const World& from, const Appraise& appraise,
                                Budget& budget) {
  // A state's size follows its enemies, and so must its price.
  const int64_t price = 1 + std::ssize(from.enemies) / 4 + field.slots / 2048;
  Situations situations(field);
  std::deque<Node> nodes{{from}};
  using Entry = std::pair<float, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  frontier.emplace(0, 0);
  while (!frontier.empty()) {
    const int index = frontier.top().second;
    frontier.pop();
    const Node& node = nodes[index];
    if (node.is_goal) {
      Leg leg{node.world, {}};
      for (int at = index; at > 0; at = nodes[at].parent) leg.moves.push_back(nodes[at].move);
      std::reverse(leg.moves.begin(), leg.moves.end());
      return leg;
    }
    if (!situations.visit(node.world, node.purchases)) continue;
    for (int move = 0; move < (from.enemies.empty() ? wait_move : move_count); ++move) {
      if (move != wait_move &&
          !can_enter(field, node.world, field.squares[node.world.spot].next[move]))
        continue;
      if (!budget.spend(price)) return std::nullopt;
      World next = node.world;
      const Events events = take_turn(field, next, move);
      if (next.status == Status::dead) continue;
      const Appraisal appraisal = appraise(node.world, next, events);
      if (next.status == Status::finished && !appraisal.is_goal) continue;
      frontier.emplace(node.cost + appraisal.cost + appraisal.estimate,
                       static_cast<int>(nodes.size()));
      nodes.push_back({std::move(next), index, static_cast<uint8_t>(move), appraisal.is_goal,
                       node.purchases + (events.paid ? 1 : 0), node.cost + appraisal.cost});
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
