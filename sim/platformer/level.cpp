#include "sim/platformer/level.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/tiles/enemy.h"
#include "sim/platformer/entrances.h"

namespace roomsmith::platformer {
namespace {

uint8_t traits_of(TileRole role, const TileBehavior& behavior) {
  if (role == TileRole::solid) return blocks | supports;
  if (role == TileRole::spring) return blocks | supports | launches;
  if (role == TileRole::platform) return supports;
  if (behavior.priced && role != TileRole::item) return blocks | supports | gated;
  if (role == TileRole::lock || role == TileRole::breakable) return blocks | supports;
  return role == TileRole::door || role == TileRole::item || behavior.has_effect() ? reacts : 0;
}

MovingEntity timed(MovingEntity mover, int start) {
  constexpr int shortest_half = 8;
  const int steps = mover.speed == 0 ? 0 : (mover.travel + mover.speed - 1) / mover.speed;
  mover.cycle =
      2 * static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(shortest_half, steps))));
  mover.phase = mover.speed == 0 ? 0 : start / mover.speed;
  return mover;
}

// A row of track tiles carries a platform sideways. A column that is one tile wide is a lift.
void add_platforms(Level& level) {
  const Room& room = level.room;
  const auto is_track = [&](Cell cell) { return room.role(cell) == TileRole::moving_platform; };
  const auto is_lift = [&](Cell cell) {
    return is_track(cell) && !is_track(cell + Cell{1, 0}) && !is_track(cell - Cell{1, 0});
  };
  for (const Cell cell : room.cells()) {
    const Cell heading = is_lift(cell) ? Cell{0, 1} : Cell{1, 0};
    const auto belongs = [&](Cell other) {
      return is_track(other) && is_lift(other) == is_lift(cell);
    };
    if (!belongs(cell) || belongs(cell - heading)) continue;
    int length = 1;
    while (belongs(cell + heading * length)) ++length;
    const int width = is_lift(cell) ? 1 : std::min(length, level.physics.platform_width);
    level.platforms.push_back(timed({cell * tile, heading, width * tile, (length - width) * tile,
                                     level.physics.platform_speed, 0, 0, room.grid[cell]},
                                    0));
  }
}

// A monster on the ground turns around at walls, ledges and hazards. One that starts in the air
// flies.
void add_monster(Level& level, Cell cell) {
  const EnemyDefinition& kind = *level.room.kind(cell).enemy;
  const auto is_grounded = [&](Cell at) {
    return (level.traits_at(at.x, at.y + 1) & supports) != 0;
  };
  const auto reach = [&](int way) {
    int tiles = 0;
    for (Cell next = cell + Cell{way, 0}; tiles < level.physics.monster_range && kind.speed > 0;
         next.x += way, ++tiles) {
      if ((level.traits_at(next.x, next.y) & blocks) != 0 || level.behavior(next).hurts ||
          (is_grounded(cell) && !is_grounded(next)))
        break;
    }
    return tiles;
  };
  const int left = reach(-1);
  const Cell origin{(cell.x - left) * tile + (tile - monster_size) / 2,
                    (cell.y + 1) * tile - monster_size};
  const int speed =
      kind.speed == 0
          ? 0
          : std::clamp(level.physics.monster_speed * kind.speed / EnemyDefinition::usual_speed, 1,
                       tile);
  level.monsters.push_back(timed({origin,
                                  {1, 0},
                                  monster_size,
                                  (left + reach(1)) * tile,
                                  speed,
                                  0,
                                  0,
                                  level.room.grid[cell],
                                  level.slots++},
                                 left * tile));
  level.monster_damage.emplace_back().hurt[kind.resource] = static_cast<int16_t>(kind.damage.most);
}

// Adjacent tiles with the same effects form one door. A teleporter with a price is not a door,
// because nobody passes through it.
void add_doors(Level& level) {
  const auto is_door_tile = [&](Cell cell) {
    return (level.traits.at_or(cell, 0) & gated) != 0 && !level.behavior(cell).teleports;
  };
  for (const Cell first : level.room.cells()) {
    if (!is_door_tile(first) || level.slot_of[first] != no_slot) continue;
    const TileBehavior& effects = level.behavior(first);
    const int slot = level.slot_of[first] = level.slots++;
    level.gates.push_back(first);
    if (!effects.used_up) level.tolls.push_back(slot);
    level.required += effects.required ? 1 : 0;
    for (std::vector<Cell> waiting{first}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Cell step : compass) {
        const Cell next = cell + step;
        if (!is_door_tile(next) || level.slot_of[next] == slot || level.behavior(next) != effects)
          continue;
        level.slot_of[next] = slot;
        waiting.push_back(next);
      }
    }
  }
}

// The top of a ladder can be stood on. A brick that rests on something solid can never be hit.
void add_ladders_and_bricks(Level& level) {
  const Room& room = level.room;
  for (int index = level.size.area() - 1; index >= 0; --index) {
    const Cell cell = level.size.cell(index);
    if (room.role(cell) == TileRole::ladder && level.physics.climb_speed > 0) {
      const bool is_top = room.role(cell + Cell{0, -1}) != TileRole::ladder;
      level.traits[cell] = is_top ? climbable | supports : climbable;
      level.has_ladders = true;
    }
    if (room.role(cell) != TileRole::breakable || !level.physics.breaks_bricks ||
        level.behavior(cell).has_effect() ||
        (level.traits_at(cell.x, cell.y + 1) & (blocks | brittle | gated)) == blocks)
      continue;
    level.traits[cell] |= brittle;
    level.slot_of[cell] = level.slots++;
    level.has_bricks = true;
  }
}

}  // namespace

Level::Level(const Room& drawn)
    : ResourceRules(*drawn.tiles),
      room(drawn),
      size(drawn.size()),
      physics(physics_of(*drawn.tiles)),
      traits(size),
      slot_of(size, no_slot),
      exits(size) {
  std::vector<Cell> pads;
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    const TileBehavior& effects = behavior(cell);
    traits[cell] = traits_of(role, effects);
    if (role == TileRole::start) starts.push_back(cell);
    if (role == TileRole::door) goals.push_back(cell);
    if (role == TileRole::item || effects.required) items.push_back(cell);
    for (int i = 0; effects.priced && i < resources; ++i) is_charged[i] |= effects.price[i] > 0;
    if (effects.teleports) pads.push_back(cell);
    has_moves |= effects.mechanics.faces.value_or(Side::north) != Side::north;
    if ((traits[cell] & gated) != 0 && !effects.teleports) continue;
    if (effects.used_up) slot_of[cell] = slots++;
    required += effects.required ? 1 : 0;
  }
  // Each teleporter sends to the next of its kind in reading order, and the last to the first.
  std::ranges::stable_sort(pads, {}, [&](Cell pad) { return room.grid[pad]; });
  for (size_t i = 0, first = 0; i < pads.size(); ++i) {
    const bool is_last = i + 1 == pads.size() || room.grid[pads[i + 1]] != room.grid[pads[i]];
    exits[pads[i]] = pads[is_last ? std::exchange(first, i + 1) : i + 1];
  }
  add_doors(*this);
  add_ladders_and_bricks(*this);
  add_entrances(*this);
  add_platforms(*this);
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::enemy) add_monster(*this, cell);
  }
  for (const std::vector<MovingEntity>* movers : {&platforms, &monsters}) {
    for (const MovingEntity& mover : *movers) period = std::max(period, mover.cycle);
  }
  find_what_is_nearby();
  has_moves |= has_ladders || has_bricks || !doors.empty() || physics.wraps ||
               physics.coyote_steps > 0 || physics.buffer_steps > 0 ||
               physics.wall_jump_speed > 0 || physics.dash_speed > 0;
}

void Level::find_what_is_nearby() {
  const int across = std::max(physics.run_speed, physics.dash_speed) + physics.platform_speed +
                     (has_ladders ? tile / 2 : 0);
  const int up = std::max({physics.jump_speed, physics.air_jump_speed, physics.spring_speed,
                           physics.bounce_speed, physics.platform_speed, physics.wall_jump_speed,
                           physics.dash_speed, physics.climb_speed});
  const int down = std::max({physics.fall_speed, physics.dash_speed, physics.climb_speed}) +
                   physics.platform_speed;
  nearby = Grid<uint8_t>(size);
  // The corners are in fixed point.
  const auto mark = [&](Cell first, Cell last, Nearby what) {
    const Cell least{cell_at(first.x - physics.width - across), cell_at(first.y - down)};
    const Cell most{cell_at(last.x + across),
                    cell_at(last.y + std::max(physics.height, tile / 2) + up)};
    const CellRect box{least, most.x - least.x + 1, most.y - least.y + 1};
    for (const Cell cell : box.within(size.box())) nearby[cell] |= what;
  };
  Grid<int>& before = filled_before = Grid<int>({size.width + 1, size.height + 1});
  for (const Cell cell : room.cells()) {
    before[cell + Cell{1, 1}] = before[cell + Cell{1, 0}] + before[cell + Cell{0, 1}] -
                                before[cell] + (traits[cell] != 0 ? 1 : 0);
    if ((traits[cell] & (reacts | gated)) != 0)
      mark(cell * tile, cell * tile + Cell{tile - 1, tile - 1}, an_effect);
  }
  for (const MovingEntity& monster : monsters)
    mark(monster.origin, {monster.right_end(), monster.origin.y + monster_size}, a_monster);
  for (const MovingEntity& platform : platforms) {
    mark(platform.origin,
         {platform.right_end(), platform.origin.y + platform.heading.y * platform.travel},
         a_platform);
  }
  // A step across a side may meet anything.
  for (const int side : {0, size.width * tile}) {
    if (physics.wraps) mark({side, 0}, {side, size.height * tile}, everything);
  }
}

[[gnu::noinline]] uint8_t Level::traits_outside(int x, int y) const {
  return y >= size.height ? 0 : traits.at_or(wrapped({x, y}), blocks | supports);
}

bool Level::can_be_stomped(const MovingEntity& monster) const {
  return physics.stomp && (*room.tiles)[monster.tile].enemy->killable;
}

bool Level::drains_life() const {
  TileBehavior each_step;
  each_step.hurt = drain;
  return does_damage(each_step);
}

}  // namespace roomsmith::platformer
