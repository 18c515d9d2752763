#pragma once

#include "sim/topdown/combat_level.h"
#include "sim/topdown/search/room_search.h"

namespace roomsmith::topdown {

// Turns the steps that a search found into the solutions of a Proof, if the settings ask for those.
class SolutionList {
 public:
  SolutionList(const Room& room, const Level& level, const ProofSettings& settings);

  // Shortens the steps, and fits them to the enemies.
  void add(RoomSearch& search, int entrance, std::vector<MacroMove> steps);
  void add_to(Proof& proof) const;

 private:
  const Room& room_;
  const ProofSettings& settings_;
  SearchBudget budget_;
  std::optional<CombatLevel> real_level_;  // made when it is first needed
  std::vector<std::optional<std::string>> solutions_;
  std::vector<std::string> unfitted_;  // the starts whose solutions fail among the enemies
};

// Adds solutions to the proof of a room without mechanics.
void add_plain_solutions(const Room& room, const Level& level, const ProofSettings& settings,
                         Proof& proof);

}  // namespace roomsmith::topdown
