#pragma once

#include <string>
#include <vector>

#include "input/json_node.h"
#include "metrics/engagement.h"

namespace roomsmith {

// The names that a config's terms, formulas, rules, targets and archive can use.
struct ConfigVariables {
  // Besides the built-in ones, these are the config's `measures`, and each distance, share and
  // judge's number that it names anywhere.
  ConfigVariables(const JsonNode& config, const std::vector<Persona>& personas,
                  const TileSet& tiles);

  // Errors point at `node`, which is where the name was written.
  size_t index_of(const std::string& name, const JsonNode& node) const;
  // Whether the variable comes from play, while playtest.enabled is false.
  bool is_switched_off(size_t variable) const { return !is_played && needs_play[variable]; }
  // Throws if the name is that of such a variable.
  void refuse_switched_off(const std::string& name, const JsonNode& node) const;
  // Reads a formula that may use the `known` names, which begin with ours.
  Formula formula(const std::string& text, const std::vector<std::string>& known,
                  const JsonNode& node) const;

  std::vector<std::string> names;
  std::vector<bool> needs_play;
  std::vector<CustomMeasure> custom;
  bool is_played;

 private:
  void add(CustomMeasure measure, bool is_from_play);
  void add_if_custom(const std::string& name, const JsonNode& node, const TileSet& tiles);
  void add_formula(const JsonNode& measures, const JsonNode& node, std::vector<std::string>& chain);
  bool has(const std::string& name) const;
};

// Whether the variable is one persona's own value of a measure.
bool is_of_a_persona(size_t variable, size_t personas);

}  // namespace roomsmith
