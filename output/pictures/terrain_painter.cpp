#include "output/pictures/terrain_painter.h"

namespace roomsmith {

CellRect TerrainPainter::edge(Side side, int thickness) const {
  const int far = tile_pixels - thickness;
  if (is_horizontal_wall(side))
    return {tile_.corner + Cell{0, side == Side::south ? far : 0}, tile_pixels, thickness};
  return {tile_.corner + Cell{side == Side::east ? far : 0, 0}, thickness, tile_pixels};
}

void TerrainPainter::wall(Color color, const GameDrawingStyle& look) {
  constexpr int half = tile_pixels / 2;
  fill(image_, tile_, color);
  for (const int course : {0, 1}) {
    const Cell corner = tile_.corner + Cell{0, course * half};
    fill(image_, {corner + Cell{0, half - 1}, tile_pixels, 1}, darker(color, 10));
    fill(image_, {corner + Cell{3 + course * half, 0}, 1, half}, darker(color, 10));
  }

  if (!continues(Side::south)) fill(image_, edge(Side::south, look.wall_face), darker(color, 32));
  if (!continues(Side::north)) fill(image_, edge(Side::north, look.wall_top), lighter(color, 35));
  for (const Side side : {Side::east, Side::west}) {
    if (!continues(side)) fill(image_, edge(side, 1), darker(color, 40));
  }
}

void TerrainPainter::bedrock(Color color, const GameDrawingStyle& look) {
  if (joins_ == Joins{true, true, true, true}) return fill(image_, tile_, darker(color, 84));
  wall(color, look);
  for (const Cell chip : {Cell{7, 3}, Cell{4, 10}})
    fill(image_, {tile_.corner + chip, 2, 1}, darker(color, 22));
}

void TerrainPainter::block(Color color) {
  fill(image_, tile_, darker(color, 45));
  fill(image_, {tile_.corner, tile_pixels - 2, tile_pixels - 2}, lighter(color, 30));
  fill(image_, tile_.inset(2), color);
}

void TerrainPainter::hollow(Color color, bool has_ripples, Color floor) {
  fill(image_, tile_, color);
  if (has_ripples) {
    fill(image_, {tile_.corner + Cell{2, 7}, 5, 1}, lighter(color, 35));
    fill(image_, {tile_.corner + Cell{9, 12}, 5, 1}, lighter(color, 35));
  }
  if (!continues(Side::north)) fill(image_, edge(Side::north, 4), darker(floor, 45));
  for (const Side side : all_sides) {
    if (!continues(side)) fill(image_, edge(side, 1), lighter(floor, 10));
  }
}

void TerrainPainter::door(Color color) {
  fill(image_, tile_, color);
  for (int plank = 4; plank < tile_pixels; plank += 4)
    fill(image_, {tile_.corner + Cell{plank, 0}, 1, tile_pixels}, darker(color, 22));
  fill(image_, {tile_.corner + Cell{10, 7}, 2, 3}, {255, 236, 170});
  for (const Side side : all_sides) {
    if (!continues(side)) fill(image_, edge(side, 2), darker(color, 55));
  }
}

void TerrainPainter::ice(Color color) {
  // It is a shade darker than its color, so that glints and routes show on it. Faint seams let the
  // eye count its tiles.
  const Color sheet = darker(color, 14);
  fill(image_, tile_, sheet);
  for (const Side side : {Side::east, Side::south}) fill(image_, edge(side, 1), darker(color, 20));
  const auto glint = [&](Cell start, int length) {
    for (int step = 0; step < length; ++step)
      fill(image_, {tile_.corner + start + Cell{step, -step}, 1, 1}, lighter(color, 40));
  };
  glint({3, 8}, 5);
  glint({9, 12}, 3);
  for (const Side side : all_sides) {
    const bool is_lit = side == Side::north || side == Side::west;
    if (!continues(side))
      fill(image_, edge(side, 1), is_lit ? lighter(color, 55) : darker(color, 42));
  }
}

void TerrainPainter::shadow_of_wall() { fill(image_, edge(Side::north, 3), black, 25); }

}  // namespace roomsmith
