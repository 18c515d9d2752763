#include "output/agents/agent_json.h"

#include "core/error.h"
#include "output/json.h"

namespace roomsmith {
namespace {

void add_network(JsonDocument& document, const Network& network) {
  document["widths"] = network.widths;
  JsonDocument& parameters = document["parameters"];
  // Each weight is written as the shortest decimal that reads back as the same float.
  for (const float value : network.parameters) {
    parameters.push_back(std::strtod(fmt::format("{}", value).c_str(), nullptr));
  }
}

}  // namespace

std::string agent_json(const Agent& agent) {
  JsonDocument document = document_of(agent_format);
  document["game"] = agent.game;
  document["observation"] = agent.observation;
  document["algorithm"] = agent.algorithm;
  document["steps"] = agent.steps;
  if (agent.observed_persona) document["sees_as"] = agent.observed_persona->weights();
  add_network(document, agent.network);
  if (agent.guide) {
    document["guide"]["features"] = agent.guide_features;
    add_network(document["guide"], *agent.guide);
  }
  return one_line(document) + "\n";
}

std::string curve_line(const LearningCurvePoint& progress) {
  JsonDocument line = document_of(curve_format);
  line["steps"] = progress.steps;
  if (progress.loss) {
    line["loss"] = rounded(*progress.loss);
    if (progress.expansions) line["expansions"] = rounded(*progress.expansions);
    return one_line(line) + "\n";
  }
  line["episodes"] = progress.episodes;
  line["return"] = rounded(progress.mean_return);
  line["completion"] = rounded(progress.completion);
  line["length"] = rounded(progress.mean_length);
  return one_line(line) + "\n";
}

}  // namespace roomsmith
