#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agent/persona.h"
#include "core/curve.h"
#include "core/formula/formula.h"
#include "metrics/measures/measures.h"

namespace roomsmith {

// What playing a room showed.
struct PlaytestResult {
  double engagement = 0;
  std::optional<double> standard_error;  // needs two episodes of each persona
  int episodes = 0;
  Measures measures;
  std::vector<Measures> personas;
  std::vector<int> counts;  // by tile of the config's tile set

  // Becomes the mean, by episodes, of itself and another playtest of the same room.
  void absorb(const PlaytestResult& other);
};

// The names that terms and formulas may use: `pickup`, `collector.pickup`, `count.coin`.
std::vector<std::string> variable_names(const std::vector<Persona>& personas, const TileSet& tiles);
// In the same order.
std::vector<double> variable_values(const PlaytestResult& playtest);

struct ScoreTerm {
  std::string name;
  size_t variable = 0;
  double weight = 0;
  Curve curve;
  bool gate = false;  // multiplies the score, in place of being a part of it
  std::string reason = {};
};

// The weighted mean of the terms' curves times the gates' curves, or else one formula.
struct EngagementModel {
  std::vector<ScoreTerm> terms;
  std::optional<Formula> formula;

  double operator()(std::span<const double> variables) const;
};

}  // namespace roomsmith
