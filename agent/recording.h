#pragma once

#include <functional>

#include "agent/arena.h"

namespace roomsmith {

// How an episode came out. A replay that ends otherwise is not of this room and these rules.
struct Ending {
  Status status = Status::playing;
  Cell cell;
  int items = 0;
  int kills = 0;
  int damage = 0;

  void add(const Outcome& outcome) {
    *this = {outcome.status, outcome.cell, items + outcome.events.items,
             kills + outcome.events.kills, damage + outcome.events.damage};
  }
  friend bool operator==(const Ending&, const Ending&) = default;
};
constexpr std::array<std::string_view, 3> status_names{"playing", "finished", "dead"};

// One episode. A turn passes only on an action, so no time spent thinking is in it.
struct Recording {
  Room room;
  int entrance = 0;
  Seed seed = 0;
  std::string player;  // "keyboard", or what played
  std::vector<Action> actions = {};
  Ending ending = {};
};

// Plays a recording again in lane 0, calling `before` ahead of each action and `after` with what
// came of it. It stops where the game ends, and takes no notice of the step limit.
Ending replay(const Recording& recording, Arena& arena, Stage& stage, const Persona& persona,
              const std::function<void()>& before = {},
              const std::function<void(const Outcome&)>& after = {});

// What a player saw and chose, turn by turn.
struct Decisions {
  std::vector<std::vector<Feature>> observations;
  std::vector<Action> actions;
};

// Leaves out bumps, and waits with no enemy in sight: whoever learns from those stands still.
Decisions decisions_in(const Recording& recording, Arena& arena, Stage& stage,
                       const Persona& persona, const Interface& interface);

}  // namespace roomsmith
