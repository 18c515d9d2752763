#include "generator/canvas.h"

#include <algorithm>

#include <utility>
#include "core/grid/grid_search.h"

namespace roomsmith {

SymmetricCells::SymmetricCells(Cell cell, Size size, Symmetry symmetry) {
  const auto add = [&](Cell image) {
    if (std::find(begin(), end(), image) == end()) cells_[count_++] = image;
  };
  const Cell opposite{size.width - 1 - cell.x, size.height - 1 - cell.y};
  const bool both = symmetry == Symmetry::both;
  add(cell);
  if (both || symmetry == Symmetry::left_right) add({opposite.x, cell.y});
  if (both || symmetry == Symmetry::top_bottom) add({cell.x, opposite.y});
  if (both || symmetry == Symmetry::rotate_180) add(opposite);
}

Cell SymmetricCells::leader() const {
  return *std::ranges::min_element(*this, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
}

RoomCanvas::RoomCanvas(const GeneratorSettings& settings, const FixedRoomFrame& frame,
                       Symmetry symmetry)
    : settings_(&settings),
      bare_frame_(&frame),
      frame_(&frame),
      symmetry_(symmetry),
      room_(frame.room),
      kept_clear_(size()),
      walk_(room_.where([&](Cell cell) { return room_.behavior(cell).free(); })),
      counts_(room_.tile_counts()) {
  for (int tile = 0; tile < tiles().count(); ++tile)
    is_bare_floor_[tile] = tiles().is_bare_floor(static_cast<Tile>(tile));
  for (const Cell cell : room_.cells()) {
    if (frame.entry_cells[cell] || room_.role(cell) == TileRole::start) keep_clear(cell);
  }
}

std::vector<Cell> RoomCanvas::unpinned_cells() const {
  std::vector<Cell> cells;
  for (const Cell cell : frame_->inside) {
    if (!is_pinned(cell)) cells.push_back(cell);
  }
  return cells;
}

void RoomCanvas::keep_clear(Cell cell) {
  for (const Cell image : orbit(cell)) kept_clear_[image] = 1;
}

void RoomCanvas::paint(Cell cell, Tile tile) {
  const bool clears = tiles().behavior(tile).free();
  for (const Cell image : orbit(cell)) {
    if (clears ? !is_pinned(image) : is_paintable(image)) put(image, image_of(tile, cell, image));
  }
}

void RoomCanvas::pin(const std::vector<TileAt>& tiles) {
  if (tiles.empty()) return;
  const auto frame = std::make_shared<FixedRoomFrame>(*frame_);
  for (const auto [cell, tile] : tiles) {
    put(cell, tile);
    frame->room.grid[cell] = tile;
    frame->pinned[cell] = 1;
  }
  if (!frame->anchors.empty()) {
    const Room& pins = frame->room;
    const Grid<int> steps = grid_distances(
        pins.where([&](Cell cell) { return pins.behavior(cell).walkable; }), frame->anchors);
    for (const Cell cell : frame->inside)
      frame->walled_in[cell] = frame->pinned[cell] == 0 && steps[cell] == unreached ? 1 : 0;
  }
  frame_with_pins_ = frame;
  frame_ = frame.get();
}

void RoomCanvas::add_inside_door(Cell cell, Tile door) {
  const auto frame = std::make_shared<FixedRoomFrame>(*frame_);
  if (std::exchange(frame->has_stand_in_anchor, false)) frame->anchors.clear();
  frame->anchors.push_back(cell + toward(Side::north));
  std::vector<TileAt> tiles{{cell, door}};
  for (const Cell step : ring_of_eight) {
    frame->entry_cells[cell + step] = 1;
    if (!is_pinned(cell + step)) tiles.push_back({cell + step, floor()});
  }
  frame_with_pins_ = frame;
  frame_ = frame.get();
  pin(tiles);
}

void RoomCanvas::narrow_to_unpinned() {
  const std::vector<Cell> cells = unpinned_cells();
  if (cells.empty()) return;
  const auto frame = std::make_shared<FixedRoomFrame>(*frame_);
  frame->inside = box_around(cells);
  frame_with_pins_ = frame;
  frame_ = frame.get();
}

void RoomCanvas::put(Cell cell, Tile tile) {
  --counts_[room_.grid[cell]];
  ++counts_[tile];
  room_.grid[cell] = tile;
  walk_[cell] = tiles().behavior(tile).free() ? 1 : 0;
}

}  // namespace roomsmith
