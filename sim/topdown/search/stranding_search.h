// Finds soft-locks, as proof/soft_lock.h defines them, in a room with mechanics.
#pragma once

#include "sim/topdown/search/best_first_search.h"

namespace roomsmith::topdown {

// Remembers which states of a graph have a way out.
class WayOutMemory {
 public:
  // If `entrance_counts`, getting back to the entrance is a way out too.
  WayOutMemory(StateGraph& graph, bool entrance_counts)
      : graph_(graph), search_(graph), entrance_counts_(entrance_counts) {}

  // It is also false when the budget has run out.
  bool has_way_out(StateNumber state);

 private:
  enum class Fate : uint8_t { unknown, gets_out, stranded };
  Fate fate_of(StateNumber state);

  StateGraph& graph_;
  BestFirstSearch search_;
  bool entrance_counts_;
  std::vector<Fate> fates_;
};

class StrandingSearch {
 public:
  // The two graphs are of one entrance, with damage and without. They may be the same object.
  StrandingSearch(StateGraph& real, StateGraph& harmless);

  // Returns steps that strand the player. An empty result proves that there are none only if the
  // budget is not exhausted.
  std::optional<std::vector<MacroMove>> any_steps();
  std::optional<std::vector<MacroMove>> fewest_steps();

 private:
  bool is_hopeless(const SearchState& state);
  bool is_fatal_price(StateNumber before, StateNumber after);
  template <class Strands>
  std::optional<std::vector<MacroMove>> first_edge_that(StateGraph& graph, bool may_be_hurt,
                                                        Strands strands);

  StateGraph& real_;
  StateGraph& harmless_;
  WayOutMemory getting_out_;
  WayOutMemory getting_out_unharmed_;
};

}  // namespace roomsmith::topdown
