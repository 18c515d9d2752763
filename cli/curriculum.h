#pragma once

#include <memory>
#include <vector>

#include "generator/generator.h"
#include "input/config.h"

namespace roomsmith::cli {

// The rooms that a training is given: the kinds in train.curriculum, and the user's own.
class Curriculum {
 public:
  explicit Curriculum(const Config& config);

  // Any thread may call it.
  Room room(uint64_t number) const;
  // Rooms that `room` never gives: a fifth of the user's, or else new ones from the config.
  const std::vector<Room>& held_out() const { return held_out_; }
  const std::vector<Room>& own_rooms() const { return own_; }

 private:
  struct Lesson {
    std::unique_ptr<Generator> generator;
    Tables tables;
  };
  void read_own_rooms(const Config& config);
  void add_lesson(const Config& config, const Node& entry);

  Seed seed_;
  std::vector<Lesson> lessons_;
  std::vector<Weight> weights_;
  std::vector<Room> own_;
  std::vector<Room> held_out_;
  std::vector<Room> fallback_;
};

}  // namespace roomsmith::cli
