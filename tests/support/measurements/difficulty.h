#pragma once

#include "tests/support/scenes.h"

namespace roomsmith::test {

// Each is a rank correlation with the share of people who fail a Sokoban puzzle.
struct AgreementWithPeople {
  double difficulty = 0;
  double solution_length = 0;
};

// It needs sokoban/people.jsonl in the shared data.
AgreementWithPeople agreement_with_people();
// The same figure for `effort`, when each fifth of the puzzles is rated with the constants that do
// best on the other four.
double cross_validated_agreement_with_people();

// The rank correlation of `difficulty` with the wrong turns of a separate walker, which knows where
// the exit lies and sees only the next step. It is over `count` mazes of each size.
double agreement_with_wrong_turns(const std::vector<Size>& sizes, int count);

// The shares of the rooms of tests/games/deadly.json in which each measure is 1.
struct TiesAtTheTop {
  double danger = 0;
  double difficulty = 0;
};

TiesAtTheTop ties_among_deadly_rooms(int count);

}  // namespace roomsmith::test
