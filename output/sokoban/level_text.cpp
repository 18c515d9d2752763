#include "output/sokoban/level_text.h"

#include <fmt/format.h>

#include "core/text/utf8.h"
#include "output/json.h"

namespace roomsmith {
namespace {

// Returns an empty string for a tile that Sokoban does not have.
std::string_view sokoban_glyph_at(const Room& room, Cell cell) {
  const bool is_goal = room.behavior(cell).mechanics.holds.has_value();
  switch (room.role(cell)) {
    case TileRole::solid:
      return "#";
    case TileRole::floor:
      return is_goal ? "." : " ";
    case TileRole::block:
      return is_goal ? "*" : "$";
    case TileRole::start:
      return is_goal ? "+" : "@";
    default:
      return "";
  }
}

JsonDocument stored_origin(const std::string& stored) {
  const JsonDocument origin = JsonDocument::parse(stored).value("origin", JsonDocument());
  return origin.is_object() ? origin : JsonDocument::object();
}

}  // namespace

std::string sokoban_rows(const Room& room, const std::string& stored) {
  const JsonDocument indent = stored_origin(stored).value("indent", JsonDocument());
  const bool is_indented = indent.is_number_unsigned() && indent <= limits::max_side;
  const std::optional<Tile> outside = room.tiles->named("outside");
  std::vector<std::string> rows(room.size().height,
                                std::string(is_indented ? indent.get<size_t>() : 0, ' '));
  for (const Cell cell : room.cells())
    rows[cell.y] += room.grid[cell] == outside ? " " : room.kind(cell).glyph;
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  std::string text;
  // A blank line would end the level.
  for (const std::string& row : rows) text += (row.empty() ? "-" : row) + "\n";
  return text;
}

std::string sokoban_entry(const Room& room, const std::string& stored) {
  const JsonDocument origin = stored_origin(stored);
  std::string text = sokoban_rows(room, stored);
  for (const auto& [key, field] : {std::pair("title", "Title"), std::pair("author", "Author")}) {
    if (origin.contains(key) && origin[key].is_string())
      text += fmt::format("{}: {}\n", field, printable(origin[key].get<std::string>()));
  }
  return text + "\n";
}

std::optional<Cell> first_cell_unlike_sokoban(const Room& room) {
  const std::optional<Tile> outside = room.tiles->named("outside");
  for (const Cell cell : room.cells()) {
    if (room.grid[cell] != outside && room.kind(cell).glyph != sokoban_glyph_at(room, cell))
      return cell;
  }
  return std::nullopt;
}

}  // namespace roomsmith
