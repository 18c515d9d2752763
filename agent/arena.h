// Many episodes of one game, stepped together. Trainers and playtests know games only through
// this, at one virtual call for a whole batch.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "agent/persona.h"
#include "agent/rows.h"
#include "sim/game.h"

namespace roomsmith {

// A room made ready to play. It caches what is seen from each cell, so it belongs to one thread.
struct Stage {
  virtual ~Stage() = default;

  Mask reachable;
  int reachable_tiles = 0;  // those that do not hurt
  int obtainable_items = 0;
  std::vector<int> shortest;  // the steps to the nearest exit, from each entrance
};

// What one step of one episode came to.
struct Outcome {
  Cell cell;
  Events events;
  float reward = 0;
  bool new_tile = false;
  bool timed_out = false;
  Status status = Status::playing;

  bool ended() const { return timed_out || status != Status::playing; }
};

// What a network must fit to play a game.
struct Interface {
  std::string_view game;
  std::string_view observation;  // names the layout; changes whenever an input's meaning does
  int inputs = 0;
  int most_features = 0;
  std::vector<int> action_heads;

  int actions() const;
};

class Arena {
 public:
  virtual ~Arena() = default;

  virtual std::unique_ptr<Stage> stage(const Room& room) const = 0;
  // The stage, made by this arena, and the persona must outlive the episode. The only call that may
  // allocate, and only when the lane has not yet held a room as large.
  virtual Outcome begin(int lane, Stage& stage, int entrance, const Persona& persona) = 0;
  // Adds a row for each lane.
  virtual void observe(std::span<const int> lanes, Rows& rows) = 0;
  virtual void step(std::span<const int> lanes, std::span<const Action> actions,
                    std::span<Outcome> outcomes) = 0;
};

// An episode times out after `steps_per_tile` steps for each reachable tile.
std::unique_ptr<Arena> make_arena(std::string_view game, int lanes, int steps_per_tile);
Interface interface_of(std::string_view game);

}  // namespace roomsmith
