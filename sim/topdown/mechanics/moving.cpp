#include "sim/topdown/mechanics/moving.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

bool has_body(const MoveContext& context, CellIndex spot) {
  return std::ranges::find(context.bodies, spot) != context.bodies.end();
}

bool is_along_an_axis(Cell heading) { return heading.x == 0 || heading.y == 0; }

bool lets_in(const Level& level, const State& state, const TileBehavior& tile, Cell heading) {
  const std::optional<Side> only_way = tile.mechanics.one_way;
  return (!only_way || toward(*only_way) == heading) && is_open(level, state, tile);
}

// Returns the direction in which a tile sends on what has moved onto it, or 0,0.
Cell onward(const TileBehavior& tile, Cell heading) {
  if (tile.mechanics.carries) return toward(*tile.mechanics.carries);
  return tile.mechanics.slides ? heading : Cell{};
}

// This takes no account of a block in the cell.
bool player_fits(const Level& level, const State& state, CellIndex spot, Cell heading,
                 const MoveContext& context) {
  if (spot == nowhere) return false;
  const TileBehavior& tile = behavior_at(level, state, spot);
  if (!tile.enterable || has_body(context, spot) || !lets_in(level, state, tile, heading))
    return false;
  if (level.is_door(spot) && !(is_exit(level, state, spot) && state.doors_open())) return false;
  return is_along_an_axis(heading) || has_open_corner(level, state, state.spot, heading, context);
}

bool block_fits(const Level& level, const State& state, CellIndex spot, Cell heading,
                const MoveContext& context) {
  if (spot == nowhere || spot == state.spot) return false;
  const TileBehavior& tile = behavior_at(level, state, spot);
  const bool takes_blocks =
      tile.ground == TileRole::pit || (tile.walkable && !tile.priced && !tile.teleports);
  return takes_blocks && block_at(state, spot) == nullptr && !has_body(context, spot) &&
         lets_in(level, state, tile, heading);
}

void set_tile(const Level& level, State& state, CellIndex spot, Tile tile) {
  state.board.tiles[level.squares[spot].slot] = tile;
}

void leave_cell(const Level& level, State& state) {
  if (const std::optional<Tile> next = behavior_at(level, state, state.spot).mechanics.becomes)
    set_tile(level, state, state.spot, *next);
}

void pass_far_end(State& state, StepEvents& events) {
  if (state.spot != state.far_end) return;
  state.far_end = nowhere;
  events.met_requirement = true;
}

// Puts the player on a cell and applies its tile, apart from teleporting and riding on.
const TileBehavior& enter_cell(const Level& level, State& state, CellIndex spot,
                               StepEvents& events) {
  const Tile kind = tile_at(level, state, spot);
  const TileBehavior& tile = level.behaviors[kind];
  state.spot = spot;
  if (is_exit(level, state, spot)) state.status = PlayStatus::finished;
  if (tile.has_effect()) level.apply(tile, state, events);
  if (tile.required) --state.required_left;
  if (tile.mechanics.toggles) state.board.toggled ^= 1U << *tile.mechanics.toggles;
  // A tile that becomes another stays as it is until the player leaves it.
  if (tile.used_up && !tile.mechanics.becomes)
    set_tile(level, state, spot, tile.stands_on.value_or(level.bare_floor));
  events.paid |= tile.priced;
  events.on_hazard |= tile.hurts;
  events.items += level.roles[kind] == TileRole::item ? 1 : 0;
  events.met_requirement |= tile.required;
  pass_far_end(state, events);
  return tile;
}

class Mover {
 public:
  Mover(const Level& level, State& state, MoveContext& context, StepEvents& events)
      : level_(level), state_(state), context_(context), events_(events) {}

  // The first step must be possible.
  void move(Cell heading) {
    const CellIndex to = level_.neighbor(state_.spot, heading);
    const Block* const block = block_at(state_, to);
    const size_t pushed = block == nullptr ? 0 : block - state_.board.blocks.data();
    context_.pushed = block != nullptr;
    const Cell block_heading = context_.pushed ? step_block(pushed, heading) : Cell{};
    heading = step_player(to, heading);
    ride_block(pushed, block_heading);
    ride_player(heading);
  }

 private:
  // Both of these move something one tile, and return the direction in which it goes on.
  Cell step_block(size_t index, Cell heading) {
    std::vector<Block>& blocks = state_.board.blocks;
    const CellIndex to = context_.block_end = level_.neighbor(blocks[index].spot, heading);
    const TileBehavior& tile = behavior_at(level_, state_, to);
    blocks[index].spot = to;
    if (tile.ground != TileRole::pit) return onward(tile, heading);
    blocks.erase(blocks.begin() + static_cast<ptrdiff_t>(index));
    set_tile(level_, state_, to, level_.bare_floor);
    return {};
  }

  Cell step_player(CellIndex to, Cell heading) {
    leave_cell(level_, state_);
    const TileBehavior& tile = enter_cell(level_, state_, to, events_);
    context_.trail.push_back(to);
    if (state_.status != PlayStatus::playing) return {};
    if (!tile.teleports) return onward(tile, heading);
    teleport(level_.squares[to].lands);
    return {};
  }

  void teleport(CellIndex to) {
    if (to == state_.spot || !behavior_at(level_, state_, to).walkable ||
        block_at(state_, to) != nullptr || has_body(context_, to))
      return;
    leave_cell(level_, state_);
    state_.spot = to;
    events_.teleported = true;
    pass_far_end(state_, events_);
  }

  void ride_block(size_t index, Cell heading) {
    while (heading != Cell{}) {
      const CellIndex here = state_.board.blocks[index].spot;
      const CellIndex to = level_.neighbor(here, heading);
      note_crossing(here);
      if (!block_fits(level_, state_, to, heading, context_) || was_crossed(to)) break;
      heading = step_block(index, heading);
    }
    forget_crossings();
  }

  void ride_player(Cell heading) {
    while (heading != Cell{}) {
      const CellIndex to = level_.neighbor(state_.spot, heading);
      note_crossing(state_.spot);
      if (!player_fits(level_, state_, to, heading, context_) || was_crossed(to) ||
          block_at(state_, to) != nullptr || behavior_at(level_, state_, to).priced)
        break;
      heading = step_player(to, heading);
    }
    forget_crossings();
  }

  // Only a conveyor turns a ride, so a ride that crosses each at most once must end.
  void note_crossing(CellIndex spot) {
    if (!behavior_at(level_, state_, spot).mechanics.carries) return;
    context_.is_crossed[spot] = 1;
    context_.conveyors_crossed.push_back(spot);
  }
  bool was_crossed(CellIndex spot) const {
    return !context_.conveyors_crossed.empty() && context_.is_crossed[spot] != 0;
  }
  void forget_crossings() {
    for (const CellIndex spot : context_.conveyors_crossed) context_.is_crossed[spot] = 0;
    context_.conveyors_crossed.clear();
  }

  const Level& level_;
  State& state_;
  MoveContext& context_;
  StepEvents& events_;
};

}  // namespace

void MoveContext::prepare(const Level& level, size_t most_bodies) {
  bodies.clear();
  trail.clear();
  pushed = false;
  block_end = nowhere;
  if (!level.has_mechanics) return;
  const bool has_conveyors =
      level.has([](const TileBehavior& tile) { return tile.mechanics.carries; });
  const int area = level.size.area();
  bodies.reserve(most_bodies);
  // A ride can cross ice once in each direction.
  trail.reserve(has_conveyors ? 4 * area : std::max(level.size.width, level.size.height));
  conveyors_crossed.reserve(has_conveyors ? area : 0);
  is_crossed.assign(has_conveyors ? area : 0, 0);
}

void begin_with_mechanics(const Level& level, State& state, CellIndex spot, StepEvents& events) {
  state.board.tiles.resize(level.slots);
  for (const LevelCell& square : level.squares) {
    if (square.slot != no_slot) state.board.tiles[square.slot] = square.tile;
  }
  state.board.blocks = level.blocks;
  state.board.toggled = 0;
  enter_cell(level, state, spot, events);
  // The player starts on a switch without stepping onto it.
  state.board.toggled = 0;
  finish_by_signal(level, state);
}

bool has_open_corner(const Level& level, const State& state, CellIndex from, Cell heading,
                     const MoveContext& context) {
  const auto is_open_ground = [&](Cell side) {
    const CellIndex spot = level.neighbor(from, side);
    if (spot == nowhere) return false;
    const Tile tile = tile_at(level, state, spot);
    return level.leaves_corner_open[tile] != 0 && is_open(level, state, level.behaviors[tile]) &&
           block_at(state, spot) == nullptr && !has_body(context, spot);
  };
  return is_open_ground({heading.x, 0}) || is_open_ground({0, heading.y});
}

bool can_move(const Level& level, const State& state, Cell heading, const MoveContext& context) {
  const CellIndex to = level.neighbor(state.spot, heading);
  if (!player_fits(level, state, to, heading, context)) return false;
  const TileBehavior& tile = behavior_at(level, state, to);
  if (tile.priced && !level.can_afford(state, tile)) return false;
  if (block_at(state, to) == nullptr) return true;
  return is_along_an_axis(heading) &&
         block_fits(level, state, level.neighbor(to, heading), heading, context);
}

StepEvents step_with_mechanics(const Level& level, State& state, Cell heading,
                               MoveContext& context) {
  StepEvents events;
  context.trail.clear();
  context.pushed = false;
  events.bumped = !can_move(level, state, heading, context);
  if (!events.bumped) {
    Mover(level, state, context, events).move(heading);
    finish_by_signal(level, state);
  }
  if (level.drains && state.status == PlayStatus::playing) level.run_drains(state);
  return events;
}

void shove_player(const Level& level, State& state, CellIndex spot, StepEvents& events) {
  leave_cell(level, state);
  enter_cell(level, state, spot, events);
}

bool is_obstructed(const Level& level, const State& state, CellIndex spot) {
  using enum TileRole;
  const TileBehavior& tile = behavior_at(level, state, spot);
  if (tile.ground == gate && (tile.priced || !is_open(level, state, tile))) return true;
  return tile.ground == solid || tile.ground == door || tile.ground == breakable ||
         tile.ground == lock || block_at(state, spot) != nullptr;
}

}  // namespace roomsmith::topdown
