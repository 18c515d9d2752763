#include "input/tiled/shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace roomsmith {
namespace {

using ShapeKind = TiledShape::Kind;

constexpr int ellipse_corners = 64;

// A polygon that is close enough to an ellipse for finding its thin ends.
TiledShape ellipse_as_polygon(TiledShape ellipse) {
  const auto [corner, size] = ellipse.box;
  std::vector<PixelPoint> points;
  points.reserve(ellipse_corners);
  for (int i = 0; i < ellipse_corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / ellipse_corners;
    points.push_back({corner.x + size.x * (1 + std::cos(angle)) / 2,
                      corner.y + size.y * (1 + std::sin(angle)) / 2});
  }
  ellipse.points = std::make_shared<std::vector<PixelPoint>>(std::move(points));
  return ellipse;
}

// A clockwise rotation. Quarter turns are exact, so that an edge on a grid line stays on it.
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
  PixelPoint operator()(PixelPoint point) const {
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
  const auto add = [&](PixelPoint point) {
    const PixelPoint transformed = turn(point);
    outline.push_back(
        {(shape.place.x + transformed.x) / cell_.x, (shape.place.y + transformed.y) / cell_.y});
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

TileRectangle ShapeRasterizer::bounds_of(const std::vector<Point>& outline) {
  const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

CellRect ShapeRasterizer::cells_around(TileRectangle bounds) const {
  return clipped(
      cells_taken({bounds.x - 1.5, bounds.y - 1.5, bounds.width + 3, bounds.height + 3}, false),
      room_);
}

std::vector<Cell> ShapeRasterizer::cells_of(TileRectangle footprint, bool is_entity) const {
  std::vector<Cell> cells;
  for (const Cell cell : clipped(cells_taken(footprint, is_entity), room_)) cells.push_back(cell);
  return cells;
}

std::vector<Cell> ShapeRasterizer::inside_rounded_box(const TiledShape& shape,
                                                      TileRectangle bounds) const {
  const auto [corner, size] = shape.box;
  // A thin shape is widened to one cell, or it could pass between the centers of the cells.
  const double thinnest = std::min(cell_.x, cell_.y);
  const PixelPoint half{std::max(std::abs(size.x), thinnest) / 2,
                        std::max(std::abs(size.y), thinnest) / 2};
  const double capsule = std::min(half.x, half.y);
  const PixelPoint radius = shape.kind == ShapeKind::ellipse   ? half
                            : shape.kind == ShapeKind::capsule ? PixelPoint{capsule, capsule}
                                                               : PixelPoint{};
  const Rotation turn_back(-shape.degrees);
  std::vector<Cell> cells;
  for (const Cell cell : cells_around(bounds)) {
    const PixelPoint middle = turn_back(
        {(cell.x + 0.5) * cell_.x - shape.place.x, (cell.y + 0.5) * cell_.y - shape.place.y});
    const PixelPoint away{std::abs(middle.x - corner.x - size.x / 2),
                          std::abs(middle.y - corner.y - size.y / 2)};
    if (away.x > half.x || away.y > half.y) continue;
    const PixelPoint into_corner{away.x - half.x + radius.x, away.y - half.y + radius.y};
    if (into_corner.x <= 0 || into_corner.y <= 0 ||
        std::hypot(into_corner.x / radius.x, into_corner.y / radius.y) <= 1)
      cells.push_back(cell);
  }
  return cells;
}

std::vector<ShapeRasterizer::RowCrossing> ShapeRasterizer::crossings_of(
    const std::vector<Point>& outline, int row) {
  const double y = row + 0.5;
  std::vector<RowCrossing> crossings;
  double reach_before_first = 0;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Point from = outline[i];
    const Point to = outline[(i + 1) % outline.size()];
    if ((from.y < y) != (to.y < y)) {
      crossings.push_back(
          {from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x), crossings.size()});
    }
    double& reach = crossings.empty() ? reach_before_first : crossings.back().reach;
    reach = std::max(reach, std::abs(to.y - y));
  }
  if (!crossings.empty())
    crossings.back().reach = std::max(crossings.back().reach, reach_before_first);
  std::ranges::sort(crossings, {}, &RowCrossing::x);
  return crossings;
}

// Uses the even-odd rule, as Tiled does.
std::vector<Cell> ShapeRasterizer::inside_polygon(const std::vector<Point>& outline) const {
  const CellRect around = cells_around(bounds_of(outline));
  std::vector<Cell> cells;
  for (int row = around.corner.y; row < around.corner.y + around.height; ++row) {
    const std::vector<RowCrossing> crossings = crossings_of(outline, row);
    size_t passed = 0;
    for (const Cell cell : CellRect{{around.corner.x, row}, around.width, 1}) {
      while (passed < crossings.size() && crossings[passed].x < cell.x + 0.5) ++passed;
      if (passed % 2 == 1) cells.push_back(cell);
    }
  }
  return cells;
}

// Returns the places where the shape passes between two cell centers of the row and covers neither.
// The tip of a corner does not count. A tip is a part that ends within half its own width of the
// center line.
std::vector<double> ShapeRasterizer::thin_parts_in_row(const std::vector<Point>& outline, int row) {
  const std::vector<RowCrossing> crossings = crossings_of(outline, row);
  std::vector<double> places;
  for (size_t i = 1; i < crossings.size(); i += 2) {
    const RowCrossing& left = crossings[i - 1];
    const RowCrossing& right = crossings[i];
    const auto is_tip = [&](const RowCrossing& from, const RowCrossing& to) {
      constexpr double rounding = 1e-6;
      return (from.order + 1) % crossings.size() == to.order &&
             from.reach <= (right.x - left.x) / 2 + rounding;
    };
    const bool covers_a_middle = std::floor(left.x + 0.5) != std::floor(right.x + 0.5);
    if (!covers_a_middle && !is_tip(left, right) && !is_tip(right, left))
      places.push_back((left.x + right.x) / 2);
  }
  return places;
}

// A thin part that passes between the centers of two cells still separates them, so it takes the
// nearer cell.
std::vector<Cell> ShapeRasterizer::along_thin_parts(std::vector<Point> outline) const {
  const CellRect around = cells_around(bounds_of(outline));
  std::vector<Cell> cells;
  const auto take = [&](double x, double y) {
    const Cell cell = cells_taken({x, y}, true).corner;
    if (room_.contains(cell)) cells.push_back(cell);
  };
  for (int row = around.corner.y; row < around.corner.y + around.height; ++row) {
    for (const double x : thin_parts_in_row(outline, row)) take(x, row);
  }
  // Transposing the outline turns its columns into rows.
  for (Point& point : outline) std::swap(point.x, point.y);
  for (int column = around.corner.x; column < around.corner.x + around.width; ++column) {
    for (const double y : thin_parts_in_row(outline, column)) take(column, y);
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

std::vector<Cell> ShapeRasterizer::cells_covered(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  const TileRectangle bounds = bounds_of(outline);
  if (shape.kind == ShapeKind::polyline && bounds.width + bounds.height > 0)
    return along_line(outline);
  const bool is_polygon = shape.kind == ShapeKind::polygon;
  const bool is_small = std::max(bounds.width, bounds.height) < 1.5;
  const bool is_narrow = std::min(bounds.width, bounds.height) <= 1;
  const bool is_upright_box =
      shape.kind == ShapeKind::rectangle && Rotation(shape.degrees).is_square();
  if (!is_polygon && (is_upright_box || is_small || is_narrow)) return cells_of(bounds, false);
  std::vector<Cell> cells =
      is_polygon ? inside_polygon(outline) : inside_rounded_box(shape, bounds);
  if (is_small) return cells.empty() ? cells_of(bounds, false) : cells;
  if (is_polygon || shape.kind == ShapeKind::ellipse) {
    std::ranges::copy(
        along_thin_parts(is_polygon ? outline : outline_of(ellipse_as_polygon(shape))),
        std::back_inserter(cells));
  }
  const bool is_missed = cells.empty() && std::max(bounds.width, bounds.height) < 3;
  return is_missed ? cells_of({bounds.x + bounds.width / 2, bounds.y + bounds.height / 2}, false)
                   : cells;
}

std::vector<Cell> ShapeRasterizer::cell_stood_on(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  if (shape.kind == ShapeKind::polyline) return cells_of({outline[0].x, outline[0].y}, true);
  std::vector<Cell> foot = cells_of(bounds_of(outline), true);
  if (shape.kind != ShapeKind::polygon || foot.empty()) return foot;
  // The bottom center of a polygon's bounding box may lie outside the polygon.
  const std::vector<Cell> inside = inside_polygon(outline);
  if (inside.empty()) return foot;
  return {std::ranges::min(inside, {}, [&](Cell cell) { return manhattan(cell, foot[0]); })};
}

int64_t ShapeRasterizer::cost(const TiledShape& shape) const {
  const std::vector<Point> outline = outline_of(shape);
  const CellRect around = cells_around(bounds_of(outline));
  const int64_t corners = shape.kind == ShapeKind::ellipse ? ellipse_corners : std::ssize(outline);
  return around.area() + corners * (1 + around.width + around.height);
}

}  // namespace roomsmith
