// Many episodes of one game, stepped together; each runs in its own lane. Trainers and playtests
// use games only through this interface, which costs one virtual call for a whole batch.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "agent/network/observation_batch.h"
#include "agent/persona.h"
#include "agent/trouble.h"
#include "agent/utility.h"
#include "sim/game_rules.h"
#include "sim/move_scorer.h"
#include "sim/puzzle_measures.h"

namespace roomsmith {

// A room made ready to play. It caches what is seen from each cell, so it belongs to one thread.
struct PreparedRoom {
  virtual ~PreparedRoom() = default;

  // Unless a game knows better, the solution is the shortest way out, and takes no thought.
  virtual PuzzleMeasures puzzle_measures(const Room& room) const;
  // How hard it is to find and work out the way, apart from any danger. Unless a game knows better,
  // that takes no effort. The room must have an entrance.
  virtual LadderResult effort(const Room& /*room*/) const { return {}; }
  // One try by a script of this strength, who wants only to get out. It returns nothing if the game
  // has no such script for this room.
  virtual std::optional<SurvivalTry> try_to_survive(int /*entrance*/, int /*strength*/,
                                                    Seed /*seed*/) const {
    return std::nullopt;
  }

  Mask reachable;
  int reachable_tiles = 0;  // not counting those that hurt
  int obtainable_items = 0;
  int enemies = 0;  // hostile, and within reach

  // In a game with jumps: the most that StepRisk::timing_window can be.
  std::optional<float> widest_timing_window;
  size_t layout = 0;          // the agent layout for a player who has none of their own
  std::vector<int> shortest;  // the steps to the nearest exit, from each entrance
  // The entrances that episodes begin at. If it is empty, they begin at all of them. It leaves out
  // the door at the bottom of a one-way drop.
  std::vector<int> usual_entrances;

  int usual_entrance_count() const {
    return static_cast<int>(usual_entrances.empty() ? shortest.size() : usual_entrances.size());
  }
  // Takes the usual entrances in turn.
  int usual_entrance(int turn) const {
    const int index = turn % usual_entrance_count();
    return usual_entrances.empty() ? index : usual_entrances[index];
  }
  int any_usual_entrance(Random& random) const {
    return usual_entrance(random.below(usual_entrance_count()));
  }
};

// The result of one step of one episode.
struct StepRecord {
  Cell cell;
  StepEvents events;
  StepRisk risk = {};  // before the step
  Action action = {};  // as it was taken, slips included
  SubtileOffset subtile_offset = {};
  float reward = 0;
  float shaping_reward = 0;  // reward shaping that trainers add for getting nearer the goal
  int items_seen = 0;        // set when the episode ends
  bool new_tile = false;
  bool discovered = false;  // took an item that was out of sight at the start
  bool idle = false;        // bumped, or waited with nothing to wait for
  bool timed_out = false;
  PlayStatus status = PlayStatus::playing;

  bool ended() const { return timed_out || status != PlayStatus::playing; }
};

// All that it takes to replay an episode.
struct EpisodeInputs {
  int entrance = 0;
  Seed seed = 0;
  std::vector<Action> actions;
};

// One episode, turn by turn.
struct EpisodeSnapshots {
  std::vector<GameSnapshot> turns;
  PlayStatus ending = PlayStatus::playing;
  bool is_cut = false;  // the episode went on for longer than is shown
};

// For each action head, a bit for each action that ties for best.
using AdvisedActions = std::array<unsigned, max_action_heads>;
enum class ScriptedPlayerKind : uint8_t { utility, planner, random };

// How a symmetry of the game permutes the network's inputs and the actions.
struct SymmetryPermutation {
  std::vector<int> inputs;
  std::vector<int> actions;
};

// The inputs and outputs that a network must have to play a game. A game may have several layouts.
// Each later one appends inputs and actions to the one before.
struct AgentInputOutputLayout {
  std::string_view observation;  // names the layout; changes whenever an input's meaning does
  int inputs = 0;
  int most_features = 0;
  std::vector<int> action_heads;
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
  // If set, observations use this persona. Rewards still use the episode's own.
  std::optional<Persona> observed_persona = std::nullopt;
  // The agent layout that observations have, and whose actions may be taken. If it is not set, each
  // room is played with its own.
  std::optional<size_t> layout = std::nullopt;
  // How many states a player of full skill may expand each time they think. At 0 they do not think.
  int64_t think_budget = 0;
  MoveScorerFactory guide = {};  // orders that search; without one it is unguided
  // A script follows its hints blindly, so it gets the most exact ones even where they are slow.
  bool needs_exact_hints = false;

  int step_limit(const PreparedRoom& room) const {
    constexpr int least_steps = 40;
    return least_steps + steps_per_tile * room.reachable_tiles;
  }
};

class BatchEnvironment {
 public:
  virtual ~BatchEnvironment() = default;

  virtual std::unique_ptr<PreparedRoom> prepared(const Room& room) const = 0;
  // This is much quicker than preparing the room.
  virtual bool has_entrance(const Room& room) const = 0;
  // The persona and the room must outlive the episode, and the room must have been prepared by this
  // environment. This allocates only if the lane has never held so large a room; `observe` and
  // `step` never allocate, unless the player has to think.
  virtual StepRecord begin(int lane, PreparedRoom& prepared, int entrance, const Persona& persona,
                           Seed seed) = 0;
  // Turns off slips and dropped inputs in this lane until its next `begin`.
  virtual void take_actions_exactly(int lane) = 0;
  // Adds a row for each lane.
  virtual void observe(std::span<const int> lanes, ObservationBatch& rows) = 0;
  virtual void advise(ScriptedPlayerKind advisor, std::span<const int> lanes,
                      std::span<AdvisedActions> advice) = 0;
  virtual void step(std::span<const int> lanes, std::span<const Action> actions,
                    std::span<StepRecord> outcomes) = 0;

  // The utility agent's options, a line each, with the chosen one first.
  virtual std::string reasons(int lane) = 0;
  virtual GameSnapshot snapshot(int lane) const = 0;
  // Replays the episodes by the rules alone, in no lane.
  virtual std::vector<EpisodeSnapshots> snapshots(const Room& room,
                                                  std::span<const EpisodeInputs> episodes,
                                                  size_t most_turns) const = 0;
};

std::unique_ptr<BatchEnvironment> make_environment(const EnvironmentSettings& settings, int lanes);
AgentInputOutputLayout agent_layout_of(const Game& game, size_t number = 0);
// Which of the game's layouts has this name.
std::optional<size_t> layout_number_of(const Game& game, std::string_view observation);
// The layout of this name, or the game's first if it has no such layout.
AgentInputOutputLayout agent_layout_named(const Game& game, std::string_view observation);
// The settings' layout, or the least that the game's built-in player uses.
AgentInputOutputLayout agent_layout_of(const EnvironmentSettings& settings);

// One of the advised actions, at random.
Action follow_advice(AdvisedActions advice, Random& random);

}  // namespace roomsmith
