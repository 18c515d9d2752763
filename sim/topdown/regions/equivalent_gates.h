// Finds gates that are interchangeable, so that a search needs to try only one of them.
//
//     ###########      The player can walk in the top row. The first three locks are alike: each
//     D.k.k.k.k.D      leads to a pocket with nothing that a proof cares about, so opening any of
//     ##L#L#L#L##      them gives the same game. Opening only the first turns a search over all
//     ##c#c#c#S##      subsets of the locks into one over their number.
//     ###########
//
// The room is seen as a graph of gates and of the zones of free floor between them. Two gates are
// *twins* when the parts of the graph that lie behind them have the same shape and contents.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

class EquivalentGateFinder {
 public:
  // `gate_tiles` says for each tile whether it is a gate.
  EquivalentGateFinder(const Level& level, const std::vector<uint8_t>& gate_tiles);

  // Of the `gates` next to the player's `region`, returns those that have a twin earlier in reading
  // order, sorted. A gate that leads toward one of the `sought` cells has no twin.
  std::vector<CellIndex> spare_gates(const State& state, std::span<const CellIndex> region,
                                     std::vector<CellIndex> gates,
                                     std::span<const CellIndex> sought);

 private:
  // One gate, or a zone.
  struct Node {
    std::vector<CellIndex> effects;  // the gate, or the zone's pickups
    std::vector<int> neighbors;
    std::vector<CellIndex> doors;  // the doors next to it
    bool is_gate = false;
  };
  enum class NodePosition : uint8_t { beyond, beside_region, in_region };

  void add_node(CellIndex first, const std::vector<uint8_t>& gate_tiles);
  // Encodes the graph behind a gate as numbers that are equal only for twins. Returns nothing if
  // that part is too large or holds something unique.
  std::optional<std::vector<int>> shape_behind(int gate, const State& state) const;
  void add_contents(const Node& node, const State& state, std::vector<int>& shape) const;

  const Level& level_;
  std::vector<int> node_of_;  // by spot
  std::vector<Node> nodes_;
  // Indexed by node, and recomputed for each state.
  std::vector<NodePosition> places_;
  std::vector<uint8_t> is_unique_;
};

}  // namespace roomsmith::topdown
