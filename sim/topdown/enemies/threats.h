#pragma once

#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// What one move would lead to on this turn, as far as a nearby player can tell. Damage is given as
// a share of the resource's cap.
struct MoveThreat {
  float tile = 0;   // from the tile, or from an enemy that hurts when touched
  float blows = 0;  // from enemies that would be beside the player
  float shots = 0;  // from shots in flight, and attacks being prepared
  bool attacks = false;
  bool kills = false;
  bool blocked = false;
  bool has_effect = false;  // the tile that it steps on passes `has_gameplay_effect`
  bool in_line_of_fire = false;

  friend bool operator==(const MoveThreat&, const MoveThreat&) = default;
  float harm() const { return tile + blows + shots; }
};

struct ThreatsByMove {
  std::array<MoveThreat, move_count> by_move;
  // A bit for each move. If a move's bit is clear, only `blocked` can be set in its MoveThreat.
  unsigned notable = 0;

  const MoveThreat& operator[](int move) const { return by_move[move]; }
};

void update_threats(const CombatLevel& level, const CombatState& world, ThreatsByMove& threats);
// Like `update_threats`, but without the shortcut for a player who is far from danger.
ThreatsByMove threats_in_full(const CombatLevel& level, const CombatState& world);
// Judges one action that the game allows. A shot that would hit nothing counts as blocked.
MoveThreat threat_of(const CombatLevel& level, const CombatState& world, int action);

}  // namespace roomsmith::topdown
