// Places a room's enemies as groups that fit its terrain. Without `encounters` in the config, these
// functions change nothing and draw no random number.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Returns the room without the hostile enemies that are not pinned.
Room without_encounters(const RoomCanvas& blank, Room room);

// The room must be repaired and furnished. If `parent` is given and all its enemies still have
// fitting posts, they stay where they were.
void add_encounters(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                    const Room* parent);

}  // namespace roomsmith::topdown
