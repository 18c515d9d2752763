#include "tests/support/brute_force/brute_force.h"

#include <algorithm>
#include <deque>

namespace roomsmith::test {
namespace {

bool has_bit(uint64_t bits, int place) { return (bits >> place & 1) != 0; }

}  // namespace

BruteForce::BruteForce(const Room& room) : room_(room), area_(room.size().area()) {
  for (int at = 0; at < area_; ++at) {
    if (kind_at(at).role == TileRole::door) doors_.push_back(at);
    if (kind_at(at).role == TileRole::start) first_states_[at] = {};
  }
  if (!first_states_.empty()) {
    add_start(first_states_.begin()->first, -1, -1);
    return;
  }
  for (const int door : doors_) {
    const int inside = door % room.size().width == 0 ? door + 1 : door - 1;
    if (is_wall(inside) || price(inside) > 0 || has(inside, EffectKind::teleport)) continue;
    doors_.size() == 1 ? add_start(inside, -1, far_end_from(inside)) : add_start(inside, door, -1);
  }
}

// Adds up the amounts of a tile's `verb` effects on one resource, or on all if `resource` is -1.
int BruteForce::total(int place, EffectKind verb, int resource) const {
  int sum = 0;
  for (const Effect& effect : kind_at(place).effects) {
    if (effect.kind == verb && (resource < 0 || effect.resource == resource)) sum += effect.amount;
  }
  return sum;
}

int BruteForce::price(int place, int resource) const {
  return total(place, EffectKind::spend, resource) + total(place, EffectKind::open, resource);
}

bool BruteForce::has(int place, EffectKind verb) const {
  return std::ranges::count(kind_at(place).effects, verb, &Effect::kind) > 0;
}

bool BruteForce::is_wall(int place) const {
  const TileRole role = kind_at(place).role;
  return role == TileRole::solid || role == TileRole::pit || role == TileRole::enemy ||
         ((role == TileRole::lock || role == TileRole::breakable) && price(place) == 0);
}

int BruteForce::beside(int place, int direction) const {
  const int width = room_.size().width;
  return place + std::array{-width, 1, width, -1}[direction];
}

// Returns the farthest free tile that can be walked to. Distances are measured as if statues were
// not in the way.
int BruteForce::far_end_from(int place) const {
  const auto steps_from = [&](bool over_blockers) {
    std::map<int, int> steps{{place, 0}};
    for (std::deque<int> queue{place}; !queue.empty(); queue.pop_front()) {
      for (int direction = 0; direction < 4; ++direction) {
        const int to = beside(queue.front(), direction);
        const bool is_free = kind_at(to).role == TileRole::enemy
                                 ? over_blockers
                                 : !is_wall(to) && kind_at(to).role != TileRole::door &&
                                       price(to) + total(to, EffectKind::hurt) == 0 &&
                                       !has(to, EffectKind::teleport);
        if (is_free && steps.emplace(to, steps[queue.front()] + 1).second) queue.push_back(to);
      }
    }
    return steps;
  };
  const std::map<int, int> steps = steps_from(true);
  int farthest = place;
  for (const auto& [to, ignored] : steps_from(false)) {
    if (steps.at(to) > steps.at(farthest)) farthest = to;
  }
  return farthest;
}

void BruteForce::add_start(int at, int entry, int far_end) {
  Player player{at, entry, far_end};
  for (size_t i = 0; i < room_.tiles->resources().size(); ++i)
    player.amounts.at(i) = room_.tiles->resources()[i].start;
  Start& start = starts_.emplace_back(Start{at});
  if (arrive(player, at, Rules::damage) == Result::failed) return;
  player.was_hurt = false;
  first_states_[at] = player;
  start.finishes = can_finish(player, Rules::damage_and_drains);
  start.moves_to_strand = explore(player);
}

BruteForce::Result BruteForce::arrive(Player& player, int to, Rules rules) const {
  const std::vector<Resource>& resources = room_.tiles->resources();
  const bool is_live = !has_bit(player.gone, to);
  for (int i = 0; i < std::ssize(resources) && is_live; ++i) {
    int& amount = player.amounts[i];
    amount -= price(to, i);
    if (amount < (resources[i].vital ? 1 : 0)) return Result::failed;
    amount = std::min(resources[i].cap, amount + total(to, EffectKind::gain, i));
    if (resources[i].vital && rules == Rules::no_damage) continue;
    amount = std::max(0, amount - total(to, EffectKind::hurt, i));
    if (resources[i].vital && amount == 0) return Result::failed;
    player.was_hurt = player.was_hurt || (resources[i].vital && total(to, EffectKind::hurt, i) > 0);
  }
  if (kind_at(to).role == TileRole::item || has(to, EffectKind::used_up) ||
      has(to, EffectKind::open) || has(to, EffectKind::required))
    player.gone |= uint64_t{1} << to;
  player.at = to;
  if (is_live && has(to, EffectKind::teleport)) {
    do {
      player.at = (player.at + 1) % area_;
    } while (&kind_at(player.at) != &kind_at(to));
  }
  if (player.at == player.far_end) player.far_end = -1;
  return is_live && price(to) > 0 ? Result::paid : Result::moved;
}

BruteForce::Result BruteForce::move(Player& player, int direction, Rules rules) const {
  const int to = beside(player.at, direction);
  if (is_wall(to)) return Result::failed;
  if (kind_at(to).role == TileRole::door) {
    for (int at = 0; at < area_; ++at) {
      if (has(at, EffectKind::required) && !has_bit(player.gone, at)) return Result::failed;
    }
    return to == player.entry || player.far_end >= 0 ? Result::failed : Result::left;
  }
  const Result result = arrive(player, to, rules);
  const std::vector<Resource>& resources = room_.tiles->resources();
  for (size_t i = 0; i < resources.size() && rules == Rules::damage_and_drains; ++i) {
    player.amounts[i] = std::max(0, player.amounts[i] - resources[i].drain);
    if (resources[i].vital && player.amounts[i] == 0) return Result::failed;
  }
  return result;
}

// Returns whether the player can finish. It settles this for every state that can follow too, by
// spreading success back from the exits.
bool BruteForce::can_finish(Player player, Rules rules) {
  player.was_hurt = false;
  std::map<Player, bool>& finishes = finishes_[rules];
  std::map<Player, std::vector<Player>> comes_from;
  std::vector<Player> winners;
  std::vector<Player> waiting;
  if (finishes.emplace(player, false).second) waiting.push_back(player);
  while (!waiting.empty()) {
    const Player from = waiting.back();
    waiting.pop_back();
    for (int direction = 0; direction < 4; ++direction) {
      Player next = from;
      const Result result = move(next, direction, rules);
      next.was_hurt = false;
      if (result == Result::failed) continue;
      if (result != Result::left && finishes.emplace(next, false).second) waiting.push_back(next);
      if (result == Result::left || finishes[next]) winners.push_back(from);
      comes_from[next].push_back(from);
    }
  }
  while (!winners.empty()) {
    const Player winner = winners.back();
    winners.pop_back();
    if (std::exchange(finishes[winner], true)) continue;
    winners.insert(winners.end(), comes_from[winner].begin(), comes_from[winner].end());
  }
  return finishes[player];
}

// Visits every state, and returns the fewest moves to a soft-lock.
int BruteForce::explore(const Player& first) {
  int moves_to_strand = -1;
  const bool finishes = can_finish(first, Rules::damage);
  std::set<Player> seen{first};
  for (std::deque<std::pair<Player, int>> queue{{first, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [from, moves] = queue.front();
    visited_.insert(from.at);
    taken_ |= from.gone;
    for (int direction = 0; direction < 4; ++direction) {
      Player next = from;
      const Result result = move(next, direction, Rules::damage);
      if (result == Result::failed || result == Result::left) continue;
      if (seen.insert(next).second) queue.emplace_back(next, moves + 1);
      if (!finishes || moves_to_strand >= 0) continue;
      const bool is_fatal_price = result == Result::paid && !next.was_hurt &&
                                  !can_finish(next, Rules::damage) &&
                                  can_finish(from, Rules::damage);
      if (is_fatal_price || !can_finish(next, Rules::no_damage)) moves_to_strand = moves + 1;
    }
  }
  return moves_to_strand;
}

std::set<int> BruteForce::unreachable_items() const {
  std::set<int> items;
  for (int at = 0; at < area_ && !starts_.empty(); ++at) {
    if ((kind_at(at).role == TileRole::item || has(at, EffectKind::required)) &&
        !has_bit(taken_, at))
      items.insert(at);
  }
  return items;
}

std::set<int> BruteForce::doors_in_free_reach(int from) const {
  std::set<int> doors;
  Player first{from};
  first.amounts.fill(1);
  std::set<std::pair<int, uint64_t>> seen;
  for (std::vector<Player> waiting{first}; !waiting.empty();) {
    const Player player = waiting.back();
    waiting.pop_back();
    for (int direction = 0; direction < 4; ++direction) {
      const int to = beside(player.at, direction);
      const int across = std::abs(to % room_.size().width - player.at % room_.size().width);
      if (across > 1 || is_wall(to) || price(to) + total(to, EffectKind::hurt) > 0) continue;
      Player next = player;
      if (kind_at(to).role == TileRole::door) {
        doors.insert(to);
      } else if (arrive(next, to, Rules::no_damage); seen.emplace(next.at, next.gone).second) {
        waiting.push_back(next);
      }
    }
  }
  return doors;
}

bool BruteForce::has_cut_off_door() const {
  const bool has_start = !starts_.empty() && kind_at(starts_[0].at).role == TileRole::start;
  if (has_start && doors_in_free_reach(starts_[0].at).size() < doors_.size()) return true;
  return std::ranges::any_of(doors_, [&](int door) {
    std::set<int> reached = doors_in_free_reach(door);
    reached.insert(door);
    return reached.size() < doors_.size();
  });
}

bool BruteForce::strands(int start_at, const std::vector<Side>& moves) {
  Player player = first_states_.at(start_at);
  for (const Side side : moves) {
    const Result result = move(player, static_cast<int>(side), Rules::damage);
    if (result == Result::failed || result == Result::left) return false;
  }
  return !can_finish(player, Rules::damage);
}

}  // namespace roomsmith::test
