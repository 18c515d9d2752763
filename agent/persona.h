#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "sim/game_rules.h"

namespace roomsmith {

// How much a player cares about each thing, from 0 to 1. The weights are inputs to the network, so
// one agent can play every persona.
struct Persona {
  std::string name;
  float pickup = 0;
  float exploration = 0;
  float fight = 0;
  float caution = 0;
  // Below 1, some actions are replaced by mistakes. At 0, half of them are.
  float skill = 1;
  // The rung of the ladder in agent/strength.h whose limits the player has, or 0 for none.
  int strength = 0;

  static constexpr int weight_count = 4;
  std::array<float, weight_count> weights() const { return {pickup, exploration, fight, caution}; }
};

constexpr float step_price = 0.04F;
constexpr float restart_price = 0.5F;

// The reward for one step. Every step has a cost, so a detour must be worth its length. Leaving the
// room earns nothing in itself.
inline float reward(const Persona& persona, const StepEvents& events, float added_risk,
                    bool new_tile, bool timed_out) {
  float total = -step_price;
  if (events.bumped) total -= 0.05F;
  total += static_cast<float>(events.items) * persona.pickup * (0.5F + persona.pickup);
  if (events.met_requirement) total += 0.5F;
  if (events.points > 0) total += 0.2F * static_cast<float>(std::min(events.points, 10));
  if (events.paid) total -= 0.1F;
  if (new_tile) total += 0.2F * persona.exploration;
  if (events.struck) total += persona.fight * (0.3F + 1.7F * static_cast<float>(events.kills));
  // Healing only repays the risk that it removes, so getting hurt in order to heal gains nothing.
  // The risk is quadratic, so a point of health matters little to a healthy player and much to a
  // dying one.
  total -= 2 * added_risk + 26 * persona.caution * persona.caution * events.harm;

  if (timed_out) total -= 1;
  return total;
}

}  // namespace roomsmith
