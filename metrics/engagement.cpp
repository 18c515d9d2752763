#include "metrics/engagement.h"

#include <cmath>

namespace roomsmith {

void PlaytestResult::average_with(const PlaytestResult& other) {
  const double theirs = ratio(other.episodes, episodes + other.episodes);
  const auto blend = [&](MeasureValues& ours, const MeasureValues& others) {
    for (size_t i = 0; i < ours.values.size(); ++i)
      ours.values[i] = std::lerp(ours.values[i], others.values[i], theirs);
  };
  blend(measures, other.measures);
  for (size_t i = 0; i < personas.size(); ++i) blend(personas[i], other.personas[i]);
  for (size_t i = 0; i < custom.size(); ++i)
    custom[i].value = std::lerp(custom[i].value, other.custom[i].value, theirs);
  engagement = std::lerp(engagement, other.engagement, theirs);
  if (standard_error && other.standard_error)
    standard_error = std::hypot((1 - theirs) * *standard_error, theirs * *other.standard_error);
  episodes += other.episodes;
}

std::vector<std::string> variable_names(const std::vector<Persona>& personas,
                                        const TileSet& tiles) {
  std::vector<std::string> names;
  names.reserve(measure_info.size() + personas.size() * episode_measure_count + tiles.count());
  for (const MeasureInfo& measure : measure_info) names.emplace_back(measure.name);
  for (const Persona& persona : personas) {
    for (size_t i = 0; i < episode_measure_count; ++i) {
      names.push_back(persona.name + "." + names[i]);
    }
  }
  for (const TileDefinition& kind : tiles.kinds()) names.push_back("count." + kind.name);
  return names;
}

std::vector<double> variable_values(const PlaytestResult& playtest) {
  std::vector<double> values;
  values.reserve(measure_info.size() + playtest.personas.size() * episode_measure_count +
                 playtest.counts.size() + playtest.custom.size());
  values.assign(playtest.measures.values.begin(), playtest.measures.values.end());
  for (const MeasureValues& persona : playtest.personas) {
    values.insert(values.end(), persona.values.begin(),
                  persona.values.begin() + episode_measure_count);
  }
  values.insert(values.end(), playtest.counts.begin(), playtest.counts.end());
  for (const NamedValue& own : playtest.custom) values.push_back(own.value);
  return values;
}

double EngagementScorer::operator()(std::span<const double> variables) const {
  if (formula) return (*formula)(variables);
  double sum = 0;
  double weights = 0;
  double gates = 1;
  for (const ScoreTerm& term : terms) {
    const double value = term.curve(variables[term.variable]);
    if (term.gate) {
      gates *= value;
    } else {
      sum += term.weight * value;
      weights += term.weight;
    }
  }
  return gates * (weights > 0 ? sum / weights : 1);
}

}  // namespace roomsmith
