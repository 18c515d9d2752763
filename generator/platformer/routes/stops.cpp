#include "generator/platformer/routes/stops.h"

#include "core/doors.h"

namespace roomsmith::platformer {
namespace {

// A route swings to the side about once in this many tiles.
constexpr int tiles_a_swing = 11;

class StopDrawer {
 public:
  StopDrawer(const RoomCanvas& canvas, RoutePlan& plan, LegShapes& shapes, TableSampler& sampler)
      : canvas_(canvas),
        room_(canvas.room()),
        plan_(plan),
        shapes_(shapes),
        sampler_(sampler),
        random_(sampler.random()) {
    const CellRect inside = canvas.frame().inside;
    const int bottom = std::min(inside.corner.y + inside.height, canvas.size().height - 1) - 2;
    const int top =
        std::min(bottom, inside.corner.y + shapes.headroom() + (inside.height > 12 ? 1 : 0));
    area_ =
        box_between({inside.corner.x + 1, top},
                    {std::max(inside.corner.x + 1, inside.corner.x + inside.width - 2), bottom});
  }

  RouteStops draw() {
    RouteStops stops;
    std::vector<Stop> starts;
    for (const Cell cell : room_.cells()) {
      if (room_.role(cell) == TileRole::start) starts.push_back(ground_for(cell));
    }
    std::vector<Stop> doors = stops_at_doors();
    stops.needs_a_start = starts.empty() && (doors.size() < 2 || !has_side_door_);
    stops.needs_a_goal = doors.empty();
    if (starts.empty() && !stops.needs_a_start) {
      starts.push_back(doors.front());
      doors.erase(doors.begin());
    }
    if (starts.empty() && doors.empty()) {
      stops.main = free_stops();
    } else {
      const Stop first = starts.empty() ? far_from(doors.back().cell) : starts.front();
      stops.main = with_swings({first, doors.empty() ? far_from(first.cell) : doors.back()});
      if (!doors.empty()) stops.branches.assign(doors.begin(), doors.end() - 1);
      if (!starts.empty())
        stops.branches.insert(stops.branches.end(), starts.begin() + 1, starts.end());
    }
    for (const PlacedPiece& piece : canvas_.pieces) pass_through(piece, stops.main);
    return stops;
  }

 private:
  Cell last() const { return area_.corner + Cell{area_.width - 1, area_.height - 1}; }
  Cell within_area(Cell cell) const {
    return {plan_.wraps() ? cell.x : std::clamp(cell.x, area_.corner.x, last().x),
            std::clamp(cell.y, area_.corner.y, last().y)};
  }

  // Adds as much of it as the pinned tiles allow.
  void plan_for(const Leg& porch) {
    Leg fitting;
    for (const SweptCell& swept : porch.air) {
      if (plan_.fits({.air = {swept}}, false)) fitting.air.push_back(swept);
    }
    for (const Cell cell : porch.rock) {
      if (plan_.fits({.rock = {cell}}, false)) fitting.rock.push_back(cell);
    }
    if (plan_.fits({.fixtures = porch.fixtures}, false)) fitting.fixtures = porch.fixtures;
    plan_.add(fitting);
  }

  Stop ground_for(Cell cell, Leg porch = {}) {
    porch.add_air(box_between(cell - Cell{0, shapes_.headroom() - 1}, cell));
    porch.rock.push_back(cell + Cell{0, 1});
    plan_for(porch);
    return {cell, true};
  }

  Stop stop_at(const Door& door) {
    Leg porch;
    const Cell first = door.cells.front();
    const Cell lowest = door.cells.back();
    if (!door.side || (door.side == Side::south && lowest.y + 1 < canvas_.size().height))
      return ground_for(lowest);
    has_side_door_ = true;
    const Cell inward = Cell{} - toward(*door.side);
    for (const Cell cell : door.cells) porch.air.push_back({cell + inward});
    if (door.side == Side::south) {
      for (const Cell cell : door.cells) porch.air.push_back({cell + inward * 2});
      const bool is_right = first.x <= area_.corner.x || (lowest.x < last().x && random_.one_in(2));
      return ground_for({is_right ? lowest.x + 1 : first.x - 1, first.y - 1}, porch);
    }
    if (door.side != Side::north) {
      porch.rock.push_back(lowest + Cell{0, 1});
      return ground_for({door.side == Side::west ? lowest.x + 1 : first.x - 1, lowest.y}, porch);
    }
    // A ladder may lead down from a door in the ceiling, so that it can be climbed again.
    const std::optional<Tile> ladder =
        random_.percent(60) ? shapes_.draw_tile(LegKind::ladder) : std::nullopt;
    const int depth = shapes_.headroom() + random_.between(0, ladder ? 3 : 1);
    const Cell foot{door.cells[door.cells.size() / 2].x, std::min(lowest.y + depth, last().y + 1)};
    porch.add_air(box_between({first.x, lowest.y + 1}, {lowest.x, foot.y}));
    porch.add_rock(box_between({first.x, foot.y + 1}, {lowest.x, foot.y + 1}));
    if (ladder) porch.add_fixture(box_between({foot.x, lowest.y + 1}, foot), *ladder);
    return ground_for(foot, porch);
  }

  // From the top to the bottom, since that way is always the easier.
  std::vector<Stop> stops_at_doors() {
    std::vector<Door> doors = find_doors(room_);
    random_.shuffle(doors);
    std::ranges::stable_sort(doors, {}, [](const Door& door) {
      return door.side == Side::north ? 0 : door.side == Side::south ? 2 : 1;
    });
    std::vector<Stop> stops;
    stops.reserve(doors.size());
    for (const Door& door : doors) stops.push_back(stop_at(door));
    return stops;
  }

  Stop far_from(Cell cell) const {
    return {{2 * (cell.x - area_.corner.x) < area_.width ? last().x : area_.corner.x,
             2 * (cell.y - area_.corner.y) < area_.height ? last().y : area_.corner.y}};
  }

  // A narrow room can only be climbed or descended, and a long one only crossed.
  RouteShape draw_shape() {
    std::vector<Weight> weights;
    const bool is_tall = 2 * area_.height > 3 * area_.width;
    const bool is_long = area_.width > 5 * area_.height;
    for (const std::string_view name : route_shape_names) {
      const bool is_vertical = name == "up" || name == "down";
      const Weight weight = sampler_.has_table("route") ? sampler_.table("route").weight(name)
                            : name == "across"          ? 3
                            : name == "up"              ? 2
                                                        : 1;
      weights.push_back((is_tall && !is_vertical) || (is_long && name != "across") ? 0 : weight);
    }
    if (std::ranges::max(weights) == 0) return is_tall ? RouteShape::up : RouteShape::across;
    const size_t shape = draw_index(weights, random_);
    if (sampler_.has_table("route"))
      sampler_.count_draw("route",
                          sampler_.table("route").find(route_shape_names[shape]).value_or(0));
    return static_cast<RouteShape>(shape);
  }

  // A hairpin, an arch or a valley, each from the left.
  std::vector<Stop> draw_turn() {
    const Cell first = area_.corner;
    const int form = random_.below(4);
    if (form < 2) {
      std::vector<Stop> stops{{{first.x, last().y}},
                              {{last().x - 3, last().y - 1}},
                              {{last().x - 2, first.y + 1}},
                              {first}};
      if (random_.one_in(3)) std::ranges::reverse(stops);
      return stops;
    }
    const int ends = form == 2 ? last().y : first.y;
    const int middle = form == 2 ? first.y : last().y;
    const int third = area_.width / 3;
    return {{{first.x, ends}},
            {{first.x + third, middle}},
            {{last().x - third, middle}},
            {{last().x, ends}}};
  }

  std::vector<Stop> free_stops() {
    const RouteShape shape = draw_shape();
    const auto any_row = [&] { return random_.between(area_.corner.y, last().y); };
    const int left = area_.corner.x;
    const int right = last().x;
    std::vector<Stop> stops{{{left, last().y}}, {{right, area_.corner.y}}};
    if (shape == RouteShape::across) {
      for (Stop& stop : stops) stop.cell.y = any_row();
    }
    if (shape == RouteShape::turn) stops = draw_turn();
    if (shape == RouteShape::down) std::ranges::reverse(stops);
    // Most games are played from left to right.
    const bool is_mirrored =
        (stops[0].cell.x > left) != (shape != RouteShape::across && random_.one_in(3));
    for (Stop& stop : stops) stop.cell.x = is_mirrored ? left + right - stop.cell.x : stop.cell.x;
    return shape == RouteShape::turn ? stops : with_swings(stops);
  }

  // Adds stops that lead from side to side between two ends. Where the sides wrap, a climb goes
  // round and round instead.
  std::vector<Stop> with_swings(const std::vector<Stop>& ends) {
    const Cell from = ends[0].cell;
    const Cell way = ends[1].cell - from;
    const bool is_vertical = std::abs(way.y) > std::abs(way.x);
    const int length = std::max(std::abs(way.x), std::abs(way.y));
    int parts = (length + tiles_a_swing / 2) / (is_vertical ? tiles_a_swing - 2 : tiles_a_swing);
    // Even a small chunk mostly has one swing, so that it is more than a passage.
    if (parts < 2 && length > tiles_a_swing / 2 && !random_.one_in(4)) parts = 2;
    std::vector<Stop> stops{ends[0]};
    int side = is_vertical         ? (2 * (from.x - area_.corner.x) < area_.width ? 1 : -1)
               : random_.one_in(2) ? 1
                                   : -1;
    const bool spirals = plan_.wraps() && !ends[1].is_exact;
    for (int part = 1; part < parts; ++part) {
      Cell cell = from + on_line(way, part, parts);
      if (!is_vertical) {
        cell.y += side * random_.between(2, 5);
      } else if (spirals) {
        cell.x = stops.back().cell.x + side * area_.width * 2 / 3;
      } else {
        const int inset = random_.below(area_.width / 4 + 1);
        cell.x = side > 0 ? last().x - inset : area_.corner.x + inset;
      }
      stops.push_back({within_area(cell)});
      side = is_vertical && spirals ? side : -side;
    }
    stops.push_back(ends[1]);
    if (is_vertical && !ends[1].is_exact)
      stops.back().cell.x = spirals    ? stops[stops.size() - 2].cell.x + side * area_.width / 2
                            : side > 0 ? last().x
                                       : area_.corner.x;
    return stops;
  }

  // The route enters a piece at the nearer of its two outermost places to stand.
  void pass_through(const PlacedPiece& piece, std::vector<Stop>& stops) {
    std::vector<Cell> places;
    Leg inside;
    for (const Cell cell : piece.box) {
      const Cell below = cell + Cell{0, 1};
      const bool is_open = room_.behavior(cell).free() && room_.role(cell) != TileRole::platform;
      if (is_open && canvas_.is_pinned(cell)) inside.air.push_back({cell});
      if (is_open && piece.box.contains(below) && canvas_.is_pinned(below) &&
          (room_.role(below) == TileRole::solid || room_.role(below) == TileRole::platform))
        places.push_back(cell);
    }
    plan_for(inside);
    if (places.empty()) return;
    std::ranges::reverse(places);
    Cell near = std::ranges::min(places, {}, &Cell::x);
    Cell far = std::ranges::max(places, {}, &Cell::x);
    size_t best = 1;
    const auto detour = [&](size_t i) {
      return manhattan(stops[i - 1].cell, near) + manhattan(near, stops[i].cell) -
             manhattan(stops[i - 1].cell, stops[i].cell);
    };
    for (size_t i = 2; i < stops.size(); ++i) best = detour(i) < detour(best) ? i : best;
    if (std::abs(stops[best - 1].cell.x - far.x) < std::abs(stops[best - 1].cell.x - near.x))
      std::swap(near, far);
    for (const Cell end : {near, far}) ground_for(end);
    stops.insert(stops.begin() + static_cast<ptrdiff_t>(best), {near, true, far});
    // A loose stop that lies in the piece's way would only make the route double back.
    const auto is_in_the_way = [&](const Stop& stop) {
      return !stop.is_exact && piece.box.inset(-4).contains(stop.cell);
    };
    stops.erase(std::remove_if(stops.begin() + 1, stops.end() - 1, is_in_the_way), stops.end() - 1);
  }

  const RoomCanvas& canvas_;
  const Room& room_;
  RoutePlan& plan_;
  LegShapes& shapes_;
  TableSampler& sampler_;
  Random& random_;
  CellRect area_;  // where a loose stop may be
  bool has_side_door_ = false;
};

}  // namespace

RouteStops draw_stops(const RoomCanvas& canvas, RoutePlan& plan, LegShapes& shapes,
                      TableSampler& sampler) {
  return StopDrawer(canvas, plan, shapes, sampler).draw();
}

}  // namespace roomsmith::platformer
