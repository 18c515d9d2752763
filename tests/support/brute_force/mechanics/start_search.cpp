#include "tests/support/brute_force/mechanics/start_search.h"

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

#include "tests/support/brute_force/mechanics/plain_rules.h"

namespace roomsmith::test {
namespace {

PositionGraph graph_from_start(const PlainRoom& room, Position start, Losses losses) {
  if (begin_plainly(room, start, losses).end != MoveOutcome::End::playing)
    return {room, {}, losses};
  return {room, {start}, losses};
}

}  // namespace

StartSearch::StartSearch(const PlainRoom& room, const Position& start)
    : room_(room),
      start_(start),
      graph_(graph_from_start(room, start, Losses::damage)),
      fewest_to_finish_(graph_.fewest_moves_to_finish()) {
  for (const PositionGraph::Node& node : graph_.nodes()) note_reach(node.position);
  for (const Position& ending : graph_.endings()) note_reach(ending);
  if (fewest_to_finish_) find_ways_out();
  if (std::ranges::any_of(room.resources, &Resource::drain)) {
    fewest_to_finish_ =
        graph_from_start(room, start, Losses::damage_and_drains).fewest_moves_to_finish();
  }
  Position first = start;
  finishes_at_once_ = begin_plainly(room, first, Losses::damage).end == MoveOutcome::End::finished;
  if (!finishes_at_once_) return;
  fewest_to_finish_ = 0;
  note_reach(first);
}

void StartSearch::note_reach(const Position& position) {
  if (room_.tile_at(position, position.at).role == TileRole::door)
    doors_left_by_ |= place_bit(position.at);
  items_taken_ |= room_.drawn.untouched & ~position.untouched;
  for (size_t i = 0; i < room_.enemies.size(); ++i) {
    if (position.enemy_health[i] == 0) enemies_hit_ |= place_bit(room_.enemies[i].at);
  }
}

void StartSearch::find_ways_out() {
  const std::vector<PositionGraph::Node>& nodes = graph_.nodes();
  const std::vector<bool> finishes = graph_.ways_out(false);
  std::vector<Position> doomed;
  for (size_t i = 0; i < nodes.size(); ++i) {
    if (!finishes[i]) doomed.push_back(nodes[i].position);
  }
  const PositionGraph harmless(room_, doomed, Losses::none);
  for (const bool or_go_back : {false, true}) {
    WaysOut& ways = ways_out_[or_go_back ? 1 : 0];
    ways.with_damage = graph_.ways_out(or_go_back);
    const std::vector<bool> harmless_ways = harmless.ways_out(or_go_back);
    for (size_t i = 0; i < nodes.size(); ++i) {
      ways.without_damage.push_back(finishes[i] ||
                                    harmless_ways[harmless.index_of(nodes[i].position)]);
    }
  }
}

bool StartSearch::WaysOut::is_soft_lock(int from, const PositionGraph::Move& move,
                                        bool took_damage) const {
  return !without_damage[move.to] ||
         (move.pays && !took_damage && with_damage[from] && !with_damage[move.to]);
}

bool StartSearch::can_be_stranded(topdown::ResetRule reset) const {
  return reset != topdown::ResetRule::any_time && !graph_.endings().empty();
}

std::optional<int> StartSearch::fewest_moves_to_strand(topdown::ResetRule reset) const {
  if (!can_be_stranded(reset)) return std::nullopt;
  const WaysOut& ways = ways_out_.at(static_cast<size_t>(reset));
  std::vector<std::array<bool, 2>> seen(graph_.nodes().size());
  std::deque<std::tuple<int, bool, int>> queue{{0, false, 0}};
  for (; !queue.empty(); queue.pop_front()) {
    const auto [from, had_damage, moves] = queue.front();
    for (const PositionGraph::Move& move : graph_.nodes()[from].moves) {
      const bool took_damage = had_damage || move.does_damage;
      if (ways.is_soft_lock(from, move, took_damage)) return moves + 1;
      if (!std::exchange(seen[move.to][took_damage ? 1 : 0], true))
        queue.emplace_back(move.to, took_damage, moves + 1);
    }
  }
  return std::nullopt;
}

bool StartSearch::strands(const std::string& letters, topdown::ResetRule reset) const {
  if (!can_be_stranded(reset)) return false;
  const WaysOut& ways = ways_out_.at(static_cast<size_t>(reset));
  Position position = graph_.nodes()[0].position;
  bool took_damage = false;
  bool is_stranded = false;
  for (const char letter : letters) {
    if (letters_allowed_in(room_).find(letter) == std::string::npos) return false;
    const int from = graph_.index_of(position);
    const MoveOutcome outcome = play_plainly(room_, position, letter, Losses::damage);
    if (outcome.end != MoveOutcome::End::playing) return false;
    took_damage = took_damage || outcome.has(Happening::took_damage);
    is_stranded = ways.is_soft_lock(from, {graph_.index_of(position), outcome.has(Happening::paid)},
                                    took_damage);
  }
  return is_stranded;
}

}  // namespace roomsmith::test
