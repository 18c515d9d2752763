#include "sim/topdown/optimistic_reach.h"

#include <algorithm>
#include <deque>
#include <optional>

namespace roomsmith::topdown {
namespace {

// True when any amount grew.
bool raise_to(Pockets& pockets, const Pockets& other) {
  const Pockets before = pockets;
  std::ranges::transform(pockets, other, pockets.begin(),
                         [](int16_t a, int16_t b) { return std::max(a, b); });
  return pockets != before;
}

// The most that a player could have after stepping on the tile, if they can do so and live. Every
// gain fills its resource up to `most`.
std::optional<Pockets> best_after(const Level& level, const Behavior& tile, const Pockets& before,
                                  const Pockets& most) {
  Purse purse{Status::playing, before};
  if (!level.can_afford(purse, tile)) return std::nullopt;
  Events ignored;
  level.apply(tile, purse, ignored);
  if (purse.status == Status::dead) return std::nullopt;
  // They may fill their pockets again, and come back when the tile is floor.
  if (tile.used_up) purse.pockets = before;
  for (int resource = 0; resource < level.resources; ++resource) {
    if (tile.gain[resource] > 0) purse.pockets[resource] = most[resource];
  }
  return purse.pockets;
}

std::vector<uint8_t> flood_with(const Level& level, const State& start, const Pockets& most,
                                Budget& budget) {
  std::vector<uint8_t> stepped_on(level.squares.size());
  std::vector<std::optional<Pockets>> best(level.squares.size());
  std::deque<Spot> waiting;
  const auto stand = [&](Spot spot, const Pockets& pockets) {
    if (best[spot] && !raise_to(*best[spot], pockets)) return;
    if (!best[spot]) best[spot] = pockets;
    waiting.push_back(spot);
  };
  stand(start.spot, start.pockets);
  stepped_on[start.spot] = 1;
  for (; !waiting.empty() && budget.spend(1); waiting.pop_front()) {
    const Pockets pockets = *best[waiting.front()];
    for (const Spot next : level.squares[waiting.front()].next) {
      if (next == nowhere) continue;
      const Behavior& tile = level.behavior(next);
      const bool acts = tile.has_effect() && is_live(level, start, next);
      const std::optional<Pockets> after = acts ? best_after(level, tile, pockets, most) : pockets;
      if (!after) continue;
      stepped_on[next] = 1;
      if (level.is_door(next)) continue;
      if (acts) stand(level.squares[next].lands, *after);
      if (!acts || tile.used_up) stand(next, *after);
    }
  }
  return stepped_on;
}

// What the start and all these spots hold together.
Pockets all_gains(const Level& level, const State& start, const std::vector<uint8_t>& spots) {
  Pockets sum = start.pockets;
  for (Spot spot = 0; spot < level.size.area(); ++spot) {
    const Behavior& tile = level.behavior(spot);
    if (spots[spot] == 0 || !tile.gains || !is_live(level, start, spot)) continue;
    for (int i = 0; i < level.resources; ++i) {
      const int gain = tile.used_up || tile.gain[i] == 0 ? tile.gain[i] : level.cap[i];
      sum[i] = static_cast<int16_t>(std::min<int>(level.cap[i], sum[i] + gain));
    }
  }
  return sum;
}

}  // namespace

std::vector<uint8_t> optimistic_reach(const Level& level, std::span<const State> starts,
                                      Budget& budget) {
  std::vector<uint8_t> by_anyone(level.squares.size());
  for (const State& start : starts) {
    Pockets most = start.pockets;
    std::vector<uint8_t> reach;
    do {
      reach = flood_with(level, start, most, budget);
    } while (raise_to(most, all_gains(level, start, reach)) && budget.spend(level.size.area()));
    std::ranges::transform(by_anyone, reach, by_anyone.begin(), std::bit_or{});
  }
  // A flood that was cut short rules nothing out.
  if (budget.exhausted()) std::ranges::fill(by_anyone, 1);
  return by_anyone;
}

}  // namespace roomsmith::topdown
