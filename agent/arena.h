// Many episodes of one game, stepped together. Trainers and playtests know games only through
// this, at one virtual call for a whole batch.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "agent/persona.h"
#include "agent/rows.h"
#include "agent/utility.h"
#include "sim/game.h"

namespace roomsmith {

// A room made ready to play. It caches what is seen from each cell, so it belongs to one thread.
struct Stage {
  virtual ~Stage() = default;

  Mask reachable;
  int reachable_tiles = 0;  // those that do not hurt
  int obtainable_items = 0;
  int enemies = 0;  // hostile, and within reach
  bool is_side_view = false;
  std::vector<int> shortest;  // the steps to the nearest exit, from each entrance
};

// What one step of one episode came to.
struct Outcome {
  Cell cell;
  Events events;
  Stakes stakes = {};  // before the step
  Action action = {};  // as it was taken, slips included
  Nudge nudge = {};
  float reward = 0;
  float coaching = 0;  // what a trainer adds to it, for getting nearer the goal
  int items_seen = 0;  // once it has ended
  bool new_tile = false;
  bool discovered = false;  // took an item that was out of sight at the start
  bool idle = false;        // bumped, or waited with nothing to wait for
  bool timed_out = false;
  Status status = Status::playing;

  bool ended() const { return timed_out || status != Status::playing; }
};

// For each head, a bit for each action that is as good as any.
using Advice = std::array<unsigned, max_action_heads>;
enum class Advisor : uint8_t { utility, planner };

// Where each input and each action goes under a symmetry of the game.
struct Relabeling {
  std::vector<int> inputs;
  std::vector<int> actions;
};

// What a network must fit to play a game.
struct Interface {
  std::string_view game;
  std::string_view observation;  // names the layout; changes whenever an input's meaning does
  int inputs = 0;
  int most_features = 0;
  std::vector<int> action_heads;
  std::string_view action_letters;
  std::vector<Relabeling> (*symmetries)() = nullptr;

  int actions() const;
};

struct ArenaSettings {
  std::string game;
  int steps_per_tile = 0;  // an episode times out after so many steps for each reachable tile
  utility::Settings utility = {};
  int64_t planner_budget = 0;
  int replan_delay = 0;  // in steps
  float dropped_inputs = 0;
  std::optional<Persona> sees_as = std::nullopt;  // observes as this one, whoever is rewarded
};

class Arena {
 public:
  virtual ~Arena() = default;

  virtual std::unique_ptr<Stage> stage(const Room& room) const = 0;
  // The stage, made by this arena, and the persona must outlive the episode. It allocates only when
  // the lane has not yet held a room as large; `observe` and `step` never do.
  virtual Outcome begin(int lane, Stage& stage, int entrance, const Persona& persona,
                        Seed seed) = 0;
  // Until the lane begins again, it takes each action as given: none slips, and none is dropped.
  virtual void take_actions_exactly(int lane) = 0;
  // Adds a row for each lane.
  virtual void observe(std::span<const int> lanes, Rows& rows) = 0;
  virtual void advise(Advisor advisor, std::span<const int> lanes, std::span<Advice> advice) = 0;
  virtual void step(std::span<const int> lanes, std::span<const Action> actions,
                    std::span<Outcome> outcomes) = 0;

  // The utility agent's options, a line each, with the chosen one first.
  virtual std::string reasons(int lane) = 0;
  virtual Snapshot snapshot(int lane) const = 0;
};

std::unique_ptr<Arena> make_arena(const ArenaSettings& settings, int lanes);
Interface interface_of(std::string_view game);

// One of the advised actions, at random.
Action follow_advice(Advice advice, Random& random);

}  // namespace roomsmith
