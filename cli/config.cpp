#include <filesystem>

#include "cli/room_io.h"
#include "cli/terminal.h"
#include "feedback/rules.h"
#include "generator/generator.h"
#include "input/files.h"
#include "input/schema.h"
#include "input/template_precedence.h"
#include "output/run_json.h"

namespace roomsmith::cli {
namespace {

std::string meaning_of(const std::string& variable, size_t index, const Config& config) {
  if (index < measure_info.size()) return std::string(measure_info[index].meaning);
  const size_t of_personas = index - measure_info.size();
  if (of_personas < config.personas.size() * episode_measure_count) return "that persona's alone";
  if (index < config.variables.size()) return "tiles of that kind in the room";
  if (variable == "engagement") return "in rules: the batch's mean score";
  return variable == "weight" ? "in rules: the weight being set" : "in rules: that weight";
}

std::string list_variables(const Config& config) {
  const std::vector<std::string> names = rule_variable_names(config.variables, config.tables);
  std::string text;
  for (size_t i = 0; i < names.size(); ++i) {
    // A name with a space or a dash in it cannot be written in a formula.
    if (Formula::words(names[i]) != std::vector{names[i]}) continue;
    text += fmt::format("{:<29} {}\n", names[i], meaning_of(names[i], i, config));
  }
  return text;
}

std::string chosen_text(const Invocation& invocation) {
  const Config& config = invocation.config;
  if (invocation.has("--init")) return std::string(builtin_file("starter.json").value_or(""));
  if (invocation.has("--schema")) return laid_out_json(schema_for_editors());
  if (invocation.has("--variables")) return list_variables(config);
  // So that a config which is printed is one that can be used.
  const Generator checked(load_generator_settings(config), config.tables);
  return laid_out_json(with_template_applied(config, checked.settings()).resolved());
}

ExitStatus show_config(const Invocation& invocation) {
  if (invocation.switches.size() - invocation.switches.count("--force") > 1) {
    throw InputError("config: give one of --init, --schema and --variables at a time");
  }
  const std::string text = chosen_text(invocation);
  if (invocation.out.empty() || invocation.out == "-") {
    print_result(text);
    return done;
  }
  // A config is the user's own as soon as it is written, so not even --force replaces one.
  if (std::filesystem::exists(invocation.out) && read_text(invocation.out) != text) {
    throw InputError("{}: already exists, and may hold your changes; choose another --out",
                     invocation.out);
  }
  write_file(invocation.out, text);
  return done;
}

}  // namespace

Command config_command() {
  return {"config",
          "Check a config and print it resolved, or get help with writing one",
          "roomsmith config --config classic --set room.width=21",
          Paths::none,
          "A new file to write to, in place of stdout",
          false,
          {},
          {{"--init", "A commented starter config"},
           {"--schema", "A JSON Schema, for editors to complete and check keys"},
           {"--variables", "The names that terms, formulas and rules may use"}},
          show_config};
}

}  // namespace roomsmith::cli
