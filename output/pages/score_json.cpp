#include "output/pages/score_json.h"

#include "metrics/explain.h"

namespace roomsmith {

JsonDocument score_document(const PlaytestResult& playtest, const EngagementScorer& engagement) {
  JsonDocument room{
      {"engagement", rounded(playtest.engagement)},
      {"error", playtest.standard_error ? rounded(*playtest.standard_error) : JsonDocument()},
      {"values", JsonDocument::array()},
      {"responses", JsonDocument::array()},
      {"costs", JsonDocument::array()}};
  const std::vector<double> values = variable_values(playtest);
  for (const double value : values) room["values"].push_back(rounded(value));
  for (const ScoreTerm& term : engagement.terms)
    room["responses"].push_back(rounded(term.curve(values[term.variable])));
  for (const double cost : term_costs(engagement, values)) room["costs"].push_back(rounded(cost));
  return room;
}

JsonDocument scoring_document(const PlaytestSettings& players,
                              const std::vector<std::string>& variables) {
  const EngagementScorer& engagement = players.engagement;
  JsonDocument scoring{{"variables", variables},
                       {"formula", engagement.formula ? engagement.formula->text() : ""},
                       {"terms", JsonDocument::array()}};
  scoring["formulaWords"] = Formula::words(engagement.formula ? engagement.formula->text() : "");

  scoring["bestScore"] =
      engagement.formula ? JsonDocument() : rounded(best_score(engagement, variables.size()));
  for (const MeasureInfo& measure : measure_info) scoring["meanings"].push_back(measure.meaning);
  scoring["customMeanings"] = JsonDocument::array();
  for (const CustomMeasure& measure : players.custom_measures)
    scoring["customMeanings"].push_back(measure.meaning());
  for (const Persona& persona : players.personas) scoring["personas"].push_back(persona.name);
  for (const ScoreTerm& term : engagement.terms) {
    scoring["terms"].push_back({{"name", term.name},
                                {"variable", term.variable},
                                {"gate", term.gate},
                                {"best", describe_peak(term.curve)},
                                {"reason", term.reason}});
  }
  return scoring;
}

}  // namespace roomsmith
