// The settings and results that all trainers share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "agent/agent.h"
#include "agent/environment.h"
#include "agent/network/adam.h"
#include "agent/network/backend.h"
#include "core/room.h"

namespace roomsmith {

enum class Algorithm : uint8_t { ppo, dqn, clone, guide };
constexpr std::array<std::string_view, 4> algorithm_names{"ppo", "dqn", "clone", "guide"};

struct TrainSettings {
  EnvironmentSettings environment;
  Algorithm algorithm = Algorithm::ppo;
  NetworkLibraryKind backend = NetworkLibraryKind::eigen;
  int64_t steps = 0;
  std::vector<int> hidden;
  float learning_rate = 0;  // at the start; it falls to zero
  float gamma = 0;
  float lambda = 0;
  float entropy = 0;  // at the start; it falls to a tenth

  Seed seed = 0;
  int64_t leg_steps = 0;
};

// Returns the room with a given number, which must have an entrance. It is called from many
// threads.
using RoomSource = std::function<Room(uint64_t number)>;

// The episodes that ended in one stretch of a training.
struct LearningCurvePoint {
  int64_t steps = 0;
  int64_t episodes = 0;
  double mean_return = 0;
  double completion = 0;
  double mean_length = 0;
  std::optional<double> loss = std::nullopt;  // replaces the episode figures when nothing is played
  std::optional<double> expansions = std::nullopt;  // for each search, when a guide is trained
};

using ProgressCallback = std::function<void(const LearningCurvePoint&)>;

Agent untrained_agent(const TrainSettings& settings);
// Gives an agent the inputs and actions of the settings' layout, if that is a later one. It plays
// much as before, until it is trained.
Agent widened(Agent agent, const EnvironmentSettings& settings);

// The state of a training between two legs, which are runs of `leg_steps` steps. Each leg starts
// new episodes, so nothing else carries over.
struct TrainState {
  Agent agent;
  int64_t rounds_done = 0;
  Adam::State optimizer = {};
};

// Runs the remaining legs with the settings' algorithm. Work is cut into fixed chunks, so any
// number of threads gives the same agent. The steps are rounded down to whole rounds.
void train(TrainState& state, const TrainSettings& settings, const RoomSource& rooms,
           const ProgressCallback& on_progress, const std::function<void()>& after_each_leg);

}  // namespace roomsmith
