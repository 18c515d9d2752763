#include "generator/platformer/routes/route_search.h"

#include "generator/platformer/course.h"
#include "generator/platformer/routes/stops.h"

namespace roomsmith::platformer {
namespace {

// By LegKind, for a config without the table.
constexpr std::array<Weight, leg_names.size()> usual_leg_weights{3, 9, 18, 6,  2,  2,
                                                                 1, 6, 12, 12, 15, 9};

constexpr int branches_at_a_ledge = 3;
constexpr int kinds_tried = 5;
constexpr int legs_tried_of_a_kind = 8;
// From this far away, in the units of `distance_between`, legs aim at an exact stop's own row.
constexpr int closing_in = 33;
// A room this small has no space for rock between the parts of its route.
constexpr int least_area_to_keep_apart = 200;

// In half tiles. A row counts for more than a column, since it is harder to gain.
int distance_between(Cell from, Cell to) {
  const int across = 2 * std::abs(to.x - from.x);
  const int up = 3 * std::abs(to.y - from.y);
  return std::max(across, up) + std::min(across, up) / 2;
}

class RouteSearch {
 public:
  RouteSearch(const RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler)
      : canvas_(canvas),
        tile_weights_(tile_weights),
        sampler_(sampler),
        random_(sampler.random()),
        shapes_(canvas, tile_weights, sampler),
        route_{RoutePlan(canvas)} {
    for (size_t index = 0; index < leg_names.size(); ++index) {
      const auto kind = static_cast<LegKind>(index);
      const Weight weight = sampler.has_table("leg") ? sampler.table("leg").weight(leg_names[index])
                                                     : usual_leg_weights[index] * unit_weight;
      weights_[index] = shapes_.is_available(kind) ? weight : 0;
      route_.offers_moves = route_.offers_moves || (weights_[index] > 0 && needs_a_move(kind));
    }
    near_enough_ = std::min(11, std::max(canvas.size().width, canvas.size().height) / 3);
    const Physics& physics = physics_of(canvas.tiles());
    shortest_landing_ =
        1 + physics.run_speed * physics.run_speed / (2 * physics.acceleration * Physics::tile);
  }

  std::optional<PlannedRoute> find() {
    const RouteStops stops = draw_stops(canvas_, route_.plan, shapes_, sampler_);
    const std::optional<Ledge> first = first_ledge(stops.main[0]);
    if (!first) return std::nullopt;
    ledges_.push_back(*first);
    if (!connect(*first, std::span(stops.main).subspan(1))) return std::nullopt;
    const Ledge last = ledges_.back();
    if (stops.needs_a_start)
      route_.start = route_.plan.in_room({(first->left + first->right) / 2, first->y});
    if (stops.needs_a_goal) route_.goal = route_.plan.in_room(last.end(last_way_));
    for (const Stop& stop : stops.branches) {
      const auto distance = [&](const Ledge& ledge) {
        return distance_between(ledge.nearest_to(stop.cell), stop.cell);
      };
      is_branch_ = true;
      if (!connect(std::ranges::min(ledges_, {}, distance), {&stop, 1})) return std::nullopt;
    }
    for (const LegKind kind : kinds_) count_draw("leg", leg_names[static_cast<size_t>(kind)]);
    for (const Ledge& ledge : ledges_)
      count_draw("run", std::to_string(ledge.right - ledge.left + 1));
    return std::move(route_);
  }

 private:
  struct Step {
    Leg leg;
    Ledge ledge;
  };

  // Only what is in the finished route counts, so that feedback credits the right entries.
  void count_draw(std::string_view table, std::string_view name) {
    if (!sampler_.has_table(table)) return;
    if (const std::optional<size_t> entry = sampler_.table(table).find(name))
      sampler_.count_draw(table, *entry);
  }

  // Adds a ledge from where the leg ends to the column `last_x`.
  Step with_landing(Leg leg, int last_x, std::optional<Tile> plank) const {
    const Ledge ledge{leg.end.y, std::min(leg.end.x, last_x), std::max(leg.end.x, last_x)};
    leg.add_air(
        box_between({ledge.left, ledge.y + 1 - shapes_.headroom()}, {ledge.right, ledge.y}));
    const CellRect ground = box_between({ledge.left, ledge.y + 1}, {ledge.right, ledge.y + 1});
    plank ? leg.add_fixture(ground, *plank) : leg.add_rock(ground);
    return {std::move(leg), ledge};
  }

  std::optional<Ledge> first_ledge(const Stop& stop) {
    if (stop.is_exact) return Ledge{stop.cell.y, stop.cell.x, stop.cell.x};
    for (int reach = 0; reach < 12; ++reach) {
      const int x = stop.cell.x + random_.between(-reach, reach) - 1;
      const Step step = with_landing({.end = {x, stop.cell.y + random_.between(-reach, reach) / 2}},
                                     x + 2, std::nullopt);
      if (!route_.plan.fits(step.leg, false)) continue;
      route_.plan.add(step.leg);
      return step.ledge;
    }
    return std::nullopt;
  }

  bool connect(Ledge from, std::span<const Stop> stops) {
    tries_left_ = 60;
    for (size_t i = 0; i < stops.size(); ++i)
      tries_left_ += 2 * distance_between(i == 0 ? from.end(1) : stops[i - 1].cell, stops[i].cell);
    return go_on(from, stops);
  }

  bool go_on(Ledge from, std::span<const Stop> stops) {
    while (!stops.empty() && distance_between(from.nearest_to(stops[0].cell), stops[0].cell) <=
                                 (stops[0].is_exact ? 0 : near_enough_)) {
      if (const std::optional<Cell> end = stops[0].far_end) from = {end->y, end->x, end->x};
      stops = stops.subspan(1);
    }
    if (stops.empty()) return true;
    for (int left = branches_at_a_ledge; left > 0 && --tries_left_ > 0; --left) {
      const std::optional<Step> step = draw_step(from, stops);
      if (!step) continue;
      route_.plan.add(step->leg);
      kinds_.push_back(step->leg.kind);
      ledges_.push_back(step->ledge);
      last_way_ = step->leg.end_way;
      if (go_on(step->ledge, stops)) return true;
      route_.plan.remove_last();
      kinds_.pop_back();
      ledges_.pop_back();
    }
    return false;
  }

  // A move that the route has not used yet is more likely, and a repeat is less so.
  LegKind draw_kind() {
    std::array weights = weights_;
    for (size_t index = 0; index < weights.size(); ++index) {
      const auto kind = static_cast<LegKind>(index);
      if (needs_a_move(kind) && std::ranges::count(kinds_, kind) == 0) weights[index] *= 2;
      if (!kinds_.empty() && kinds_.back() == kind) weights[index] = (weights[index] + 2) / 3;
    }
    return std::ranges::max(weights) == 0 ? LegKind::run
                                          : static_cast<LegKind>(draw_index(weights, random_));
  }

  std::optional<Step> draw_step(Ledge from, std::span<const Stop> stops) {
    const Stop& stop = stops[0];
    for (int kinds_left = kinds_tried; kinds_left >= 0; --kinds_left) {
      // Whatever the table says, the last few tiles to an exact stop can be walked.
      const LegKind kind = kinds_left == 0 && stop.is_exact ? LegKind::run : draw_kind();
      for (int left = legs_tried_of_a_kind; left > 0; --left) {
        if (std::optional<Step> step = draw_step_of(kind, from, stop, stops.size() == 1))
          return step;
      }
    }
    return std::nullopt;
  }

  std::optional<Step> draw_step_of(LegKind kind, Ledge from, const Stop& stop, bool is_last) {
    constexpr int longest_last_run = 4;
    const Cell target = stop.cell;
    const int before = distance_between(from.nearest_to(target), target);
    const bool is_closing_in = stop.is_exact && before < closing_in;
    const bool aims_exactly = is_closing_in && !random_.one_in(3);
    std::optional<Leg> leg =
        shapes_.draw(kind, aims_exactly ? std::optional(from.y - target.y) : std::nullopt);
    if (!leg) return std::nullopt;
    const int ahead = target.x >= from.right ? 1 : -1;
    const int way = random_.one_in(4) ? -ahead : ahead;
    leg->move_to(from.end(way), way);

    int length = std::max(shortest_landing_, shapes_.draw_length("run"));
    const bool may_be_the_end =
        is_last && !stop.is_exact && distance_between(leg->end, target) <= near_enough_ + 4;
    if (may_be_the_end) length = std::max(length, 3);
    const bool arrives = stop.is_exact && leg->end.y == target.y &&
                         std::abs(leg->end.x - target.x) <= longest_last_run;
    const bool is_leap = kind == LegKind::jump || kind == LegKind::dash;
    const bool has_plank = is_leap && !arrives && !may_be_the_end && random_.one_in(5);
    const int last_x = arrives ? target.x : leg->end.x + leg->end_way * (length - 1);
    const int travel = distance_between(from.end(way), leg->end);
    const Step step = with_landing(
        std::move(*leg), last_x,
        has_plank ? draw_role(canvas_, tile_weights_, TileRole::platform, random_) : std::nullopt);

    const int gain = before - distance_between(step.ledge.nearest_to(target), target);
    const bool keeps_apart = !is_closing_in && !is_branch_ &&
                             canvas_.size().area() >= least_area_to_keep_apart && kinds_.size() > 2;
    if ((!arrives && 3 * gain < travel) || !route_.plan.fits(step.leg, keeps_apart))
      return std::nullopt;
    return step;
  }

  const RoomCanvas& canvas_;
  const TileWeights& tile_weights_;
  TableSampler& sampler_;
  Random& random_;
  LegShapes shapes_;
  PlannedRoute route_;
  std::array<Weight, leg_names.size()> weights_{};
  std::vector<LegKind> kinds_;
  std::vector<Ledge> ledges_;
  int shortest_landing_ = 1;  // long enough to stop on
  int near_enough_ = 0;       // a loose stop counts as passed from this far away
  int last_way_ = 1;
  int tries_left_ = 0;
  bool is_branch_ = false;
};

}  // namespace

std::optional<PlannedRoute> plan_route(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                       TableSampler& sampler) {
  return RouteSearch(canvas, tile_weights, sampler).find();
}

}  // namespace roomsmith::platformer
