#include "generator/platformer/routes/leg_shapes.h"

#include "generator/platformer/routes/leaps.h"
#include "sim/platformer/level.h"

namespace roomsmith::platformer {

LegShapes::LegShapes(const RoomCanvas& canvas, const TileWeights& tile_weights,
                     TableSampler& sampler)
    : tiles_(canvas.tiles()),
      tile_weights_(tile_weights),
      sampler_(sampler),
      random_(sampler.random()),
      physics_(physics_of(tiles_)),
      leaps_(list_leaps(canvas)),
      body_(cell_at(physics_.height - 1) + 1),
      jump_rows_(physics_.rise_from(physics_.jump_speed) / tile) {
  for (const Leg& leg : leaps_) {
    if (leg.kind == LegKind::jump && leg.end.y == 0)
      widest_jump_ = std::max(widest_jump_, leg.end.x);
  }
}

bool LegShapes::suits(Tile what, LegKind kind) const {
  const TileRole role = tiles_.role(what);
  if (kind == LegKind::spring) return role == TileRole::spring;
  if (kind == LegKind::ferry || kind == LegKind::lift) return role == TileRole::moving_platform;
  if (kind == LegKind::bricks)
    return physics_.breaks_bricks && role == TileRole::breakable &&
           !tiles_.behavior(what).has_effect();
  return physics_.climb_speed > 0 && role == TileRole::ladder;
}

bool LegShapes::is_available(LegKind kind) const {
  if (kind == LegKind::run) return true;
  if (kind == LegKind::chimney) return physics_.wall_jump_speed > 0;
  if (kind <= LegKind::drop || kind == LegKind::dash)
    return std::ranges::count(leaps_, kind, &Leg::kind) > 0;
  for (int what = 0; what < tiles_.count(); ++what) {
    if (suits(static_cast<Tile>(what), kind) && tile_weights_.terrain(static_cast<Tile>(what)) > 0)
      return true;
  }
  return false;
}

std::optional<Tile> LegShapes::draw_tile(LegKind kind) {
  // Where a game has both, ropes hang and ladders stand.
  const std::optional<Tile> best = tile_weights_.draw_terrain(random_, [&](Tile what) {
    return suits(what, kind) && (tiles_[what].sprite == "rope") == (kind == LegKind::rope);
  });
  return best ? best
              : tile_weights_.draw_terrain(random_, [&](Tile what) { return suits(what, kind); });
}

int LegShapes::draw_length(std::string_view table) {
  const WeightTable& lengths = sampler_.table(table);
  return std::stoi(lengths.names[draw_index(lengths.weights, random_)]);
}

std::optional<Leg> LegShapes::draw(LegKind kind, std::optional<int> rise) {
  switch (kind) {
    case LegKind::run:
      return rise.value_or(0) == 0 ? std::optional(Leg{kind, {1, 0}}) : std::nullopt;
    case LegKind::spring:
      return spring(rise);
    case LegKind::ferry:
      return ferry(rise);
    case LegKind::lift:
    case LegKind::ladder:
      return ladder_or_lift(kind, rise);
    case LegKind::rope:
      return rope(rise);
    case LegKind::chimney:
      return chimney(rise);
    case LegKind::bricks:
      return bricks(rise);
    default:
      return leap(kind, rise);
  }
}

// A step or a jump is as near as it can be to a width and a height from the tables.
std::optional<Leg> LegShapes::leap(LegKind kind, std::optional<int> rise) {
  const bool follows_tables = kind == LegKind::step || kind == LegKind::jump;
  Cell wanted{draw_length("gap") + 1, 0};
  wanted.y = draw_length("height");
  wanted.y *= kind == LegKind::step ? -1 : random_.between(-1, 1);
  const Leg* best = nullptr;
  int least_miss = INT32_MAX;
  for (const Leg& leg : leaps_) {
    if (leg.kind != kind || (rise && leg.end.y != -*rise)) continue;
    const int tie_breaker = random_.below(8);
    const int miss =
        tie_breaker + 8 * (follows_tables ? manhattan(leg.end, wanted) : random_.below(100));
    if (miss >= least_miss) continue;
    least_miss = miss;
    best = &leg;
  }
  return best == nullptr ? std::nullopt : std::optional(*best);
}

std::optional<Leg> LegShapes::spring(std::optional<int> rise) {
  const int launch = physics_.rise_from(physics_.spring_speed) / tile;
  const int most = (physics_.rise_from(physics_.spring_speed) - tile / 2) / tile;
  const int rows = draw_rise(rise, std::min(jump_rows_ + 1, most), most);
  if (rows <= jump_rows_ || rows > most) return std::nullopt;
  const int way = random_.one_in(3) ? -1 : 1;
  Leg leg{LegKind::spring, {1 + 2 * way, -rows}, way};
  leg.add_fixture({{1, 1}, 1, 1}, draw_tile(leg.kind).value_or(0));
  leg.add_rock({{1, 2}, 1, 1});
  leg.add_rock({{2, 1}, 1, 1});
  leg.add_air(box_between({0, -launch - body_}, {2, 0}));
  return leg;
}

std::optional<Leg> LegShapes::ferry(std::optional<int> rise) {
  if (rise.value_or(0) != 0) return std::nullopt;
  const int width = widest_jump_ + random_.between(2, 4);
  Leg leg{LegKind::ferry, {width + 1, 0}};
  leg.add_fixture({{1, 1}, width, 1}, draw_tile(leg.kind).value_or(0));
  leg.add_air(box_between({1, -body_}, {width, 0}));
  for (int x = 1; x <= width; ++x) leg.air.push_back({{x, 2}, 0});
  return leg;
}

//     .E..     Going up, the ladder stands at the takeoff's feet. Going down, its top is level with
//     H##.     the takeoff's ground.
//     H...
std::optional<Leg> LegShapes::ladder_or_lift(LegKind kind, std::optional<int> rise) {
  int rows = draw_rise(rise, jump_rows_ + 1, jump_rows_ + 5);
  if (!rise && kind == LegKind::ladder && random_.one_in(2)) rows = -rows;
  if (std::abs(rows) < (kind == LegKind::lift ? jump_rows_ + 1 : 2) || std::abs(rows) > 12)
    return std::nullopt;
  const int way = std::abs(rows) > headroom() && random_.one_in(2) ? -1 : 1;
  const int top = std::min(0, -rows);
  const int foot = std::max(0, -rows);
  Leg leg{kind, {1 + way, -rows}, way};
  leg.add_fixture(box_between({1, top + 1}, {1, foot}), draw_tile(kind).value_or(0));
  leg.add_air(box_between({1, top - body_}, {1, top}));
  leg.add_rock({{1, foot + 1}, 1, 1});
  return leg;
}

// A rope hangs over a pit. The player jumps to it, climbs, and jumps off.
std::optional<Leg> LegShapes::rope(std::optional<int> rise) {
  const int rows = draw_rise(rise, -2, jump_rows_ + 3);
  const int reach = std::min(3, widest_jump_ - 1);
  if (reach < 2 || rows < -3 || rows > 8) return std::nullopt;
  const int x = random_.between(2, reach);
  const int way = rows > jump_rows_ + body_ + 1 && random_.one_in(2) ? -1 : 1;
  const int top = std::min(0, -rows) - body_ - 1;
  const int foot = std::max(0, -rows);
  Leg leg{LegKind::rope, {x + way * reach, -rows}, way};
  leg.add_fixture(box_between({x, top}, {x, foot - 1}), draw_tile(leg.kind).value_or(0));
  leg.add_rock({{x - 1, top - 1}, 3, 1});
  leg.add_air(box_between({1, -body_ - 1}, {x, 0}));
  leg.add_air(
      box_between({std::min(x, leg.end.x), -rows - body_ - 1}, {std::max(x, leg.end.x), -rows}));
  return leg;
}

//     #...E    The player comes in under the near wall, and kicks from wall to wall. They leave
//     #...#    over the top of either one. Half of the chimneys have no floor.
//     #...#
//    S....#
std::optional<Leg> LegShapes::chimney(std::optional<int> rise) {
  const int rows = draw_rise(rise, jump_rows_ + 2, jump_rows_ + 6);
  const int width = random_.between(2, std::clamp(widest_jump_ - 2, 2, 3));
  const bool has_floor = random_.one_in(2);
  const int opening = has_floor ? headroom() : jump_rows_ + body_;
  if (rows <= opening || rows <= jump_rows_ || rows > 12) return std::nullopt;
  const int way = random_.one_in(2) ? -1 : 1;
  const int near = has_floor ? 1 : 0;
  const int far = near + width + 1;
  Leg leg{LegKind::chimney, {way > 0 ? far : near, -rows}, way};
  leg.add_air(box_between({near + 1, -rows - body_}, {far - 1, 0}));
  leg.add_air(box_between({0, 1 - opening}, {near, 0}));
  leg.add_rock(box_between({near, way > 0 ? -rows - 1 : 1 - rows}, {near, -opening}));
  leg.add_rock(box_between({far, way > 0 ? 1 - rows : -rows - 1}, {far, 0}));
  if (has_floor) leg.add_rock(box_between({near, 1}, {far, 1}));
  for (int x = near + 1; x < far && !has_floor; ++x) leg.air.push_back({{x, 1}, 0});
  return leg;
}

// The way on is a hatch of bricks in the ceiling.
std::optional<Leg> LegShapes::bricks(std::optional<int> rise) {
  const int rows = jump_rows_;
  if (rise.value_or(rows) != rows || rows <= headroom()) return std::nullopt;
  const int way = random_.one_in(2) ? -1 : 1;
  Leg leg{LegKind::bricks, {way > 0 ? 3 : 0, -rows}, way};
  leg.add_fixture({{1, 1 - rows}, 2, 1}, draw_tile(leg.kind).value_or(0));
  leg.add_air(box_between({1, 2 - rows}, {2, 0}));
  leg.add_air(box_between({1, -rows - body_}, {2, -rows}));
  leg.add_rock({{1, 1}, 2, 1});
  for (const int x : {-1, 0, 3, 4}) leg.rock.push_back({x, 1 - rows});
  return leg;
}

}  // namespace roomsmith::platformer
