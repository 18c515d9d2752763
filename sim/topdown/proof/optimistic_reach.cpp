#include "sim/topdown/proof/optimistic_reach.h"

#include <algorithm>
#include <deque>
#include <optional>

namespace roomsmith::topdown {
namespace {

// True when any amount grew.
bool raise_to(ResourceAmounts& amounts, const ResourceAmounts& other) {
  const ResourceAmounts before = amounts;
  std::ranges::transform(amounts, other, amounts.begin(),
                         [](int16_t a, int16_t b) { return std::max(a, b); });
  return amounts != before;
}

// The most that a player could have after stepping on the tile, if they can do so and live. Every
// gain fills its resource up to `most`.
std::optional<ResourceAmounts> best_after(const Level& level, const TileBehavior& tile,
                                          const ResourceAmounts& before,
                                          const ResourceAmounts& most) {
  Inventory inventory{PlayStatus::playing, before};
  if (!level.can_afford(inventory, tile)) return std::nullopt;
  StepEvents ignored;
  level.apply(tile, inventory, ignored);
  if (inventory.status == PlayStatus::dead) return std::nullopt;
  // A one-time cost is not deducted: the player may gather more, and come back when the tile is
  // floor.
  if (tile.used_up) inventory.amounts = before;
  for (int resource = 0; resource < level.resources; ++resource) {
    if (tile.gain[resource] > 0) inventory.amounts[resource] = most[resource];
  }
  return inventory.amounts;
}

std::vector<uint8_t> flood_with(const Level& level, const State& start, const ResourceAmounts& most,
                                SearchBudget& budget) {
  std::vector<uint8_t> stepped_on(level.squares.size());
  std::vector<std::optional<ResourceAmounts>> best(level.squares.size());
  std::deque<CellIndex> waiting;
  const auto stand = [&](CellIndex spot, const ResourceAmounts& amounts) {
    if (best[spot] && !raise_to(*best[spot], amounts)) return;
    if (!best[spot]) best[spot] = amounts;
    waiting.push_back(spot);
  };
  stand(start.spot, start.amounts);
  stepped_on[start.spot] = 1;
  for (; !waiting.empty() && budget.spend(1); waiting.pop_front()) {
    const ResourceAmounts amounts = *best[waiting.front()];
    for (const CellIndex next : level.moves.targets(waiting.front())) {
      if (next == nowhere) continue;
      const TileBehavior& tile = level.behavior(next);
      const bool acts = tile.has_effect() && is_live(level, start, next);
      const std::optional<ResourceAmounts> after =
          acts ? best_after(level, tile, amounts, most) : amounts;
      if (!after) continue;
      stepped_on[next] = 1;
      if (level.is_door(next)) continue;
      if (acts) stand(level.squares[next].lands, *after);
      if (!acts || tile.used_up) stand(next, *after);
    }
  }
  return stepped_on;
}

// Returns the starting amounts plus everything that these cells can give.
ResourceAmounts all_gains(const Level& level, const State& start,
                          const std::vector<uint8_t>& spots) {
  ResourceAmounts sum = start.amounts;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (spots[spot] != 0 && is_live(level, start, spot))
      level.add_max_gains(level.behavior(spot), sum);
  }
  return sum;
}

}  // namespace

std::vector<uint8_t> optimistic_reach(const Level& level, std::span<const State> starts,
                                      SearchBudget& budget) {
  std::vector<uint8_t> by_anyone(level.squares.size());
  for (const State& start : starts) {
    ResourceAmounts most = start.amounts;
    std::vector<uint8_t> reach;
    do {
      reach = flood_with(level, start, most, budget);
    } while (raise_to(most, all_gains(level, start, reach)) && budget.spend(level.size.area()));
    std::ranges::transform(by_anyone, reach, by_anyone.begin(), std::bit_or{});
  }
  // If the budget ran out, the flood is incomplete and cannot rule out any cell.
  if (budget.exhausted()) std::ranges::fill(by_anyone, 1);
  return by_anyone;
}

}  // namespace roomsmith::topdown
