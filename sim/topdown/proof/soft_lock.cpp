#include "sim/topdown/proof/soft_lock.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "sim/topdown/proof/walkthrough.h"
#include "sim/topdown/proof/way_out.h"

namespace roomsmith::topdown {
namespace {

State start_of(const Level& level, int entrance) {
  State state;
  begin(level, entrance, state);
  return state;
}

// Whether something with a price costs or gives a vital resource that hazards also take.
bool trades_health(const Level& level) {
  for (int i = 0; i < level.resources; ++i) {
    const auto trades = [&](const TileBehavior& tile) {
      return tile.priced && (tile.price[i] > 0 || tile.gain[i] > 0);
    };
    const auto hurts = [&](const TileBehavior& tile) { return tile.hurt[i] > 0; };
    if (level.vital[i] && level.has(trades) && level.has(hurts)) return true;
  }
  return false;
}

}  // namespace

SoftLockSearch::SoftLockSearch(const Level& level, SearchBudget& budget)
    : budget_(budget),
      with_damage_(level.essentials(ResourceLossMode::damage)),
      harmless_(level.essentials(ResourceLossMode::none)),
      real_(with_damage_, budget),
      gentle_(harmless_, budget),
      health_is_traded_(trades_health(with_damage_)) {
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (level.behavior(spot).priced) priced_.push_back(spot);
  }
}

bool SoftLockSearch::can_finish(int entrance) {
  const State start = start_of(with_damage_, entrance);
  return gentle_.can_finish(start) && real_.can_finish(start);
}

bool SoftLockSearch::is_hopeless(const State& state) {
  return !gentle_.can_finish(state) && !budget_.exhausted();
}

bool SoftLockSearch::was_fatal_price(const State& before, const GateCrossing& crossing) {
  return crossing.events.paid && !real_.can_finish(crossing.state) && real_.can_finish(before) &&
         !budget_.exhausted();
}

// If the player can afford all the remaining prices together, no order of spending can be wrong.
bool SoftLockSearch::can_pay_for_everything(const RegionGraph& walker, const State& state) const {
  if (!walker.can_walk_back_freely() || health_is_traded_) return false;
  const Level& level = walker.level();
  std::array<int, limits::max_resources> owed{};
  for (const CellIndex spot : priced_) {
    if (!is_live(level, state, spot)) continue;
    for (int i = 0; i < level.resources; ++i) {
      owed[i] += level.behavior(spot).price[i];
      if (state.amounts[i] - owed[i] < (level.vital[i] ? 1 : 0)) return false;
    }
  }
  return true;
}

template <class Strands>
std::optional<SoftLockSearch::Gates> SoftLockSearch::first_crossing_that(RegionGraph& walker,
                                                                         int entrance,
                                                                         bool may_be_hurt,
                                                                         Strands strands) {
  // Records the earlier state and the crossing that led to each state. The first link is the start.
  struct ParentLink {
    size_t from;
    CellIndex onto;
  };
  std::vector<ParentLink> links{{0, nowhere}};
  std::unordered_set<State, StateHash> seen;
  std::deque<State> waiting{start_of(walker.level(), entrance)};
  for (size_t index = 0; !waiting.empty() && !budget_.exhausted(); waiting.pop_front(), ++index) {
    State& state = waiting.front();
    walker.settle(state);
    if (!seen.insert(state).second) continue;
    std::vector<GateCrossing> crossings = walker.crossings(state);
    const auto leaves = [](const GateCrossing& crossing) {
      return crossing.state.status == PlayStatus::finished;
    };
    // If the player can walk to an open exit and can always walk back, no purchase can strand them.
    if (walker.can_walk_back() && std::ranges::any_of(crossings, leaves)) continue;
    if (can_pay_for_everything(walker, state)) continue;
    std::erase_if(crossings, [&](const GateCrossing& crossing) {
      return leaves(crossing) || (crossing.events.damage > 0 && !may_be_hurt);
    });
    walker.drop_equivalent(state, crossings);
    for (GateCrossing& crossing : crossings) {
      links.push_back({index, crossing.onto});
      if (!strands(state, crossing)) {
        waiting.push_back(std::move(crossing.state));
        continue;
      }
      Gates gates;
      for (size_t link = links.size() - 1; link != 0; link = links[link].from)
        gates.push_back(links[link].onto);
      std::ranges::reverse(gates);
      return gates;
    }
  }
  return std::nullopt;
}

std::optional<std::vector<Move>> SoftLockSearch::stranding_moves(int entrance) {
  const auto may_strand = [](const TileBehavior& tile) { return tile.priced || tile.teleports; };
  if (!with_damage_.has(may_strand)) return std::nullopt;
  const auto hopeless = [&](const State&, const GateCrossing& crossing) {
    return is_hopeless(crossing.state);
  };
  const auto fatal = [&](const State& from, const GateCrossing& crossing) {
    return was_fatal_price(from, crossing);
  };
  RegionGraph walker(with_damage_, budget_, PickupPolicy::any);
  std::optional<Gates> gates;
  bool is_suspected = true;
  if (with_damage_.has([&](const TileBehavior& tile) { return with_damage_.does_damage(tile); })) {
    gates = first_crossing_that(walker, entrance, false, fatal);
    // The game without damage has far fewer states, so it is searched first. If it has no hopeless
    // state, neither does the real game, unless damage takes a resource that a price needs.
    RegionGraph unharmed(harmless_, budget_, PickupPolicy::any);
    is_suspected =
        !gates && (health_is_traded_ || first_crossing_that(unharmed, entrance, true, hopeless));
  }
  if (is_suspected) gates = first_crossing_that(walker, entrance, true, hopeless);
  if (!gates) return std::nullopt;
  return walk_through(walker, start_of(with_damage_, entrance), *gates);
}

std::optional<std::vector<Move>> SoftLockSearch::fewest_stranding_moves(int entrance) {
  SearchTree trail;
  std::array<std::unordered_set<State, StateHash>, 2> seen;
  trail.add(start_of(with_damage_, entrance), SearchTree::root, Move::north);
  std::vector<bool> was_hurt{false};
  for (int node = 0; node < trail.size() && !budget_.exhausted(); ++node) {
    budget_.count_expansion();
    for (const Move move : all_moves) {
      GateCrossing crossing{trail[node], {}};
      crossing.events = step(with_damage_, crossing.state, move);
      if (crossing.events.bumped || crossing.state.status != PlayStatus::playing) continue;
      const bool hurt = was_hurt[node] || crossing.events.damage > 0;
      const bool fatal = !hurt && was_fatal_price(trail[node], crossing);
      if (!fatal && !seen[hurt ? 1 : 0].insert(crossing.state).second) continue;
      budget_.spend(step_cost);
      was_hurt.push_back(hurt);
      const bool may_have_stranded =
          crossing.events.paid || !gentle_.regions().can_walk_back_freely() ||
          crossing.state.amounts != trail[node].amounts || crossing.state.used != trail[node].used;
      const int reached = trail.add(crossing.state, node, move);
      if (fatal || (may_have_stranded && is_hopeless(crossing.state)))
        return trail.moves_to(reached);
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::topdown
