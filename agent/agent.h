#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <optional>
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
  int64_t steps = 0;  // of training, over all the agents that it came from
  Network network;
  // A clone of recordings plays as its one teacher did, whichever persona is asked for.
  std::optional<Persona> sees_as = std::nullopt;
};

constexpr int most_actions = 8;

// Turns the preferences of each head into probabilities.
void softmax(std::span<const float> preferences, std::span<const int> heads, float* probabilities);

struct SampledAction {
  Action action{};
  float probability = 1;
};

SampledAction sample_action(std::span<const float> preferences, std::span<const int> heads,
                            Random& random);

}  // namespace roomsmith
