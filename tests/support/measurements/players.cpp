#include "tests/support/measurements/players.h"

#include "agent/topdown/observation.h"
#include "agent/training/persona_fit.h"
#include "input/agents/agent_reader.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

double shown(const char* what, double figure) {
  fmt::print("{}: {:.3f}\n", what, figure);
  return figure;
}

std::vector<double> enemies_in(const std::vector<PlaytestResult>& results, const Config& config) {
  std::vector<double> enemies = values_of(results, config, "count.grunt");
  std::ranges::transform(enemies, values_of(results, config, "count.archer"), enemies.begin(),
                         std::plus{});
  return enemies;
}

double distance(const Persona& a, const Persona& b) {
  double squares = 0;
  for (size_t i = 0; i < Persona::weight_count; ++i)
    squares += std::pow(a.weights()[i] - b.weights()[i], 2);
  return std::sqrt(squares);
}

using Encoder = topdown::ObservationEncoder;

Agent without_hints(Agent agent) {
  const int width = agent.network.widths[1];
  const auto first = agent.network.parameters.begin();
  std::fill(first + Encoder::first_hint_input * width,
            first + Encoder::first_condition_input * width, 0);
  return agent;
}

// Returns an untrained agent with no hidden layer. Each hint adds a fixed weight to the move that
// follows it.
Agent following_hints(Agent agent) {
  constexpr std::array<float, topdown::hint_target_count> weights{
      8,   // way out
      0,   // shortcut
      32,  // loot
      0,   // guarded loot
      0,   // remedy
      0,   // food
      0,   // unseen
      20,  // unvisited
      16   // enemy
  };
  Network& network = agent.network;
  network.widths = {network.widths.front(), network.outputs()};
  network.parameters.assign(network.offset(1), 0);
  for (int hint = 0; hint < topdown::hint_target_count; ++hint) {
    for (int move = 0; move < topdown::wait_move; ++move) {
      const int input = Encoder::first_hint_input + hint * Encoder::per_hint + move;
      network.parameters[input * network.outputs() + move] = weights[hint];
    }
  }
  return agent;
}

}  // namespace

AgentFigures measure_agent(const std::string& agent, int rooms) {
  const Config config = config_of({"seed=9001", "playtest.agent=" + agent});
  const auto play_large = [&](const char* contents) {
    const Config large = config_of(
        {"seed=9002", "playtest.agent=" + agent, "room.width=31", "room.height=21", contents});
    return play(generate(large, rooms / 4), large);
  };
  const auto least_completion = [&](const char* where, const std::vector<PlaytestResult>& results) {
    double least = 1;
    for (const Persona& persona : config.personas) {
      const double completion = mean(results, config, persona.name + ".completion");
      fmt::print("{}, {}: leaves {:.3f}, dies {:.3f}\n", where, persona.name, completion,
                 mean(results, config, persona.name + ".deaths"));
      least = std::min(least, completion);
    }
    return least;
  };
  const std::vector<PlaytestResult> usual = play(generate(config, rooms), config);
  const auto figure = [&](const char* variable) {
    return shown(variable, mean(usual, config, variable));
  };
  return {least_completion("17x9", usual),
          least_completion("31x21 without enemies",
                           play_large(R"(tables.contents={"grunt": 0, "archer": 0})")),
          least_completion("31x21 with enemies", play_large("{}")),
          figure("runner.detour"),
          figure("collector.pickup"),
          figure("explorer.exploration")};
}

CombatFigures measure_combat(int rooms) {
  const Config config = config_of({"seed=9003", "playtest.episodes=24", R"(personas={
      "rash": {"pickup": 1, "exploration": 0.1, "caution": 0},
      "wary": {"pickup": 1, "exploration": 0.1, "caution": 1}})"});
  const std::vector<Room> unseen = generate(config, rooms);
  const std::vector<PlaytestResult> results = play(unseen, config);
  const double enemies = distribution_of(enemies_in(results, config)).mean;

  // The rooms that hurt the rash player are played again on another seed. Otherwise its damage
  // would include the bad luck for which they were chosen.
  std::vector<Room> hurting;
  const std::vector<double> damage = values_of(results, config, "rash.damage");
  for (size_t i = 0; i < unseen.size(); ++i) {
    if (damage[i] > 0) hurting.push_back(unseen[i]);
  }
  const std::vector<PlaytestResult> again = playtest(hurting, read_playtest_settings(config), 1);
  return {shown("fighter kills", mean(results, config, "fighter.kills") / enemies),
          shown("runner kills", mean(results, config, "runner.kills") / enemies),
          shown("damage at caution 0", mean(again, config, "rash.damage")),
          shown("damage at caution 1", mean(again, config, "wary.damage"))};
}

DifficultyFigures measure_difficulty(int rooms) {
  const Config config = config_of({"seed=9004"});
  const std::vector<Room> unseen = generate(config, rooms);
  const auto difficulty = [&](const std::string& setting) {
    return values_of(play(unseen, config_of({setting})), config, "difficulty");
  };
  const std::vector<double> learned = difficulty("playtest.skill=1");
  return {shown("learned against utility", spearman(learned, difficulty("playtest.agent=utility"))),
          shown("against enemies", spearman(learned, enemies_in(play(unseen, config), config))),
          {shown("at skill 1", distribution_of(learned).mean),
           shown("at skill 0.6", distribution_of(difficulty("playtest.skill=0.6")).mean),
           shown("at skill 0.2", distribution_of(difficulty("playtest.skill=0.2")).mean)}};
}

std::map<std::string, double> persona_fit_errors(int recordings) {
  const Config config = config_of({"seed=9005"});
  const std::vector<Room> rooms = generate(config, recordings);
  std::map<std::string, double> errors;
  for (const Persona& persona : config.personas) {
    const Config alone = config_of({"playtest.persona=" + persona.name, "playtest.episodes=1"});
    std::vector<Recording> played(rooms.size());
    playtest(rooms, read_playtest_settings(alone), 0,
             [&](size_t i, const std::vector<EpisodeRecorder>& episodes) {
               played[i] = {rooms[i], episodes[0].entrance(), episodes[0].seed(), "",
                            episodes[0].actions()};
             });
    const Persona fitted = fit_persona(played, read_player(config, "default")).persona;
    errors[persona.name] = shown(persona.name.c_str(), distance(fitted, persona));
  }
  return errors;
}

double gap_closed(const std::string& agent, const std::string& teacher, int rooms) {
  const Config config = config_of({"seed=9006"});
  const std::vector<Room> unseen = generate(config, rooms);
  const auto played_by = [&](const std::string& name) {
    return play(unseen, config_of({"playtest.agent=" + name}));
  };
  const std::array results{played_by("random"), played_by(agent), played_by(teacher)};
  double least = 1;
  for (const Persona& persona : config.personas) {
    const auto of = [&](size_t player) {
      return mean(results[player], config, persona.name + ".return");
    };
    const double closed = (of(1) - of(0)) / (of(2) - of(0));
    fmt::print("{}: random {:.2f}, agent {:.2f}, {} {:.2f}; {:.3f} of the gap\n", persona.name,
               of(0), of(1), teacher, of(2), closed);
    least = std::min(least, closed);
  }
  return least;
}

HintFigures measure_hints(int rooms) {
  const Config config = config_of({"seed=9006"});
  const std::vector<Room> unseen = generate(config, rooms);
  const auto mean_of = [&](const char* variable, const PlayerSettings& player) {
    return mean(playtest(unseen, playtest_settings(config, player), config.seed), config, variable);
  };
  const Agent shipped = read_agent("default", config.game());
  const double at_random = mean_of("return", read_player(config, "random"));
  const double gap = mean_of("return", learned_player(config, shipped)) - at_random;
  return {shown("completion without hints",
                mean_of("completion", learned_player(config, without_hints(shipped)))),
          shown("gap closed by hints alone",
                (mean_of("return", learned_player(config, following_hints(shipped))) - at_random) /
                    gap)};
}

}  // namespace roomsmith::test
