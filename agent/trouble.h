#pragma once

#include <cstdint>
#include <vector>

#include "core/grid/grid.h"

namespace roomsmith {

enum class TroubleKind : uint8_t { death, harm, wrong_turn, stuck };

// A place where play went wrong. The weight is about how much difficulty comes from it.
struct TroubleSpot {
  Cell cell;
  TroubleKind kind = TroubleKind::death;
  double weight = 0;
};

struct SurvivalTry {
  bool got_out = false;
  int tiles = 0;  // that the player visited
};

// How players fared who climbed the ladder of strengths at one task.
struct LadderResult {
  double effort = 0;    // 0 to 1
  double strength = 1;  // the mean rung that got through; one past the top if none did
  std::vector<TroubleSpot> trouble = {};

  // Scales the trouble so that its weights add up to the effort.
  void share_effort_among_trouble() {
    double total = 0;
    for (const TroubleSpot& spot : trouble) total += spot.weight;
    for (TroubleSpot& spot : trouble) spot.weight *= effort / total;
  }
};

}  // namespace roomsmith
