#include "tests/support/brute_force.h"

#include <algorithm>
#include <array>
#include <deque>

namespace roomsmith::test {

BruteForce::BruteForce(const std::vector<std::string>& rows, int health)
    : width_(static_cast<int>(rows[0].size())), full_health_(health) {
  for (const std::string& row : rows) tiles_ += row;
  const auto area = static_cast<int>(tiles_.size());
  for (int at = 0; at < area; ++at) {
    if (tiles_[at] == '@') starts_.push_back({{at, -1, 0, 0, health}});
    if (tiles_[at] != 'D' || tiles_.find('@') != std::string::npos) continue;
    const int inward = at < width_           ? width_
                       : at >= area - width_ ? -width_
                       : at % width_ == 0    ? 1
                                             : -1;
    starts_.push_back({{at + inward, at, 0, 0, health}});
  }
  for (Start& start : starts_) explore(start);
}

BruteForce::Result BruteForce::move(Player& player, int direction, bool spikes_hurt) const {
  const int to = player.at + std::array{-width_, 1, width_, -1}[direction];
  const char tile = (player.gone >> to & 1) != 0 ? '.' : tiles_[to];
  if (tile == 'D') {
    for (size_t at = 0; at < tiles_.size(); ++at) {
      if (tiles_[at] == '*' && (player.gone >> at & 1) == 0) return Result::blocked;
    }
    return to == player.entry ? Result::blocked : Result::left;
  }
  if (tile == '#' || tile == 'O' || (tile == 'L' && player.keys == 0) ||
      (tile == 'r' && player.bombs == 0)) {
    return Result::blocked;
  }
  player.at = to;
  player.keys += tile == 'k' ? 1 : tile == 'L' ? -1 : 0;
  player.bombs += tile == 'b' ? 1 : tile == 'r' ? -1 : 0;
  if (tile == 'h') player.health = std::min(full_health_, player.health + 2);
  if (tile == '^' && spikes_hurt) {
    player.hurt = true;
    if (--player.health == 0) return Result::blocked;
  }
  if (tile != '.' && tile != '^' && tile != '@') player.gone |= uint64_t{1} << to;
  return tile == 'L' || tile == 'r' ? Result::paid : Result::moved;
}

bool BruteForce::can_finish(Player player, bool spikes_hurt) const {
  std::set<Player> seen{player};
  for (std::vector<Player> waiting{player}; !waiting.empty();) {
    const Player from = waiting.back();
    waiting.pop_back();
    for (int direction = 0; direction < 4; ++direction) {
      Player next = from;
      const Result result = move(next, direction, spikes_hurt);
      if (result == Result::left) return true;
      if (result != Result::blocked && seen.insert(next).second) waiting.push_back(next);
    }
  }
  return false;
}

void BruteForce::explore(Start& start) {
  start.finishes = can_finish(start.player, true);
  std::set<Player> seen{start.player};
  for (std::deque<std::pair<Player, int>> queue{{start.player, 0}}; !queue.empty();
       queue.pop_front()) {
    const auto [from, moves] = queue.front();
    visited_.insert(from.at);
    for (int direction = 0; direction < 4; ++direction) {
      Player next = from;
      const Result result = move(next, direction, true);
      if (result == Result::blocked || result == Result::left) continue;
      const bool is_new = seen.insert(next).second;
      if (is_new) queue.emplace_back(next, moves + 1);
      if (!start.finishes || start.moves_to_strand >= 0) continue;
      const bool fatal_price =
          result == Result::paid && !next.hurt && !can_finish(next, true) && can_finish(from, true);
      if (fatal_price || (is_new && !can_finish(next, false))) start.moves_to_strand = moves + 1;
    }
  }
}

std::set<int> BruteForce::unreachable_items() const {
  std::set<int> items;
  for (size_t at = tiles_.find_first_of("cbkh*"); at != std::string::npos;
       at = tiles_.find_first_of("cbkh*", at + 1)) {
    if (!visited_.contains(static_cast<int>(at))) items.insert(static_cast<int>(at));
  }
  return items;
}

bool BruteForce::has_cut_off_door() const {
  std::set<int> reached{starts_[0].player.at};
  for (std::vector<int> waiting{starts_[0].player.at}; !waiting.empty();) {
    const int from = waiting.back();
    waiting.pop_back();
    for (const int to : {from - width_, from + 1, from + width_, from - 1}) {
      if (std::string("#OLr^").find(tiles_[to]) != std::string::npos) continue;
      if (reached.insert(to).second && tiles_[to] != 'D') waiting.push_back(to);
    }
  }
  return std::ranges::count_if(reached, [&](int at) { return tiles_[at] == 'D'; }) <
         std::ranges::count(tiles_, 'D');
}

bool BruteForce::can_finish_after(int start_at, const std::vector<int>& moves) const {
  const auto start =
      std::ranges::find(starts_, start_at, [](const Start& one) { return one.player.at; });
  Player player = starts_.at(start - starts_.begin()).player;
  for (const int direction : moves) {
    const Result result = move(player, direction, true);
    // Moves that bump, kill or leave prove nothing.
    if (result == Result::blocked || result == Result::left) return true;
  }
  return can_finish(player, true);
}

}  // namespace roomsmith::test
