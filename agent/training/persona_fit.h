#pragma once

#include "agent/player.h"
#include "agent/recording.h"

namespace roomsmith {

struct FittedPersona {
  Persona persona;
  int decisions = 0;
  double agreement = 0;  // the mean probability that the agent gives each decision, as this persona
};

// Estimates the weights and the skill under which a learned agent would most likely have made the
// recorded decisions. The result is the likelihood-weighted mean over a grid of personas, so a
// weight that the recordings say nothing about stays low. Throws when they hold no decision.
FittedPersona fit_persona(const std::vector<Recording>& recordings, const PlayerSettings& learned);

}  // namespace roomsmith
