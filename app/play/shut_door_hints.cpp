#include "app/play/shut_door_hints.h"

#include <algorithm>
#include <map>

#include "core/error.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {
namespace {

// Says where a place is, as in "3 east and 1 south from you".
std::string as_seen_from(Cell player, Cell place, const Game& game) {
  const Cell way = place - player;
  const std::array<std::string_view, 4>& words = game.words.directions;
  std::vector<std::string> parts;
  if (way.x != 0) parts.push_back(fmt::format("{} {}", std::abs(way.x), words[way.x > 0 ? 1 : 3]));
  if (way.y != 0) parts.push_back(fmt::format("{} {}", std::abs(way.y), words[way.y > 0 ? 2 : 0]));
  return parts.empty() ? "where you stand" : join(parts, " and ") + " from you";
}

std::string price_in_words(const TileSet& tiles, Tile tile) {
  std::vector<std::string> parts;
  for (size_t i = 0; i < tiles.resources().size(); ++i) {
    const int price = tiles.behavior(tile).price[i];
    if (price > 0) parts.push_back(fmt::format("{} {}", tiles.resources()[i].name, price));
  }
  return join(parts, " and ");
}

// Returns the cells that pass the test and are not yet used up, grouped by their tile.
template <class Test>
std::map<Tile, std::vector<Cell>> tiles_left(const Room& room, const GameSnapshot& now, Test test) {
  Mask used_up(room.size());
  for (const Cell cell : now.used_up) used_up[cell] = 1;
  std::map<Tile, std::vector<Cell>> cells;
  for (const Cell cell : room.cells()) {
    if (!used_up[cell] && test(cell)) cells[room.grid[cell]].push_back(cell);
  }
  return cells;
}

std::vector<std::string> required_visits(const Room& room, const GameSnapshot& now) {
  const auto is_required = [&](Cell cell) { return room.behavior(cell).required; };
  std::vector<std::string> visits;
  for (const auto& [tile, cells] : tiles_left(room, now, is_required)) {
    const TileDefinition& kind = (*room.tiles)[tile];
    const Cell nearest =
        std::ranges::min(cells, {}, [&](Cell cell) { return manhattan(cell, now.player); });
    const std::string way = as_seen_from(now.player, nearest, room.tiles->game());
    visits.push_back(cells.size() == 1 ? fmt::format("the {} ({}), {}", kind.name, kind.glyph, way)
                                       : fmt::format("each {} ({}): {} left, the nearest {}",
                                                     kind.name, kind.glyph, cells.size(), way));
  }
  return visits;
}

std::vector<std::string> prices_of_gates(const Room& room, const GameSnapshot& now) {
  const auto is_gate = [&](Cell cell) {
    return room.behavior(cell).priced && room.role(cell) != TileRole::item &&
           room.behavior(cell).walkable;
  };
  std::vector<std::string> prices;
  for (const auto& [tile, cells] : tiles_left(room, now, is_gate)) {
    const TileDefinition& kind = (*room.tiles)[tile];
    prices.push_back(
        fmt::format("{} ({}) takes {}", kind.name, kind.glyph, price_in_words(*room.tiles, tile)));
  }
  return prices;
}

}  // namespace

ShutDoorHints::ShutDoorHints(const Room& room, int entrance) : room_(room) {
  const ExitRulesForEntrance conditions =
      room.tiles->game().simulation.exit_conditions(room, entrance);
  far_end_ = conditions.far_end;
  if (!conditions.entry_door) return;
  const Door& door = *conditions.entry_door;
  entry_door_ = door.side ? fmt::format("the {} door", name_of(*door.side))
                          : fmt::format("the door at {},{}", door.cells[0].x, door.cells[0].y);
}

std::vector<std::string> ShutDoorHints::lines(const GameSnapshot& now) const {
  const Game& game = room_.tiles->game();
  std::vector<std::string> lines;
  if (!now.doors_open) {
    std::vector<std::string> visits = required_visits(room_, now);
    if (far_end_)
      visits.push_back("the far end of the room, " + as_seen_from(now.player, *far_end_, game));

    for (const std::string& visit : visits)
      lines.push_back(fmt::format("to open {}, visit {}", game.words.way_out, visit));
  }
  if (!entry_door_.empty())
    lines.push_back(
        fmt::format("you came in by {}, which stays shut; leave by another", entry_door_));
  if (const std::vector<std::string> prices = prices_of_gates(room_, now); !prices.empty())
    lines.push_back("to pass, walk into it: " + join(prices));
  return lines;
}

}  // namespace roomsmith::app
