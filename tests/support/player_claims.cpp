#include "tests/support/player_claims.h"

#include <gtest/gtest.h>

#include <cmath>
#include "agent/persona_fit.h"
#include "input/agent_reader.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

double shown(const char* what, double figure) {
  fmt::print("{}: {:.3f}\n", what, figure);
  return figure;
}

std::vector<double> enemies_in(const std::vector<Playtest>& results, const Config& config) {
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

}  // namespace

void expect_personas_to_fight_and_survive(int rooms) {
  const Config config = config_of({"seed=9003", "playtest.episodes=24", R"(personas={
      "rash": {"pickup": 1, "exploration": 0.1, "caution": 0},
      "wary": {"pickup": 1, "exploration": 0.1, "caution": 1}})"});
  const std::vector<Room> unseen = generate(config, rooms);
  const std::vector<Playtest> results = play(unseen, config);
  const double enemies = spread_of(enemies_in(results, config)).mean;
  EXPECT_GE(shown("collector leaves alive", mean(results, config, "collector.completion")), 0.95);
  const double fighter = shown("fighter kills", mean(results, config, "fighter.kills") / enemies);
  EXPECT_GE(fighter, 0.5);
  EXPECT_GE(fighter, 2 * shown("runner kills", mean(results, config, "runner.kills") / enemies));

  // Played again, or the rash player's bad luck would be what chose the rooms.
  std::vector<Room> hurting;
  const std::vector<double> damage = values_of(results, config, "rash.damage");
  for (size_t i = 0; i < unseen.size(); ++i) {
    if (damage[i] > 0) hurting.push_back(unseen[i]);
  }
  const std::vector<Playtest> again = playtest(hurting, read_playtest_settings(config), 1);
  const double rash = shown("damage at caution 0", mean(again, config, "rash.damage"));
  EXPECT_LE(shown("damage at caution 1", mean(again, config, "wary.damage")), rash / 2);
}

void expect_difficulty_to_mean_something(int rooms) {
  const Config config = config_of({"seed=9004"});
  const std::vector<Room> unseen = generate(config, rooms);
  const auto difficulty = [&](const std::string& setting) {
    return values_of(play(unseen, config_of({setting})), config, "difficulty");
  };
  const std::vector<double> learned = difficulty("playtest.skill=1");
  EXPECT_GE(
      shown("learned against utility", spearman(learned, difficulty("playtest.agent=utility"))),
      0.7);
  EXPECT_GT(shown("against enemies", spearman(learned, enemies_in(play(unseen, config), config))),
            0.3);
  const double middling = shown("at skill 0.6", spread_of(difficulty("playtest.skill=0.6")).mean);
  EXPECT_GT(middling, shown("at skill 1", spread_of(learned).mean));
  EXPECT_GT(shown("at skill 0.2", spread_of(difficulty("playtest.skill=0.2")).mean), middling);
}

void expect_personas_to_be_recognized(int recordings) {
  const Config config = config_of({"seed=9005"});
  const std::vector<Room> rooms = generate(config, recordings);
  for (const Persona& persona : config.personas) {
    const Config alone = config_of({"playtest.persona=" + persona.name, "playtest.episodes=1"});
    std::vector<Recording> played(rooms.size());
    playtest(rooms, read_playtest_settings(alone), 0,
             [&](size_t i, const std::vector<Episode>& episodes) {
               played[i] = {rooms[i], episodes[0].entrance(), episodes[0].seed(), "",
                            episodes[0].actions()};
             });
    const Persona fitted = fit_persona(played, read_player(config, "default")).persona;
    const auto from_fitted = [&](const Persona& other) { return distance(fitted, other); };
    fmt::print("{}: fitted at a distance of {:.2f}\n", persona.name, from_fitted(persona));
    EXPECT_EQ(std::ranges::min(config.personas, {}, from_fitted).name, persona.name);
  }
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

}  // namespace roomsmith::test
