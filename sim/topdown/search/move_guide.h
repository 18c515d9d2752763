// Describes each move of a state to a trained network, and keeps its answers.
//
// A description is what the move does, as the game's own step reports it: what moved and how far,
// what opened, changed or was gained, and how the estimate and the player's region change. It also
// has the cells around the move, turned to its direction. So a network can be trained on any
// mechanic that the step knows.
#pragma once

#include "sim/move_scorer.h"
#include "sim/topdown/search/state_graph.h"

namespace roomsmith::topdown {

// Names the features. It changes whenever the meaning of one does.
constexpr std::string_view move_feature_layout = "topdown-moves-1";
int move_feature_count();

// Whether a search has any reason to follow the edge.
inline bool is_worth_trying(const StateGraph& graph, const StateEdge& edge) {
  return edge.finishes() || (edge.to >= 0 && !graph[edge.to].is_lost);
}

// Describes the state's edges that are worth trying, in their order. Training also uses the mirror
// image.
void describe_moves(StateGraph& graph, StateNumber state, bool is_mirrored,
                    MoveDescriptions& moves);

class MoveGuide {
 public:
  MoveGuide(StateGraph& graph, MoveScorer& scorer) : graph_(graph), scorer_(scorer) {}

  // The logarithm of each move's chance, for the edges that are worth trying. The result is valid
  // until the next call.
  std::span<const float> log_chances(StateNumber state);

 private:
  StateGraph& graph_;
  MoveScorer& scorer_;
  MoveDescriptions moves_;
  std::vector<int> firsts_;  // by state: where its chances start, or -1
  std::vector<float> log_chances_;
};

}  // namespace roomsmith::topdown
