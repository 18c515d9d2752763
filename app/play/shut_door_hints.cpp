#include "app/play/shut_door_hints.h"

#include <algorithm>
#include <map>

#include "app/play/hint_wording.h"
#include "app/play/signal_hints.h"
#include "core/error.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {
namespace {

// Returns the cells that are not yet used up, grouped by the tile that each has now.
std::map<Tile, std::vector<Cell>> tiles_left(const Room& room, const GameSnapshot& now) {
  Grid<Tile> tiles = room.grid;
  for (const ChangedTile& changed : now.changed) tiles[changed.cell] = changed.tile;
  Mask used_up(room.size());
  for (const Cell cell : now.used_up) used_up[cell] = 1;
  std::map<Tile, std::vector<Cell>> cells;
  for (const Cell cell : room.cells()) {
    if (!used_up[cell]) cells[tiles[cell]].push_back(cell);
  }
  return cells;
}

std::vector<std::string> required_visits(const Room& room, const GameSnapshot& now) {
  std::vector<std::string> visits;
  for (const auto& [tile, cells] : tiles_left(room, now)) {
    if (!room.tiles->behavior(tile).required) continue;
    const std::string name = name_and_glyph((*room.tiles)[tile]);
    const std::string way = nearest_as_seen_from(now.player, cells, room.tiles->game());
    visits.push_back(cells.size() == 1 ? fmt::format("the {}, {}", name, way)
                                       : fmt::format("each {}: {} left, the nearest {}", name,
                                                     cells.size(), way));
  }
  return visits;
}

std::string how_to_build(const TileSet& tiles, Tile plot, Tile building) {
  const TileBehavior& behavior = tiles.behavior(plot);
  const std::string gain = amounts_in_words(tiles, behavior.gain);
  return fmt::format("to build, walk over it: {} takes {}{} and becomes {}",
                     name_and_glyph(tiles[plot]), amounts_in_words(tiles, behavior.price),
                     gain.empty() ? "" : ", gives " + gain + ",", name_and_glyph(tiles[building]));
}

std::vector<std::string> lines_on_prices(const Room& room, const GameSnapshot& now) {
  const TileSet& tiles = *room.tiles;
  std::vector<std::string> lines;
  std::vector<std::string> tolls;
  for (const auto& [tile, cells] : tiles_left(room, now)) {
    const TileBehavior& behavior = tiles.behavior(tile);
    if (!behavior.priced || !behavior.walkable || tiles.role(tile) == TileRole::item) continue;
    if (behavior.mechanics.becomes) {
      lines.push_back(how_to_build(tiles, tile, *behavior.mechanics.becomes));
    } else {
      tolls.push_back(fmt::format("{} takes {}", name_and_glyph(tiles[tile]),
                                  amounts_in_words(tiles, behavior.price)));
    }
  }
  if (!tolls.empty()) lines.push_back("to pass, walk into it: " + join(tolls));
  return lines;
}

}  // namespace

ShutDoorHints::ShutDoorHints(const Room& room, int entrance) : room_(room) {
  const ExitRulesForEntrance conditions =
      room.tiles->game().simulation.exit_conditions(room, entrance);
  far_end_ = conditions.far_end;
  finish_signal_ = conditions.finish_signal;
  if (!conditions.entry_door) return;
  const Door& door = *conditions.entry_door;
  entry_door_ = door.side ? fmt::format("the {} door", name_of(*door.side))
                          : fmt::format("the door at {},{}", door.cells[0].x, door.cells[0].y);
}

std::vector<std::string> ShutDoorHints::lines(const GameSnapshot& now) const {
  const Game& game = room_.tiles->game();
  std::vector<std::string> lines = signal_hints(room_, now, finish_signal_);
  if (!now.doors_open) {
    std::vector<std::string> visits = required_visits(room_, now);
    if (far_end_)
      visits.push_back("the far end of the room, " + as_seen_from(now.player, *far_end_, game));

    const std::string aim = ends_by_signal() && find_doors(room_).empty()
                                ? "finish the room"
                                : fmt::format("open {}", game.words.way_out);
    for (const std::string& visit : visits)
      lines.push_back(fmt::format("to {}, visit {}", aim, visit));
  }
  if (!entry_door_.empty())
    lines.push_back(
        fmt::format("you came in by {}, which stays shut; leave by another", entry_door_));
  for (std::string& line : lines_on_prices(room_, now)) lines.push_back(std::move(line));
  return lines;
}

}  // namespace roomsmith::app
