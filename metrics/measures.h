#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace roomsmith {

// Those of one episode come first: they are also given for each persona.
enum class Measure : uint8_t {
  completion,
  exploration,
  pickup,
  steps,
  items,
  tiles,
  revisits,
  detour,
  damage,
  deaths,
  purchases,
  difficulty,
  dullness,
  divergence,
  openness,
  clutter,
  emptiness,
  loops,
  dead_ends,
  chokepoints,
  symmetry,
  variety,
  loot,
  guarded,
  out_of_reach,
};

struct MeasureInfo {
  std::string_view name;
  std::string_view meaning;
};

constexpr size_t episode_measure_count = static_cast<size_t>(Measure::divergence);

constexpr std::array<MeasureInfo, static_cast<size_t>(Measure::out_of_reach) + 1> measure_info{{
    {"completion", "share of episodes that left by a door"},
    {"exploration", "share of reachable tiles visited"},
    {"pickup", "share of obtainable items taken; 0 where there is none"},
    {"steps", "steps taken"},
    {"items", "items taken"},
    {"tiles", "tiles visited"},
    {"revisits", "share of steps that ended on a tile already visited"},
    {"detour", "steps over the shortest way to the nearest exit"},
    {"damage", "points of vital resources lost to harm"},
    {"deaths", "share of episodes that ended in death"},
    {"purchases", "prices paid"},
    {"difficulty", "0 to 1: harm taken, and 1 for an episode that did not get out"},
    {"dullness", "the longest stretch of steps with no find, over the room's width plus height"},
    {"divergence", "0 to 1: how little the personas' routes share"},
    {"openness", "share of the interior that can be walked"},
    {"clutter", "corners of obstacles, and seams between them, for each tile of the interior"},
    {"emptiness", "share of the interior with no obstacle or item within a tile"},
    {"loops", "obstacles that can be walked around, for each 100 tiles of the interior"},
    {"dead_ends", "dead ends with nothing in them, for each 100 tiles of the interior"},
    {"chokepoints", "share of walkable tiles that are one tile wide"},
    {"symmetry", "0 to 1: how well the obstacles match under the best mirror or half turn"},
    {"variety", "kinds of tile in the interior, floor aside"},
    {"loot", "obtainable items for each reachable tile"},
    {"guarded", "share of obtainable items behind a price or a hazard"},
    {"out_of_reach", "share of items that cannot be had"},
}};

struct Measures {
  std::array<double, measure_info.size()> values{};

  double& operator[](Measure measure) { return values[static_cast<size_t>(measure)]; }
  double operator[](Measure measure) const { return values[static_cast<size_t>(measure)]; }
  void add(const Measures& other, double weight) {
    for (size_t i = 0; i < values.size(); ++i) values[i] += weight * other.values[i];
  }
};

inline double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace roomsmith
