// The utility agent's rules, all from config. It scores each option and takes the best:
//
//     score = (weight + the sum of each sensor times its factor in `drives`) x the combined curves
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/curve.h"

namespace roomsmith::utility {

enum class UtilityOption : uint8_t { take, fight, flee, heal, eat, explore, search, leave, build };
constexpr std::array<std::string_view, 9> option_names{"take",    "fight",  "flee",  "heal", "eat",
                                                       "explore", "search", "leave", "build"};

// The first three sensors depend on the option, and the last four are the persona's weights.
enum class UtilitySensor : uint8_t {
  distance,
  risk,
  fear,
  threat,
  hurt,
  hunger,
  time,
  pickup,
  exploration,
  fight,
  caution
};
constexpr std::array<std::string_view, 11> sensor_names{"distance",    "risk",   "fear",   "threat",
                                                        "hurt",        "hunger", "time",   "pickup",
                                                        "exploration", "fight",  "caution"};

struct UtilitySensorReadings {
  std::array<double, sensor_names.size()> values{};

  double& operator[](UtilitySensor sensor) { return values[static_cast<size_t>(sensor)]; }
  double operator[](UtilitySensor sensor) const { return values[static_cast<size_t>(sensor)]; }
};

enum class CurveCombination : uint8_t { product, mean, min, max };
constexpr std::array<std::string_view, 4> combine_names{"product", "mean", "min", "max"};

struct UtilityOptionScorer {
  double weight = 0;
  UtilitySensorReadings drives;
  std::vector<std::pair<UtilitySensor, Curve>> curves;
  CurveCombination combine = CurveCombination::product;

  double motive(const UtilitySensorReadings& readings) const;
  double operator()(const UtilitySensorReadings& readings) const;
  // "0.72 = motive 1.00 x product of distance 5 -> 0.90, risk 0.17 -> 0.80"
  std::string explain(const UtilitySensorReadings& readings) const;
};

using Settings = std::array<UtilityOptionScorer, option_names.size()>;

}  // namespace roomsmith::utility
