#pragma once

#include <optional>
#include <span>

#include "core/doors.h"
#include "sim/proof.h"

namespace roomsmith {

// What the player must know to get out, having come in by one entrance.
struct ExitConditions {
  std::optional<Cell> far_end;     // where they must stand before a sole door opens
  std::optional<Door> entry_door;  // which is no exit
};

// The part of a Game that knows its rules.
struct GameSimulation {
  Proof (*prove)(const Room& room, const ProofSettings& settings);
  // The codes of the faults that a room can have and still be finished.
  std::span<const std::string_view> lesser_faults;

  // The moves from the nearest source to each cell over `open` cells, or `unreached`.
  Grid<int> (*walking_distances)(const Room& room, const Mask& open,
                                 const std::vector<Cell>& sources);
  // The enemies that block their cell for good.
  std::vector<Cell> (*blocking_enemies)(const Room& room) = [](const Room&) {
    return std::vector<Cell>{};
  };
  ExitConditions (*exit_conditions)(const Room& room, int entrance) = [](const Room&, int) {
    return ExitConditions{};
  };

  // For pictures: the points of a proved route, in sixteenths of a tile, where the game draws one.
  std::vector<Cell> (*proved_route)(const Room& room) = [](const Room&) {
    return std::vector<Cell>{};
  };
  // For pictures: whether a moving platform lies on this cell as the play begins.
  bool (*starts_with_platform)(const Room& room, Cell cell) = [](const Room&, Cell) {
    return false;
  };
};

}  // namespace roomsmith
