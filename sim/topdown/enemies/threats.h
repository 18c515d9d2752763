#pragma once

#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// What one move would bring on this turn, as a player near by can tell. Harms are shares of a cap.
struct Threat {
  float tile = 0;   // from the tile, or from an enemy that hurts when touched
  float blows = 0;  // from enemies that would be beside the player
  float shots = 0;  // from shots in flight, and attacks being wound up
  bool attacks = false;
  bool kills = false;
  bool blocked = false;
  bool has_effect = false;  // the tile that it steps on is more than loot
  bool in_line_of_fire = false;

  friend bool operator==(const Threat&, const Threat&) = default;
  float harm() const { return tile + blows + shots; }
};

struct Threats {
  std::array<Threat, move_count> by_move;
  // A bit for each move. Where it is clear, the move is blocked or free, and no more.
  unsigned notable = 0;

  const Threat& operator[](int move) const { return by_move[move]; }
};

void update_threats(const CombatLevel& level, const CombatState& world, Threats& threats);
// The same with no short cut for a player who is far from danger.
Threats threats_in_full(const CombatLevel& level, const CombatState& world);

}  // namespace roomsmith::topdown
