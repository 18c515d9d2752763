#include "input/config/sections/scoring_reader.h"

#include <algorithm>

#include "input/config/sections/curve_reader.h"

namespace roomsmith {

std::vector<Persona> read_personas(const JsonNode& config) {
  const JsonNode only = config["playtest"]["persona"];
  std::vector<Persona> personas;
  std::vector<std::string> names;
  for (const JsonNode& node : config["personas"].members()) {
    if (node.key() == "count" || node.key() == "tables") {
      throw node.error("formulas use this name; choose another");
    }
    const auto weight = [&](const char* key) { return static_cast<float>(node[key].number_or(0)); };
    names.push_back(node.key());
    if (only.text_or(node.key()) != node.key()) continue;
    personas.push_back(
        {node.key(), weight("pickup"), weight("exploration"), weight("fight"), weight("caution"),
         static_cast<float>(config["playtest"]["skill"].number_or(node["skill"].number_or(1))),
         config["playtest"]["strength"].integer_or(node["strength"].integer_or(0))});
  }
  if (names.empty()) throw config["personas"].error("there is none; define at least one");
  if (personas.empty()) {
    throw only.error("there is no persona \"{}\"; {}", only.text(), suggest(only.text(), names));
  }
  return personas;
}

EngagementScorer read_engagement(const JsonNode& node, const ConfigVariables& variables) {
  EngagementScorer engagement;
  if (node["formula"].present()) {
    engagement.formula =
        variables.formula(node["formula"].text(), variables.names, node["formula"]);
    return engagement;
  }
  for (const JsonNode& term : node["terms"].members()) {
    const std::string measure = term["measure"].text_or(term.key());
    const size_t variable = variables.index_of(measure, term);
    const double weight = term["weight"].number_or(1);
    if (weight == 0 || variables.is_switched_off(variable)) continue;
    engagement.terms.push_back({term.key(), variable, weight, read_curve(term["curve"]),
                                term["gate"].flag_or(false), term["reason"].text_or("")});
  }
  if (engagement.terms.empty()) {
    throw node["terms"].error("no term {}has a weight; give one a weight, or give a formula",
                              variables.is_played ? "" : "that works without the playtest ");
  }
  return engagement;
}

}  // namespace roomsmith
