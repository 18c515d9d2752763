#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/doors.h"
#include "sim/proof.h"

namespace roomsmith {

// What a player who came in by a given entrance must do to leave.
struct ExitRulesForEntrance {
  std::optional<Cell> far_end;     // where they must stand before the only door opens
  std::optional<Door> entry_door;  // they cannot leave by this door
  std::string finish_signal = {};  // ends the room when it is on; empty if none does
};

// Gives the moves from the nearest source to each cell over `open` cells, or `unreached`.
using WalkSearch = std::function<Grid<int>(const Mask& open, const std::vector<Cell>& sources)>;

// The part of a Game that implements its rules.
struct GameRuleFunctions {
  Proof (*prove)(const Room& room, const ProofSettings& settings);
  // The codes of the faults that do not stop a room from being finished.
  std::span<const std::string_view> nonblocking_faults;

  WalkSearch (*walk_search)(const Room& room);
  // Returns the enemies that block their cell permanently.
  std::vector<Cell> (*blocking_enemies)(const Room& room) = [](const Room&) {
    return std::vector<Cell>{};
  };
  ExitRulesForEntrance (*exit_conditions)(const Room& room, int entrance) = [](const Room&, int) {
    return ExitRulesForEntrance{};
  };

  // Used for pictures. Returns the points of a proved route, in sixteenths of a tile, if the game
  // draws one.
  std::vector<Cell> (*proved_route)(const Room& room) = [](const Room&) {
    return std::vector<Cell>{};
  };
  // Used for pictures. Returns whether a moving platform is on this cell when play begins.
  bool (*starts_with_platform)(const Room& room, Cell cell) = [](const Room&, Cell) {
    return false;
  };
  // Used for pictures. Returns the cells that one move steps on, if it starts and ends in these
  // two cells and is more than a plain step. It is empty if no such move is known.
  std::vector<Cell> (*cells_of_move)(const Room& room, Cell from, Cell to) =
      [](const Room&, Cell, Cell) { return std::vector<Cell>{}; };
};

}  // namespace roomsmith
