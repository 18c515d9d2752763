#include "input/tiled_shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roomsmith {
namespace {

using ShapeKind = TiledShape::Kind;

// Clockwise. Quarter turns are exact, so that an edge on a grid line stays on it.
class Rotation {
 public:
  explicit Rotation(double degrees)
      : sine_(std::sin(degrees * std::numbers::pi / 180)),
        cosine_(std::cos(degrees * std::numbers::pi / 180)),
        is_square_(std::fmod(degrees, 90) == 0) {
    if (!is_square_) return;
    sine_ = std::round(sine_);
    cosine_ = std::round(cosine_);
  }

  bool is_square() const { return is_square_; }
  Pixels operator()(Pixels point) const {
    return {point.x * cosine_ - point.y * sine_, point.x * sine_ + point.y * cosine_};
  }

 private:
  double sine_;
  double cosine_;
  bool is_square_;
};

}  // namespace

std::vector<ShapeRasterizer::Point> ShapeRasterizer::outline_of(const TiledShape& shape) const {
  const Rotation turn(shape.degrees);
  std::vector<Point> outline;
  const auto add = [&](Pixels point) {
    const Pixels turned = turn(point);
    outline.push_back({(shape.place.x + turned.x) / cell_.x, (shape.place.y + turned.y) / cell_.y});
  };
  if (shape.points) {
    std::ranges::for_each(*shape.points, add);
  } else if (shape.kind != ShapeKind::point) {
    const auto [corner, size] = shape.box;
    for (const Cell end : Size{2, 2}.box())
      add({corner.x + end.x * size.x, corner.y + end.y * size.y});
  }
  if (outline.empty()) add({});
  return outline;
}

Footprint ShapeRasterizer::bounds_of(const std::vector<Point>& outline) {
  const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

Box ShapeRasterizer::cells_around(Footprint bounds) const {
  return clipped(
      cells_taken({bounds.x - 1.5, bounds.y - 1.5, bounds.width + 3, bounds.height + 3}, false),
      room_);
}

std::vector<Cell> ShapeRasterizer::cells_of(Footprint footprint, bool is_entity) const {
  std::vector<Cell> cells;
  for (const Cell cell : clipped(cells_taken(footprint, is_entity), room_)) cells.push_back(cell);
  return cells;
}

std::vector<Cell> ShapeRasterizer::inside_rounded_box(const TiledShape& shape,
                                                      Footprint bounds) const {
  const auto [corner, size] = shape.box;
  // A thin shape is widened to a cell, or it could pass between their middles.
  const double thinnest = std::min(cell_.x, cell_.y);
  const Pixels half{std::max(std::abs(size.x), thinnest) / 2,
                    std::max(std::abs(size.y), thinnest) / 2};
  const double capsule = std::min(half.x, half.y);
  const Pixels radius = shape.kind == ShapeKind::ellipse   ? half
                        : shape.kind == ShapeKind::capsule ? Pixels{capsule, capsule}
                                                           : Pixels{};
  const Rotation turn_back(-shape.degrees);
  std::vector<Cell> cells;
  for (const Cell cell : cells_around(bounds)) {
    const Pixels middle = turn_back(
        {(cell.x + 0.5) * cell_.x - shape.place.x, (cell.y + 0.5) * cell_.y - shape.place.y});
    const Pixels away{std::abs(middle.x - corner.x - size.x / 2),
                      std::abs(middle.y - corner.y - size.y / 2)};
    if (away.x > half.x || away.y > half.y) continue;
    const Pixels into_corner{away.x - half.x + radius.x, away.y - half.y + radius.y};
    if (into_corner.x <= 0 || into_corner.y <= 0 ||
        std::hypot(into_corner.x / radius.x, into_corner.y / radius.y) <= 1)
      cells.push_back(cell);
  }
  return cells;
}

// By the even-odd rule, as Tiled fills it.
std::vector<Cell> ShapeRasterizer::inside_polygon(const std::vector<Point>& outline) const {
  const Box around = cells_around(bounds_of(outline));
  std::vector<Cell> cells;
  std::vector<double> crossings;
  for (int row = around.corner.y; row < around.corner.y + around.height; ++row) {
    const double y = row + 0.5;
    crossings.clear();
    for (size_t i = 0; i < outline.size(); ++i) {
      const Point from = outline[i];
      const Point to = outline[(i + 1) % outline.size()];
      if ((from.y < y) != (to.y < y))
        crossings.push_back(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
    }
    std::ranges::sort(crossings);
    size_t passed = 0;
    for (const Cell cell : Box{{around.corner.x, row}, around.width, 1}) {
      while (passed < crossings.size() && crossings[passed] < cell.x + 0.5) ++passed;
      if (passed % 2 == 1) cells.push_back(cell);
    }
  }
  return cells;
}

std::vector<Cell> ShapeRasterizer::along_line(const std::vector<Point>& line) const {
  std::vector<Cell> cells;
  for (size_t i = 1; i < line.size(); ++i) {
    const Point from = line[i - 1];
    const Point to = line[i];
    // Between two grid lines that it crosses, a segment lies in one cell.
    std::vector<double> cuts{0, 1};
    const auto cut_at_grid_lines = [&](double start, double end, int side) {
      const auto within = [&](double place) { return std::clamp<double>(place, -1, side + 1); };
      const double last = within(std::max(start, end));
      for (int at = static_cast<int>(std::floor(within(std::min(start, end)))) + 1; at < last; ++at)
        cuts.push_back((at - start) / (end - start));
    };
    cut_at_grid_lines(from.x, to.x, room_.width);
    cut_at_grid_lines(from.y, to.y, room_.height);
    std::ranges::sort(cuts);
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    for (size_t cut = 1; cut < cuts.size(); ++cut) {
      constexpr double mere_touch = 1e-6;
      if ((cuts[cut] - cuts[cut - 1]) * length < mere_touch) continue;
      const double share = (cuts[cut] + cuts[cut - 1]) / 2;
      const Cell cell =
          cells_taken({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}, true)
              .corner;
      if (room_.contains(cell)) cells.push_back(cell);
    }
  }
  return cells;
}

// A sliver may slip between the middles of the cells, so it takes those along its outline too.
std::vector<Cell> ShapeRasterizer::covered_by_polygon(std::vector<Point> outline) const {
  const Footprint bounds = bounds_of(outline);
  std::vector<Cell> cells = inside_polygon(outline);
  if (std::min(bounds.width, bounds.height) <= 1)
    return cells.empty() ? cells_of(bounds, false) : cells;
  outline.push_back(outline.front());
  double twice_area = 0;
  double perimeter = 0;
  for (size_t i = 1; i < outline.size(); ++i) {
    twice_area += outline[i - 1].x * outline[i].y - outline[i].x * outline[i - 1].y;
    perimeter += std::hypot(outline[i].x - outline[i - 1].x, outline[i].y - outline[i - 1].y);
  }
  const double thickness = std::abs(twice_area) / perimeter;
  if (thickness >= (cells.empty() ? 1 : 0.25)) return cells;
  // An outer edge that lies on a grid line belongs to the cell within.
  constexpr double a_hair = 1e-6;
  for (Point& point : outline) {
    point = {std::lerp(point.x, bounds.x + bounds.width / 2, a_hair),
             std::lerp(point.y, bounds.y + bounds.height / 2, a_hair)};
  }
  std::ranges::copy(along_line(outline), std::back_inserter(cells));
  return cells;
}

std::vector<Cell> ShapeRasterizer::cells_covered(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  const Footprint bounds = bounds_of(outline);
  const bool is_small = std::max(bounds.width, bounds.height) < 1.5;
  if (shape.kind == ShapeKind::polygon) return covered_by_polygon(outline);
  if (shape.kind == ShapeKind::polyline && bounds.width + bounds.height > 0)
    return along_line(outline);
  const bool is_upright_box =
      shape.kind == ShapeKind::rectangle && Rotation(shape.degrees).is_square();
  if (is_upright_box || is_small || std::min(bounds.width, bounds.height) <= 1)
    return cells_of(bounds, false);
  const std::vector<Cell> cells = inside_rounded_box(shape, bounds);
  const bool is_missed = cells.empty() && std::max(bounds.width, bounds.height) < 3;
  return is_missed ? cells_of({bounds.x + bounds.width / 2, bounds.y + bounds.height / 2}, false)
                   : cells;
}

std::vector<Cell> ShapeRasterizer::cell_stood_on(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  if (shape.kind == ShapeKind::polyline) return cells_of({outline[0].x, outline[0].y}, true);
  std::vector<Cell> foot = cells_of(bounds_of(outline), true);
  if (shape.kind != ShapeKind::polygon || foot.empty()) return foot;
  // The foot of a polygon's bounds may lie outside the polygon.
  const std::vector<Cell> inside = inside_polygon(outline);
  if (inside.empty()) return foot;
  return {std::ranges::min(inside, {}, [&](Cell cell) { return manhattan(cell, foot[0]); })};
}

int64_t ShapeRasterizer::cost(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  const Box around = cells_around(bounds_of(outline));
  return around.area() + std::ssize(outline) * (1 + around.width + around.height);
}

}  // namespace roomsmith
