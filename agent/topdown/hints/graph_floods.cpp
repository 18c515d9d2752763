#include "agent/topdown/hints/graph_floods.h"

#include "core/grid/grid_search.h"

namespace roomsmith::topdown {

void GraphFloods::begin(const Level& level) {
  level_ = &level;
  known_ = level.moves;
  incoming_.rebuild(known_);
  living_enemies_.reset();
  context_.prepare(level, 0);
  after_.reset(level.size);
  before_.reset(level.size);
  queue_.reserve(level.size.area());
  for (TargetDistances& field : fields_) {
    field.targets.reset(level.size);
    field.open.reset(level.size);
    field.steps.resize(level.size.area());
    field.is_stale = true;
  }
}

void GraphFloods::follow_mechanics(const CombatLevel& level, const CombatState& world) {
  if (level.has_reversible_moves ||
      (living_enemies_ == world.context.bodies.size() && last_state_.board == world.board &&
       last_state_.doors_open() == world.doors_open()))
    return;
  living_enemies_ = world.context.bodies.size();
  last_state_ = world;
  context_.bodies.clear();
  context_.bodies.reserve(level.most_enemies);
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive && level.enemy_kinds[enemy.tile].kind->speed == 0)
      context_.bodies.push_back(level.spot_of(enemy.cell));
  }
  for (CellIndex from = 0; from < level.size.area(); ++from) {
    for (const Move move : all_moves) known_.set_target(from, move, end_of_move(from, move));
  }
  incoming_.rebuild(known_);
  for (TargetDistances& field : fields_) field.is_stale = true;
}

CellIndex GraphFloods::end_of_move(CellIndex from, Move move) {
  const Level& level = *level_;
  const CellIndex to = level.neighbor(from, toward(move));
  if (to == nowhere || !behavior_at(level, last_state_, from).enterable) return nowhere;
  const TileBehavior& tile = behavior_at(level, last_state_, to);
  if (!tile.enterable || tile.mechanics.one_way.value_or(move) != move) return nowhere;
  if (!tile.mechanics.slides && !tile.mechanics.carries) return to;
  rider_ = last_state_;
  rider_.spot = from;
  const StepEvents events = step_with_mechanics(level, rider_, toward(move), context_);
  const bool is_harmless = !events.bumped && !events.paid && !events.on_hazard &&
                           !context_.pushed && rider_.board.toggled == last_state_.board.toggled;
  return is_harmless && rider_.spot != from ? rider_.spot : nowhere;
}

void GraphFloods::learn(const Set& seen) {
  if (!level_->has_reversible_moves) return;
  const Size size = level_->size;
  for (CellIndex from = 0; from < size.area(); ++from) {
    for (const Move move : all_moves) {
      const Cell ahead = cell_at(from) + toward(move);
      const bool is_unseen = size.contains(ahead) && !seen.has(ahead);
      known_.set_target(from, move,
                        is_unseen ? size.index(ahead) : level_->moves.target(from, move));
    }
  }
  incoming_.rebuild(known_);
  for (TargetDistances& field : fields_) field.is_stale = true;
}

NeighborBitPositions GraphFloods::move_targets(const Set& fitted, Cell from) const {
  NeighborBitPositions near{from, fitted.bit(from), {}};
  for (const Move move : all_moves) {
    const CellIndex to = known_.target(level_->size.index(from), move);
    if (to != nowhere) near.sides[static_cast<size_t>(move)] = fitted.bit(cell_at(to));
  }
  return near;
}

void GraphFloods::enqueue(const Set& cells) {
  queue_.clear();
  for (CellIndex index = 0; index < level_->size.area(); ++index) {
    if (cells.has(cell_at(index))) queue_.push_back(index);
  }
}

void GraphFloods::find_cells_after(const Set& cells) {
  enqueue(cells);
  after_.clear();
  for (const CellIndex from : queue_) {
    for (const CellIndex to : known_.targets(from)) {
      if (to != nowhere) after_.add(cell_at(to));
    }
  }
}

void GraphFloods::find_cells_before(const Set& cells) {
  enqueue(cells);
  before_.clear();
  for (const CellIndex to : queue_)
    incoming_.for_each_source(to, [&](CellIndex from) { before_.add(cell_at(from)); });
}

void GraphFloods::find_region(Set& region, const NeighborBitPositions& here, const Set& open,
                              const Set& /*was_open*/) {
  region.clear();
  region.add(here.middle);
  queue_.assign(1, level_->size.index(here.cell));
  while (!queue_.empty()) {
    const CellIndex from = queue_.back();
    queue_.pop_back();
    for (const CellIndex to : known_.targets(from)) {
      if (to == nowhere || region.has(cell_at(to)) || !open.has(cell_at(to))) continue;
      region.add(cell_at(to));
      queue_.push_back(to);
    }
  }
}

void GraphFloods::flood_backward(Set& cells, const Set& open) {
  enqueue(cells);
  while (!queue_.empty()) {
    const CellIndex to = queue_.back();
    queue_.pop_back();
    incoming_.for_each_source(to, [&](CellIndex from) {
      if (cells.has(cell_at(from)) || !open.has(cell_at(from))) return;
      cells.add(cell_at(from));
      queue_.push_back(from);
    });
  }
}

void GraphFloods::aim(size_t hint, const Set& targets, const Set& open) {
  TargetDistances& field = fields_[hint];
  if (field.targets.same_cells(targets) && field.open.same_cells(open)) return;
  field.targets = targets;
  field.open = open;
  field.is_stale = true;
}

void GraphFloods::measure(TargetDistances& field) {
  field.is_stale = false;
  std::ranges::fill(field.steps, unreached);
  enqueue(field.targets);
  for (const CellIndex target : queue_) field.steps[target] = 0;
  for (size_t head = 0; head < queue_.size();) {
    const CellIndex to = queue_[head++];
    const auto reach = [&](CellIndex from) {
      if (field.steps[from] != unreached || !field.open.has(cell_at(from))) return;
      field.steps[from] = field.steps[to] + 1;
      queue_.push_back(from);
    };
    incoming_.for_each_source(to, reach);
    if (known_.can_be_entered(to)) continue;
    // No move leads onto a bat over a pit, but it can be struck from beside it.
    for (const Cell step : compass) {
      const Cell beside = cell_at(to) + step;
      if (level_->size.contains(beside)) reach(level_->size.index(beside));
    }
  }
}

RouteHint GraphFloods::follow(size_t hint, const NeighborBitPositions& here) {
  TargetDistances& field = fields_[hint];
  if (const unsigned adjacent = field.targets.moves_onto(here); adjacent != 0) return {adjacent, 1};
  if (field.is_stale) measure(field);
  const CellIndex from = level_->size.index(here.cell);
  if (field.steps[from] <= 0) return {};
  RouteHint way{0, field.steps[from]};
  for (const Move move : all_moves) {
    const CellIndex to = known_.target(from, move);
    if (to != nowhere && field.steps[to] == way.distance - 1)
      way.moves |= 1U << static_cast<unsigned>(move);
  }
  if (level_->has_diagonals) way.moves |= diagonal_shortcuts(field, here.cell, way.distance);
  return way;
}

// Returns a bit for each diagonal move that does the work of two straight ones.
unsigned GraphFloods::diagonal_shortcuts(const TargetDistances& field, Cell here,
                                         int distance) const {
  const auto is_plain = [&](Cell cell, int steps) {
    if (!level_->size.contains(cell)) return false;
    const CellIndex spot = level_->size.index(cell);
    return field.steps[spot] == steps && field.open.has(cell) &&
           !level_->behavior(spot).mechanics.acts_on_player();
  };
  unsigned moves = 0;
  for (int action = first_diagonal; action < first_shot; ++action) {
    const Cell way = heading_of(action);
    if (is_plain(here + way, distance - 2) && (is_plain(here + Cell{way.x, 0}, distance - 1) ||
                                               is_plain(here + Cell{0, way.y}, distance - 1)))
      moves |= 1U << action;
  }
  return moves;
}

}  // namespace roomsmith::topdown
