// Where the rooms of a dungeon come from: a pool, the generators, or files that the plan names.
#pragma once

#include <filesystem>

#include "app/job.h"
#include "dungeon/plan/made_to_order.h"
#include "input/rooms/room_files.h"

namespace roomsmith::app {

// Plays each room under the config of its own kind.
std::vector<DungeonPoolRoom> played_by_kind(const std::vector<Room>& rooms, const Config& config);

// Reads the pool's rooms. Their folder may also hold the dungeon that is about to be replaced,
// whose rooms are left out unless there are no others.
std::vector<RoomOrReadError> read_dungeon_pool(const std::vector<std::string>& paths,
                                               const Config& config,
                                               const std::filesystem::path& out, Job& job);

class DungeonRoomSource {
 public:
  // If `files` is empty, the rooms are made to order. Throws for bad settings.
  DungeonRoomSource(const Config& config, std::vector<RoomOrReadError> files, const Job& job);

  const DungeonSettings& settings() const { return settings_; }
  DungeonAndPool assemble() const;
  // The metadata that a room of the pool was read with, as JSON.
  std::string stored(size_t place_in_pool) const;

 private:
  void read_own_rooms(const DungeonPlan& plan);
  std::vector<DungeonPoolRoom> played_files() const;
  DungeonAndPool from_pool() const;
  DungeonAndPool made_by_plan(const DungeonPlan& plan) const;
  DungeonAndPool made_without_plan() const;
  DungeonAndPool joined_from_chunks() const;
  KindMaker maker_of(const std::string& kind) const;

  const Config& config_;
  const Job& job_;
  bool has_pool_;
  // The rooms that the plan names come first, in its order.
  std::vector<RoomOrReadError> files_;
  std::vector<Room> rooms_;  // those of the files; without a plan, under one tile set
  std::shared_ptr<const TileSet> tiles_;
  DungeonSettings settings_;
};

}  // namespace roomsmith::app
