#include "sim/platformer/chart.h"

#include <algorithm>
#include <numeric>

#include "sim/platformer/envelope.h"

namespace roomsmith::platformer {
namespace {

int rows_of_body(const Level& level) { return cell_at(level.physics.height - 1) + 1; }

bool is_sure_death(const Level& level, const Behavior& harm) {
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && harm.hurt[i] >= level.cap[i]) return true;
  }
  return false;
}

// Whoever survives some harm is safe for a second, and can then stand even on lava.
bool has_survivable_harm(const Level& level) {
  const auto is_survivable = [&](Cell cell) {
    return level.behavior(cell).hurts && !is_sure_death(level, level.behavior(cell));
  };
  for (const Cell cell : level.room.cells()) {
    if (is_survivable(cell)) return true;
  }
  return !std::ranges::all_of(level.bites,
                              [&](const Behavior& bite) { return is_sure_death(level, bite); });
}

}  // namespace

// Floods the air from one ledge after another.
class Chart::Flights {
 public:
  Flights(Chart& chart, Rigor rigor)
      : chart_(chart),
        level_(chart.level_),
        is_likely_(rigor == Rigor::likely),
        marks_(level_.size) {}

  void fly_from(int first, int last) {
    const Node& ledge = chart_.nodes_[first];
    gaps_ = &gaps_for(ledge.footing);
    west_ = ledge.cell;
    east_ = chart_.nodes_[last].cell.x;
    ledge_ = first;
    queue_.clear();
    for (int node = first; node <= last; ++node) enter(chart_.nodes_[node].cell, node, 0, false);
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows
    for (size_t head = 0; head < queue_.size(); ++head) {
      const auto [cell, from, tiles, is_falling] = queue_[head];
      if (!is_falling) enter(cell + Cell{0, -1}, from, tiles + 1, false);
      if (!is_likely_ || can_land(cell)) {
        enter(cell + Cell{-1, 0}, from, tiles + 1, is_falling);
        enter(cell + Cell{1, 0}, from, tiles + 1, is_falling);
      }
      const bool is_borne = (level_.traits_at(cell.x, cell.y + 1) & bears) != 0;
      if (!is_likely_ || !is_borne) enter(cell + Cell{0, 1}, from, tiles + 1, is_likely_);
    }
  }

 private:
  struct Flight {
    Cell cell;
    int from;
    int tiles;
    bool is_falling;
  };
  struct Gaps {
    int to_land;
    int to_touch;
  };

  // By rows of rise, from the room's height below to as much above.
  const std::vector<Gaps>& gaps_for(Footing footing) {
    const Physics& physics = level_.physics;
    std::vector<Gaps>& gaps = all_gaps_[footing == Footing::spring    ? 1
                                        : footing == Footing::monster ? 2
                                                                      : 0];
    if (!gaps.empty()) return gaps;
    const int speed = footing == Footing::spring    ? physics.spring_speed
                      : footing == Footing::monster ? physics.bounce_speed
                                                    : physics.jump_speed;
    const Envelope envelope(physics, speed, level_.size.height);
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
  const Gaps& gaps_at(Cell cell) const { return (*gaps_)[level_.size.height + west_.y - cell.y]; }
  bool can_land(Cell cell) const { return gap_to(cell) <= gaps_at(cell).to_land; }

  void enter(Cell cell, int from, int tiles, bool is_falling) {
    const bool is_open = chart_.is_open(cell);
    if (!is_open && chart_.node_at(cell) == no_node) return;
    // A shut door is touched from outside, a tile short of it.
    if (is_open && gap_to(cell) > gaps_at(cell).to_touch) return;
    // A rising flight can do all that a falling one can.
    const int mark = 2 * ledge_ + (is_falling ? 1 : 2);
    const int before = marks_[cell];
    if (before >= mark) return;
    marks_[cell] = mark;
    const int node = chart_.node_at(cell);
    if (node != no_node && before <= 2 * ledge_) note({from, node, (tiles + 2) * cost_a_tile});
    const bool is_end = node != no_node && tiles > 0 && is_likely_ &&
                        (level_.behavior(cell).hurts || level_.behavior(cell).teleports);
    if (is_open && !is_end) queue_.push_back({cell, from, tiles, is_falling});
  }

  void note(Hop hop) {
    const Node& node = chart_.nodes_[hop.to];
    // A monster is landed on lower than the cell above it, and a lift may be met between two cells.
    const bool needs_landing =
        node.footing != Footing::none && node.footing != Footing::teleporter &&
        (is_likely_ || node.footing == Footing::ground || node.footing == Footing::spring);
    // Whoever has come out of a teleporter can hop off it and into it again.
    if (node.ledge == ledge_ && (is_likely_ || node.footing != Footing::teleporter)) return;
    if (needs_landing && !can_land(node.cell))
      return chart_.hops_.push_back({hop.from, hop.to, -hop.cost});
    const bool is_risky = node.footing == Footing::monster || node.footing == Footing::track;
    chart_.hops_.push_back(
        {hop.from, hop.to,
         hop.cost + (is_risky ? 4 * cost_a_tile : 0) + gap_to(node.cell) * cost_a_tile / tile / 2});
  }

  Chart& chart_;
  const Level& level_;
  bool is_likely_;
  Grid<int> marks_;
  std::array<std::vector<Gaps>, 3> all_gaps_;
  const std::vector<Gaps>* gaps_ = nullptr;
  std::vector<Flight> queue_;
  Cell west_;
  int east_ = 0;
  int ledge_ = 0;
};

void Chart::add_node(Cell cell, Footing footing, const Closets* closets) {
  const auto node = static_cast<int>(nodes_.size());
  const int before = node_at(cell - Cell{1, 0});
  const bool is_at_a_closet = closets != nullptr && closets->behind_or_under(cell) !=
                                                        closets->behind_or_under(cell - Cell{1, 0});
  const bool goes_on = !is_at_a_closet && before != no_node && nodes_[before].footing == footing &&
                       footing != Footing::teleporter;
  const bool has_open_bottom = cell.y + 1 == level_.size.height;
  nodes_.push_back({cell, footing,
                    footing == Footing::none ? no_node
                    : goes_on                ? nodes_[before].ledge
                                             : node,
                    level_.behavior(cell).hurts || has_open_bottom || footing == Footing::monster,
                    cell});
  node_of_[cell] = node;
}

int Chart::open_cells_from(Cell cell, Cell step, int most) const {
  int count = 0;
  // Below the room all is open.
  for (; count < most && (is_open(cell) || cell.y >= level_.size.height); cell = cell + step)
    ++count;
  return count;
}

// A tall player gets into no gap that is lower than they are.
void Chart::close_low_gaps() {
  const int rows = rows_of_body(level_);
  Mask fits = open_;
  for (const Cell cell : open_.cells()) {
    const int gap = open_cells_from(cell, {0, -1}, rows) + open_cells_from(cell, {0, 1}, rows) - 1;
    if (gap < rows && !level_.behavior(cell).teleports) fits[cell] = 0;
  }
  open_ = std::move(fits);
}

Chart::Footing Chart::footing_at(Cell cell, bool is_over_monster,
                                 const ChartSettings& settings) const {
  const bool is_likely = settings.rigor == Rigor::likely;
  const Cell below = cell + Cell{0, 1};
  const uint8_t ground = level_.traits_at(below.x, below.y);
  if (level_.behavior(cell).teleports) return Footing::teleporter;
  const bool is_open_door = (ground & gated) != 0 && is_open(below);
  // A door that has just opened was ground until then, so a flight may have set off from it.
  if (is_open_door && !is_likely && settings.is_for_holdings() &&
      !level_.behavior(below).teleports && !settings.closets->is_door(below))
    return Footing::track;
  const int rows = rows_of_body(level_);
  const bool has_headroom = is_likely || open_cells_from(cell, {0, -1}, rows) == rows;
  if ((ground & bears) != 0 && !(is_likely && is_open_door) && has_headroom)
    return (ground & launches) != 0 ? Footing::spring : Footing::ground;
  if (level_.room.role(below) == Role::moving_platform) return Footing::track;
  if (is_over_monster && level_.physics.stomp) return Footing::monster;
  return level_.room.role(cell) == Role::start ? Footing::track : Footing::none;
}

void Chart::add_nodes(const ChartSettings& settings) {
  const bool is_likely = settings.rigor == Rigor::likely;
  Mask monsters(level_.size);
  for (const Mover& monster : level_.monsters) {
    if (std::ranges::binary_search(settings.dead, monster.slot)) continue;
    for (const Cell cell : monster.patrol()) monsters[cell] = 1;
  }
  const bool has_grace = !is_likely && has_survivable_harm(level_);
  for (const Cell cell : level_.room.cells()) {
    const Behavior& effects = level_.behavior(cell);
    const bool is_door = (level_.traits[cell] & gated) != 0;
    if (!is_open(cell)) {
      if (is_door && settings.is_for_holdings()) add_node(cell, Footing::none, settings.closets);
      continue;
    }
    const Footing footing = footing_at(cell, monsters.at_or(cell + Cell{0, 1}, 0) != 0, settings);
    // A hazard spares whoever stays in its upper half, as one who lands on a monster or a lift can.
    const bool is_stood_in = footing == Footing::ground || footing == Footing::spring;
    const bool kills = effects.hurts && !effects.teleports &&
                       (is_likely || (is_stood_in && !has_grace && !effects.used_up));
    const bool matters =
        (level_.traits[cell] & reacts) != 0 || cell.y + 1 == level_.size.height ||
        (is_door && (effects.gains || effects.required || effects.hurts)) ||
        (settings.is_for_holdings() && (monsters[cell] || settings.closets->is_door(cell)));
    if (footing != Footing::none || matters)
      add_node(cell, kills ? Footing::none : footing, settings.closets);
  }
}

// A hop into a teleporter leads on from its exit, and also ends there once it is used up.
void Chart::lead_through_teleporters(const ChartSettings& settings) {
  const auto exit_of = [&](const Node& node) {
    const bool leads =
        node.footing == Footing::teleporter &&
        !(settings.is_for_holdings() && is_special_teleporter(level_.behavior(node.cell)));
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

Chart::Chart(const Level& level, const ChartSettings& settings)
    : level_(level), open_(level.size), node_of_(level.size, no_node) {
  for (const Cell cell : open_.cells()) {
    const uint8_t traits = level.traits[cell];
    const bool is_passed =
        (traits & blocks) == 0 ||
        ((traits & gated) != 0 && std::ranges::count(settings.shut, level.slot_of[cell]) == 0);
    open_[cell] = is_passed && (settings.known == nullptr || (*settings.known)[cell]) ? 1 : 0;
  }
  if (settings.rigor == Rigor::possible && settings.known == nullptr && rows_of_body(level) > 1)
    close_low_gaps();
  add_nodes(settings);
  Flights flights(*this, settings.rigor);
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
  for (const Hop& hop : hops_) ++first_hop_[hop.to + 2];
  std::partial_sum(first_hop_.begin(), first_hop_.end(), first_hop_.begin());
  std::vector<Hop> sorted(hops_.size());
  for (const Hop& hop : hops_) sorted[first_hop_[hop.to + 1]++] = hop;
  hops_ = std::move(sorted);
}

int Chart::node_under(const State& state) const {
  if (!state.is_borne()) return no_node;
  const int width = level_.physics.width;
  for (const int x : {state.at.x + width / 2, state.at.x, state.at.x + width - 1}) {
    const int node = node_at({cell_at(x), cell_at(state.at.y + tile / 2) - 1});
    if (node != no_node && nodes_[node].footing != Footing::none) return node;
  }
  return no_node;
}

std::vector<uint8_t> Chart::reached_from(std::span<const Cell> cells) const {
  constexpr uint8_t touched = 1;
  std::vector<uint8_t> reached(nodes_.size());
  std::vector<std::vector<const Hop*>> hops_from(nodes_.size());
  for (const Hop& hop : hops_) hops_from[hop.from].push_back(&hop);
  std::vector<int> stack;
  for (const Cell cell : cells) {
    if (node_at(cell) == no_node) continue;
    reached[node_at(cell)] = stood_on;
    stack.push_back(node_at(cell));
  }
  while (!stack.empty()) {
    const int node = stack.back();
    stack.pop_back();
    for (const Hop* hop : hops_from[node]) {
      const uint8_t how = hop->cost < 0 ? touched : stood_on;
      if (reached[hop->to] >= how) continue;
      reached[hop->to] = how;
      if (how == stood_on) stack.push_back(hop->to);
    }
  }
  return reached;
}

void Distances::fit(const Chart& chart) {
  costs_.reserve(chart.nodes().size());
  next_.reserve(chart.nodes().size());
  queue_.reserve(chart.nodes().size() + chart.hop_count());
}

void Distances::spread(const Chart& chart) {
  while (!queue_.empty()) {
    std::ranges::pop_heap(queue_, std::greater{});
    const auto cost = static_cast<int>(queue_.back() >> 32);
    const auto node = static_cast<int>(queue_.back() & UINT32_MAX);
    queue_.pop_back();
    if (cost > costs_[node]) continue;
    for (const Chart::Hop& hop : chart.hops_to(node)) {
      const int total = cost + std::abs(hop.cost);
      if ((hop.cost < 0 && cost > 0) || total >= costs_[hop.from]) continue;
      costs_[hop.from] = total;
      next_[hop.from] = node;
      queue_.push_back(static_cast<uint64_t>(total) << 32 | hop.from);
      std::ranges::push_heap(queue_, std::greater{});
    }
  }
}

}  // namespace roomsmith::platformer
