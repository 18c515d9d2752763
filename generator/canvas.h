#pragma once

#include <array>
#include <vector>

#include "generator/constraints/frame.h"
#include "generator/settings.h"
#include "generator/table_entries.h"

namespace roomsmith {

// A cell and its mirror images under a symmetry (its orbit), without duplicates.
class SymmetricCells {
 public:
  SymmetricCells(Cell cell, Size size, Symmetry symmetry);

  const Cell* begin() const { return cells_.data(); }
  const Cell* end() const { return cells_.data() + count_; }
  int size() const { return count_; }
  // Returns the first cell in reading order, which is the same for every member of the orbit.
  Cell leader() const;

 private:
  std::array<Cell, 4> cells_;
  int count_ = 0;
};

struct TileAt {
  Cell cell;
  Tile tile = 0;
};

// A room that is being generated. Painting terrain also paints the cell's mirror images, and never
// changes a pinned cell.
class RoomCanvas {
 public:
  RoomCanvas(const GeneratorSettings& settings, const FixedRoomFrame& frame, Symmetry symmetry);

  const GeneratorSettings& settings() const { return *settings_; }
  const TileSet& tiles() const { return *room_.tiles; }
  const FixedRoomFrame& frame() const { return *frame_; }
  bool has_own_pins() const { return frame_ != bare_frame_; }
  // The frame as it was before any call of `pin`.
  const FixedRoomFrame& bare_frame() const { return *bare_frame_; }
  const Room& room() const { return room_; }
  Symmetry symmetry() const { return symmetry_; }
  Size size() const { return room_.size(); }
  bool is_huge() const { return settings_->is_huge(); }
  Tile floor() const { return settings_->basics.floor; }
  Tile operator[](Cell cell) const { return room_.grid[cell]; }
  int count(Tile tile) const { return counts_[tile]; }
  SymmetricCells orbit(Cell cell) const { return {cell, size(), symmetry_}; }

  bool is_pinned(Cell cell) const { return frame_->pinned.at_or(cell, 1) != 0; }
  // Whether the cell was pinned as a part of a set piece or an object.
  bool is_in_piece(Cell cell) const {
    return is_pinned(cell) && bare_frame_->pinned.at_or(cell, 1) == 0;
  }
  // Whether the cell is neither pinned nor kept clear. The mirror images of a cell that is kept
  // clear are kept clear too.
  bool is_paintable(Cell cell) const { return !is_pinned(cell) && !kept_clear_[cell]; }
  bool is_free(Cell cell) const { return walk_.at_or(cell, 0) != 0; }
  bool is_barrier(Cell cell) const {
    return room_.role(cell) == TileRole::solid || room_.role(cell) == TileRole::pit;
  }
  // The cells that can be walked at no cost.
  const Mask& walk() const { return walk_; }
  // Unpinned floor with nothing on it.
  bool is_vacant(Cell cell) const { return !is_pinned(cell) && is_bare_floor_[room_.grid[cell]]; }
  std::vector<Cell> unpinned_cells() const;
  // Returns what belongs on `image` if `tile` is on `cell`, where the two share an orbit.
  Tile image_of(Tile tile, Cell cell, Cell image) const {
    return image.x == cell.x ? tile : tiles().mirrored(tile);
  }

  void keep_clear(Cell cell);
  void paint(Cell cell, Tile tile);
  // Sets one cell and not its mirror images, which is how entities are placed.
  void put(Cell cell, Tile tile);

  // Sets these cells for good, as if the template had drawn them.
  void pin(const std::vector<TileAt>& tiles);

  // Pins a door and the floor around it, which all the other doors must then be connected with.
  void add_inside_door(Cell cell, Tile door);

  // Shrinks the frame's `inside` to the box around the cells that are still unpinned.
  void narrow_to_unpinned();

  std::vector<PlacedPiece> pieces;
  // Names the config key that a step could not meet, so that the room is rejected.
  std::string unmet_key;
  std::vector<ChamberOutcome> chambers_of_kinds;

  // The paths between the doors, where the generator laid any.
  std::vector<Cell> route;

  // An item that was removed again, because the room had too little of a resource to pay for it.
  struct UnpaidItem {
    Tile item = 0;
    size_t resource = 0;
  };
  std::vector<UnpaidItem> unpaid;

 private:
  const GeneratorSettings* settings_;
  const FixedRoomFrame* bare_frame_;
  const FixedRoomFrame* frame_;
  std::shared_ptr<const FixedRoomFrame> frame_with_pins_;
  Symmetry symmetry_;
  Room room_;
  Mask kept_clear_;
  Mask walk_;
  std::vector<int> counts_;
  std::array<bool, limits::max_tile_kinds + 1> is_bare_floor_{};  // by tile
};

}  // namespace roomsmith
