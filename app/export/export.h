#pragma once

#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Where rooms go: into a folder in the config's formats, or to a function as JSON lines.
struct RoomDestination {
  OutputPlace folder;
  std::function<void(const std::string&)> take_json_line = nullptr;  // in place of the folder
};

struct ExportOutcome {
  int64_t written = 0;
  int unreadable = 0;
};

// Writes the rooms of these files and folders again. It removes nothing, even by force: the folder
// may hold the very rooms that are being read.
ExportOutcome export_rooms(const Project& project, const std::vector<std::string>& paths,
                           const RoomDestination& destination, Job& job);

}  // namespace roomsmith::app
