#include "dungeon/plan/large_rooms.h"

#include <algorithm>

#include "generator/encounter_settings.h"
#include "generator/pieces/set_piece.h"

namespace roomsmith {
namespace {

// The wall reaches into the cells beside the notch, as their own borders would.
void pin_notch(GeneratorSettings& generator, Cell notch, Size cell_size) {
  Constraints& constraints = generator.constraints;
  RoomTemplate& pins = constraints.pins.emplace(constraints.size);
  for (const Cell tile : tiles_of(notch, cell_size).inset(-constraints.border)) {
    if (pins.contains(tile)) pins[tile] = generator.basics.wall;
  }
}

// The least grows by half for each added cell. A count of one, as of a boss, stays one.
void scale_counts(GeneratorSettings& generator, int cells) {
  const auto grown = [&](int amount) { return amount * (cells + 1) / 2; };
  const auto scale = [&](auto& range, TileRole role) {
    if (range.most <= 1 || role == TileRole::door) return;
    range.least = grown(range.least);
    range.most = std::min(range.most, limits::max_area) * cells;
  };
  for (TileCountRange& range : generator.constraints.counts)
    scale(range, generator.tiles->role(range.tile));
  for (RoleCountRange& range : generator.constraints.role_counts) scale(range, range.role);
  if (!generator.encounters) return;
  auto encounters = std::make_shared<EncounterSettings>(*generator.encounters);
  encounters->least_budget = grown(encounters->least_budget);
  encounters->most_budget = grown(encounters->most_budget);
  generator.encounters = std::move(encounters);
}

bool is_repeated(const SetPiece& piece, const GeneratorSettings& generator, Size cell_size) {
  const auto is_an_entity = [&](Tile tile) { return is_entity(generator.tiles->role(tile)); };
  const auto holds_entity = [&](const PieceDrawing& drawing) {
    return std::ranges::any_of(drawing.cells.values(), [&](int slot) {
      return slot >= 0 && std::ranges::any_of(piece.slots[slot].tiles, is_an_entity);
    });
  };
  return piece.where == PiecePlace::center && generator.constraints.size == cell_size &&
         !std::ranges::all_of(piece.drawings, holds_entity);
}

// Each drawing becomes one that has a copy in the middle of every cell.
SetPiece repeated_in_cells(SetPiece piece, const RoomShape& shape, Size cell_size) {
  const Cell last = tiles_of({shape.span.width - 1, shape.span.height - 1}, cell_size).corner;
  for (PieceDrawing& drawing : piece.drawings) {
    const Size size = drawing.cells.size();
    Grid<int> copies({size.width + last.x, size.height + last.y}, PieceDrawing::any_cell);
    for (const Cell cell : shape.cells()) {
      for (const Cell local : size.box())
        copies[tiles_of(cell, cell_size).corner + local] = drawing.cells[local];
    }
    drawing.cells = std::move(copies);
  }
  piece.turns = std::max(piece.turns, shape.notch ? PieceTurns::none : PieceTurns::half);
  piece.mirrors = piece.mirrors && !shape.notch;
  return piece;
}

}  // namespace

void enlarge(GeneratorSettings& generator, const RoomShape& shape, Size cell_size) {
  for (std::shared_ptr<const SetPiece>& piece : generator.pieces) {
    if (is_repeated(*piece, generator, cell_size))
      piece = std::make_shared<const SetPiece>(repeated_in_cells(*piece, shape, cell_size));
  }
  Size& size = generator.constraints.size;
  const int times = static_cast<int>(shape.cells().size()) * cell_size.area() / size.area();
  scale_counts(generator, std::max(1, times));
  size = {shape.span.width * cell_size.width, shape.span.height * cell_size.height};
  check_room_size(size, "dungeon.plan.sizes." + generator.kind_name);
  if (shape.notch) pin_notch(generator, *shape.notch, cell_size);
}

std::vector<PlacedPiece> with_copies_apart(const std::vector<PlacedPiece>& pieces,
                                           const GeneratorSettings& generator,
                                           const RoomShape& shape, Size cell_size) {
  const Cell last = tiles_of({shape.span.width - 1, shape.span.height - 1}, cell_size).corner;
  std::vector<PlacedPiece> apart;
  for (const PlacedPiece& placed : pieces) {
    const bool has_copies = std::ranges::any_of(generator.pieces, [&](const auto& piece) {
      return piece->name == placed.name && is_repeated(*piece, generator, cell_size);
    });
    if (!has_copies) apart.push_back(placed);
    for (const Cell cell : has_copies ? shape.cells() : std::vector<Cell>()) {
      apart.emplace_back(placed).box = {placed.box.corner + tiles_of(cell, cell_size).corner,
                                        placed.box.width - last.x, placed.box.height - last.y};
    }
  }
  return apart;
}

}  // namespace roomsmith
