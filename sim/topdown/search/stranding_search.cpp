#include "sim/topdown/search/stranding_search.h"

#include <algorithm>

#include "sim/topdown/search/shortest_play.h"

namespace roomsmith::topdown {
namespace {

bool resets_on_leaving(StateGraph& graph) {
  return graph.space().level().reset == ResetRule::on_leaving;
}

bool has_vital_price(const Level& level) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && level.has([&](const TileBehavior& tile) { return tile.price[i] > 0; }))
      return true;
  }
  return false;
}

}  // namespace

WayOutMemory::Fate WayOutMemory::fate_of(StateNumber state) {
  if (state < 0) return state == StateEdge::lost ? Fate::stranded : Fate::gets_out;
  if (entrance_counts_ ? graph_[state].is_at_entrance : graph_[state].is_lost)
    return entrance_counts_ ? Fate::gets_out : Fate::stranded;
  fates_.resize(graph_.size());
  return fates_[state];
}

bool WayOutMemory::has_way_out(StateNumber state) {
  using enum BestFirstSearch::Verdict;
  if (const Fate known = fate_of(state); known != Fate::unknown) return known == Fate::gets_out;
  const BestFirstSearch::Outcome outcome = search_.run(
      {state, [&](const StateEdge& edge) {
         const Fate fate = fate_of(edge.to);
         return fate == Fate::unknown ? go_on : fate == Fate::gets_out ? is_goal : pass_over;
       }});
  if (outcome == BestFirstSearch::Outcome::gave_up) return false;
  const bool gets_out = outcome == BestFirstSearch::Outcome::found;
  fates_.resize(graph_.size());
  for (const StateNumber known : gets_out ? search_.path() : search_.states_reached()) {
    if (known >= 0) fates_[known] = gets_out ? Fate::gets_out : Fate::stranded;
  }
  return gets_out;
}

StrandingSearch::StrandingSearch(StateGraph& real, StateGraph& harmless)
    : real_(real),
      harmless_(harmless),
      getting_out_(real, resets_on_leaving(real)),
      getting_out_unharmed_(harmless, resets_on_leaving(real)) {}

bool StrandingSearch::is_hopeless(const SearchState& state) {
  return !getting_out_unharmed_.has_way_out(harmless_.number_of(state)) &&
         !harmless_.budget().exhausted();
}

bool StrandingSearch::is_fatal_price(StateNumber before, StateNumber after) {
  return !getting_out_.has_way_out(after) && getting_out_.has_way_out(before) &&
         !real_.budget().exhausted();
}

template <class Strands>
std::optional<std::vector<MacroMove>> StrandingSearch::first_edge_that(StateGraph& graph,
                                                                       bool may_be_hurt,
                                                                       Strands strands) {
  constexpr StateNumber not_reached = -1;
  if (graph.start() < 0) return std::nullopt;
  std::vector<StateNumber> parents(graph.size(), not_reached);
  std::vector<StateNumber> queue{graph.start()};
  std::vector<StateEdge> edges;
  parents[graph.start()] = graph.start();
  for (size_t head = 0; head < queue.size() && !graph.budget().exhausted(); ++head) {
    const StateNumber from = queue[head];
    const std::span<const StateEdge> known = graph.edges(from);
    edges.assign(known.begin(), known.end());
    parents.resize(graph.size(), not_reached);
    for (const StateEdge& edge : edges) {
      if (edge.finishes() || (edge.hurts && !may_be_hurt)) continue;
      const bool is_new = edge.to < 0 || parents[edge.to] == not_reached;
      if (strands(from, edge, is_new)) {
        std::vector<StateNumber> path{edge.to, from};
        while (path.back() != graph.start()) path.push_back(parents[path.back()]);
        std::ranges::reverse(path);
        return graph.steps_along(graph.space().start(), path);
      }
      if (!is_new || edge.to < 0) continue;
      parents[edge.to] = from;
      queue.push_back(edge.to);
    }
  }
  return std::nullopt;
}

std::optional<std::vector<MacroMove>> StrandingSearch::any_steps() {
  const auto strands_unharmed = [&](StateNumber, const StateEdge& edge, bool is_new) {
    return is_new && !getting_out_unharmed_.has_way_out(edge.to) && !harmless_.budget().exhausted();
  };
  if (&real_ == &harmless_) return first_edge_that(harmless_, true, strands_unharmed);
  const SearchLevel& level = real_.space().level();
  // The game without damage has far fewer states. If it has no hopeless one, neither has the real
  // game, unless damage takes a resource that a price needs.
  if (has_vital_price(level) || first_edge_that(harmless_, true, strands_unharmed)) {
    SearchState state;
    auto steps = first_edge_that(real_, true, [&](StateNumber, const StateEdge& edge, bool is_new) {
      if (edge.to < 0 || !is_new) return edge.to < 0;
      real_.unpack(edge.to, state);
      return is_hopeless(state);
    });
    if (steps) return steps;
  }
  if (!level.has([](const TileBehavior& tile) { return tile.priced; })) return std::nullopt;
  return first_edge_that(real_, false, [&](StateNumber from, const StateEdge& edge, bool) {
    return edge.pays && is_fatal_price(from, edge.to);
  });
}

std::optional<std::vector<MacroMove>> StrandingSearch::fewest_steps() {
  StateGraph walker(real_.space().level(), real_.space().entrance(), real_.budget());
  const auto strands = [&](const SearchState& before, const SearchState& after,
                           const StepEvents& events, bool was_hurt) {
    if (after.status != PlayStatus::playing) return false;
    if (is_hopeless(after)) return true;
    if (was_hurt || !events.paid) return false;
    const StateNumber paid_from = real_.number_of(before);
    return is_fatal_price(paid_from, real_.number_of(after));
  };
  return find_shortest_play(walker, {strands}).steps;
}

}  // namespace roomsmith::topdown
