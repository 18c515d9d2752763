#pragma once

#include "agent/agent.h"
#include "agent/environment.h"
#include "agent/network/backend.h"

namespace roomsmith {

// Only the first kind is learned. It has no name here, because it is chosen by its agent file. The
// others are scripts and searches.
enum class PlayerKind : uint8_t { learned, utility, planner, random };
constexpr std::array<std::string_view, 4> player_names{"", "utility", "planner", "random"};

struct PlayerSettings {
  EnvironmentSettings environment;
  PlayerKind kind = PlayerKind::learned;
  std::shared_ptr<const Agent> agent = nullptr;
  NetworkLibraryKind backend = NetworkLibraryKind::eigen;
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
  void choose(std::span<const int> lanes);

  PlayerKind kind_;
  AgentInputOutputLayout layout_;
  std::shared_ptr<const Agent> agent_;
  std::unique_ptr<BatchEnvironment> environment_;
  std::unique_ptr<NetworkBackend> backend_;
  ObservationBatch rows_;
  std::vector<Random> randoms_;
  std::vector<AdvisedActions> advice_;
  std::vector<Action> actions_;
};

}  // namespace roomsmith
