// A config describes new rooms. These functions bend it around one given room, so that the
// generators work on the cells that are not locked and leave the others alone.
#pragma once

#include "generator/settings.h"

namespace roomsmith {

// Returns the config's tiles under their own numbers, as the room defines them, followed by the
// tiles that only the room has.
std::shared_ptr<const TileSet> joined_tiles(const TileSet& configured, const TileSet& of_room);

// Adds what no variation changes: the border, the doors and the starts.
Mask with_frame_locked(Mask locked, const Room& room, const Constraints& constraints);

// `room` must be in the joined tile set. `pieces` are those that it was stored with, and only the
// whole ones that no lock touches are left in it. With `is_remade`, a room may get new pieces.
GeneratorSettings settings_around(GeneratorSettings settings, const Room& room, const Mask& locked,
                                  bool is_remade, std::vector<PlacedPiece>& pieces);

}  // namespace roomsmith
