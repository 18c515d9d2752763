// Teaches a guide from its own solutions: it solves rooms, and learns to give the moves of those
// solutions the highest scores. An untrained guide scores all moves alike, so the first rooms are
// solved by the search alone.
#pragma once

#include "agent/training/training.h"

namespace roomsmith {

// Throws if the game's players never search.
Network untrained_guide(const TrainSettings& settings);

// Like `train`. The agent must have a guide, and `settings.steps` counts the decisions shown to it.
void train_guide(TrainState& state, const TrainSettings& settings, const RoomSource& rooms,
                 const ProgressCallback& on_progress, const std::function<void()>& after_each_leg);

struct SearchTotals {
  int64_t rooms = 0;
  int64_t solved = 0;
  int64_t expansions = 0;
};

// Solves each room once, with the guide if there is one.
SearchTotals search_rooms(std::span<const Room> rooms, const Network* guide,
                          const TrainSettings& settings);

}  // namespace roomsmith
