#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace roomsmith {

// The measures of a single episode come first, and are also reported for each persona. Next come
// those of the whole playtest, and last those of the layout.
enum class Measure : uint8_t {
  completion,
  exploration,
  pickup,
  steps,
  items,
  tiles,
  revisits,
  detour,
  extra_steps,
  damage,
  deaths,
  kills,
  close_calls,
  purchases,
  difficulty,
  total_return,
  risk,
  risked_items,
  skill,
  dullness,
  spread,
  discovery,
  backtracking,
  missed,
  jumps,
  falls,
  rhythm,
  forgiveness,
  points,
  restarts,
  danger,
  choices,
  divergence,
  payoff,
  risk_reward,
  unclaimed,
  effort,
  strength_needed,
  steps_per_length,
  items_per_length,
  kills_per_length,
  damage_per_length,
  close_calls_per_length,
  jumps_per_length,
  openness,
  clutter,
  patchwork,
  emptiness,
  loops,
  dead_ends,
  chokepoints,
  symmetry,
  variety,
  loot,
  loot_spread,
  enemies,
  hazards,
  guarded,
  out_of_reach,
  faults,
  solution_length,
  decisions,
  counterintuitive,
  idle,
  shortcut,
  hidden_enemies,
  regularity,
  hugging,
  longest_path,
  length,
};

struct MeasureInfo {
  std::string_view name;
  std::string_view meaning;
};

constexpr size_t episode_measure_count = static_cast<size_t>(Measure::choices);
constexpr size_t play_measure_count = static_cast<size_t>(Measure::openness);

constexpr std::array<MeasureInfo, static_cast<size_t>(Measure::length) + 1> measure_info{{
    {"completion", "share of episodes that left by a door, or reached the goal"},
    {"exploration", "share of reachable tiles visited"},
    {"pickup", "share of obtainable items taken; 0 where there is none"},
    {"steps", "steps taken"},
    {"items", "items taken"},
    {"tiles", "tiles visited"},
    {"revisits", "share of steps that ended on a tile already visited"},
    {"detour", "steps taken, divided by the shortest way to the nearest exit"},
    {"extra_steps", "steps beyond the shortest way to the nearest exit"},
    {"damage", "points of vital resources lost to harm"},
    {"deaths", "share of episodes that ended in death"},
    {"kills", "enemies killed by the player"},
    {"close_calls", "steps that escaped a hit which standing still would have taken"},
    {"purchases", "prices paid"},
    {"difficulty", "0 to 1: danger and effort together"},
    {"return", "the sum of the persona's rewards"},
    {"risk", "share of steps on which a wrong move would have hurt"},
    {"risked_items", "items taken within three steps of harm or the threat of it"},
    {"skill", "share of health that a wrong move on one step in five would cost"},
    {"dullness",
     "the longest stretch with no find or fight, divided by the room's width plus height"},
    {"spread", "0 to 1: how evenly the finds lie along the walk; 0 with none"},
    {"discovery", "share of obtainable items that were out of sight at the start, and taken"},
    {"backtracking", "share of steps that went back along an earlier step"},
    {"missed", "share of the items seen that were not taken"},
    {"jumps", "jumps made, in a game with jumps"},
    {"falls", "share of episodes that fell out of the room, in a game with jumps"},
    {"rhythm", "0 to 1: how evenly the jumps lie along the run; 0 with none"},
    {"forgiveness",
     "seconds for which a jump could have begun and still worked, over the three tightest; at most "
     "0.6"},
    {"points", "what the player gained of the resources that count as points"},
    {"restarts", "times that the player started the room again"},
    {"danger", "0 to 1: harm and close calls, and 1 for an episode that did not get out"},
    {"choices",
     "share of pairs of episodes from one entrance that passed an obstacle on different sides"},
    {"divergence", "0 to 1: how little the personas' routes share"},
    {"payoff", "items and kills for each ten extra steps"},
    {"risk_reward", "share of the items taken that lay near danger"},
    {"unclaimed", "share of the items seen that even the keenest persona did not take"},
    {"effort", "0 to 1: how hard it is to find and work out the way, apart from danger"},
    {"strength_needed", "1 to 6: how strong a player it takes to get out; 6 if none did"},
    {"steps_per_length", "steps for each tile of the room's length"},
    {"items_per_length", "items taken for each tile of the room's length"},
    {"kills_per_length", "kills for each tile of the room's length"},
    {"damage_per_length", "damage for each tile of the room's length"},
    {"close_calls_per_length", "close calls for each tile of the room's length"},
    {"jumps_per_length", "jumps for each tile of the room's length, in a game with jumps"},
    {"openness", "share of the interior that can be walked"},
    {"clutter", "corners of obstacles, and seams between them, for each tile of the interior"},
    {"patchwork", "seams between obstacles of different kinds, for each obstacle"},
    {"emptiness", "share of the interior with no obstacle or item within a tile"},
    {"loops", "obstacles that can be walked around, for each 100 tiles of the interior"},
    {"dead_ends", "dead ends with nothing in them, for each 100 tiles of the interior"},
    {"chokepoints", "share of walkable tiles that are one tile wide"},
    {"symmetry", "0 to 1: how well the obstacles match under the best mirror or half turn"},
    {"variety", "kinds of tile in the interior, floor aside"},
    {"loot", "obtainable items for each reachable tile"},
    {"loot_spread", "0 to 1: how evenly the items cover the interior; 0 with none"},
    {"enemies", "hostile enemies within reach, for each 100 reachable tiles"},
    {"hazards", "share of the walkable interior that hurts"},
    {"guarded", "share of obtainable items behind a price or a hazard"},
    {"out_of_reach", "share of items that cannot be had"},
    {"faults", "faults that `check` finds, apart from items out of reach"},
    {"solution_length", "the fewest moves that finish the room"},
    {"decisions", "moves of the solution that had a real alternative"},
    {"counterintuitive", "moves that seem to lead away from the goal, and that no solution avoids"},
    {"idle", "share of blocks, plates, switches and gates whose removal changes nothing"},
    {"shortcut", "the most steps that crossing hazards saves on the way to a door or an item"},
    {"hidden_enemies", "share of hostile enemies that cannot be seen from any door or start"},
    {"regularity", "0 to 1: how well all tiles match under both mirrors and the half turn"},
    {"hugging", "share of the obstacles that lie along the edge of the interior"},
    {"longest_path", "steps between the two places that are the farthest walk apart"},
    {"length", "tiles along the room's longer side"},
}};

// The measures that grow with a room's length, each with its form for one tile of that length.
constexpr std::array<std::pair<Measure, Measure>, 6> per_length_forms{
    {{Measure::steps, Measure::steps_per_length},
     {Measure::items, Measure::items_per_length},
     {Measure::kills, Measure::kills_per_length},
     {Measure::damage, Measure::damage_per_length},
     {Measure::close_calls, Measure::close_calls_per_length},
     {Measure::jumps, Measure::jumps_per_length}}};

struct MeasureValues {
  std::array<double, measure_info.size()> values{};

  double& operator[](Measure measure) { return values[static_cast<size_t>(measure)]; }
  double operator[](Measure measure) const { return values[static_cast<size_t>(measure)]; }
  void add(const MeasureValues& other, double weight) {
    for (size_t i = 0; i < values.size(); ++i) values[i] += weight * other.values[i];
  }
};

inline double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace roomsmith
