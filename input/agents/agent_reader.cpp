#include "input/agents/agent_reader.h"

#include <algorithm>

#include "agent/environment.h"
#include "generator/table_entries.h"
#include "input/files.h"

namespace roomsmith {
namespace {

constexpr int widest_layer = 4096;
constexpr int most_layers = 9;
constexpr std::string_view retrain = "make one with `roomsmith train`";

JsonNode parse_agent(const std::string& file_or_default, const Game& game) {
  if (file_or_default == "default") {
    return JsonNode::parse(builtin_file(fmt::format("agents/{}.json", game.name)).value_or(""),
                           "the built-in agent");
  }
  try {
    JsonNode file = JsonNode::parse(read_text(file_or_default), file_or_default);
    file.expect_format(agent_format);
    return file;
  } catch (const InputError& error) {
    throw InputError("{} (an agent is wanted here: {})", error.what(), retrain);
  }
}

}  // namespace

Agent read_agent(const std::string& file_or_default, const Game& game) {
  return read_agent(parse_agent(file_or_default, game), game);
}

Agent read_agent(const JsonNode& file, const Game& game) {
  const AgentInputOutputLayout layout = agent_layout_of(game);
  Agent agent{file["game"].text(),
              file["observation"].text(),
              file["algorithm"].text(),
              file["steps"].wide_integer(),
              {}};
  if (agent.game != game.name) {
    throw file["game"].error("the agent plays \"{}\", and the config is for \"{}\"; {}", agent.game,
                             game.name, retrain);
  }
  if (agent.observation != layout.observation) {
    throw file["observation"].error(
        "the agent observes \"{}\", and this roomsmith gives \"{}\"; {}", agent.observation,
        layout.observation, retrain);
  }
  Network& network = agent.network;
  for (const JsonNode& width : file["widths"].elements()) {
    network.widths.push_back(width.integer());
    if (width.integer() < 1 || width.integer() > widest_layer || network.layers() > most_layers) {
      throw width.error("is past the limits of a network; {}", retrain);
    }
  }
  if (network.layers() < 1 || network.widths.front() != layout.inputs ||
      network.outputs() != layout.actions() + 1) {
    throw file["widths"].error("must run from {} inputs to {} outputs; {}", layout.inputs,
                               layout.actions() + 1, retrain);
  }
  const std::vector<float> parameters = file["parameters"].floats();
  network.parameters.assign(parameters.begin(), parameters.end());
  if (network.parameters.size() != network.offset(network.layers())) {
    throw file["parameters"].error("there are {}, and the widths need {}; {}",
                                   network.parameters.size(), network.offset(network.layers()),
                                   retrain);
  }
  if (const JsonNode persona = file["sees_as"]; persona.present()) {
    const std::vector<float> weights = persona.floats();
    if (weights.size() != Persona::weight_count || std::ranges::min(weights) < 0) {
      throw persona.error("must be {} weights from 0 to 1; {}", Persona::weight_count, retrain);
    }
    agent.observed_persona = {"", weights[0], weights[1], weights[2], weights[3]};
  }
  return agent;
}

PlayerSettings learned_player(const Config& config, Agent agent) {
  return {config.train.environment, PlayerKind::learned, std::make_shared<Agent>(std::move(agent)),
          config.train.backend};
}

PlayerSettings read_player(const Config& config, const std::string& name) {
  if (std::error_code ignored; name != "default" && std::ranges::count(player_names, name) == 0 &&
                               !std::filesystem::exists(name, ignored)) {
    throw InputError(
        "{}: there is no such file; name an agent's file ({}), or one of default, utility, planner "
        "and random",
        name, retrain);
  }
  if (name.empty() || std::ranges::count(player_names, name) == 0)
    return learned_player(config, read_agent(name, config.game()));
  return {config.train.environment, from_name<PlayerKind>(player_names, name)};
}

PlaytestSettings playtest_settings(const Config& config, PlayerSettings player) {
  return {config.tiles,
          std::move(player),
          config.personas,
          config.playtest.episodes,
          config.engagement,
          ProofSettings{config.check.budget, config.check.waived_everywhere(), false}};
}

PlaytestSettings read_playtest_settings(const Config& config) {
  return playtest_settings(config, read_player(config, config.playtest.agent));
}

}  // namespace roomsmith
