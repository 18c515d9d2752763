#include "input/feedback_reader.h"

#include <algorithm>

#include "feedback/rules.h"
#include "input/numbers.h"
#include "input/scoring_reader.h"

namespace roomsmith {
namespace {

Entry entry_named(const std::string& key, const Node& node, const Tables& tables) {
  std::vector<std::string> keys;
  for (const auto& [table_name, table] : tables) {
    for (const std::string& name : table.names) {
      Entry entry{table_name, name};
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

Rule read_rule(const Node& node, const Tables& tables, const std::vector<std::string>& variables) {
  const Node to = node["to"];
  return {Formula(node["when"].text_or("1"), variables, node["when"].place()),
          entry_named(node["set"].text(), node["set"], tables),
          Formula(to.present() && !to.is_text() ? to.dump() : to.text(), variables, to.place())};
}

Limit read_limit(const Node& node, const Tables& tables) {
  const std::vector<Node> ends = node.elements();
  if (ends[0].number() > ends[1].number()) {
    throw node.error("its least is above its most; write [least, most]");
  }
  return {entry_named(node.key(), node, tables), quantize(ends[0].number()),
          quantize(ends[1].number())};
}

Band read_band(const Node& node, const std::string& name, size_t variable) {
  Band band{name, variable};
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

Band read_target(const Node& node, std::vector<std::string> variables) {
  variables.emplace_back("engagement");
  const size_t variable = variable_named(variables, node.key(), node);
  return read_band(node, node.key(),
                   variable + 1 == variables.size() ? Band::engagement : variable);
}

// Also a persona's own, as in `runner.jumps`.
bool is_platformer_measure(const std::string& variable) {
  const std::string name = variable.substr(variable.rfind('.') + 1);
  return !variable.starts_with("count.") &&
         std::ranges::any_of(platformer_measures, [&](Measure measure) {
           return measure_info[static_cast<size_t>(measure)].name == name;
         });
}

InputError always_zero(const Node& node, const Band& band) {
  return node.error("{} is 0 in every top-down room; remove this, or add --config platformer",
                    band.name);
}

Axis read_axis(const Node& node, const std::vector<std::string>& variables) {
  constexpr int usual_bins = 6;
  const Node name = node.is_text() ? node : node["measure"];
  Axis axis{{name.text(), variable_named(variables, name.text(), name)}, usual_bins};
  if (node.is_text()) return axis;
  axis.bins = node["bins"].integer_or(usual_bins);
  if (!node["range"].present()) return axis;
  axis = {read_band(node["range"], axis.name, axis.variable), axis.bins, true};
  if (axis.least == axis.most) throw node["range"].error("is empty; give it two different ends");
  return axis;
}

FeedbackSettings read_feedback(const Node& node, const Tables& tables,
                               const std::vector<std::string>& measures) {
  const Node learn = node["learn"];
  const Node mutation = node["mutation"];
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
  const std::vector<std::string> variables = rule_variable_names(measures, tables);
  for (const Node& rule : node["rules"].elements()) {
    feedback.rules.push_back(read_rule(rule, tables, variables));
  }
  Tables limited = tables;
  for (const Node& limit : node["limits"].members()) {
    feedback.limits.push_back(read_limit(limit, tables));
    apply_limits(limited, feedback.limits);
    if (limited.at(feedback.limits.back().entry.table).total() == 0) {
      throw limit.error("it leaves every weight of its table at 0; raise its most");
    }
  }
  return feedback;
}

}  // namespace

RunSettings read_run_settings(const Node& config, const Tables& tables,
                              const std::vector<std::string>& variables) {
  const Node run = config["run"];
  const Node pool = config["pool"];
  RunSettings settings;
  settings.batches = run["batches"].integer();
  settings.batch_size = run["batch_size"].integer();
  settings.feedback = read_feedback(config["feedback"], tables, variables);
  settings.pool = {run["keep"].integer(),
                   pool["most_share"].number(),
                   pool["most_relatives"].integer(),
                   pool["min_difference"].number(),
                   pool["replay_episodes"].integer(),
                   pool["existing_difference"].number(),
                   config["archive"]["most_share"].number_or(1)};
  const auto is_zero = [&](const Band& band) {
    return config["game"].text() != "platformer" && is_platformer_measure(band.name);
  };
  for (const Node& node : config["archive"]["measures"].elements()) {
    const Axis& axis = settings.pool.axes.emplace_back(read_axis(node, variables));
    if (is_zero(axis)) throw always_zero(node, axis);
  }
  for (const Node& node : config["targets"].members()) {
    const Band& band = settings.pool.targets.emplace_back(read_target(node, variables));
    if (is_zero(band) && !band.holds(0)) throw always_zero(node, band);
  }
  return settings;
}

}  // namespace roomsmith
