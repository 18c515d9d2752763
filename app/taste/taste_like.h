#pragma once

#include "app/job.h"
#include "app/project.h"
#include "core/room.h"

namespace roomsmith::app {

// Fits a score to the rooms in `paths`, which the designer admires, and writes it as a config.
// Returns what it learned, in words.
std::string fit_taste_like(const Project& project, const std::vector<std::string>& paths,
                           const OutputPath& config_file, Job& job);

struct FitToRooms {
  std::string summary;
  bool is_worse = false;  // than the unfitted score on held-out rooms, for some kind
  std::string config_json = {};
};

// The same in memory. The score also learns what sets the admired rooms above the rejected ones.
FitToRooms fit_to_rooms(const Project& project, std::vector<Room> admired,
                        const std::vector<Room>& rejected, const Job& job);

}  // namespace roomsmith::app
