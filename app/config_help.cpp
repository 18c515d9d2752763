#include "app/config_help.h"

#include "app/rooms/kind_generators.h"
#include "feedback/rules.h"
#include "input/config/schema.h"
#include "input/config/template_precedence.h"
#include "input/config/variables.h"
#include "input/files.h"
#include "output/runs/run_json.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

std::string meaning_of(const std::string& variable, size_t index, const Config& config) {
  if (index < measure_info.size()) return std::string(measure_info[index].meaning);
  if (is_of_a_persona(index, config.personas.size())) return "that measure, for this persona alone";
  const size_t first_custom = config.variables.size() - config.custom_measures.size();
  if (index < first_custom) return "tiles of that kind in the room";
  if (index < config.variables.size())
    return config.custom_measures[index - first_custom].meaning();
  if (variable == "engagement") return "in rules: the batch's mean score";
  return variable == "weight" ? "in rules: the weight being set" : "in rules: that weight";
}

}  // namespace

std::string list_variables(const Project& project) {
  const Config& config = project.config();
  const std::vector<std::string> names = rule_variable_names(config.variables, config.tables);
  std::string text;
  for (size_t i = 0; i < names.size(); ++i) {
    // A name with a space or a dash in it cannot be written in a formula.
    if (Formula::words(names[i]) != std::vector{names[i]}) continue;
    text += fmt::format("{:<29} {}\n", names[i], meaning_of(names[i], i, config));
  }
  return text;
}

std::string resolved_config(const Project& project, const Job& job) {
  const Config& config = project.config();
  for (const RoomKind& kind : config.kinds) load_generator(*kind.config, &job);
  // No room is made of the config alone if it has kinds, so it need not be whole without them.
  if (!config.kinds.empty()) return pretty_json_text(config.layers.resolved());
  return pretty_json_text(
      with_template_applied(config, load_generator(config, &job)->settings()).resolved());
}

std::string starter_config() { return std::string(builtin_file("starter.json").value_or("")); }

std::string config_schema() { return pretty_json_text(schema_for_editors()); }

void write_new_config(const std::string& path, const std::string& text) {
  if (std::filesystem::exists(path) && read_text(path) != text)
    throw InputError("{}: already exists, and may hold your changes; choose another --out", path);
  write_file(path, text);
}

}  // namespace roomsmith::app
