#pragma once

#include "app/job.h"
#include "app/project.h"
#include "dungeon/dungeon.h"

namespace roomsmith {
struct RoomOrReadError;
}  // namespace roomsmith

namespace roomsmith::app {

struct DungeonWithSummary {
  Dungeon dungeon;
  std::string summary;  // "20 rooms with 2 loops, ..."
};

// Lays out a proved dungeon from the rooms in these files and folders. If there are none, it makes
// rooms to order. It writes the dungeon's JSON, its map and the level editors' files to `place`.
DungeonWithSummary make_dungeon(const Project& project, const std::vector<std::string>& paths,
                                const OutputPath& place, Job& job);
// The same, from rooms that have been read.
DungeonWithSummary make_dungeon_of(const Project& project, std::vector<RoomOrReadError> pool,
                                   const OutputPath& place, Job& job);

}  // namespace roomsmith::app
