// How a search asks a trained network which moves to try first.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace roomsmith {

// What each of a state's moves does. A move is a list of the numbered features that it has.
struct MoveDescriptions {
  std::vector<uint16_t> features;
  std::vector<uint32_t> ends;  // where each move's list ends in `features`

  size_t count() const { return ends.size(); }
  std::span<const uint16_t> operator[](size_t move) const {
    const uint32_t first = move == 0 ? 0 : ends[move - 1];
    return std::span(features).subspan(first, ends[move] - first);
  }
};

// One decision of a solution, for a network to learn from.
struct SolutionDecision {
  MoveDescriptions moves;
  size_t chosen = 0;
};

// Each thread needs its own.
class MoveScorer {
 public:
  virtual ~MoveScorer() = default;
  // Writes a score for each move. Their softmax is the chance that each is the right one.
  virtual void score(const MoveDescriptions& moves, std::span<float> scores) = 0;
};

using MoveScorerFactory = std::function<std::unique_ptr<MoveScorer>()>;

}  // namespace roomsmith
