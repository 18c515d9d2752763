#include "input/feedback_reader.h"

#include "feedback/rules.h"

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
  feedback.mutation =
      mutation.is_object() && mutation["enabled"].flag_or(true) ? mutation["share"].number() : 0;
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
  settings.pool = {run["keep"].integer(), pool["most_share"].number(),
                   pool["most_relatives"].integer(), pool["min_difference"].number(),
                   pool["replay_episodes"].integer()};
  return settings;
}

}  // namespace roomsmith
