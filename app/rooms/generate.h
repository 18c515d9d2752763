#pragma once

#include "app/export/export.h"

namespace roomsmith::app {

struct GenerateJobTotals {
  int64_t made = 0;
  std::string shortfall;  // why fewer than generate.count were made; empty if all were
};

// Makes proved rooms from the tables as they stand. When it writes to a folder, it adds a sheet
// that shows the first rooms.
GenerateJobTotals generate_rooms(const Project& project, const RoomFolderOrStream& destination,
                                 Job& job);

}  // namespace roomsmith::app
