#pragma once

#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Says where rooms go: into a folder in the config's formats, or to a function as JSON lines.
struct RoomFolderOrStream {
  OutputPath folder;
  std::function<void(const std::string&)> take_json_line = nullptr;  // if set, replaces the folder
};

struct ExportJobTotals {
  int64_t written = 0;
  int unreadable = 0;
};

// Exports the rooms in these files and folders. It removes no files, even with `force`, since the
// output folder may hold the very rooms that are being read.
ExportJobTotals export_rooms(const Project& project, const std::vector<std::string>& paths,
                             const RoomFolderOrStream& destination, Job& job);

}  // namespace roomsmith::app
