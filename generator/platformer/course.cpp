#include "generator/platformer/course.h"

#include <algorithm>

#include "core/platformer/physics.h"
#include "generator/cellular_automaton.h"
#include "generator/platformer/table_entries.h"
#include "sim/platformer/level.h"
#include "sim/platformer/routes/jump_envelope.h"

namespace roomsmith::platformer {
namespace {

constexpr int headroom = 4;

// Heights count rows from the bottom of the room.
class CourseBuilder {
 public:
  CourseBuilder(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler)
      : canvas_(canvas),
        tile_weights_(tile_weights),
        sampler_(sampler),
        random_(sampler.random()),
        physics_(physics_of(canvas.tiles())),
        inside_(canvas.frame().inside),
        envelope_(physics_, physics_.jump_speed, inside_.height),
        highest_(std::max(1, inside_.height - headroom)),
        ground_(std::min(highest_, random_.between(2, 4))) {}

  void lay() {
    constexpr int last_run = 3;
    run(4);
    for (int misfits = 0; x_ + last_run < inside_.width && misfits < 8;) {
      if (add(from_name<CourseSegmentKind>(segment_names, sampler_.draw("segment")),
              inside_.width - last_run - x_)) {
        run(std::stoi(sampler_.draw("run")));
      } else {
        ++misfits;
      }
    }
    run(inside_.width - x_);
    add_shelves();
  }

 private:
  Cell cell(int x, int height) const { return inside_.corner + Cell{x, inside_.height - height}; }

  void put(int x, int height, Tile what) {
    if (inside_.contains(cell(x, height)) && !canvas_.is_pinned(cell(x, height)))
      canvas_.put(cell(x, height), what);
  }

  void column(int x, int from, int to, Tile what) {
    for (int height = from; height <= to; ++height) put(x, height, what);
  }

  void run(int length) {
    for (; length > 0; --length) column(x_++, 1, ground_, wall());
  }

  Tile wall() const { return canvas_.settings().basics.wall; }
  std::optional<Tile> draw(TileRole role) {
    return draw_role(canvas_, tile_weights_, role, random_);
  }

  // The widest gap, in tiles, that can be jumped with a safety margin.
  int widest_gap(int rise) const { return envelope_.gap(rise * tile + tile / 8) * 3 / 4 / tile; }

  int highest_jump() const {
    return (physics_.rise_from(physics_.jump_speed) + physics_.rise_from(physics_.air_jump_speed)) /
           tile;
  }

  // Draws a change in ground height. The higher the ground is, the more likely it is to go down, so
  // it stays near the lower middle of the room.
  int draw_rise(int most) {
    const int by = std::stoi(sampler_.draw("height"));
    int rise = std::clamp(random_.below(highest_ + 1) >= ground_ ? std::min(by, most) : -by,
                          std::min(2, highest_) - ground_, highest_ - ground_);
    while (rise > 0 && widest_gap(rise) < 1) --rise;
    return rise;
  }

  // Leaves a gap in the ground, which is either open at the bottom or has a hazard there.
  void chasm(int width) {
    const std::optional<Tile> hazard = random_.one_in(2) ? draw(TileRole::hazard) : std::nullopt;
    for (int x = x_; x < x_ + width && hazard && ground_ > 1; ++x) put(x, 1, *hazard);
    x_ += width;
  }

  bool add(CourseSegmentKind segment, int room) {
    if (segment == CourseSegmentKind::step) ground_ += draw_rise(highest_);
    if (segment == CourseSegmentKind::gap) return add_gap(room);
    if (segment == CourseSegmentKind::hazard) return add_hazard(room);
    if (segment == CourseSegmentKind::hops) return add_hops(room);
    if (segment == CourseSegmentKind::ferry) return add_ferry(room);
    if (segment == CourseSegmentKind::lift || segment == CourseSegmentKind::spring)
      return add_cliff(segment, room);
    if (segment == CourseSegmentKind::teleporter) return add_teleporter(room);
    return segment != CourseSegmentKind::door || add_door(room);
  }

  bool add_gap(int room) {
    const int rise = random_.one_in(2) ? draw_rise(2) : 0;
    const int width = std::min({std::stoi(sampler_.draw("gap")), widest_gap(rise), room});
    chasm(std::max(0, width));
    ground_ += rise;
    return true;
  }

  bool add_hazard(int room) {
    const std::optional<Tile> hazard = draw(TileRole::hazard);
    const int width = std::min({std::stoi(sampler_.draw("gap")), 3, widest_gap(0), room});
    if (!hazard || ground_ < 2) return false;
    run(width);
    for (int x = x_ - width; x < x_; ++x) put(x, ground_, *hazard);
    return true;
  }

  bool add_hops(int room) {
    const Tile plank = random_.one_in(3) ? wall() : draw(TileRole::platform).value_or(wall());
    const int width = random_.between(2, 3);
    const int gap = std::min({std::stoi(sampler_.draw("gap")), 3, widest_gap(2)});
    const int count = std::min(random_.between(1, 3), (room - gap) / std::max(1, width + gap));
    if (count < 1 || gap < 1) return false;
    const int first = x_;
    chasm(count * (width + gap) + gap);
    for (int i = 0; i < count; ++i) {
      ground_ = std::min(highest_, std::max(3, ground_ + draw_rise(2)));
      for (int x = 0; x < width; ++x) put(first + gap + i * (width + gap) + x, ground_, plank);
    }
    return true;
  }

  // Adds a gap that is too wide to jump, with a moving platform across it.
  bool add_ferry(int room) {
    const std::optional<Tile> track = draw(TileRole::moving_platform);
    const int width = envelope_.gap(0) / tile + 2;
    if (!track || width > room || ground_ < 2) return false;
    for (int x = x_; x < x_ + width; ++x) put(x, ground_, *track);
    chasm(width);
    return true;
  }

  // Adds a cliff that is too high to jump, with a lift or a spring to get up it.
  bool add_cliff(CourseSegmentKind way_up, int room) {
    const std::optional<Tile> helper =
        draw(way_up == CourseSegmentKind::lift ? TileRole::moving_platform : TileRole::spring);
    const int rise = highest_jump() + 1;
    const bool is_too_high = way_up == CourseSegmentKind::spring &&
                             physics_.rise_from(physics_.spring_speed) < rise * tile + tile / 4;
    if (!helper || ground_ + rise > highest_ + 1 || room < 3 || is_too_high) return false;
    run(3);
    way_up == CourseSegmentKind::lift ? column(x_ - 1, ground_ + 1, ground_ + rise, *helper)
                                      : put(x_ - 2, ground_, *helper);
    ground_ += rise;
    return true;
  }

  bool add_teleporter(int room) {
    const std::optional<Tile> pad = tile_weights_.draw_terrain(
        random_, [&](Tile other) { return canvas_.tiles().behavior(other).teleports; });
    if (!pad || canvas_.count(*pad) > 0 || room < 6) return false;
    run(4);
    put(x_ - 3, ground_ + 1, *pad);
    column(x_ - 1, 1, inside_.height, wall());
    ground_ += draw_rise(highest_);
    run(2);
    put(x_ - 1, ground_ + 1, *pad);
    return true;
  }

  // Adds a locked door, with its key on a shelf before it.
  bool add_door(int room) {
    const std::optional<Tile> door = draw(TileRole::lock);
    const int rise = std::min(3, highest_jump());
    if (!door || canvas_.count(*door) > 0 || room < 6 || ground_ + rise + 2 > inside_.height)
      return false;
    const TileSet& tiles = canvas_.tiles();
    for (int index = 0; index < tiles.count(); ++index) {
      const auto key = static_cast<Tile>(index);
      const auto pays = [](int gain, int price) { return gain >= price; };
      if (tiles.role(key) != TileRole::item ||
          !std::ranges::equal(tiles.behavior(key).gain, tiles.behavior(*door).price, pays))
        continue;
      run(6);
      column(x_ - 1, ground_ + 3, inside_.height, wall());
      column(x_ - 1, ground_ + 1, ground_ + 2, *door);
      const Tile plank = draw(TileRole::platform).value_or(wall());
      for (const int x : {x_ - 6, x_ - 5}) put(x, ground_ + rise, plank);
      put(x_ - 6, ground_ + rise + 1, key);
      return true;
    }
    return false;
  }

  // Adds shelves that form a second route above the first.
  void add_shelves() {
    const int rise = std::clamp(physics_.rise_from(physics_.jump_speed) / tile, 2, 4);
    const auto is_air = [&](Cell at) { return canvas_.is_vacant(at); };
    int tries_left = 40;
    for (int left = inside_.width * tile_weights_.obstacle_permille() / 2500;
         left > 0 && tries_left > 0; --tries_left) {
      const int width = random_.between(3, 5);
      const int x = random_.below(std::max(1, inside_.width - width));
      int height = inside_.height;
      while (height > 0 && is_air(cell(x, height))) --height;
      const TileRole role = canvas_.room().role(cell(x, std::max(1, height)));
      const CellRect space{cell(x - 1, height + rise + 2), width + 2, rise + 2};
      bool is_clear = height > 0 && (role == TileRole::solid || role == TileRole::platform);
      for (const Cell at : space) is_clear = is_clear && is_air(at);
      if (!is_clear) continue;
      const Tile plank = random_.one_in(4) ? wall() : draw(TileRole::platform).value_or(wall());
      for (int i = 0; i < width; ++i) put(x + i, height + rise, plank);
      --left;
    }
  }

  RoomCanvas& canvas_;
  const TileWeights& tile_weights_;
  TableSampler& sampler_;
  Random& random_;
  const Physics& physics_;
  CellRect inside_;
  JumpEnvelope envelope_;
  int highest_;
  int ground_;
  int x_ = 0;
};

}  // namespace

std::optional<Tile> draw_role(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              TileRole role, Random& random) {
  return tile_weights.draw_terrain(random,
                                   [&](Tile other) { return canvas.tiles().role(other) == role; });
}

void lay_course(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  CourseBuilder(canvas, tile_weights, sampler).lay();
}

void lay_cavern(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  Random& random = sampler.random();
  const CellRect inside = canvas.frame().inside;
  const Tile wall = canvas.settings().basics.wall;
  grow_cave_terrain(canvas, tile_weights, sampler);
  const int bottom = inside.corner.y + inside.height - 1;
  const auto paint = [&](CellRect box, Tile what) {
    for (const Cell cell : box) canvas.paint(cell, what);
  };
  for (const Cell cell : canvas.unpinned_cells())
    canvas.paint(cell, canvas[cell] == canvas.floor() ? canvas.floor() : wall);
  for (int x = inside.corner.x; x < inside.corner.x + inside.width;) {
    const int depth = random.between(2, 3);
    const int length = 2 + std::stoi(sampler.draw("run"));
    paint({{x, bottom - depth + 1}, length, depth}, wall);
    paint({{x, inside.corner.y}, length + 6, 1}, wall);
    x += length;
    if (!random.one_in(2) || x + 8 > inside.corner.x + inside.width) continue;
    const int gap = std::min(5, std::stoi(sampler.draw("gap")));
    paint({{x, bottom - 4}, gap, 5}, canvas.floor());
    paint({{x, bottom}, gap, 1},
          draw_role(canvas, tile_weights, TileRole::hazard, random).value_or(canvas.floor()));
    x += gap;
  }
}

}  // namespace roomsmith::platformer
