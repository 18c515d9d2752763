#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/job.h"

namespace roomsmith {
struct Config;
struct EnvironmentSettings;
}  // namespace roomsmith

namespace roomsmith::app {

class KindPlayers;

// What a policy sees and chooses in one game.
struct PolicyShape {
  std::string observation;  // names the layout of the inputs
  int inputs = 0;
  std::vector<int> action_heads;  // the number of choices in each part of an action

  // Throws unless each of the action's parts is one of its choices.
  void check_action(std::span<const int> parts) const;
};

PolicyShape policy_shape_of(const Config& config);
// Returns the settings under which a policy of that shape plays.
EnvironmentSettings environment_for_policy(const Config& config, const Config& of_kind);

// What the caller of an operation in memory adds to it. Any thread may call the functions, and each
// of them may throw to stop the operation.
struct CallerHooks {
  int threads = 1;  // 0 for one on each core
  JobListener listener;
  std::function<void()> stop_if_cancelled = [] {};
  // Takes a room and returns an answer, both as the lines of a judge's program.
  std::function<std::string(const std::string&)> judge;
  // Takes a row of inputs for each episode, and fills in the parts of an action for each.
  std::function<void(std::span<const float>, std::span<int>)> policy;

  // These hooks must outlive the players.
  void attach_to(KindPlayers& players, const Config& config) const;
};

}  // namespace roomsmith::app
