// Many episodes of one game, stepped together. Trainers and playtests know games only through
// this, at one virtual call for a whole batch.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "agent/network/observation_batch.h"
#include "agent/persona.h"
#include "agent/utility.h"
#include "sim/game_rules.h"

namespace roomsmith {

// A room made ready to play. It caches what is seen from each cell, so it belongs to one thread.
struct PreparedRoom {
  virtual ~PreparedRoom() = default;

  Mask reachable;
  int reachable_tiles = 0;  // those that do not hurt
  int obtainable_items = 0;
  int enemies = 0;  // hostile, and within reach
                    // In a game with jumps: the most that StepRisk::timing_window can be.
  std::optional<float> widest_timing_window;
  std::vector<int> shortest;  // the steps to the nearest exit, from each entrance
};

// What one step of one episode came to.
struct StepOutcome {
  Cell cell;
  StepEvents events;
  StepRisk risk = {};  // before the step
  Action action = {};  // as it was taken, slips included
  SubtileOffset subtile_offset = {};
  float reward = 0;
  float coaching = 0;  // what a trainer adds to it, for getting nearer the goal
  int items_seen = 0;  // once it has ended
  bool new_tile = false;
  bool discovered = false;  // took an item that was out of sight at the start
  bool idle = false;        // bumped, or waited with nothing to wait for
  bool timed_out = false;
  PlayStatus status = PlayStatus::playing;

  bool ended() const { return timed_out || status != PlayStatus::playing; }
};

// For each head, a bit for each action that is as good as any.
using AdvisedActions = std::array<unsigned, max_action_heads>;
enum class Advisor : uint8_t { utility, planner };

// Where each input and each action goes under a symmetry of the game.
struct SymmetryPermutation {
  std::vector<int> inputs;
  std::vector<int> actions;
};

// What a network must fit to play a game.
struct AgentLayout {
  std::string_view observation;  // names the layout; changes whenever an input's meaning does
  int inputs = 0;
  int most_features = 0;
  std::vector<int> action_heads;
  std::string_view action_letters;
  std::vector<SymmetryPermutation> (*symmetries)() = nullptr;

  int actions() const;
};

struct EnvironmentSettings {
  const Game* game = nullptr;
  int steps_per_tile = 0;  // an episode times out after so many steps for each reachable tile
  utility::Settings utility = {};
  int64_t planner_budget = 0;
  int replan_delay = 0;  // in steps
  float dropped_inputs = 0;
  std::optional<Persona> sees_as = std::nullopt;  // observes as this one, whoever is rewarded
};

class BatchEnvironment {
 public:
  virtual ~BatchEnvironment() = default;

  virtual std::unique_ptr<PreparedRoom> prepared(const Room& room) const = 0;
  // The persona and the room, which this environment prepared, must outlive the episode. It
  // allocates only when the lane has not yet held a room as large; `observe` and `step` never do.
  virtual StepOutcome begin(int lane, PreparedRoom& prepared, int entrance, const Persona& persona,
                            Seed seed) = 0;
  // Until the lane begins again, it takes each action as given: none slips, and none is dropped.
  virtual void take_actions_exactly(int lane) = 0;
  // Adds a row for each lane.
  virtual void observe(std::span<const int> lanes, ObservationBatch& rows) = 0;
  virtual void advise(Advisor advisor, std::span<const int> lanes,
                      std::span<AdvisedActions> advice) = 0;
  virtual void step(std::span<const int> lanes, std::span<const Action> actions,
                    std::span<StepOutcome> outcomes) = 0;

  // The utility agent's options, a line each, with the chosen one first.
  virtual std::string reasons(int lane) = 0;
  virtual GameSnapshot snapshot(int lane) const = 0;
};

std::unique_ptr<BatchEnvironment> make_environment(const EnvironmentSettings& settings, int lanes);
AgentLayout agent_layout_of(const Game& game);

// One of the advised actions, at random.
Action follow_advice(AdvisedActions advice, Random& random);

}  // namespace roomsmith
