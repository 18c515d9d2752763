#pragma once

#include "app/job.h"
#include "input/rooms/room_files.h"

namespace roomsmith::app {

// Passes the rooms in these files and folders to `visit` a few hundred at a time, so that they need
// not all fit in memory. It reports the job's progress after each chunk.
void for_each_chunk(const std::vector<std::string>& paths, const Config& config, const Job& job,
                    const std::function<void(std::vector<RoomOrReadError>&)>& visit);

// Works like `for_each_chunk`, but passes on only the readable rooms. It tells the job of each
// unreadable room, and returns how many there were.
int for_each_readable_chunk(const std::vector<std::string>& paths, const Config& config,
                            const Job& job,
                            const std::function<void(const std::vector<Room>&,
                                                     const std::vector<RoomOrReadError>&)>& visit);

}  // namespace roomsmith::app
