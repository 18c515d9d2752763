#pragma once

#include "app/job.h"
#include "app/project.h"
#include "dungeon/dungeon.h"

namespace roomsmith::app {

struct DungeonOutcome {
  Dungeon dungeon;
  std::string summary;  // "20 rooms with 2 loops, ..."
};

// Lays out a proved dungeon from the rooms of these files and folders, or where there are none,
// from rooms that are made to order. The folder gets its JSON, its map and its editors' files.
DungeonOutcome make_dungeon(const Project& project, const std::vector<std::string>& paths,
                            const OutputPlace& place, Job& job);

}  // namespace roomsmith::app
