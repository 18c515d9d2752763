#pragma once

#include "app/export/export.h"

namespace roomsmith::app {

struct GenerateOutcome {
  int64_t made = 0;
  std::string shortfall;  // why that is fewer than generate.count; empty if it is not
};

// Makes proved rooms from the tables as they stand. A folder also gets a sheet of the first ones.
GenerateOutcome generate_rooms(const Project& project, const RoomDestination& destination,
                               Job& job);

}  // namespace roomsmith::app
