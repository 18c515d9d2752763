#pragma once

#include <functional>

#include "agent/gym.h"

namespace roomsmith {

struct Sample {
  Choice choice;
  Advice advice{};
  float value = 0;
  float reward = 0;
  float advantage = 0;
  bool ended = false;
  bool timed_out = false;
};

// One thread's part of the play. A slot holds one step of each of its lanes.
class Crew {
 public:
  static constexpr int lanes = 32;

  Crew(const TrainSettings& settings, const Network& network, const RoomSource& rooms, int number,
       int depth);

  // Observes into a slot, and returns a row of the network's outputs for each lane.
  std::span<const float> evaluate(int slot);
  // Takes the choices in a slot's samples, and fills in what came of them.
  void step(int slot);
  std::span<Sample> samples(int slot) {
    return std::span(samples_).subspan(static_cast<size_t>(slot) * lanes, lanes);
  }
  const Rows& observations(int slot) const { return observations_[slot]; }

  Gym gym;

 private:
  std::unique_ptr<Backend> backend_;
  std::vector<Rows> observations_;
  std::vector<Sample> samples_;
};

// A fixed number of crews, whatever the number of threads.
class Experience {
 public:
  static constexpr int crews = 8;
  static constexpr int lanes = crews * Crew::lanes;

  struct Place {
    int slot = 0;
    int lane = 0;
  };

  Experience(const TrainSettings& settings, const Network& network, const RoomSource& rooms,
             int depth);

  void in_parallel(const std::function<void(Crew&)>& work);
  const Sample& sample(Place place) const {
    return crews_[place.lane / Crew::lanes]->samples(place.slot)[place.lane % Crew::lanes];
  }
  std::span<const Feature> observation(Place place) const {
    return crews_[place.lane / Crew::lanes]->observations(place.slot)[place.lane % Crew::lanes];
  }
  Tally take_tally();

 private:
  std::array<std::unique_ptr<Crew>, crews> crews_;
};

}  // namespace roomsmith
