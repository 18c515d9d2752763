#include "input/agents/agent_reader.h"

#include <algorithm>
#include <mutex>

#include "agent/game_agent_factories.h"
#include "agent/network/network_move_scorer.h"
#include "generator/table_entries.h"
#include "input/files.h"

namespace roomsmith {
namespace {

constexpr int widest_layer = 4096;
constexpr int most_layers = 9;
// The agent that is fine-tuned on whole floors.
constexpr std::string_view floor_agent = "builtin:floor";
constexpr std::string_view retrain = "make one with `roomsmith train`";

JsonNode parse_builtin_agent(std::string_view name) {
  return JsonNode::parse(builtin_file(fmt::format("agents/{}.json", name)).value_or(""),
                         "the built-in agent");
}

JsonNode parse_builtin_agent(const Game& game, size_t layout) {
  return parse_builtin_agent(fmt::format("{}{}", game.name, layout > 0 ? "-mechanics" : ""));
}

JsonNode parse_agent(const std::string& file_or_default, const Game& game) {
  if (file_or_default == "default") return parse_builtin_agent(game, 0);
  if (file_or_default == floor_agent) return parse_builtin_agent("floor");
  try {
    JsonNode file = JsonNode::parse(read_text(file_or_default), file_or_default);
    file.expect_format(agent_format);
    return file;
  } catch (const InputError& error) {
    throw InputError("{} (an agent is wanted here: {})", error.what(), retrain);
  }
}

Network read_network(const JsonNode& node, int inputs, int outputs) {
  Network network;
  for (const JsonNode& width : node["widths"].elements()) {
    network.widths.push_back(width.integer());
    if (width.integer() < 1 || width.integer() > widest_layer || network.layers() > most_layers) {
      throw width.error("is past the limits of a network; {}", retrain);
    }
  }
  if (network.layers() < 1 || network.widths.front() != inputs || network.outputs() != outputs) {
    throw node["widths"].error("must run from {} inputs to {} outputs; {}", inputs, outputs,
                               retrain);
  }
  const std::vector<float> parameters = node["parameters"].floats();
  network.parameters.assign(parameters.begin(), parameters.end());
  if (network.parameters.size() != network.offset(network.layers())) {
    throw node["parameters"].error("there are {}, and the widths need {}; {}",
                                   network.parameters.size(), network.offset(network.layers()),
                                   retrain);
  }
  return network;
}

void read_guide(const JsonNode& node, const Game& game, Agent& agent) {
  const std::optional<GameGuidance>& guidance = game.play.guidance;
  agent.guide_features = node["features"].text();
  if (!guidance || agent.guide_features != guidance->features)
    throw node["features"].error("this roomsmith has no such features for a guide; {}", retrain);
  agent.guide = read_network(node, guidance->feature_count(), 1);
}

}  // namespace

Agent read_agent(const std::string& file_or_default, const Game& game) {
  return read_agent(parse_agent(file_or_default, game), game);
}

Agent read_agent(const JsonNode& file, const Game& game) {
  Agent agent{file["game"].text(),
              file["observation"].text(),
              file["algorithm"].text(),
              file["steps"].wide_integer(),
              {}};
  if (agent.game != game.name) {
    throw file["game"].error("the agent plays \"{}\", and the config is for \"{}\"; {}", agent.game,
                             game.name, retrain);
  }
  const AgentInputOutputLayout layout = agent_layout_named(game, agent.observation);
  if (agent.observation != layout.observation) {
    throw file["observation"].error(
        "the agent observes \"{}\", and this roomsmith gives \"{}\"; {}", agent.observation,
        layout.observation, retrain);
  }
  agent.network = read_network(file, layout.inputs, layout.actions() + 1);
  if (file["guide"].present()) read_guide(file["guide"], game, agent);
  if (const JsonNode persona = file["sees_as"]; persona.present()) {
    const std::vector<float> weights = persona.floats();
    if (weights.size() != Persona::weight_count || std::ranges::min(weights) < 0) {
      throw persona.error("must be {} weights from 0 to 1; {}", Persona::weight_count, retrain);
    }
    agent.observed_persona = {"", weights[0], weights[1], weights[2], weights[3]};
  }
  return agent;
}

std::shared_ptr<const Agent> builtin_agent(const Game& game, size_t layout) {
  static std::mutex mutex;
  static std::map<std::pair<const Game*, size_t>, std::shared_ptr<const Agent>> agents;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const Agent>& agent = agents[{&game, layout}];
  if (!agent) agent = std::make_shared<Agent>(read_agent(parse_builtin_agent(game, layout), game));
  return agent;
}

MoveScorerFactory guide_of(const Config& config, std::shared_ptr<const Agent> agent) {
  const Game& game = config.game();
  if (!game.play.guidance) return {};
  return [&game, agent = std::move(agent), backend = config.train.backend] {
    const auto owner =
        agent && agent->guide ? agent : builtin_agent(game, game.play.agent_layouts().size() - 1);
    return make_move_scorer(*owner->guide, backend);
  };
}

PlayerSettings learned_player(const Config& config, Agent agent) {
  PlayerSettings player{config.train.environment, PlayerKind::learned,
                        std::make_shared<Agent>(std::move(agent)), config.train.backend};
  player.environment.layout = layout_number_of(config.game(), player.agent->observation);
  player.environment.guide = guide_of(config, player.agent);
  return player;
}

PlayerSettings read_player(const Config& config, const std::string& name) {
  if (name != "default" && name != floor_agent && std::ranges::count(player_names, name) == 0 &&
      !is_present(name)) {
    throw InputError(
        "{}: there is no such file; name an agent's file ({}), or one of default, {}, utility, "
        "planner and random",
        name, retrain, floor_agent);
  }
  if (name.empty() || std::ranges::count(player_names, name) == 0) {
    PlayerSettings player = learned_player(config, read_agent(name, config.game()));
    if (name != "default") return player;
    player.environment.layout.reset();
    player.agent_of_layout = [&game = config.game()](size_t layout) {
      return builtin_agent(game, layout);
    };
    return player;
  }
  PlayerSettings player{config.train.environment, from_name<PlayerKind>(player_names, name)};
  // The utility agent thinks too, but no network guides it.
  if (player.kind != PlayerKind::utility) player.environment.think_budget = 0;
  return player;
}

PlaytestSettings playtest_settings(const Config& config, PlayerSettings player) {
  PlaytestSettings settings{
      config.tiles,      std::move(player), config.personas,       config.playtest.episodes,
      config.engagement, std::nullopt,      config.custom_measures};
  if (config.run.proves)
    settings.proof = {config.check.budget, config.check.waived_everywhere(), false};
  return settings;
}

PlaytestSettings read_playtest_settings(const Config& config) {
  PlaytestSettings settings = playtest_settings(config, read_player(config, config.playtest.agent));
  if (!config.playtest.is_enabled) settings.episodes = 0;
  const auto judged = std::ranges::find(config.custom_measures, CustomMeasure::Source::judge,
                                        &CustomMeasure::source);
  if (judged == config.custom_measures.end()) return settings;
  // Only a command that scores a room needs the judge, so the error waits until then.
  settings.judge = [measure = *judged](const Room&) -> JudgeAnswer {
    throw InputError(
        "{}: {} comes from a judge; name yours with --judge COMMAND, which `run`, `playtest` and "
        "`compare` take, or give the library a judge",
        measure.place, measure.name);
  };
  return settings;
}

}  // namespace roomsmith
