// The shapes of Tiled's objects, and the cells that they take.
#pragma once

#include <vector>

#include "core/editors/tiled_tile_set.h"
#include "input/editors/layered_room_builder.h"

namespace roomsmith {

struct TiledShape {
  enum class Kind : uint8_t { rectangle, ellipse, capsule, polygon, polyline, point };

  Kind kind = Kind::rectangle;
  // Both are measured from the object's place, before it is turned about that.
  PixelRectangle box;
  std::shared_ptr<const std::vector<PixelPoint>> points;  // of a polygon or a polyline
  PixelPoint place;                                       // from the room's top left
  double degrees = 0;                                     // clockwise
};

// Finds the cells of shapes in one room. Cells outside the room are left out.
class ShapeRasterizer {
 public:
  ShapeRasterizer(PixelPoint cell, Size room) : cell_(cell), room_(room) {}

  // An area takes the cells whose middles it covers, and a line those that it crosses. However thin
  // or small a shape or a part of it is, it takes some.
  std::vector<Cell> cells_covered(const TiledShape& shape) const;
  // An entity stands at the foot of its shape, or where its polyline starts.
  std::vector<Cell> cell_stood_on(const TiledShape& shape) const;
  // About how many steps either takes.
  int64_t cost(const TiledShape& shape) const;

 private:
  // In tiles.
  struct Point {
    double x = 0;
    double y = 0;
  };

  // Where an outline crosses the line through the middles of a row.
  struct RowCrossing {
    double x = 0;
    size_t order = 0;  // along the outline
    double reach = 0;  // how far the outline strays from the line before it next crosses it
  };

  // From left to right, so that the shape lies between each pair.
  static std::vector<RowCrossing> crossings_of(const std::vector<Point>& outline, int row);
  static std::vector<double> thin_parts_in_row(const std::vector<Point>& outline, int row);
  std::vector<Point> outline_of(const TiledShape& shape) const;
  static TileRectangle bounds_of(const std::vector<Point>& outline);
  // The cells of the room that the bounds touch, and one more all round.
  Box cells_around(TileRectangle bounds) const;
  std::vector<Cell> cells_of(TileRectangle footprint, bool is_entity) const;
  std::vector<Cell> inside_rounded_box(const TiledShape& shape, TileRectangle bounds) const;
  std::vector<Cell> inside_polygon(const std::vector<Point>& outline) const;
  std::vector<Cell> along_thin_parts(std::vector<Point> outline) const;
  std::vector<Cell> along_line(const std::vector<Point>& line) const;

  PixelPoint cell_;
  Size room_;
};

}  // namespace roomsmith
