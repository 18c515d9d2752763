#include "sim/platformer/routes/flooded_jumps.h"

#include <algorithm>

#include "sim/platformer/routes/jump_envelope.h"

namespace roomsmith::platformer {

FloodedJumps::FloodedJumps(const JumpGraph& graph, JumpReachAssumption reach_model,
                           std::vector<JumpGraph::Edge>& hops)
    : graph_(graph),
      level_(graph.level()),
      is_likely_(reach_model == JumpReachAssumption::likely),
      hops_(hops),
      marks_(level_.size) {}

void FloodedJumps::fly_from(int first, int last) {
  const JumpGraph::Node& ledge = graph_.nodes()[first];
  gaps_ = &gaps_for(ledge.footing);
  west_ = ledge.cell;
  east_ = graph_.nodes()[last].cell.x;
  ledge_ = first;
  queue_.clear();
  for (int node = first; node <= last; ++node) enter(graph_.nodes()[node].cell, node, 0, false);
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows
  for (size_t head = 0; head < queue_.size(); ++head) {
    const auto [cell, from, tiles, is_falling] = queue_[head];
    if (!is_falling) enter(cell + Cell{0, -1}, from, tiles + 1, false);
    if (!is_likely_ || can_land(cell)) {
      enter(level_.wrapped(cell + Cell{-1, 0}), from, tiles + 1, is_falling);
      enter(level_.wrapped(cell + Cell{1, 0}), from, tiles + 1, is_falling);
    }
    const bool is_grounded = (level_.traits_at(cell.x, cell.y + 1) & supports) != 0;
    if (!is_likely_ || !is_grounded) enter(cell + Cell{0, 1}, from, tiles + 1, is_likely_);
  }
}

const std::vector<FloodedJumps::GapWidths>& FloodedJumps::gaps_for(SurfaceKind footing) {
  const Physics& physics = level_.physics;
  const size_t kind = footing == SurfaceKind::spring    ? 1
                      : footing == SurfaceKind::monster ? 2
                      : footing == SurfaceKind::ladder  ? 3
                                                        : 0;
  std::vector<GapWidths>& gaps = all_gaps_[kind];
  if (!gaps.empty()) return gaps;
  int speed = std::array{physics.jump_speed, physics.spring_speed, physics.bounce_speed,
                         physics.jump_speed}[kind];
  // Any cell may also have a wall beside it or a ladder in it.
  if (level_.has_moves) speed = std::max({speed, physics.jump_speed, physics.wall_jump_speed});
  // On a wall or a ladder, the feet may be as high as the top of the cell.
  const int head_start = footing == SurfaceKind::ladder || physics.wall_jump_speed > 0 ? tile : 0;
  const JumpEnvelope envelope(physics, speed, level_.size.height + head_start / tile);
  const int carried = level_.platforms.empty() ? 0 : physics.platform_speed;
  const auto gap = [&](int height) {
    const int widest = envelope.gap(height - head_start + (is_likely_ ? tile / 8 : 0));
    return widest < 0 ? -1 : is_likely_ ? widest * 3 / 4 : widest + carried;
  };
  for (int rise = -level_.size.height; rise <= level_.size.height; ++rise)
    gaps.push_back({gap(rise * tile), gap(rise * tile - physics.height)});
  return gaps;
}

int FloodedJumps::gap_to(Cell cell) const {
  const auto gap = [&](int x) { return std::max({0, west_.x - x - 1, x - east_ - 1}) * tile; };
  if (!level_.physics.wraps) return gap(cell.x);
  return std::min({gap(cell.x), gap(cell.x - level_.size.width), gap(cell.x + level_.size.width)});
}

void FloodedJumps::enter(Cell cell, int from, int tiles, bool is_falling) {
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

void FloodedJumps::note(JumpGraph::Edge hop) {
  const JumpGraph::Node& node = graph_.nodes()[hop.to];
  // A player lands on a monster below the cell above it, and may meet a lift between two cells.
  // So the `possible` model does not require a landing in the node's own cell for those.
  const bool needs_landing =
      node.footing != SurfaceKind::none && node.footing != SurfaceKind::teleporter &&
      (is_likely_ || node.footing == SurfaceKind::ground || node.footing == SurfaceKind::spring);
  // Whoever has come out of a teleporter can hop off it and into it again.
  if (node.ledge == ledge_ && (is_likely_ || node.footing != SurfaceKind::teleporter)) return;
  if (needs_landing && !is_beside_a_wall(level_, node.cell) && !can_land(node.cell))
    return hops_.push_back({hop.from, hop.to, -hop.cost});
  const bool is_risky = node.footing == SurfaceKind::monster || node.footing == SurfaceKind::track;
  hops_.push_back(
      {hop.from, hop.to,
       hop.cost + (is_risky ? 4 * cost_a_tile : 0) + gap_to(node.cell) * cost_a_tile / tile / 2});
}

}  // namespace roomsmith::platformer
