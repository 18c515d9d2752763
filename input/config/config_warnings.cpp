#include "input/config/config_warnings.h"

#include <algorithm>
#include <set>

#include "core/formula/formula_mistakes.h"
#include "generator/constraints/frame.h"
#include "generator/table_entries.h"
#include "input/config/template_precedence.h"
#include "input/game_readers.h"

namespace roomsmith {
namespace {

// Warns about door sets that leave out a door which the template draws.
std::string door_sets_warning(const Config& config, const GeneratorSettings& settings) {
  std::vector<std::string> changes;
  for (const std::string& set : config.tables.at("doors").drawable()) {
    const std::string actual = door_set_of(make_frame(settings, set).room, set);
    if (actual != set) changes.push_back(fmt::format("{} becomes {}", set, actual));
  }
  if (changes.empty()) return "";
  return fmt::format(
      "{}: every room also has the doors that room.template draws, so {}; name those sides in "
      "each set, or set tables.doors to null",
      config.layers.root()["tables"]["doors"].place(), join(changes));
}

// When tables.doors is set, room.doors gives only the offset and width of the door on each side.
std::string listed_doors_warning(const Config& config, const Constraints& constraints) {
  const JsonNode root = config.layers.root();
  std::set<Side> drawn;
  for (const std::string& set : config.tables.at("doors").drawable()) {
    for (const Side side : parse_door_set(set).value_or(std::vector<Side>{})) drawn.insert(side);
  }
  if (drawn.empty() || ConfigLayers::is_from_preset(root["room"]["doors"])) return "";
  std::set<Side> listed;
  bool gives_shapes = false;
  for (const DoorSpec& door : constraints.doors) {
    listed.insert(door.side);
    gives_shapes = gives_shapes || door.offset || door.width > 1;
  }
  // The default is all four sides with no offset or width, and a resolved config repeats it.
  const bool is_default = !gives_shapes && listed.size() == all_sides.size();
  const bool shapes_own_sets = gives_shapes && std::ranges::includes(drawn, listed) &&
                               !ConfigLayers::is_a_presets_table(root["tables"]["doors"]);
  if (listed.empty() || listed == drawn || is_default || shapes_own_sets) return "";
  return fmt::format(
      "{}: tables.doors (from {}) chooses each room's sides, and this only gives a door's offset "
      "and width; set tables.doors to null for just these doors",
      root["room"]["doors"].place(), root["tables"]["doors"].source());
}

std::string start_warning(const Config& config, const GeneratorSettings& settings) {
  const JsonNode start = config.layers.root()["room"]["start"];
  if (settings.constraints.start == StartPlacementMode::none || ConfigLayers::is_from_preset(start))
    return "";
  const Room pins = template_as_room(settings);
  const Cell center{pins.size().width / 2, pins.size().height / 2};
  for (const Cell cell : pins.cells()) {
    if (pins.role(cell) != TileRole::start) continue;
    if (cell == center && settings.constraints.start == StartPlacementMode::center) return "";
    return fmt::format("{}: has no effect, since room.template pins the start at {},{}",
                       start.place(), cell.x, cell.y);
  }
  const std::string_view why = config.game().reading.why_start_is_ignored;
  return why.empty() ? "" : fmt::format("{}: has no effect, since {}", start.place(), why);
}

std::string encounters_warning(const Config& config, const GeneratorSettings& settings) {
  const JsonNode table = config.layers.root()["tables"]["encounters"];
  if (settings.encounters || !table.present() || ConfigLayers::is_from_preset(table) ||
      !ConfigLayers::is_from_preset(config.layers.at("encounters.budget")))
    return "";
  return table.place() + ": has no effect, since encounters.budget is 0; give the room a budget";
}

// A preset's terms that come from play are dropped quietly, since the user did not ask for them.
std::vector<std::string> unplayed_terms_warning(const Config& config) {
  const JsonNode terms = config.layers.at("engagement.terms");
  std::vector<std::string> dropped;
  for (const JsonNode& term : terms.members()) {
    if (!ConfigLayers::is_from_preset(term) && term["weight"].number_or(1) > 0 &&
        std::ranges::count(config.engagement.terms, term.key(), &ScoreTerm::name) == 0)
      dropped.push_back(term.key());
  }
  if (dropped.empty() || config.engagement.formula) return {};
  return {fmt::format("{}: the playtest is switched off, so the score leaves out {}", terms.place(),
                      join(dropped))};
}

}  // namespace

std::vector<std::string> likely_mistakes(const Config& config) {
  const JsonNode root = config.layers.root();
  std::vector<JsonNode> formulas = root["measures"].members();
  formulas.push_back(root["engagement"]["formula"]);
  for (const JsonNode& rule : root["feedback"]["rules"].elements())
    formulas.insert(formulas.end(), {rule["when"], rule["to"]});
  std::vector<std::string> warnings = config.layers.warnings();
  for (const JsonNode& formula : formulas) {
    if (!formula.present() || !formula.is_text()) continue;
    for (const std::string& mistake : mistakes_in_formula(formula.text()))
      warnings.push_back(fmt::format("{}: {}", formula.place(), mistake));
  }
  if (!config.playtest.is_enabled)
    std::ranges::copy(unplayed_terms_warning(config), std::back_inserter(warnings));
  return warnings;
}

std::vector<std::string> constraint_warnings(const Config& config,
                                             const GeneratorSettings& settings) {
  std::vector<std::string> warnings{start_warning(config, settings),
                                    encounters_warning(config, settings),
                                    config.game().reading.generator_warning(config, settings)};
  if (settings.constraints.added_doors == ExtraDoorPolicy::drawn_set) {
    warnings.push_back(listed_doors_warning(config, settings.constraints));
    if (settings.constraints.pins) warnings.push_back(door_sets_warning(config, settings));
  }
  std::erase(warnings, "");
  return warnings;
}

}  // namespace roomsmith
