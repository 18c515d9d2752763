#pragma once

#include "app/job.h"
#include "input/rooms/room_files.h"

namespace roomsmith::app {

// Hands on the rooms of files and folders a few hundred at a time, so that any number of them
// stream. It reports the job's progress after each chunk.
void for_each_chunk(const std::vector<std::string>& paths, const Config& config, const Job& job,
                    const std::function<void(std::vector<RoomFile>&)>& visit);

// The same for the readable rooms alone. Tells of each of the others, and returns how many.
int for_each_readable_chunk(
    const std::vector<std::string>& paths, const Config& config, const Job& job,
    const std::function<void(const std::vector<Room>&, const std::vector<RoomFile>&)>& visit);

}  // namespace roomsmith::app
