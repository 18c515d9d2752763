#pragma once

#include <functional>

#include "agent/environment.h"

namespace roomsmith {

// How an episode ended. If a replay ends differently, the recording was made with another room or
// other rules.
struct EpisodeEndState {
  PlayStatus status = PlayStatus::playing;
  Cell cell;
  int items = 0;
  int kills = 0;
  int damage = 0;

  void add(const StepRecord& outcome) {
    *this = {outcome.status, outcome.cell, items + outcome.events.items,
             kills + outcome.events.kills, damage + outcome.events.damage};
  }
  friend bool operator==(const EpisodeEndState&, const EpisodeEndState&) = default;
};
constexpr std::array<std::string_view, 3> status_names{"playing", "finished", "dead"};

// One recorded episode. Turns pass only on actions, so it does not include thinking time.
struct Recording {
  Room room;
  int entrance = 0;
  Seed seed = 0;
  std::string player;  // "keyboard", or the name of the agent that played
  std::vector<Action> actions = {};
  EpisodeEndState ending = {};
};

// Replays a recording in lane 0, calling `before` ahead of each action and `after` with its
// outcome. It stops when the game ends, and ignores the step limit.
EpisodeEndState replay(const Recording& recording, BatchEnvironment& environment,
                       PreparedRoom& prepared, const Persona& persona,
                       const std::function<void()>& before = {},
                       const std::function<void(const StepRecord&)>& after = {});

// What a player saw and chose, turn by turn.
struct RecordedDecisions {
  std::vector<std::vector<SparseInputEntry>> observations;
  std::vector<Action> actions;
};

// Leaves out bumps, and waits with no enemy in sight, because an agent that learns from those
// stands still.
RecordedDecisions decisions_in(const Recording& recording, BatchEnvironment& environment,
                               PreparedRoom& prepared, const Persona& persona,
                               const AgentInputOutputLayout& layout);

}  // namespace roomsmith
