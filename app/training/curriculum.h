#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "app/job.h"
#include "generator/generator.h"
#include "input/config/config.h"

namespace roomsmith::app {

// Supplies the rooms for training: generated ones of the kinds in train.curriculum, and the user's.
class CurriculumRooms {
 public:
  CurriculumRooms(const Config& config, const Job& job);

  // Returns the training room with this number. Any thread may call it.
  Room room(uint64_t number) const;
  // Returns the rooms that are kept out of training. They are a fifth of the user's rooms or, if
  // the user gave none, new rooms made from the config.
  const std::vector<Room>& held_out() const { return held_out_; }
  const std::vector<Room>& own_rooms() const { return own_; }
  // The first of the game's agent layouts that covers all these rooms.
  size_t layout() const { return layout_; }

 private:
  struct KeptRoom {
    std::once_flag is_made;
    Room room;
  };
  struct CurriculumStage {
    std::unique_ptr<RoomGenerator> generator;
    WeightTables tables;
    // Puzzles take long to make, so a stage that makes them keeps a few, and reuses those.
    std::unique_ptr<std::vector<KeptRoom>> kept;
  };
  Room generated_room(size_t stage, uint64_t number, Random& random) const;
  void read_own_rooms(const Config& config, const Job& job);
  void add_stage(const Config& config, const TrainingRoomRecipe& entry, const Job& job);

  Seed seed_;
  size_t layout_;
  std::vector<CurriculumStage> stages_;
  std::vector<Weight> weights_;
  std::vector<Room> own_;
  std::vector<Room> held_out_;
  std::vector<Room> fallback_;
};

}  // namespace roomsmith::app
