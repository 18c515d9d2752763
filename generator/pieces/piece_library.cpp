#include "generator/pieces/piece_library.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

int largest_area(const SetPiece& piece) {
  int area = 0;
  for (const PieceDrawing& drawing : piece.drawings)
    area = std::max(area, drawing.cells.size().area());
  return area;
}

// Draws the tiles for the first site. Its cells that mirror each other get the same thing, and so
// do the other sites.
std::vector<TileAt> fill_slots(const RoomCanvas& canvas, const std::vector<PieceSite>& sites,
                               PiecesSoFar& so_far, Random& random) {
  const PieceSite& first = sites[0];
  Grid<int> choices(first.way->cells.size(), -1);
  for (const Cell local : choices.cells()) {
    const int slot = first.way->cells[local];
    if (slot < 0 || choices[local] >= 0) continue;
    const PieceSlot& options = first.way->slots[slot];
    auto choice = static_cast<int>(draw_index(options.weights, random));
    if (!options.alike_glyph.empty()) {
      choice = so_far.alike_choices.try_emplace({options.alike_glyph, options.tiles}, choice)
                   .first->second;
    }
    for (const Cell image : canvas.orbit(first.corner + local)) {
      if (first.way->cells.at_or(image - first.corner, -1) == slot)
        choices[image - first.corner] = choice;
    }
  }
  // Each site's transform applies to the drawing as it was drawn, so the choices are turned back.
  GridTransform back = first.way->transform;
  if (back.transposed) std::swap(back.flip_x, back.flip_y);
  const Grid<int> upright = transformed(choices, back);
  std::vector<TileAt> tiles;
  for (const PieceSite& site : sites) {
    const Grid<int> turned = transformed(upright, site.way->transform);
    for (const Cell local : turned.cells()) {
      if (const int slot = site.way->cells[local]; slot >= 0)
        tiles.push_back({site.corner + local, site.way->slots[slot].tiles[turned[local]]});
    }
  }
  return tiles;
}

void reserve_site(RoomCanvas& canvas, const std::string& name, const PieceSite& site, Mask& taken) {
  for (const Cell cell : site.box()) {
    const int slot = site.way->cells[cell - site.corner];
    if (slot != PieceDrawing::any_cell) taken[cell] = 1;
    if (slot == PieceDrawing::clear_cell) canvas.keep_clear(cell);
  }
  canvas.pieces.push_back(
      {name, site.way->drawing->name, site.box(), site.way->turns, site.way->is_mirrored});
}

}  // namespace

PieceLibrary::PieceLibrary(const GeneratorSettings& settings) {
  const CellRect inside = settings.constraints.size.box().inset(settings.constraints.border);
  for (const std::shared_ptr<const SetPiece>& piece : settings.pieces) {
    pieces_.push_back(piece.get());
    bool fits = false;
    for (const PieceDrawing& drawing : piece->drawings) {
      ways_[&drawing] = orientations_of(*piece, drawing, *settings.tiles);
      for (const OrientedDrawing& way : ways_[&drawing])
        fits |= way.cells.size().width <= inside.width && way.cells.size().height <= inside.height;
    }
    if (fits || piece->least == 0) continue;
    const Size size = piece->drawings[0].cells.size();
    throw InputError(
        "pieces.{} conflicts with the room's size: it is {}x{}, and the room is {}x{} inside its "
        "border; enlarge the room, or let the piece's count start at 0",
        piece->name, size.width, size.height, inside.width, inside.height);
  }
  // The pieces that are hardest to fit go first.
  std::ranges::stable_sort(pieces_, {}, [](const SetPiece* piece) {
    return std::tuple(piece->least == 0, piece->where != PiecePlace::center, -largest_area(*piece));
  });
}

std::string PieceLibrary::place(RoomCanvas& canvas, const SetPiece& piece, PiecesSoFar& so_far,
                                TableSampler& sampler) const {
  const WeightTable& table = sampler.table("pieces");
  std::vector<Weight> weights(table.size());
  for (const PieceDrawing& drawing : piece.drawings)
    weights[table.find(drawing.entry).value_or(0)] = table.weight(drawing.entry);
  const size_t nothing = table.find(no_contents).value_or(0);
  // Each copy beyond the least is one chance, which `nothing` may take.
  auto placed = static_cast<int>(std::ranges::count(canvas.pieces, piece.name, &PlacedPiece::name));
  for (int chances = piece.most - placed; chances > 0;) {
    weights[nothing] = 0;
    if (std::ranges::max(weights) == 0)
      return placed < piece.least ? fmt::format("pieces.{} (no place was left for it)", piece.name)
                                  : "";
    if (placed >= piece.least) weights[nothing] = table.weights[nothing];
    const std::string& entry = sampler.draw("pieces", weights);
    if (entry == no_contents) {
      --chances;
      continue;
    }
    std::vector<const PieceDrawing*> drawings;
    for (const PieceDrawing& drawing : piece.drawings) {
      if (drawing.entry == entry) drawings.push_back(&drawing);
    }
    const std::vector<PieceSite> sites =
        find_piece_sites(canvas, so_far.taken, ways_.at(sampler.random().pick(drawings)),
                         piece.where, piece.most - placed, sampler.random());
    if (sites.empty()) {
      weights[table.find(entry).value_or(0)] = 0;
      continue;
    }
    canvas.pin(fill_slots(canvas, sites, so_far, sampler.random()));
    for (const PieceSite& site : sites) reserve_site(canvas, piece.name, site, so_far.taken);
    // A further copy seldom repeats this drawing while the piece has others.
    Weight& weight = weights[table.find(entry).value_or(0)];
    if (drawings.size() < piece.drawings.size()) weight = (weight + 15) / 16;
    placed += static_cast<int>(sites.size());
    chances -= static_cast<int>(sites.size());
  }
  return "";
}

std::string PieceLibrary::place_all(RoomCanvas& canvas, TableSampler& sampler) const {
  return empty() ? "" : inherit(canvas, canvas.room(), {}, "*", sampler);
}

std::optional<PieceSite> PieceLibrary::site_of(const PlacedPiece& placed, Size size) const {
  const auto piece = std::ranges::find(pieces_, placed.name, &SetPiece::name);
  if (piece == pieces_.end()) return std::nullopt;
  const auto drawing = std::ranges::find((*piece)->drawings, placed.drawing, &PieceDrawing::name);
  if (drawing == (*piece)->drawings.end()) return std::nullopt;
  for (const OrientedDrawing& way : ways_.at(&*drawing)) {
    const Cell last = placed.box.corner + way.cells.size().cell(way.cells.size().area() - 1);
    if (way.turns == placed.turns && way.is_mirrored == placed.is_mirrored &&
        size.contains(placed.box.corner) && size.contains(last))
      return PieceSite{&way, placed.box.corner};
  }
  return std::nullopt;
}

bool PieceLibrary::are_whole(std::span<const PlacedPiece> placed, const Room& room) const {
  const auto is_whole = [&](const PlacedPiece& copy) {
    const std::optional<PieceSite> site = site_of(copy, room.size());
    for (const Cell cell : site ? site->box() : CellRect{}) {
      const int slot = site->way->cells[cell - site->corner];
      if (slot >= 0 && std::ranges::count(site->way->slots[slot].tiles, room.grid[cell]) == 0)
        return false;
    }
    return site.has_value();
  };
  const auto meets_count = [&](const SetPiece* piece) {
    const auto copies = std::ranges::count(placed, piece->name, &PlacedPiece::name);
    return copies >= piece->least && copies <= piece->most;
  };
  return std::ranges::all_of(placed, is_whole) && std::ranges::all_of(pieces_, meets_count);
}

std::string PieceLibrary::inherit(RoomCanvas& canvas, const Room& parent,
                                  std::span<const PlacedPiece> placed, std::string_view topped_up,
                                  TableSampler& sampler) const {
  PiecesSoFar so_far{Mask(canvas.size())};
  std::vector<TileAt> tiles;
  for (const PlacedPiece& copy : placed) {
    const std::optional<PieceSite> site = site_of(copy, canvas.size());
    if (!site) return fmt::format("pieces.{} (it has changed since the parent)", copy.name);
    for (const Cell cell : site->box()) {
      const int slot = site->way->cells[cell - site->corner];
      if (slot < 0) continue;
      tiles.push_back({cell, parent.grid[cell]});
      const PieceSlot& options = site->way->slots[slot];
      const auto chosen = std::ranges::find(options.tiles, parent.grid[cell]);
      if (!options.alike_glyph.empty() && chosen != options.tiles.end())
        so_far.alike_choices[{options.alike_glyph, options.tiles}] =
            static_cast<int>(chosen - options.tiles.begin());
    }
    reserve_site(canvas, copy.name, *site, so_far.taken);
  }
  canvas.pin(tiles);
  for (const SetPiece* piece : pieces_) {
    if (topped_up != "*" && topped_up != piece->name) continue;
    if (std::string failure = place(canvas, *piece, so_far, sampler); !failure.empty())
      return failure;
  }
  // A mutant lists its pieces in the same order as a fresh room, with the main one first.
  std::ranges::stable_sort(canvas.pieces, {}, [&](const PlacedPiece& copy) {
    return std::ranges::find(pieces_, copy.name, &SetPiece::name);
  });
  return "";
}

Room PieceLibrary::without_pieces(Room parent, std::span<const PlacedPiece> placed,
                                  const RoomCanvas& canvas) const {
  for (const PlacedPiece& copy : placed) {
    const std::optional<PieceSite> site = site_of(copy, parent.size());
    for (const Cell cell : site ? site->box() : CellRect{}) {
      if (site->way->cells[cell - site->corner] >= 0) parent.grid[cell] = canvas.floor();
    }
  }
  for (const Cell cell : canvas.frame().inside) {
    const bool is_kept_clear = !canvas.is_pinned(cell) && !canvas.is_paintable(cell);
    if (canvas.is_in_piece(cell)) parent.grid[cell] = canvas[cell];
    if (is_kept_clear && !is_entity(parent.role(cell))) parent.grid[cell] = canvas.floor();
  }
  return parent;
}

}  // namespace roomsmith
