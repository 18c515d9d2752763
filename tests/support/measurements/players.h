// These functions measure the top-down players and print the figures. The tests run them at a small
// scale, and `./dev figures` at full scale.
#pragma once

#include <array>
#include <map>
#include <string>

namespace roomsmith::test {

// Describes how an agent plays unseen rooms. Each completion is that of the worst persona.
struct AgentFigures {
  double completion = 0;
  double large_completion = 0;  // at 31x21, without enemies
  double large_completion_among_enemies = 0;
  double runner_detour = 0;
  double collector_pickup = 0;
  double explorer_exploration = 0;
};
// `agent` is a file or "default". The figures for large rooms use a quarter of `rooms`.
AgentFigures measure_agent(const std::string& agent, int rooms);

struct CombatFigures {
  double fighter_kills = 0;  // as shares of the enemies
  double runner_kills = 0;
  double rash_damage = 0;  // at caution 0, in the rooms where such a player gets hurt
  double wary_damage = 0;  // at caution 1, in the same rooms
};
CombatFigures measure_combat(int rooms);

struct DifficultyFigures {
  double learned_against_utility = 0;  // Spearman's rank correlation
  double against_enemies = 0;
  std::array<double, 3> by_skill{};  // the mean difficulty at skill 1, 0.6 and 0.2
};
DifficultyFigures measure_difficulty(int rooms);

// Fits a persona to recordings of each persona, and returns by name how far the fitted weights are
// from the true ones.
std::map<std::string, double> persona_fit_errors(int recordings);

// Returns the share of the gap in return between `random` and `teacher` that the agent closes on
// unseen default rooms, for the persona where that share is smallest.
double gap_closed(const std::string& agent, const std::string& teacher, int rooms);

// Describes what the route hints contribute to the shipped agent's play, over all personas.
struct HintFigures {
  double completion_without_hints = 0;  // with those inputs at zero
  // A player with a few hand-set weights, which reads only the hints, closes this share of the gap
  // in return between `random` and the agent.
  double gap_closed_by_hints_alone = 0;
};
HintFigures measure_hints(int rooms);

}  // namespace roomsmith::test
