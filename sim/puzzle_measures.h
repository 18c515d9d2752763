#pragma once

namespace roomsmith {

// What solving a room shows about it, as means over its entrances. docs/measures.md defines each.
struct PuzzleMeasures {
  double solution_length = 0;
  double decisions = 0;
  double counterintuitive = 0;
  double idle = 0;
};

}  // namespace roomsmith
