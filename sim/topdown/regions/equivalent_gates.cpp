#include "sim/topdown/regions/equivalent_gates.h"

#include <algorithm>
#include <set>

namespace roomsmith::topdown {
namespace {

constexpr int no_node = -1;
// Larger parts of a room are seldom alike, and comparing them would cost more than it saves.
constexpr size_t most_nodes_behind = 48;

}  // namespace

EquivalentGateFinder::EquivalentGateFinder(const Level& level,
                                           const std::vector<uint8_t>& gate_tiles)
    : level_(level), node_of_(level.squares.size(), no_node) {
  std::vector<uint8_t> is_blocker(level.squares.size());
  for (const CellIndex blocker : level.blockers) is_blocker[blocker] = 1;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (node_of_[spot] == no_node && level.behavior(spot).walkable && is_blocker[spot] == 0)
      add_node(spot, gate_tiles);
  }
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (node_of_[spot] == no_node) continue;
    Node& node = nodes_[node_of_[spot]];
    for (const CellIndex next : level.moves.targets(spot)) {
      if (next == nowhere || node_of_[next] == node_of_[spot]) continue;
      level.is_door(next) ? node.doors.push_back(next) : node.neighbors.push_back(node_of_[next]);
    }
  }
  for (Node& node : nodes_) {
    std::ranges::sort(node.neighbors);
    node.neighbors.erase(std::unique(node.neighbors.begin(), node.neighbors.end()),
                         node.neighbors.end());
  }
}

void EquivalentGateFinder::add_node(CellIndex first, const std::vector<uint8_t>& gate_tiles) {
  const auto is_gate = [&](CellIndex spot) { return gate_tiles[level_.squares[spot].tile] != 0; };
  const auto index = static_cast<int>(nodes_.size());
  Node& node = nodes_.emplace_back();
  node.is_gate = is_gate(first);
  node_of_[first] = index;
  for (std::vector<CellIndex> waiting{first}; !waiting.empty();) {
    const CellIndex spot = waiting.back();
    waiting.pop_back();
    if (level_.behavior(spot).has_effect()) node.effects.push_back(spot);
    for (const CellIndex next : level_.moves.targets(spot)) {
      if (node.is_gate || next == nowhere || node_of_[next] != no_node || level_.is_door(next) ||
          is_gate(next))
        continue;
      node_of_[next] = index;
      waiting.push_back(next);
    }
  }
}

std::vector<CellIndex> EquivalentGateFinder::spare_gates(const State& state,
                                                         std::span<const CellIndex> region,
                                                         std::vector<CellIndex> gates,
                                                         std::span<const CellIndex> sought) {
  places_.assign(nodes_.size(), NodePosition::beyond);
  for (const CellIndex spot : region) {
    const int node = node_of_[spot];
    if (node == no_node || places_[node] == NodePosition::in_region) continue;
    places_[node] = NodePosition::in_region;
    for (const int neighbor : nodes_[node].neighbors)
      places_[neighbor] = std::max(places_[neighbor], NodePosition::beside_region);
  }
  is_unique_.assign(nodes_.size(), 0);
  const auto single_out = [&](CellIndex spot) {
    if (spot != nowhere && node_of_[spot] != no_node) is_unique_[node_of_[spot]] = 1;
  };
  std::ranges::for_each(sought, single_out);
  single_out(state.far_end);

  std::ranges::sort(gates);
  std::set<std::vector<int>> shapes;
  std::erase_if(gates, [&](CellIndex gate) {
    std::optional<std::vector<int>> shape = shape_behind(node_of_[gate], state);
    return !shape || shapes.insert(std::move(*shape)).second;
  });
  return gates;
}

std::optional<std::vector<int>> EquivalentGateFinder::shape_behind(int gate,
                                                                   const State& state) const {
  std::vector<int> shape;
  std::vector<int> order{gate};
  for (size_t head = 0; head < order.size(); ++head) {
    const int index = order[head];
    const Node& node = nodes_[index];
    // A teleporter's position decides where the others lead, so it is never interchangeable.
    if (is_unique_[index] != 0 || (node.is_gate && level_.behavior(node.effects[0]).teleports))
      return std::nullopt;
    const bool is_beside_region = places_[index] == NodePosition::beside_region;
    shape.push_back(is_beside_region ? 1 : 0);
    add_contents(node, state, shape);
    for (const int neighbor : node.neighbors) {
      // An edge between two gates that both touch the region adds nothing, because the player can
      // walk between them through the region.
      if (places_[neighbor] == NodePosition::in_region ||
          (is_beside_region && places_[neighbor] == NodePosition::beside_region))
        continue;
      const auto position = std::ranges::find(order, neighbor) - order.begin();
      if (position == std::ssize(order)) order.push_back(neighbor);
      if (order.size() > most_nodes_behind) return std::nullopt;
      shape.push_back(static_cast<int>(position));
    }
    shape.push_back(no_node);
  }
  return shape;
}

void EquivalentGateFinder::add_contents(const Node& node, const State& state,
                                        std::vector<int>& shape) const {
  const auto leads_out = [&](CellIndex door) { return is_exit(level_, state, door); };
  shape.push_back(std::ranges::any_of(node.doors, leads_out) ? 1 : 0);
  const size_t count_at = shape.size();
  shape.push_back(0);
  for (const CellIndex spot : node.effects) {
    if (is_live(level_, state, spot)) shape.push_back(level_.squares[spot].tile);
  }
  // A zone's pickups are all taken at once, so their order does not matter.
  std::sort(shape.begin() + static_cast<ptrdiff_t>(count_at) + 1, shape.end());
  shape[count_at] = static_cast<int>(shape.size() - count_at);
}

}  // namespace roomsmith::topdown
