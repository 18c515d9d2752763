#pragma once

#include <map>
#include <string>
#include <vector>

#include "input/config/config.h"

namespace roomsmith::test {

struct DungeonFigures {
  int dungeons = 0;
  int rooms = 0;
  std::map<std::string, int> rooms_by_size;
  std::vector<std::string>
      objections;          // the referee's, and any stub or failure, each with its seed
  int short_of_loops = 0;  // dungeons that have fewer than their settings ask for
  int short_of_locks = 0;
  int short_of_treasure = 0;
  int short_of_plan = 0;  // dungeons that report a shortfall
  int most_spare_keys = 0;
  double slowest_seconds = 0;
};

// Assembles `count` dungeons of 8 to `most_rooms` rooms from the rooms that a run keeps.
DungeonFigures dungeons_from_a_run(const std::vector<std::string>& layers, int count,
                                   int most_rooms);

// The same by the config's plan, from one stock of rooms of every kind and size. The stock has the
// rooms that made-to-order layouts ask for most, enough for the largest dungeon.
DungeonFigures dungeons_from_a_stock(const std::vector<std::string>& layers, int count,
                                     int most_rooms);

}  // namespace roomsmith::test
