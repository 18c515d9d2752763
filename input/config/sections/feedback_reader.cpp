#include "input/config/sections/feedback_reader.h"

#include <algorithm>

#include "feedback/rules.h"
#include "input/games.h"
#include "input/numbers.h"

namespace roomsmith {
namespace {

TableEntryKey entry_named(const std::string& key, const JsonNode& node,
                          const WeightTables& tables) {
  std::vector<std::string> keys;
  for (const auto& [table_name, table] : tables) {
    for (const std::string& name : table.names) {
      TableEntryKey entry{table_name, name};
      if (entry.key() != key) {
        keys.push_back(entry.key());
      } else if (table_name == "doors") {
        throw node.error("the doors' weights are quotas, which feedback leaves alone; remove this");
      } else {
        return entry;
      }
    }
  }
  throw node.error("there is no weight \"{}\"; list it under \"tables\", or {}", key,
                   suggest(key, keys));
}

FeedbackRule read_rule(const JsonNode& node, const WeightTables& tables,
                       const ConfigVariables& variables) {
  const std::vector<std::string> known = rule_variable_names(variables.names, tables);
  const JsonNode to = node["to"];
  return {variables.formula(node["when"].text_or("1"), known, node["when"]),
          entry_named(node["set"].text(), node["set"], tables),
          variables.formula(to.present() && !to.is_text() ? to.dump() : to.text(), known, to)};
}

WeightLimit read_limit(const JsonNode& node, const WeightTables& tables) {
  const std::vector<JsonNode> ends = node.elements();
  if (ends[0].number() > ends[1].number()) {
    throw node.error("its least is above its most; write [least, most]");
  }
  return {entry_named(node.key(), node, tables), quantize(ends[0].number()),
          quantize(ends[1].number())};
}

MeasureRange read_band(const JsonNode& node, const std::string& name, size_t variable) {
  MeasureRange band{name, variable};
  if (node.is_text()) {
    const std::string text = node.text();
    const size_t dots = text.find("..");
    const std::optional<double> least = parse_number(text.substr(0, dots));
    const std::optional<double> most =
        dots == std::string::npos ? least : parse_number(text.substr(dots + 2));
    if (dots == std::string::npos || !least || !most)
      throw node.error("\"{}\" is no band; write least..most, as in 0.3..0.5", text);
    band.least = *least;
    band.most = *most;
  } else {
    band.least = node.elements()[0].number();
    band.most = node.elements()[1].number();
  }
  if (band.least > band.most)
    throw node.error("the band {}..{} is empty; write least..most", band.least, band.most);
  return band;
}

MeasureRange read_target(const JsonNode& node, ConfigVariables variables) {
  variables.refuse_switched_off(node.key(), node);
  variables.names.emplace_back("engagement");
  variables.needs_play.push_back(variables.is_played);
  const size_t variable = variables.index_of(node.key(), node);
  MeasureRange band =
      read_band(node, node.key(), node.key() == "engagement" ? MeasureRange::engagement : variable);
  band.is_from_play = variables.needs_play[variable];
  return band;
}

// Throws when only another game has this measure. That includes a persona's own value of it, as in
// `runner.jumps`.
void refuse_foreign_measure(const JsonNode& node, const MeasureRange& band, const Game& game) {
  const std::string measure = band.name.substr(band.name.rfind('.') + 1);
  const auto has_it = [&](const Game& owner) {
    return std::ranges::count(owner.own_measures, measure) > 0;
  };
  if (band.name.starts_with("count.") || (band.name != measure && !band.is_from_play) ||
      has_it(game))
    return;
  for (const Game& other : all_games()) {
    if (!has_it(other)) continue;
    throw node.error("{} is 0 in every {} room; remove this, or add --config {}", band.name,
                     game.words.rooms, other.preset);
  }
}

ArchiveAxis read_axis(const JsonNode& node, const ConfigVariables& variables) {
  constexpr int usual_bins = 6;
  const JsonNode name = node.is_text() ? node : node["measure"];
  ArchiveAxis axis{{name.text(), variables.index_of(name.text(), name)}, usual_bins};
  if (!node.is_text()) axis.bins = node["bins"].integer_or(usual_bins);
  if (!node.is_text() && node["range"].present()) {
    axis = {read_band(node["range"], axis.name, axis.variable), axis.bins, true};
    if (axis.least == axis.most) throw node["range"].error("is empty; give it two different ends");
  }
  axis.is_from_play = variables.needs_play[axis.variable];
  if (variables.is_switched_off(axis.variable)) axis.bins = 1;
  return axis;
}

FeedbackSettings read_feedback(const JsonNode& node, const WeightTables& tables,
                               const ConfigVariables& variables) {
  const JsonNode learn = node["learn"];
  const JsonNode mutation = node["mutation"];
  FeedbackSettings feedback;
  feedback.enabled = node["enabled"].flag();
  if (learn.is_object() && learn["enabled"].flag_or(true)) {
    feedback.learn = {true, learn["elite"].number(), learn["rate"].number(),
                      learn["jitter"].number(), learn["floor"].number()};
  }
  if (mutation.is_object() && mutation["enabled"].flag_or(true)) {
    feedback.mutation = mutation["share"].number();
    feedback.mutation_after = mutation["after"].number();
    feedback.regrow_until = mutation["regrow_until"].number();
  }
  for (const JsonNode& rule : node["rules"].elements()) {
    feedback.rules.push_back(read_rule(rule, tables, variables));
  }
  WeightTables limited = tables;
  for (const JsonNode& limit : node["limits"].members()) {
    feedback.limits.push_back(read_limit(limit, tables));
    apply_limits(limited, feedback.limits);
    if (limited.at(feedback.limits.back().entry.table).total() == 0) {
      throw limit.error("it leaves every weight of its table at 0; raise its most");
    }
  }
  return feedback;
}

}  // namespace

RunSettings read_run_settings(const JsonNode& config, const Game& game, const WeightTables& tables,
                              const ConfigVariables& variables) {
  const JsonNode run = config["run"];
  const JsonNode pool = config["pool"];
  RunSettings settings;
  settings.batches = run["batches"].integer();
  settings.batch_size = run["batch_size"].integer();
  settings.feedback = read_feedback(config["feedback"], tables, variables);
  settings.pool = {run["keep"].integer(),
                   pool["most_share"].number(),
                   pool["most_relatives"].integer(),
                   pool["min_difference"].number(),
                   variables.is_played ? pool["replay_episodes"].integer() : 0,
                   pool["existing_difference"].number(),
                   config["archive"]["most_share"].number_or(1)};
  settings.pool.most_piece_share = pool["most_piece_share"].number_or(settings.pool.most_share);
  if (variables.is_played)
    settings.pool.min_route_difference = pool["min_route_difference"].number_or(0);
  settings.pool.min_signature_difference = pool["min_signature_difference"].number_or(0);
  settings.proves = config["generate"]["prove"].flag_or(true);
  for (const JsonNode& node : config["archive"]["measures"].elements()) {
    const ArchiveAxis& axis = settings.pool.axes.emplace_back(read_axis(node, variables));
    refuse_foreign_measure(node, axis, game);
  }
  for (const JsonNode& node : config["targets"].members()) {
    const MeasureRange& band = settings.pool.targets.emplace_back(read_target(node, variables));
    if (!band.holds(0)) refuse_foreign_measure(node, band, game);
  }
  return settings;
}

}  // namespace roomsmith
