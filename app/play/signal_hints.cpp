#include "app/play/signal_hints.h"

#include <map>
#include <set>

#include "app/play/hint_wording.h"
#include "core/error.h"
#include "core/room_scene.h"
#include "core/tiles/enemy.h"

namespace roomsmith::app {
namespace {

class SignalHints {
 public:
  SignalHints(const Room& room, const GameSnapshot& now)
      : tiles_(*room.tiles), now_(now), scene_(scene_of(room, now)) {
    for (const Cell cell : room.cells()) {
      if (const std::optional<Tile> ground = scene_[cell].ground) note(*ground, cell);
      // An item's behavior includes that of its ground, which is noted already.
      const std::optional<Tile> item = scene_[cell].occupant;
      if (item && !scene_[cell].ground) note(*item, cell);
    }
  }

  std::vector<std::string> lines(const std::string& finish_name) {
    const std::optional<Signal> finish = tiles_.signal_named(finish_name);
    if (finish) signals_.insert(*finish);
    std::vector<std::string> lines;
    if (!signals_.empty()) lines.push_back(states());
    if (!finish_name.empty() && !(finish && is_on(*finish)))
      lines.push_back("to finish the room, " +
                      (finish ? how_to_flip(*finish) : nothing_sets(finish_name)));
    for (const auto& [tile, signal] : shut_) {
      lines.push_back(
          fmt::format("to open the {}, {}", name_and_glyph(tiles_[tile]), how_to_flip(signal)));
    }
    return lines;
  }

 private:
  using CellsByTile = std::map<Tile, std::vector<Cell>>;

  void note(Tile tile, Cell cell) {
    const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
    for (const auto& signal : {mechanics.toggles, mechanics.holds, mechanics.opens_when}) {
      if (signal) signals_.insert(*signal);
    }
    if (mechanics.toggles) switches_[*mechanics.toggles][tile].push_back(cell);
    if (mechanics.holds) plates_[*mechanics.holds][tile].push_back(cell);
    if (mechanics.opens_when && scene_[cell].is_shut) shut_[tile] = *mechanics.opens_when;
  }

  bool is_on(Signal signal) const { return (now_.signals >> signal & 1) != 0; }

  std::string states() const {
    std::vector<std::string> parts;
    parts.reserve(signals_.size());
    for (const Signal signal : signals_)
      parts.push_back(tiles_.signals()[signal] + (is_on(signal) ? " ON" : " off"));
    return "signals: " + join(parts);
  }

  static std::string nothing_sets(std::string_view signal) {
    return fmt::format("{} must change, but nothing here can change it", signal);
  }

  std::string how_to_flip(Signal signal) {
    if (signal == cleared_signal)
      return is_on(signal) ? "an enemy must be alive"
                           : fmt::format("defeat every enemy: {} left", enemies_left());
    const std::string by_plates = how_to_use_plates(plates_[signal]);
    const bool is_held = !plates_[signal].empty() && empty_plates(plates_[signal]) == 0;
    // A switch cannot turn off a signal that plates hold, nor plates one that a switch turned on.
    std::vector<std::string> ways;
    if (!is_held) ways = how_to_use_switches(switches_[signal]);
    if (!by_plates.empty() && (is_held || !is_on(signal))) ways.push_back(by_plates);
    return ways.empty() ? nothing_sets(tiles_.signals()[signal]) : join(ways, ", or ");
  }

  std::vector<std::string> how_to_use_switches(const CellsByTile& switches) const {
    std::vector<std::string> ways;
    for (const auto& [tile, cells] : switches) {
      if (std::ranges::count(cells, now_.player) > 0) {
        ways.push_back(
            fmt::format("step off the {} and onto it again", name_and_glyph(tiles_[tile])));
        continue;
      }
      ways.push_back(fmt::format("step onto {} {}, {}{}", cells.size() == 1 ? "the" : "any",
                                 name_and_glyph(tiles_[tile]),
                                 cells.size() == 1 ? "" : "the nearest ",
                                 nearest_as_seen_from(now_.player, cells, tiles_.game())));
    }
    return ways;
  }

  std::string how_to_use_plates(const CellsByTile& plates) const {
    std::vector<std::string> names;
    size_t count = 0;
    bool player_holds = false;
    for (const auto& [tile, cells] : plates) {
      names.push_back(name_and_glyph(tiles_[tile]));
      count += cells.size();
      player_holds |= tiles_.behavior(tile).mechanics.player_holds;
    }
    if (count == 0) return "";
    const int empty = empty_plates(plates);
    if (empty == 0)
      return fmt::format("leave {} {} empty", count == 1 ? "the" : "any", join(names, " or "));
    const std::string_view verb = player_holds ? "stand or put a block" : "put a block";
    if (count == 1) return fmt::format("{} on the {}", verb, names[0]);
    return fmt::format("{} on each {}: {} of {} still empty", verb, join(names, " and "), empty,
                       count);
  }

  int empty_plates(const CellsByTile& plates) const {
    int empty = 0;
    for (const auto& [tile, cells] : plates) {
      const bool player_holds = tiles_.behavior(tile).mechanics.player_holds;
      for (const Cell cell : cells)
        empty += scene_[cell].block || (player_holds && cell == now_.player) ? 0 : 1;
    }
    return empty;
  }

  ptrdiff_t enemies_left() const {
    return std::ranges::count_if(now_.enemies, [&](const EntitySnapshot& one) {
      const auto& enemy = tiles_[one.tile].enemy;
      return enemy && enemy->killable && !enemy->friendly;
    });
  }

  const TileSet& tiles_;
  const GameSnapshot& now_;
  RoomScene scene_;
  std::set<Signal> signals_;
  std::map<Signal, CellsByTile> switches_;
  std::map<Signal, CellsByTile> plates_;
  std::map<Tile, Signal> shut_;  // the gates and doors, and what each waits for
};

}  // namespace

std::vector<std::string> signal_hints(const Room& room, const GameSnapshot& now,
                                      const std::string& finish_signal) {
  return SignalHints(room, now).lines(finish_signal);
}

}  // namespace roomsmith::app
