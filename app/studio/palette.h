// What a designer can draw a room with.
#pragma once

#include "app/studio/studio_game.h"
#include "output/json.h"

namespace roomsmith::app {

// Returns the room's tiles in order of id, and a sheet of their pictures.
JsonDocument tiles_document(const Room& room, const StudioGame& game);

// Returns each drawing of the config's set pieces, in each way that it may lie. Those of the room's
// own kind come first.
JsonDocument pieces_document(const Room& room, const StudioGame& game);

// Returns an empty but playable room: a frame with doors, or ground with a start and a goal.
Room blank_room(const std::string& kind, Size size, const StudioGame& game);

}  // namespace roomsmith::app
