#include "generator/variation/settings_around.h"

#include <climits>

#include "generator/constraints/constraints.h"
#include "generator/pieces/piece_library.h"

namespace roomsmith {
namespace {

// A variation may break a constraint only as far as the room itself does.
void widen_to_admit(Constraints& constraints, const Room& room) {
  const std::vector<int> counts = room.tile_counts();
  const auto widen = [](auto& range, int count) {
    range.least = std::min(range.least, count);
    range.most = std::max(range.most, count);
  };
  for (TileCountRange& range : constraints.counts) widen(range, counts[range.tile]);
  for (RoleCountRange& range : constraints.role_counts) {
    const auto has_role = [&](Tile tile) { return room.tiles->role(tile) == range.role; };
    widen(range, static_cast<int>(std::ranges::count_if(room.grid.values(), has_role)));
  }
  std::erase_if(constraints.distances, [&](const TileSpacingRule& rule) {
    Constraints alone;
    alone.distances = {rule};
    return !broken_constraint(room, alone).empty();
  });
}

template <class CountsOf>
void set_piece_counts(GeneratorSettings& settings, CountsOf counts_of) {
  for (std::shared_ptr<const SetPiece>& piece : settings.pieces) {
    auto changed = std::make_shared<SetPiece>(*piece);
    std::tie(changed->least, changed->most) = counts_of(*piece);
    piece = std::move(changed);
  }
}

void drop_broken_pieces(std::vector<PlacedPiece>& pieces, GeneratorSettings settings,
                        const Room& room) {
  set_piece_counts(settings, [](const SetPiece&) { return std::pair(0, INT_MAX); });
  const PieceLibrary library(settings);
  std::erase_if(pieces, [&](const PlacedPiece& copy) {
    return !library.are_whole({&copy, 1}, room);
  });
}

bool has_lock_in(CellRect box, const Mask& locked) {
  for (const Cell cell : box) {
    if (locked.at_or(cell, 0) != 0) return true;
  }
  return false;
}

}  // namespace

std::shared_ptr<const TileSet> joined_tiles(const TileSet& configured, const TileSet& of_room) {
  std::vector<TileDefinition> kinds = configured.kinds();
  for (const TileDefinition& kind : of_room.kinds()) {
    const std::optional<Tile> same = configured.named(kind.name);
    if (!same) {
      kinds.push_back(kind);
    } else if (kind.role == configured.role(*same)) {
      kinds[*same] = kind;
      kinds[*same].mirror = configured[*same].mirror;
    }
  }
  return std::make_shared<const TileSet>(of_room.game(), std::move(kinds), of_room.resources(),
                                         of_room.settings());
}

Mask with_frame_locked(Mask locked, const Room& room, const Constraints& constraints) {
  const CellRect inside =
      room.size() == constraints.size ? room.cells().inset(constraints.border) : room.interior();
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    if (!inside.contains(cell) || role == TileRole::door || role == TileRole::start)
      locked[cell] = 1;
  }
  return locked;
}

GeneratorSettings settings_around(GeneratorSettings settings, const Room& room, const Mask& locked,
                                  bool is_remade, std::vector<PlacedPiece>& pieces) {
  Constraints& constraints = settings.constraints;
  const bool is_all_free = room.size() == constraints.size &&
                           locked == with_frame_locked(Mask(room.size()), room, constraints);
  if (room.size() != constraints.size) constraints.border = std::min(constraints.border, 1);
  constraints.size = room.size();
  constraints.doors = {};
  constraints.inside_doors = {};
  constraints.added_doors = ExtraDoorPolicy::none;
  constraints.start = StartPlacementMode::none;
  RoomTemplate& pins = constraints.pins.emplace(room.size());
  for (const Cell cell : room.cells()) {
    if (locked[cell] != 0) pins[cell] = room.grid[cell];
  }
  widen_to_admit(constraints, room);
  settings.tiles = room.tiles;
  for (Room& example : settings.wfc.examples) example.tiles = room.tiles;

  drop_broken_pieces(pieces, settings, room);
  const std::vector<PlacedPiece> whole = pieces;
  if (!is_all_free)
    std::erase_if(pieces, [&](const PlacedPiece& copy) { return has_lock_in(copy.box, locked); });
  set_piece_counts(settings, [&](const SetPiece& piece) {
    if (is_remade && is_all_free) return std::pair(piece.least, piece.most);
    const auto free = static_cast<int>(std::ranges::count(pieces, piece.name, &PlacedPiece::name));
    const auto all = static_cast<int>(std::ranges::count(whole, piece.name, &PlacedPiece::name));
    const bool may_gain = is_remade || !whole.empty();
    return std::pair(std::min(piece.least, free),
                     may_gain ? std::max(free, piece.most - (all - free)) : 0);
  });
  return settings;
}

}  // namespace roomsmith
