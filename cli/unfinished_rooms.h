#pragma once

#include <vector>

#include "input/room_files.h"
#include "metrics/playtest.h"

namespace roomsmith::cli {

// Says of each room that no player finished whether the room or the players are to blame.
void explain_unfinished_rooms(const std::vector<RoomFile>& files,
                              const std::vector<Playtest>& results, const Config& config);

}  // namespace roomsmith::cli
