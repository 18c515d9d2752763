#include "generator/topdown/floors/chamber_shapes.h"

#include <algorithm>

#include "core/grid/grid_search.h"

namespace roomsmith::topdown {
namespace {

// The least gives way in a room that is too small for it.
int draw_length(int least, int most, Random& random) {
  return random.between(std::min(least, std::max(1, most)), std::max(1, most));
}

void add_box(Mask& cells, CellRect box) {
  for (const Cell cell : box.within(cells.cells())) cells[cell] = 1;
}

void set_disc(Mask& cells, Cell center, int radius, uint8_t value) {
  for (const Cell cell : CellRect{center, 1, 1}.inset(-radius).within(cells.cells())) {
    const Cell offset = cell - center;
    if (offset.x * offset.x + offset.y * offset.y < radius * radius + radius) cells[cell] = value;
  }
}

Mask round_chamber(Size usual, bool has_core, Random& random) {
  const int widest = (std::min(usual.width, usual.height) - 1) / 2;
  const int radius = draw_length(has_core ? 4 : 2, widest, random);
  const int stretch = !has_core && random.one_in(3) ? random.between(1, 4) : 0;
  Mask cells({2 * radius + 1 + stretch, 2 * radius + 1});
  for (int x = 0; x <= stretch; ++x) set_disc(cells, {radius + x, radius}, radius, 1);
  if (has_core && radius > 2) {
    const CellRect core = CellRect{{radius, radius}, 1, 1}.inset(3 - radius);
    for (const Cell cell : core) cells[cell] = 0;
  }
  return cells;
}

// Two halls that cross in their middles, or that share a corner.
Mask two_halls(Size usual, bool are_centered, Random& random) {
  const int width = draw_length(7, usual.width, random);
  Mask cells({width, draw_length(6, usual.height, random)});
  const Size size = cells.size();
  const auto part = [&](int whole) {
    const int cut = are_centered ? 2 * draw_length(1, (whole - 3) / 2, random)
                                 : draw_length(2, whole - 3, random);
    const int first = are_centered ? cut / 2 : cut * random.below(2);
    return whole > cut ? std::pair(first, whole - cut) : std::pair(0, whole);
  };
  const auto [left, narrow] = part(size.width);
  const auto [top, low] = part(size.height);
  add_box(cells, {{left, 0}, narrow, size.height});
  add_box(cells, {{0, top}, size.width, low});
  return cells;
}

Mask lobed_chamber(Size usual, Random& random) {
  constexpr int radius = 2;
  Mask cells(usual);
  std::vector<Cell> centers{{usual.width / 2, usual.height / 2}};
  for (int left = random.between(4, 9); left > 0; --left) {
    const Cell from = random.pick(centers);
    const int across = random.between(-3, 3);
    const Cell center = from + Cell{across, random.between(-2, 2)};
    if (usual.box().inset(radius).contains(center)) centers.push_back(center);
  }
  for (const Cell center : centers) set_disc(cells, center, radius, 1);
  return cells;
}

std::vector<Cell> largest_part_of(const Mask& cells) {
  const std::vector<std::vector<Cell>> parts = connected_groups(cells);
  if (parts.empty()) return {{0, 0}};
  std::vector<Cell> largest = std::ranges::max(parts, {}, &std::vector<Cell>::size);
  const Cell corner = box_around(largest).corner;
  for (Cell& cell : largest) cell = cell - corner;
  return largest;
}

}  // namespace

std::vector<Cell> draw_blob(Size size, Random& random) {
  constexpr int fill_percent = 62;
  constexpr int generations = 3;
  Mask cells(size);
  for (const Cell cell : cells.cells()) cells[cell] = random.percent(fill_percent) ? 1 : 0;
  for (int generation = 0; generation < generations; ++generation) {
    const Mask before = cells;
    for (const Cell cell : cells.cells()) {
      int neighbors = 0;
      for (const Cell step : ring_of_eight) neighbors += before.at_or(cell + step, 0);
      cells[cell] = neighbors + before[cell] >= 5 ? 1 : 0;
    }
  }
  return largest_part_of(cells);
}

std::vector<Cell> draw_chamber_shape(ChamberShape shape, Size usual, Random& random) {
  const auto draw_size = [&](Size least, Size most) {
    const int width = draw_length(least.width, most.width, random);
    return Size{width, draw_length(least.height, most.height, random)};
  };
  switch (shape) {
    case ChamberShape::hall:
      return largest_part_of(Mask(draw_size({5, 4}, {usual.width - 2, usual.height - 2}), 1));
    case ChamberShape::closet:
      return largest_part_of(Mask(draw_size({2, 2}, {4, 3}), 1));
    case ChamberShape::round:
    case ChamberShape::ring:
      return largest_part_of(round_chamber(usual, shape == ChamberShape::ring, random));
    case ChamberShape::cross:
    case ChamberShape::corner:
      return largest_part_of(two_halls(usual, shape == ChamberShape::cross, random));
    case ChamberShape::lobes:
      return largest_part_of(lobed_chamber(usual, random));
    case ChamberShape::cavern:
      return draw_blob(draw_size(usual, {usual.width * 3 / 2, usual.height * 3 / 2}), random);
    case ChamberShape::niche:
      break;
  }
  return {{0, 0}};
}

}  // namespace roomsmith::topdown
