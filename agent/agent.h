#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "agent/network/network.h"
#include "agent/persona.h"
#include "sim/game_rules.h"

namespace roomsmith {

// A trained policy. The network gives a preference for each action of each head, then the value of
// the state.
struct Agent {
  std::string game;
  std::string observation;
  std::string algorithm;
  int64_t steps = 0;  // training steps, including those of the agents that it started from
  Network network;
  // An agent cloned from recordings always observes as this persona, so it plays like the recorded
  // player whichever persona is asked for.
  std::optional<Persona> observed_persona = std::nullopt;
  // Scores the moves of a search. An agent that has none borrows the built-in one.
  std::optional<Network> guide = std::nullopt;
  std::string guide_features = {};  // names the layout of the guide's inputs
};

constexpr int most_actions = 16;  // summed over the heads

// Turns the preferences of each head into probabilities.
void softmax(std::span<const float> preferences, std::span<const int> heads, float* probabilities);

struct SampledAction {
  Action action{};
  float probability = 1;
};

SampledAction sample_action(std::span<const float> preferences, std::span<const int> heads,
                            Random& random);

}  // namespace roomsmith
