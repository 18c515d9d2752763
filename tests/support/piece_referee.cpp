#include "tests/support/piece_referee.h"

#include <algorithm>

namespace roomsmith::test {
namespace {

using Drawing = std::vector<std::string>;

Drawing turned_clockwise(const Drawing& drawing) {
  Drawing turned(drawing[0].size());
  for (size_t x = 0; x < turned.size(); ++x) {
    for (size_t y = drawing.size(); y-- > 0;) turned[x] += drawing[y][x];
  }
  return turned;
}

Drawing as_it_lies(const JsonNode& piece, const PlacedPiece& placed) {
  const JsonNode rows = placed.drawing.empty() ? piece["rows"] : piece["drawings"][placed.drawing];
  Drawing drawing;
  for (const JsonNode& row : rows.elements()) {
    drawing.push_back(row.text());
    if (placed.is_mirrored) std::ranges::reverse(drawing.back());
  }
  for (int turn = 0; turn < placed.turns; ++turn) drawing = turned_clockwise(drawing);
  return drawing;
}

bool may_show(const JsonNode& piece, const std::string& glyph, const TileDefinition& tile) {
  if (glyph == "?") return true;
  if (glyph == piece["clear"].text_or("")) {
    return tile.role == TileRole::floor || tile.role == TileRole::item ||
           tile.role == TileRole::enemy || tile.role == TileRole::block;
  }
  const JsonNode slot = piece["slots"][glyph];
  if (!slot.present()) return tile.glyph == glyph;
  return slot[tile.name].number_or(0) > 0 ||
         (tile.role == TileRole::floor && slot["nothing"].number_or(0) > 0);
}

std::string objection_to_one(const Room& room, const PlacedPiece& placed, const JsonNode& piece) {
  const bool may_turn = piece["turns"].is_text()
                            ? placed.turns % 2 == 0
                            : placed.turns == 0 || piece["turns"].flag_or(false);
  if (!may_turn || (placed.is_mirrored && !piece["mirrors"].flag_or(false)))
    return placed.name + " lies in a way that it may not";
  const Drawing drawing = as_it_lies(piece, placed);
  if (std::ssize(drawing) != placed.box.height || std::ssize(drawing[0]) != placed.box.width)
    return placed.name + " has the wrong box";
  for (const Cell cell : placed.box) {
    const Cell at = cell - placed.box.corner;
    if (!may_show(piece, std::string(1, drawing[at.y][at.x]), room.kind(cell)))
      return fmt::format("{} is broken at {},{}", placed.name, cell.x, cell.y);
  }
  return "";
}

}  // namespace

std::string piece_objection(const Room& room, const std::vector<PlacedPiece>& pieces,
                            const Config& config) {
  const JsonNode all = config.layers.root()["pieces"];
  for (const JsonNode& piece : all.members()) {
    const std::vector<JsonNode> range = piece["count"].one_or_many();
    const auto copies = std::ranges::count(pieces, piece.key(), &PlacedPiece::name);
    if (copies < range.front().integer() || copies > range.back().integer())
      return fmt::format("it has {} of {}", copies, piece.key());
  }
  for (const PlacedPiece& placed : pieces) {
    if (std::string why = objection_to_one(room, placed, all[placed.name]); !why.empty())
      return why;
  }
  return "";
}

}  // namespace roomsmith::test
