// Measurements of the top-down players, each of which prints its figures. The tests take them
// small, and the figures at full size.
#pragma once

#include <array>
#include <map>
#include <string>

namespace roomsmith::test {

// How an agent plays unseen rooms. A completion is that of the worst persona.
struct AgentFigures {
  double completion = 0;
  double large_completion = 0;  // at 31x21, without enemies
  double large_completion_among_enemies = 0;
  double runner_detour = 0;
  double collector_pickup = 0;
  double explorer_exploration = 0;
};
// `agent` is a file or "default". A quarter as many large rooms are played.
AgentFigures measure_agent(const std::string& agent, int rooms);

struct CombatFigures {
  double fighter_kills = 0;  // as shares of the enemies
  double runner_kills = 0;
  double rash_damage = 0;  // at caution 0, in the rooms where such a player gets hurt
  double wary_damage = 0;  // at caution 1, in the same rooms
};
CombatFigures measure_combat(int rooms);

struct DifficultyFigures {
  double learned_against_utility = 0;  // by Spearman
  double against_enemies = 0;
  std::array<double, 3> by_skill{};  // the mean at 1, 0.6 and 0.2
};
DifficultyFigures measure_difficulty(int rooms);

// For each persona, by name: how far the weights that are fitted to its recordings lie from its
// own.
std::map<std::string, double> persona_fit_errors(int recordings);

// The least share, over the personas, of the gap in return from `random` to `teacher` that the
// agent closes on unseen default rooms.
double gap_closed(const std::string& agent, const std::string& teacher, int rooms);

// What the route hints contribute to the shipped agent's play, over all personas.
struct HintFigures {
  double completion_without_hints = 0;  // with those inputs at zero
  // The share of the gap in return from `random` to the agent that a few weights close, which are
  // set by hand and read the hints alone.
  double gap_closed_by_hints_alone = 0;
};
HintFigures measure_hints(int rooms);

}  // namespace roomsmith::test
