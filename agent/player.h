#pragma once

#include "agent/agent.h"
#include "agent/environment.h"
#include "agent/network/backend.h"
#include "agent/network/dense_observer.h"

namespace roomsmith {

// Only the first kind is learned. It has no name here, because it is chosen by its agent file. The
// others are scripts and searches.
enum class PlayerKind : uint8_t { learned, utility, planner, random };
constexpr std::array<std::string_view, 4> player_names{"", "utility", "planner", "random"};

// The user's own policy. It gets a row of inputs for each episode, and fills in an action for each.
// Any thread may call it.
using OutsidePolicy = std::function<void(std::span<const float> inputs, std::span<Action> actions)>;

struct PlayerSettings {
  EnvironmentSettings environment;
  PlayerKind kind = PlayerKind::learned;
  std::shared_ptr<const Agent> agent = nullptr;
  NetworkLibraryKind backend = NetworkLibraryKind::eigen;
  // The built-in player has a network for each layout, and loads the later ones when a room needs
  // them. For any other player this is empty, and `agent` plays every room.
  std::function<std::shared_ptr<const Agent>(size_t layout)> agent_of_layout = {};
  // If it is set, it plays in place of `agent`, with the layout that `environment` names.
  OutsidePolicy outside_policy = {};

  std::shared_ptr<const Agent> agent_for(const PreparedRoom& room) const {
    return agent_of_layout && room.layout > 0 ? agent_of_layout(room.layout) : agent;
  }
};

// An environment together with a policy that chooses its actions. Each thread needs its own.
class AgentRunner {
 public:
  AgentRunner(const PlayerSettings& settings, int lanes);

  BatchEnvironment& environment() const { return *environment_; }
  // The seed decides the game's random rolls, the player's own choices and their slips.
  StepRecord begin(int lane, PreparedRoom& prepared, int entrance, const Persona& persona,
                   Seed seed);
  // Chooses an action in each lane, and takes it.
  void step(std::span<const int> lanes, std::span<StepRecord> outcomes);

 private:
  // One network, and what it takes to run it.
  struct Policy {
    std::shared_ptr<const Agent> agent;
    AgentInputOutputLayout layout;
    std::unique_ptr<NetworkBackend> backend;
    ObservationBatch rows;
  };

  size_t policy_for(std::shared_ptr<const Agent> agent);
  void choose(std::span<const int> lanes);
  void ask_outside_policy(std::span<const int> lanes);
  void choose_by(size_t policy, std::span<const int> lanes);

  PlayerSettings settings_;
  std::unique_ptr<BatchEnvironment> environment_;
  std::vector<Policy> policies_;
  std::vector<size_t> policy_of_lane_;
  std::vector<int> own_lanes_;
  std::vector<Random> randoms_;
  std::vector<AdvisedActions> advice_;
  std::vector<Action> actions_;
  std::optional<DenseObserver> observer_;  // for an outside policy
  std::vector<float> dense_inputs_;
};

}  // namespace roomsmith
