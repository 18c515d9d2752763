#pragma once

#include <array>
#include <string>

#include "sim/game_rules.h"

namespace roomsmith {

// What a player cares for, each from 0 to 1. The weights are inputs to the network, so one agent
// plays every persona.
struct Persona {
  std::string name;
  float pickup = 0;
  float exploration = 0;
  float fight = 0;
  float caution = 0;
  // Below 1, some actions slip: at 0, half of them do.
  float skill = 1;

  static constexpr int weight_count = 4;
  std::array<float, weight_count> weights() const { return {pickup, exploration, fight, caution}; }
};

constexpr float step_price = 0.04F;

// What one step was worth to a persona. Steps cost, so that a detour has to pay, and leaving is
// worth nothing in itself.
inline float reward(const Persona& persona, const StepEvents& events, float added_peril,
                    bool new_tile, bool timed_out) {
  float total = -step_price;
  if (events.bumped) total -= 0.05F;
  total += static_cast<float>(events.items) * persona.pickup * (0.5F + persona.pickup);
  if (events.met_requirement) total += 0.5F;
  if (events.paid) total -= 0.1F;
  if (new_tile) total += 0.2F * persona.exploration;
  if (events.struck) total += persona.fight * (0.3F + 1.7F * static_cast<float>(events.kills));
  // Healing repays only the peril that it takes away, so nobody gets hurt for it; and a scratch
  // means little to the healthy, while a heart means much to the dying.
  total -= 2 * added_peril + 26 * persona.caution * persona.caution * events.harm;

  if (timed_out) total -= 1;
  return total;
}

}  // namespace roomsmith
