#pragma once

#include <functional>

#include "agent/environment.h"

namespace roomsmith {

// How an episode came out. A replay that ends otherwise is not of this room and these rules.
struct EpisodeEnding {
  PlayStatus status = PlayStatus::playing;
  Cell cell;
  int items = 0;
  int kills = 0;
  int damage = 0;

  void add(const StepOutcome& outcome) {
    *this = {outcome.status, outcome.cell, items + outcome.events.items,
             kills + outcome.events.kills, damage + outcome.events.damage};
  }
  friend bool operator==(const EpisodeEnding&, const EpisodeEnding&) = default;
};
constexpr std::array<std::string_view, 3> status_names{"playing", "finished", "dead"};

// One episode. A turn passes only on an action, so no time spent thinking is in it.
struct Recording {
  Room room;
  int entrance = 0;
  Seed seed = 0;
  std::string player;  // "keyboard", or what played
  std::vector<Action> actions = {};
  EpisodeEnding ending = {};
};

// Plays a recording again in lane 0, calling `before` ahead of each action and `after` with what
// came of it. It stops where the game ends, and takes no notice of the step limit.
EpisodeEnding replay(const Recording& recording, BatchEnvironment& environment,
                     PreparedRoom& prepared, const Persona& persona,
                     const std::function<void()>& before = {},
                     const std::function<void(const StepOutcome&)>& after = {});

// What a player saw and chose, turn by turn.
struct RecordedDecisions {
  std::vector<std::vector<Feature>> observations;
  std::vector<Action> actions;
};

// Leaves out bumps, and waits with no enemy in sight: whoever learns from those stands still.
RecordedDecisions decisions_in(const Recording& recording, BatchEnvironment& environment,
                               PreparedRoom& prepared, const Persona& persona,
                               const AgentLayout& layout);

}  // namespace roomsmith
