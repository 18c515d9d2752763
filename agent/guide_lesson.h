// What a game gives the trainer of a guide, which is the network that orders a player's search.
#pragma once

#include "core/room.h"
#include "sim/move_scorer.h"

namespace roomsmith {

struct GuideLessonRequest {
  MoveScorer* guide = nullptr;  // null for a search without one
  int64_t most_expansions = 0;
  Seed seed = 0;
  int random_moves = 0;  // made before the search, so that one room gives many lessons
  bool wants_decisions = false;
};

// One search of one room, and the decisions of the solution that it found.
struct GuideLesson {
  bool is_solved = false;
  int64_t expansions = 0;
  std::vector<SolutionDecision> decisions;
};

struct GameGuidance {
  std::string_view features;  // names the layout of a move's description
  int (*feature_count)();
  GuideLesson (*solve)(const Room& room, const GuideLessonRequest& request);
};

}  // namespace roomsmith
