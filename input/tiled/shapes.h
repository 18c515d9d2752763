// The shapes of Tiled's objects, and the cells that they cover.
#pragma once

#include <vector>

#include "core/editors/tiled_tile_set.h"
#include "input/editors/layered_room_builder.h"

namespace roomsmith {

struct TiledShape {
  enum class Kind : uint8_t { rectangle, ellipse, capsule, polygon, polyline, point };

  Kind kind = Kind::rectangle;
  // The box and the points are relative to `place`, before the shape is rotated around it.
  PixelRectangle box;
  std::shared_ptr<const std::vector<PixelPoint>> points;  // of a polygon or a polyline
  PixelPoint place;                                       // from the room's top left
  double degrees = 0;                                     // clockwise
};

// Finds the cells of shapes in one room. Cells outside the room are left out.
class ShapeRasterizer {
 public:
  ShapeRasterizer(PixelPoint cell, Size room) : cell_(cell), room_(room) {}

  // An area takes the cells whose centers it covers, and a line takes the cells that it crosses. A
  // shape or a part of one takes some cells, however thin or small it is.
  std::vector<Cell> cells_covered(const TiledShape& shape) const;
  // An entity stands at the bottom center of its shape, or where its polyline starts.
  std::vector<Cell> cell_stood_on(const TiledShape& shape) const;
  // Estimates how many steps `cells_covered` or `cell_stood_on` takes.
  int64_t cost(const TiledShape& shape) const;

 private:
  // The coordinates are in tiles.
  struct Point {
    double x = 0;
    double y = 0;
  };

  // A point where an outline crosses the center line of a row.
  struct RowCrossing {
    double x = 0;
    size_t order = 0;  // its index along the outline
    double reach = 0;  // how far the outline gets from the line before it next crosses it
  };

  // The crossings are sorted from left to right, so that the shape lies between each pair.
  static std::vector<RowCrossing> crossings_of(const std::vector<Point>& outline, int row);
  static std::vector<double> thin_parts_in_row(const std::vector<Point>& outline, int row);
  std::vector<Point> outline_of(const TiledShape& shape) const;
  static TileRectangle bounds_of(const std::vector<Point>& outline);
  // Returns the room's cells that the bounds touch, with a margin of one cell.
  CellRect cells_around(TileRectangle bounds) const;
  std::vector<Cell> cells_of(TileRectangle footprint, bool is_entity) const;
  std::vector<Cell> inside_rounded_box(const TiledShape& shape, TileRectangle bounds) const;
  std::vector<Cell> inside_polygon(const std::vector<Point>& outline) const;
  std::vector<Cell> along_thin_parts(std::vector<Point> outline) const;
  std::vector<Cell> along_line(const std::vector<Point>& line) const;

  PixelPoint cell_;
  Size room_;
};

}  // namespace roomsmith
