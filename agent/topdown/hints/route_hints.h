#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace roomsmith::topdown {

enum class HintTarget : uint8_t {
  way_out,       // an exit; while the doors are shut, what will open them
  shortcut,      // the same, over hazards
  loot,          // a seen item that is free to reach
  guarded_loot,  // the first gate on the cheapest way to any other seen item
  remedy,        // what restores the lowest vital resource that does not drain
  food,          // the same, for one that does
  unseen,
  unvisited,
  enemy,  // where a killable enemy was last seen
  build,  // a seen tile that gives points; while none can be paid for, what pays for one
  foe,    // an enemy that must be defeated; this hint only ever stands in for `way_out`
};
constexpr int hint_target_count = 9;  // those that every room has
constexpr int all_hint_targets = 11;

// How much a player cares about each HintTarget, from 0 to 1. No route is computed to a target that
// they do not care about.
using HintTargetWeights = std::array<float, hint_target_count>;

// Which moves shorten the walk to the nearest of some targets, and how long that walk is.
struct RouteHint {
  unsigned moves = 0;  // a bit for each action; none when there is no way
  int distance = 0;

  friend bool operator==(RouteHint, RouteHint) = default;
};

struct RouteHints {
  std::array<RouteHint, all_hint_targets> hints;
  int gates_to_way_out = 0;  // prices or hazards that cannot be avoided
  int gates_to_loot = 0;
  float loot_gate_harm = 0;
  float worst_harm = 0;     // the most harm from any known, survivable hazard
  bool searching = false;   // the doors are shut, and nothing that opens them is in sight
  bool must_fight = false;  // the way out waits for the enemies to be defeated
  bool is_planned = false;  // the way out comes from thinking

  RouteHint& operator[](HintTarget aim) { return hints[static_cast<size_t>(aim)]; }
  const RouteHint& operator[](HintTarget aim) const { return hints[static_cast<size_t>(aim)]; }
  friend bool operator==(const RouteHints&, const RouteHints&) = default;
};

}  // namespace roomsmith::topdown
