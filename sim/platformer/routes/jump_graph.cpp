#include "sim/platformer/routes/jump_graph.h"

#include <algorithm>
#include <numeric>

#include "sim/platformer/routes/jump_envelope.h"

namespace roomsmith::platformer {
namespace {

int rows_of_body(const Level& level) { return cell_at(level.physics.height - 1) + 1; }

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

// Finds the jumps from each ledge by flood-filling the air around it.
class JumpGraph::JumpArcs {
 public:
  JumpArcs(JumpGraph& graph, JumpReachAssumption reach_model)
      : graph_(graph),
        level_(graph.level_),
        is_likely_(reach_model == JumpReachAssumption::likely),
        marks_(level_.size) {}

  void fly_from(int first, int last) {
    const Node& ledge = graph_.nodes_[first];
    gaps_ = &gaps_for(ledge.footing);
    west_ = ledge.cell;
    east_ = graph_.nodes_[last].cell.x;
    ledge_ = first;
    queue_.clear();
    for (int node = first; node <= last; ++node) enter(graph_.nodes_[node].cell, node, 0, false);
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows
    for (size_t head = 0; head < queue_.size(); ++head) {
      const auto [cell, from, tiles, is_falling] = queue_[head];
      if (!is_falling) enter(cell + Cell{0, -1}, from, tiles + 1, false);
      if (!is_likely_ || can_land(cell)) {
        enter(cell + Cell{-1, 0}, from, tiles + 1, is_falling);
        enter(cell + Cell{1, 0}, from, tiles + 1, is_falling);
      }
      const bool is_grounded = (level_.traits_at(cell.x, cell.y + 1) & supports) != 0;
      if (!is_likely_ || !is_grounded) enter(cell + Cell{0, 1}, from, tiles + 1, is_likely_);
    }
  }

 private:
  struct JumpArc {
    Cell cell;
    int from;
    int tiles;
    bool is_falling;
  };
  struct GapWidths {
    int to_land;
    int to_touch;
  };

  // Returns the gap widths for each height difference in rows, from -height to +height of the room.
  const std::vector<GapWidths>& gaps_for(SurfaceKind footing) {
    const Physics& physics = level_.physics;
    std::vector<GapWidths>& gaps = all_gaps_[footing == SurfaceKind::spring    ? 1
                                             : footing == SurfaceKind::monster ? 2
                                                                               : 0];
    if (!gaps.empty()) return gaps;
    const int speed = footing == SurfaceKind::spring    ? physics.spring_speed
                      : footing == SurfaceKind::monster ? physics.bounce_speed
                                                        : physics.jump_speed;
    const JumpEnvelope envelope(physics, speed, level_.size.height);
    const int carried = level_.platforms.empty() ? 0 : physics.platform_speed;
    const auto gap = [&](int height) {
      const int widest = envelope.gap(height + (is_likely_ ? tile / 8 : 0));
      return widest < 0 ? -1 : is_likely_ ? widest * 3 / 4 : widest + carried;
    };
    for (int rise = -level_.size.height; rise <= level_.size.height; ++rise)
      gaps.push_back({gap(rise * tile), gap(rise * tile - physics.height)});
    return gaps;
  }

  int gap_to(Cell cell) const {
    return std::max({0, west_.x - cell.x - 1, cell.x - east_ - 1}) * tile;
  }
  const GapWidths& gaps_at(Cell cell) const {
    return (*gaps_)[level_.size.height + west_.y - cell.y];
  }
  bool can_land(Cell cell) const { return gap_to(cell) <= gaps_at(cell).to_land; }

  void enter(Cell cell, int from, int tiles, bool is_falling) {
    const bool is_open = graph_.is_open(cell);
    if (!is_open && graph_.node_at(cell) == no_node) return;
    // A shut door is touched from the tile next to it, so this range check applies only to open
    // cells.
    if (is_open && gap_to(cell) > gaps_at(cell).to_touch) return;
    // A rising jump can reach all that a falling one can, so it gets the higher mark.
    const int mark = 2 * ledge_ + (is_falling ? 1 : 2);
    const int before = marks_[cell];
    if (before >= mark) return;
    marks_[cell] = mark;
    const int node = graph_.node_at(cell);
    if (node != no_node && before <= 2 * ledge_) note({from, node, (tiles + 2) * cost_a_tile});
    const bool is_end = node != no_node && tiles > 0 && is_likely_ &&
                        (level_.behavior(cell).hurts || level_.behavior(cell).teleports);
    if (is_open && !is_end) queue_.push_back({cell, from, tiles, is_falling});
  }

  void note(Edge hop) {
    const Node& node = graph_.nodes_[hop.to];
    // A player lands on a monster below the cell above it, and may meet a lift between two cells.
    // So the `possible` model does not require a landing in the node's own cell for those.
    const bool needs_landing =
        node.footing != SurfaceKind::none && node.footing != SurfaceKind::teleporter &&
        (is_likely_ || node.footing == SurfaceKind::ground || node.footing == SurfaceKind::spring);
    // Whoever has come out of a teleporter can hop off it and into it again.
    if (node.ledge == ledge_ && (is_likely_ || node.footing != SurfaceKind::teleporter)) return;
    if (needs_landing && !can_land(node.cell))
      return graph_.hops_.push_back({hop.from, hop.to, -hop.cost});
    const bool is_risky =
        node.footing == SurfaceKind::monster || node.footing == SurfaceKind::track;
    graph_.hops_.push_back(
        {hop.from, hop.to,
         hop.cost + (is_risky ? 4 * cost_a_tile : 0) + gap_to(node.cell) * cost_a_tile / tile / 2});
  }

  JumpGraph& graph_;
  const Level& level_;
  bool is_likely_;
  Grid<int> marks_;
  std::array<std::vector<GapWidths>, 3> all_gaps_;
  const std::vector<GapWidths>* gaps_ = nullptr;
  std::vector<JumpArc> queue_;
  Cell west_;
  int east_ = 0;
  int ledge_ = 0;
};

void JumpGraph::add_node(Cell cell, SurfaceKind footing, const LockedDeadEnds* dead_ends) {
  const auto node = static_cast<int>(nodes_.size());
  const int before = node_at(cell - Cell{1, 0});
  const bool is_at_a_dead_end =
      dead_ends != nullptr &&
      dead_ends->behind_or_under(cell) != dead_ends->behind_or_under(cell - Cell{1, 0});
  const bool goes_on = !is_at_a_dead_end && before != no_node &&
                       nodes_[before].footing == footing && footing != SurfaceKind::teleporter;
  const bool has_open_bottom = cell.y + 1 == level_.size.height;
  nodes_.push_back(
      {cell, footing,
       footing == SurfaceKind::none ? no_node
       : goes_on                    ? nodes_[before].ledge
                                    : node,
       level_.behavior(cell).hurts || has_open_bottom || footing == SurfaceKind::monster, cell});
  node_of_[cell] = node;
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
  const int rows = rows_of_body(level_);
  Mask fits = open_;
  for (const Cell cell : open_.cells()) {
    const int gap = open_cells_from(cell, {0, -1}, rows) + open_cells_from(cell, {0, 1}, rows) - 1;
    if (gap < rows && !level_.behavior(cell).teleports) fits[cell] = 0;
  }
  open_ = std::move(fits);
}

JumpGraph::SurfaceKind JumpGraph::footing_at(Cell cell, bool is_over_monster,
                                             const JumpGraphSettings& settings) const {
  const bool is_likely = settings.reach_model == JumpReachAssumption::likely;
  const Cell below = cell + Cell{0, 1};
  const uint8_t ground = level_.traits_at(below.x, below.y);
  if (level_.behavior(cell).teleports) return SurfaceKind::teleporter;
  const bool is_open_door = (ground & gated) != 0 && is_open(below);
  // A door that has just opened was solid ground until then, so a jump may have started from it.
  if (is_open_door && !is_likely && settings.follows_progress() &&
      !level_.behavior(below).teleports && !settings.dead_ends->is_door(below))
    return SurfaceKind::track;
  const int rows = rows_of_body(level_);
  const bool has_headroom = is_likely || open_cells_from(cell, {0, -1}, rows) == rows;
  if ((ground & supports) != 0 && !(is_likely && is_open_door) && has_headroom)
    return (ground & launches) != 0 ? SurfaceKind::spring : SurfaceKind::ground;
  if (level_.room.role(below) == TileRole::moving_platform) return SurfaceKind::track;
  if (is_over_monster && level_.physics.stomp) return SurfaceKind::monster;
  return level_.room.role(cell) == TileRole::start ? SurfaceKind::track : SurfaceKind::none;
}

void JumpGraph::add_nodes(const JumpGraphSettings& settings) {
  const bool is_likely = settings.reach_model == JumpReachAssumption::likely;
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
    // A hazard does not hurt in its upper half, where a player who lands on a monster or a lift can
    // stay.
    const bool is_stood_in = footing == SurfaceKind::ground || footing == SurfaceKind::spring;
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

JumpGraph::JumpGraph(const Level& level, const JumpGraphSettings& settings)
    : level_(level), open_(level.size), node_of_(level.size, no_node) {
  for (const Cell cell : open_.cells()) {
    const uint8_t traits = level.traits[cell];
    const bool is_passed =
        (traits & blocks) == 0 ||
        ((traits & gated) != 0 && std::ranges::count(settings.shut, level.slot_of[cell]) == 0);
    open_[cell] = is_passed && (settings.known == nullptr || (*settings.known)[cell]) ? 1 : 0;
  }
  if (settings.reach_model == JumpReachAssumption::possible && settings.known == nullptr &&
      rows_of_body(level) > 1)
    close_low_gaps();
  add_nodes(settings);
  JumpArcs flights(*this, settings.reach_model);
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    const int ledge = nodes_[node].ledge;
    if (ledge == no_node) continue;
    if (ledge != node)
      hops_.insert(hops_.end(), {{node, node - 1, cost_a_tile}, {node - 1, node, cost_a_tile}});
    if (node + 1 == std::ssize(nodes_) || nodes_[node + 1].ledge != ledge)
      flights.fly_from(ledge, node);
  }
  lead_through_teleporters(settings);
  first_hop_.assign(nodes_.size() + 2, 0);
  for (const Edge& hop : hops_) ++first_hop_[hop.to + 2];
  std::partial_sum(first_hop_.begin(), first_hop_.end(), first_hop_.begin());
  std::vector<Edge> sorted(hops_.size());
  for (const Edge& hop : hops_) sorted[first_hop_[hop.to + 1]++] = hop;
  hops_ = std::move(sorted);
}

int JumpGraph::node_under(const State& state) const {
  if (!state.is_grounded()) return no_node;
  const int width = level_.physics.width;
  for (const int x : {state.at.x + width / 2, state.at.x, state.at.x + width - 1}) {
    const int node = node_at({cell_at(x), cell_at(state.at.y + tile / 2) - 1});
    if (node != no_node && nodes_[node].footing != SurfaceKind::none) return node;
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
