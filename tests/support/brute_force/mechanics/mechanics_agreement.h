#pragma once

#include "core/topdown/gameplay.h"
#include "tests/support/brute_force/agreement.h"
#include "tests/support/brute_force/mechanics/random_game.h"

namespace roomsmith::test {

// Records how well the game and its proof agreed with the brute force for mechanics.
struct MechanicsAgreement {
  std::array<ProofAgreement, topdown::reset_rule_names.size()> by_reset_rule;
  ProofAgreement hurried;  // only counts the verdicts of the proofs on small budgets
  int solutions = 0;       // these three were played in both games
  int strandings = 0;
  int walks = 0;
  // For each kind of happening, the number of solutions and strandings that have it.
  std::map<std::string_view, int> happenings;

  // Compares one room under each reset rule, unless it has too many positions. The seed is for the
  // random walks.
  void add(const WrittenGame& game, Seed seed);
  std::string summary() const;
};

MechanicsAgreement compare_proofs_with_mechanics(int rooms);

}  // namespace roomsmith::test
