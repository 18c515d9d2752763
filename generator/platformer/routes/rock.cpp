#include "generator/platformer/routes/rock.h"

#include <queue>
#include <utility>

namespace roomsmith::platformer {
namespace {

using Use = RoutePlan::Use;

constexpr int never_opened = 1 << 20;
// The cost of opening a tile in each direction of `ring_of_eight`. Down is dear, so that pits stay
// shallow, and their hazards near the route.
constexpr std::array<int, 8> costs_in_halls{5, 6, 6, 9, 9, 9, 6, 6};
constexpr std::array<int, 8> costs_in_rough{5, 8, 6, 11, 9, 11, 6, 8};
constexpr int cost_of_terrain = 11;
constexpr int deepest_pillar = 5;

class RockLayer {
 public:
  RockLayer(RoomCanvas& canvas, const RoutePlan& plan, RockStyle style)
      : canvas_(canvas),
        plan_(plan),
        style_(style),
        costs_(canvas.size(), never_opened),
        legs_(canvas.size()),
        open_(canvas.size()),
        is_wall_between_(canvas.size()) {}

  void lay(int air_permille) {
    spread_from_route();
    keep_walls_between_legs();
    prop_up_ledges();
    // A short route in a large room must not be lost in air, so there is a limit to the cost too.
    open_cheapest(canvas_.frame().inside.area() * air_permille / 1000,
                  air_permille * air_permille / 16'000);
    for (int pass = 0; pass < 3; ++pass) smooth();
    const Mask joined = joined_to_route();
    for (const Cell cell : canvas_.unpinned_cells()) {
      const Tile plain = joined[cell] != 0 || !canvas_.is_paintable(cell)
                             ? canvas_.floor()
                             : canvas_.settings().basics.wall;
      canvas_.put(cell, plan_.cells()[cell].fixture.value_or(plain));
    }
  }

 private:
  Use use_of(Cell cell) const { return plan_.cells()[cell].use; }
  bool is_undecided(Cell cell) const {
    return canvas_.is_paintable(cell) && use_of(cell) == Use::none &&
           cell.y + 1 < canvas_.size().height;
  }
  bool is_open(Cell cell) const { return open_.at_or(plan_.in_room(cell), 0) != 0; }

  void spread_from_route() {
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const auto reach = [&](Cell cell, int cost, int leg) {
      if (cost >= costs_[cell]) return;
      costs_[cell] = cost;
      legs_[cell] = leg;
      waiting.emplace(cost, canvas_.size().index(cell));
    };
    for (const Cell cell : costs_.cells()) {
      if (use_of(cell) == Use::air) reach(cell, 0, plan_.cells()[cell].leg);
    }
    for (size_t leg = 0; style_ == RockStyle::halls && leg < plan_.boxes().size(); ++leg) {
      for (const Cell cell : plan_.boxes()[leg]) {
        if (is_undecided(plan_.in_room(cell))) reach(plan_.in_room(cell), 1, static_cast<int>(leg));
      }
    }
    for (; !waiting.empty(); waiting.pop()) {
      const Cell cell = canvas_.size().cell(waiting.top().second);
      for (size_t way = 0; way < ring_of_eight.size(); ++way) {
        const Cell next = plan_.in_room(cell + ring_of_eight[way]);
        const int cost = (style_ == RockStyle::halls ? costs_in_halls : costs_in_rough)[way];
        if (is_undecided(next)) reach(next, costs_[cell] + cost, legs_[cell]);
      }
    }
  }

  void keep_walls_between_legs() {
    constexpr int least_area = 200;
    for (const Cell cell : costs_.cells()) {
      const auto is_distant = [&](Cell step) {
        const Cell next = plan_.in_room(cell + step);
        return costs_.at_or(next, never_opened) < never_opened &&
               RoutePlan::are_distant(legs_[cell], legs_[next]);
      };
      is_wall_between_[cell] = canvas_.size().area() >= least_area && is_undecided(cell) &&
                                       std::ranges::any_of(ring_of_eight, is_distant)
                                   ? 1
                                   : 0;
    }
  }

  // A ledge stands on a pillar if there is space for one, and is else two tiles thick.
  void prop_up_ledges() {
    for (const Cell cell : costs_.cells()) {
      if (use_of(cell) != Use::rock || cell.y == 0 || use_of(cell - Cell{0, 1}) != Use::air)
        continue;
      int depth = 0;
      while (depth < deepest_pillar && is_undecided(cell + Cell{0, depth + 1})) ++depth;
      const Cell foot = cell + Cell{0, depth + 1};
      const bool hangs = costs_.contains(foot) && use_of(foot) == Use::air;
      for (int y = 1; y <= (hangs ? std::min(1, depth - 1) : depth); ++y)
        costs_[cell + Cell{0, y}] += 4 * cost_of_terrain;
    }
  }

  void open_cheapest(int wanted, int most_cost) {
    std::vector<int> costs;
    for (const Cell cell : costs_.cells()) {
      const bool is_air = canvas_.is_pinned(cell)
                              ? canvas_.room().role(cell) != TileRole::solid
                              : use_of(cell) == Use::air || !canvas_.is_paintable(cell);
      open_[cell] = is_air ? 1 : 0;
      wanted -= open_[cell];
      if (!is_undecided(cell) || is_wall_between_[cell] != 0) continue;
      // Terrain does not hold back the row over the route, which is room for error.
      const bool is_over_route =
          cell.y + 1 < canvas_.size().height && use_of(cell + Cell{0, 1}) == Use::air;
      if (canvas_.room().role(cell) == TileRole::solid && !is_over_route)
        costs_[cell] += cost_of_terrain;
      costs.push_back(costs_[cell]);
    }
    if (costs.empty()) return;
    std::ranges::sort(costs);
    const int dearest =
        std::min(most_cost, costs[std::clamp<int>(wanted, 0, static_cast<int>(costs.size()) - 1)]);
    for (const Cell cell : costs_.cells()) {
      if (is_undecided(cell) && is_wall_between_[cell] == 0 && costs_[cell] <= dearest)
        open_[cell] = 1;
    }
  }

  // Removes notches and stubs that are one tile wide.
  void smooth() {
    for (const Cell cell : costs_.cells()) {
      if (!is_undecided(cell)) continue;
      const bool is_between_rock = (!is_open(cell + Cell{1, 0}) && !is_open(cell - Cell{1, 0})) ||
                                   (!is_open(cell + Cell{0, 1}) && !is_open(cell - Cell{0, 1}));
      const auto open_sides =
          std::ranges::count_if(compass, [&](Cell step) { return is_open(cell + step); });
      if (open_[cell] != 0 && is_between_rock) {
        open_[cell] = 0;
      } else if (open_sides >= 3 && is_wall_between_[cell] == 0) {
        open_[cell] = 1;
      }
    }
  }

  Mask joined_to_route() const {
    Mask joined(canvas_.size());
    std::vector<Cell> waiting;
    const auto join = [&](Cell cell) {
      if (is_open(cell) && std::exchange(joined[cell], 1) == 0) waiting.push_back(cell);
    };
    for (const Cell cell : joined.cells()) {
      if (use_of(cell) == Use::air) join(cell);
    }
    while (!waiting.empty()) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Cell step : compass) join(plan_.in_room(cell + step));
    }
    return joined;
  }

  RoomCanvas& canvas_;
  const RoutePlan& plan_;
  RockStyle style_;
  Grid<int> costs_;  // of opening each cell
  Grid<int> legs_;   // the nearest one
  Mask open_;
  Mask is_wall_between_;
};

}  // namespace

void lay_rock(RoomCanvas& canvas, const RoutePlan& plan, RockStyle style,
              const TileWeights& tile_weights) {
  const Weight rock = tile_weights.terrain(canvas.settings().basics.wall);
  const Weight all = std::max<Weight>(1, rock + tile_weights.terrain(canvas.floor()));
  RockLayer(canvas, plan, style).lay(static_cast<int>(1000 - rock * 1000 / all));
}

}  // namespace roomsmith::platformer
