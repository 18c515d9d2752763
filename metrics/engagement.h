#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agent/persona.h"
#include "agent/trouble.h"
#include "core/curve.h"
#include "core/formula/formula.h"
#include "metrics/measures/custom_measures.h"
#include "metrics/measures/measures.h"

namespace roomsmith {

struct KeptEpisodes;

// The results of playtesting one room.
struct PlaytestResult {
  double engagement = 0;
  std::optional<double> standard_error;  // needs two episodes of each persona
  int episodes = 0;
  MeasureValues measures;
  std::vector<MeasureValues> personas;
  std::vector<int> counts;                // how many of each tile of the config's tile set
  std::vector<TroubleSpot> trouble = {};  // only if the playtest was asked for it
  std::vector<NamedValue> custom = {};    // one for each of the config's CustomMeasures
  SharedJudgeAnswer judged = nullptr;
  std::shared_ptr<const KeptEpisodes> kept = nullptr;  // only if the playtest was asked for it

  bool is_rejected() const { return judged && judged->rejection; }

  // Averages in another playtest of the same room, weighting each by its number of episodes.
  void average_with(const PlaytestResult& other);
};

// The names that terms and formulas may use: `pickup`, `collector.pickup`, `count.coin`. The
// names of a config's CustomMeasures follow these.
std::vector<std::string> variable_names(const std::vector<Persona>& personas, const TileSet& tiles);
// Returns the values in the order of `variable_names`.
std::vector<double> variable_values(const PlaytestResult& playtest);

struct ScoreTerm {
  std::string name;
  size_t variable = 0;
  double weight = 0;
  Curve curve;
  bool gate = false;  // a gate multiplies the score instead of adding to it
  std::string reason = {};
};

// The score is the weighted mean of the terms' curves times the gates' curves, or else the value of
// one formula.
struct EngagementScorer {
  std::vector<ScoreTerm> terms;
  std::optional<Formula> formula;

  double operator()(std::span<const double> variables) const;
};

}  // namespace roomsmith
