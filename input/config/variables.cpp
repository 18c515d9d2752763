#include "input/config/variables.h"

#include <algorithm>

namespace roomsmith {
namespace {

constexpr size_t most_custom_measures = 200;

struct NameInConfig {
  std::string name;
  JsonNode node;
};

// Returns every word that may name a variable.
std::vector<NameInConfig> names_used_in(const JsonNode& config) {
  std::vector<NameInConfig> used;
  std::vector<JsonNode> formulas = config["measures"].members();
  const JsonNode engagement = config["engagement"];
  formulas.push_back(engagement["formula"]);
  for (const JsonNode& rule : config["feedback"]["rules"].elements())
    formulas.insert(formulas.end(), {rule["when"], rule["to"]});
  for (const JsonNode& formula : formulas) {
    if (!formula.present() || !formula.is_text()) continue;
    for (const std::string& word : Formula::words(formula.text())) used.push_back({word, formula});
  }
  for (const JsonNode& term : engagement["terms"].members()) {
    if (!engagement["formula"].present())
      used.push_back({term["measure"].text_or(term.key()), term});
  }
  for (const JsonNode& target : config["targets"].members()) used.push_back({target.key(), target});
  for (const JsonNode& axis : config["archive"]["measures"].elements())
    used.push_back({(axis.is_text() ? axis : axis["measure"]).text(), axis});
  return used;
}

InputError no_such_tile(const std::string& tile, const JsonNode& node, const TileSet& tiles) {
  std::vector<std::string> known;
  for (const TileDefinition& kind : tiles.kinds()) known.push_back(kind.name);
  return node.error("there is no tile \"{}\"; {}", tile, suggest(tile, known));
}

// A tile's own name may hold a dot, so each dot is tried as the one between the two names.
std::vector<std::string> ends_of_distance(const std::string& both, const JsonNode& node,
                                          const TileSet& tiles) {
  const size_t first_dot = both.find('.');
  if (first_dot == std::string::npos)
    throw node.error("distance.{} needs two tiles, as in distance.door.key", both);
  for (size_t dot = first_dot; dot != std::string::npos; dot = both.find('.', dot + 1)) {
    if (tiles.named(both.substr(0, dot)) && tiles.named(both.substr(dot + 1)))
      return {both.substr(0, dot), both.substr(dot + 1)};
  }
  const std::string first = both.substr(0, first_dot);
  throw no_such_tile(tiles.named(first) ? both.substr(first_dot + 1) : first, node, tiles);
}

}  // namespace

bool is_of_a_persona(size_t variable, size_t personas) {
  return variable >= measure_info.size() &&
         variable < measure_info.size() + personas * episode_measure_count;
}

ConfigVariables::ConfigVariables(const JsonNode& config, const std::vector<Persona>& personas,
                                 const TileSet& tiles)
    : names(variable_names(personas, tiles)),
      is_played(config["playtest"]["enabled"].flag_or(true)) {
  for (size_t i = 0; i < names.size(); ++i)
    needs_play.push_back(i < play_measure_count || is_of_a_persona(i, personas.size()));
  const JsonNode measures = config["measures"];
  for (const JsonNode& node : measures.members()) {
    const std::string& name = node.key();
    if (has(name) || name == "engagement" || name == "weight")
      throw node.error("is the name of a built-in measure; choose another");
    if (Formula::words(name) != std::vector{name} || name.find('.') != std::string::npos)
      throw node.error(
          "formulas cannot use this name; begin with a letter, and go on with letters, digits and "
          "_");
  }
  for (const auto& [name, node] : names_used_in(config)) add_if_custom(name, node, tiles);
  std::vector<std::string> chain;
  for (const JsonNode& node : measures.members()) add_formula(measures, node, chain);
  for (CustomMeasure& measure : custom) {
    if (measure.source != CustomMeasure::Source::formula) continue;
    const JsonNode node = measures[measure.name];
    measure.formula = formula(node.is_text() ? node.text() : node.dump(), names, node);
  }
}

bool ConfigVariables::has(const std::string& name) const {
  return std::ranges::count(names, name) > 0;
}

void ConfigVariables::add(CustomMeasure measure, bool is_from_play) {
  if (custom.size() == most_custom_measures)
    throw InputError("{}: is past the limit of {} measures of your own; use fewer", measure.place,
                     most_custom_measures);
  names.push_back(measure.name);
  needs_play.push_back(is_from_play);
  custom.push_back(std::move(measure));
}

void ConfigVariables::add_if_custom(const std::string& name, const JsonNode& node,
                                    const TileSet& tiles) {
  using enum CustomMeasure::Source;
  if (has(name)) return;
  const std::string rest = name.substr(name.find('.') + 1);
  if (name == "judge.reject" || name == "judge.signature")
    throw node.error("{} is no number, since the judge's key \"{}\" is reserved; use another", name,
                     rest);
  if (name.starts_with(judge_prefix)) add({name, judge, node.place()}, false);
  if (name.starts_with(distance_prefix))
    add({name, distance, node.place(), ends_of_distance(rest, node, tiles)}, false);
  if (!name.starts_with(share_prefix)) return;
  if (!tiles.named(rest)) throw no_such_tile(rest, node, tiles);
  add({name, share, node.place(), {rest}}, false);
}

// The measures that a formula uses are added first, so that they are worked out before it.
void ConfigVariables::add_formula(const JsonNode& measures, const JsonNode& node,
                                  std::vector<std::string>& chain) {
  if (has(node.key())) return;
  const bool is_circle = std::ranges::count(chain, node.key()) > 0;
  chain.push_back(node.key());
  if (is_circle)
    throw node.error("is defined by itself ({}); break the circle", join(chain, " uses "));
  if (chain.size() > most_custom_measures)
    throw node.error("is past the limit of {} measures of your own; use fewer",
                     most_custom_measures);
  bool is_from_play = false;
  for (const std::string& word : Formula::words(node.is_text() ? node.text() : "")) {
    if (measures[word].present()) add_formula(measures, measures[word], chain);
    is_from_play = is_from_play || (has(word) && needs_play[index_of(word, node)]);
  }
  chain.pop_back();
  add({node.key(), CustomMeasure::Source::formula, node.place()}, is_from_play);
}

size_t ConfigVariables::index_of(const std::string& name, const JsonNode& node) const {
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw node.error("there is no measure \"{}\"; {}", name, suggest(name, names));
  return found - names.begin();
}

void ConfigVariables::refuse_switched_off(const std::string& name, const JsonNode& node) const {
  if (has(name) && is_switched_off(index_of(name, node)))
    throw node.error(
        "{} comes from play, and the playtest is switched off; use another measure, or switch it "
        "on",
        name);
}

Formula ConfigVariables::formula(const std::string& text, const std::vector<std::string>& known,
                                 const JsonNode& node) const {
  for (const std::string& word : Formula::words(text)) refuse_switched_off(word, node);
  return {text, known, node.place()};
}

}  // namespace roomsmith
