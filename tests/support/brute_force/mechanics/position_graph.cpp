#include "tests/support/brute_force/mechanics/position_graph.h"

#include "tests/support/brute_force/mechanics/plain_rules.h"

namespace roomsmith::test {

PositionGraph::PositionGraph(const PlainRoom& room, const std::vector<Position>& firsts,
                             Losses losses, const MoveFilter& allows) {
  const std::string letters = letters_allowed_in(room);
  for (const Position& first : firsts) add(first, 0);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (size_t from = 0; from < nodes_.size(); ++from) {
    for (const char letter : letters) {
      Position next = nodes_[from].position;
      const MoveOutcome outcome = play_plainly(room, next, letter, losses);
      if (outcome.end == MoveOutcome::End::dead || (allows && !allows(outcome))) continue;
      if (outcome.end == MoveOutcome::End::finished) {
        nodes_[from].has_finishing_move = true;
        endings_.push_back(next);
      } else if (next != nodes_[from].position) {
        const int to = add(next, nodes_[from].depth + 1);
        nodes_[from].moves.push_back(
            {to, outcome.has(Happening::paid), outcome.has(Happening::took_damage)});
      }
    }
  }
}

size_t PositionGraph::Hash::operator()(const Position& position) const {
  static_assert(std::has_unique_object_representations_v<Position>);
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&position), sizeof position});
}

int PositionGraph::add(const Position& position, int depth) {
  constexpr size_t most_nodes = 100'000;
  const auto [entry, is_new] = indices_.try_emplace(position, nodes_.size());
  if (is_new) nodes_.push_back({position, depth});
  if (nodes_.size() > most_nodes) throw TooLarge();
  return entry->second;
}

std::optional<int> PositionGraph::fewest_moves_to_finish() const {
  for (const Node& node : nodes_) {
    if (node.has_finishing_move) return node.depth + 1;
  }
  return std::nullopt;
}

std::vector<bool> PositionGraph::ways_out(bool or_go_back) const {
  std::vector<std::vector<int>> comes_from(nodes_.size());
  std::vector<int> waiting;
  for (int i = 0; i < std::ssize(nodes_); ++i) {
    const Node& node = nodes_[i];
    for (const Move& move : node.moves) comes_from[move.to].push_back(i);
    if (node.has_finishing_move || (or_go_back && node.position.at == node.position.came_in_at))
      waiting.push_back(i);
  }
  std::vector<bool> has_way(nodes_.size());
  while (!waiting.empty()) {
    const int node = waiting.back();
    waiting.pop_back();
    if (has_way[node]) continue;
    has_way[node] = true;
    waiting.insert(waiting.end(), comes_from[node].begin(), comes_from[node].end());
  }
  return has_way;
}

}  // namespace roomsmith::test
