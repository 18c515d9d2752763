#include "sim/platformer/routes/jump_graph.h"

#include <algorithm>
#include <numeric>

#include "sim/platformer/moves.h"
#include "sim/platformer/routes/flooded_jumps.h"
#include "sim/platformer/routes/played_jumps.h"

namespace roomsmith::platformer {
namespace {

bool is_sure_death(const Level& level, const TileBehavior& harm) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && harm.hurt[i] >= level.cap[i]) return true;
  }
  return false;
}

// A player who survives a hit is invulnerable for a second, and can then stand even on lava.
bool has_survivable_harm(const Level& level) {
  const auto is_survivable = [&](Cell cell) {
    return level.behavior(cell).hurts && !is_sure_death(level, level.behavior(cell));
  };
  for (const Cell cell : level.room.cells()) {
    if (is_survivable(cell)) return true;
  }
  return !std::ranges::all_of(level.monster_damage,
                              [&](const TileBehavior& bite) { return is_sure_death(level, bite); });
}

}  // namespace

void JumpGraph::add_node(Cell cell, SurfaceKind footing, const LockedDeadEnds* dead_ends) {
  const auto node = static_cast<int>(nodes_.size());
  const int before = node_at(cell - Cell{1, 0});
  const bool is_at_a_dead_end =
      dead_ends != nullptr &&
      dead_ends->behind_or_under(cell) != dead_ends->behind_or_under(cell - Cell{1, 0});
  const bool goes_on = !is_at_a_dead_end && before != no_node &&
                       nodes_[before].footing == footing && footing < SurfaceKind::teleporter &&
                       !is_at_a_brick(cell) && !is_at_a_brick(cell - Cell{1, 0});
  const bool has_open_bottom = cell.y + 1 == level_.size.height;
  nodes_.push_back(
      {cell, footing,
       footing == SurfaceKind::none ? no_node
       : goes_on                    ? nodes_[before].ledge
                                    : node,
       level_.behavior(cell).hurts || has_open_bottom || footing == SurfaceKind::monster, cell});
  node_of_[cell] = node;
}

// Whether it depends on a brick that a player can stand here.
bool JumpGraph::is_at_a_brick(Cell cell) const {
  for (int y = cell.y + 1; level_.has_bricks && y > cell.y - level_.rows_of_body(); --y) {
    if (level_.is_brick({cell.x, y})) return true;
  }
  return false;
}

int JumpGraph::open_cells_from(Cell cell, Cell step, int most) const {
  int count = 0;
  // Everything below the room counts as open.
  for (; count < most && (is_open(cell) || cell.y >= level_.size.height); cell = cell + step)
    ++count;
  return count;
}

// Closes the gaps that are too low for a tall player to enter.
void JumpGraph::close_low_gaps() {
  const int rows = level_.rows_of_body();
  Mask fits = open_;
  for (const Cell cell : open_.cells()) {
    const int gap = open_cells_from(cell, {0, -1}, rows) + open_cells_from(cell, {0, 1}, rows) - 1;
    if (gap < rows && !level_.behavior(cell).teleports) fits[cell] = 0;
  }
  open_ = std::move(fits);
}

JumpGraph::SurfaceKind JumpGraph::footing_at(Cell cell, bool is_over_monster,
                                             const JumpGraphSettings& settings) const {
  const bool is_likely = settings.reach_model != JumpReachAssumption::possible;
  const Cell below = cell + Cell{0, 1};
  const uint8_t ground = level_.traits_at(below.x, below.y);
  if (level_.behavior(cell).teleports) return SurfaceKind::teleporter;
  const bool is_open_door = (ground & gated) != 0 && is_open(below);
  // A door that has just opened was solid ground until then, so a jump may have started from it.
  if (is_open_door && !is_likely && settings.follows_progress() &&
      !level_.behavior(below).teleports && !settings.dead_ends->is_door(below))
    return SurfaceKind::track;
  const int rows = level_.rows_of_body();
  const bool has_headroom = is_likely || open_cells_from(cell, {0, -1}, rows) == rows;
  // A brick cannot be broken while the one below it is whole.
  const bool is_buried = level_.is_brick(cell) && level_.is_brick(below);
  if ((ground & supports) != 0 && !(is_likely && is_open_door) && has_headroom && !is_buried)
    return (ground & launches) != 0 ? SurfaceKind::spring : SurfaceKind::ground;
  if (level_.is_ladder(cell)) return SurfaceKind::ladder;
  if (level_.room.role(below) == TileRole::moving_platform) return SurfaceKind::track;
  if (is_over_monster && level_.physics.stomp) return SurfaceKind::monster;
  const bool is_start = level_.room.role(cell) == TileRole::start ||
                        (!level_.doors.empty() && std::ranges::count(level_.starts, cell) > 0);
  if (is_start) return SurfaceKind::track;
  return is_beside_a_wall(level_, cell) ? SurfaceKind::wall : SurfaceKind::none;
}

void JumpGraph::add_nodes(const JumpGraphSettings& settings) {
  const bool is_likely = settings.reach_model != JumpReachAssumption::possible;
  Mask monsters(level_.size);
  for (const MovingEntity& monster : level_.monsters) {
    if (std::ranges::binary_search(settings.dead, monster.slot)) continue;
    for (const Cell cell : monster.patrol()) monsters[cell] = 1;
  }
  const bool has_grace = !is_likely && has_survivable_harm(level_);
  for (const Cell cell : level_.room.cells()) {
    const TileBehavior& effects = level_.behavior(cell);
    const bool is_door = (level_.traits[cell] & gated) != 0;
    if (!is_open(cell)) {
      if (is_door && settings.follows_progress())
        add_node(cell, SurfaceKind::none, settings.dead_ends);
      continue;
    }
    const SurfaceKind footing =
        footing_at(cell, monsters.at_or(cell + Cell{0, 1}, 0) != 0, settings);
    // A hazard does not hurt in its front half, where a player can stay who lands on a monster or
    // a lift, or holds a wall.
    const bool is_stood_in = (footing == SurfaceKind::ground || footing == SurfaceKind::spring) &&
                             effects.mechanics.faces.value_or(Side::north) == Side::north &&
                             !is_beside_a_wall(level_, cell);
    const bool kills = effects.hurts && !effects.teleports &&
                       (is_likely || (is_stood_in && !has_grace && !effects.used_up));
    const bool matters =
        (level_.traits[cell] & reacts) != 0 || cell.y + 1 == level_.size.height ||
        (is_door && (effects.gains || effects.required || effects.hurts)) ||
        (settings.follows_progress() && (monsters[cell] || settings.dead_ends->is_door(cell)));
    if (footing != SurfaceKind::none || matters)
      add_node(cell, kills ? SurfaceKind::none : footing, settings.dead_ends);
  }
}

// Redirects each edge into a teleporter to the teleporter's exit. A teleporter with other effects
// also keeps the original edge, because it may be used up.
void JumpGraph::lead_through_teleporters(const JumpGraphSettings& settings) {
  const auto exit_of = [&](const Node& node) {
    const bool leads =
        node.footing == SurfaceKind::teleporter &&
        !(settings.follows_progress() && is_special_teleporter(level_.behavior(node.cell)));
    return leads ? node_at(level_.exits[node.cell]) : no_node;
  };
  for (const Node& node : nodes_) {
    if (exit_of(node) != no_node) nodes_[exit_of(node)].way_in = node.cell;
  }
  for (size_t i = 0, count = hops_.size(); i < count; ++i) {
    const Node& to = nodes_[hops_[i].to];
    if (exit_of(to) == no_node) continue;
    if (is_special_teleporter(level_.behavior(to.cell))) hops_.push_back(hops_[i]);
    hops_[i].to = exit_of(to);
  }
}

void JumpGraph::add_hops(JumpReachAssumption reach_model) {
  std::optional<FloodedJumps> flood;
  if (reach_model != JumpReachAssumption::played) flood.emplace(*this, reach_model, hops_);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    const int ledge = nodes_[node].ledge;
    if (ledge == no_node) continue;
    if (ledge != node)
      hops_.insert(hops_.end(), {{node, node - 1, cost_a_tile}, {node - 1, node, cost_a_tile}});
    if (flood && (node + 1 == std::ssize(nodes_) || nodes_[node + 1].ledge != ledge))
      flood->fly_from(ledge, node);
  }
  if (flood) return;
  const bool has_air_moves = level_.physics.dash_speed > 0 || level_.physics.air_jump_speed > 0;
  for (size_t node = 0, count = nodes_.size(); has_air_moves && node < count; ++node) {
    if (nodes_[node].footing != SurfaceKind::wall) continue;
    Node twin = nodes_[node];
    twin.ledge = nodes_[node].spent_twin = static_cast<int>(nodes_.size());
    nodes_.push_back(twin);
  }
  add_played_jumps(*this, hops_);
}

JumpGraph::JumpGraph(const Level& level, const JumpGraphSettings& settings)
    : level_(level), open_(level.size), node_of_(level.size, no_node) {
  for (const Cell cell : open_.cells()) {
    const uint8_t traits = level.traits[cell];
    const bool is_passed =
        (traits & blocks) == 0 || (traits & brittle) != 0 ||
        ((traits & gated) != 0 && std::ranges::count(settings.shut, level.slot_of[cell]) == 0);
    open_[cell] = is_passed && (settings.known == nullptr || (*settings.known)[cell]) ? 1 : 0;
  }
  if (settings.reach_model == JumpReachAssumption::possible && settings.known == nullptr &&
      level.rows_of_body() > 1)
    close_low_gaps();
  add_nodes(settings);
  const bool is_played = level.has_moves && settings.reach_model == JumpReachAssumption::likely;
  add_hops(is_played ? JumpReachAssumption::played : settings.reach_model);
  lead_through_teleporters(settings);
  first_hop_.assign(nodes_.size() + 2, 0);
  for (const Edge& hop : hops_) ++first_hop_[hop.to + 2];
  std::partial_sum(first_hop_.begin(), first_hop_.end(), first_hop_.begin());
  std::vector<Edge> sorted(hops_.size());
  for (const Edge& hop : hops_) sorted[first_hop_[hop.to + 1]++] = hop;
  hops_ = std::move(sorted);
}

int JumpGraph::node_under(const State& state) const {
  if (state.support == on_ladder || (!state.is_grounded() && holds_a_wall(level_, state))) {
    const Cell cell =
        level_.wrapped({cell_at(state.at.x + level_.physics.width / 2), cell_at(state.at.y - 1)});
    const int node = node_at(cell, is_spent(level_.physics, state));
    const bool is_held = node != no_node &&
                         (state.support == on_ladder || nodes_[node].footing == SurfaceKind::wall);
    return is_held ? node : no_node;
  }
  if (!state.is_grounded()) return no_node;
  const int width = level_.physics.width;
  for (const int x : {state.at.x + width / 2, state.at.x, state.at.x + width - 1}) {
    const int node = node_at(level_.wrapped({cell_at(x), cell_at(state.at.y + tile / 2) - 1}));
    if (node != no_node && nodes_[node].footing != SurfaceKind::none &&
        nodes_[node].footing < SurfaceKind::ladder)
      return node;
  }
  return no_node;
}

std::vector<uint8_t> JumpGraph::reached_from(std::span<const Cell> cells) const {
  constexpr uint8_t touched = 1;
  std::vector<uint8_t> reached(nodes_.size());
  std::vector<std::vector<const Edge*>> hops_from(nodes_.size());
  for (const Edge& hop : hops_) hops_from[hop.from].push_back(&hop);
  std::vector<int> stack;
  for (const Cell cell : cells) {
    if (node_at(cell) == no_node) continue;
    reached[node_at(cell)] = stood_on;
    stack.push_back(node_at(cell));
  }
  while (!stack.empty()) {
    const int node = stack.back();
    stack.pop_back();
    for (const Edge* hop : hops_from[node]) {
      const uint8_t how = hop->cost < 0 ? touched : stood_on;
      if (reached[hop->to] >= how) continue;
      reached[hop->to] = how;
      if (how == stood_on) stack.push_back(hop->to);
    }
  }
  return reached;
}

void JumpGraphDistances::fit(const JumpGraph& graph) {
  graph_ = nullptr;
  for (std::vector<int>* list : {&targets_, &new_targets_, &costs_, &next_})
    list->reserve(graph.nodes().size());
  queue_.reserve(graph.nodes().size() + graph.hop_count());
}

void JumpGraphDistances::start_at_targets() {
  costs_.assign(graph_->nodes().size(), out_of_reach);
  next_.assign(graph_->nodes().size(), no_node);
  queue_.clear();
  for (const int target : targets_) costs_[target] = 0;
  for (const int target : targets_) relax_hops_to(target, 0);
}

void JumpGraphDistances::relax_hops_to(int node, int cost) const {
  for (const JumpGraph::Edge& hop : graph_->hops_to(node)) {
    const int total = cost + std::abs(hop.cost);
    if (total >= costs_[hop.from] || (hop.cost < 0 && cost > 0)) continue;
    costs_[hop.from] = total;
    next_[hop.from] = node;
    queue_.push_back(static_cast<uint64_t>(total) << 32 | hop.from);
    std::ranges::push_heap(queue_, std::greater{});
  }
}

void JumpGraphDistances::search_as_far_as(int node, int most_cost) const {
  while (!is_settled(node) && least_waiting_cost() < most_cost) {
    std::ranges::pop_heap(queue_, std::greater{});
    const auto cost = static_cast<int>(queue_.back() >> 32);
    const auto nearest = static_cast<int>(queue_.back() & UINT32_MAX);
    queue_.pop_back();
    if (cost == costs_[nearest]) relax_hops_to(nearest, cost);
  }
}

}  // namespace roomsmith::platformer
