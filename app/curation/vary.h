#pragma once

#include "app/export/export.h"

namespace roomsmith::app {

struct VaryJobTotals {
  int64_t made = 0;
  int unreadable = 0;
  std::string shortfall;  // a line for each room that got fewer than vary.count variations
};

// Makes proved variations of the rooms in these files and folders, as the config's `vary` section
// says. When it writes to a folder, it adds a sheet that shows the first ones.
VaryJobTotals vary_rooms(const Project& project, const std::vector<std::string>& paths,
                         const RoomFolderOrStream& destination, Job& job);

}  // namespace roomsmith::app
