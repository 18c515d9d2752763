// What the docs claim of the players, at any scale. Each prints its figures.
#pragma once

#include <string>

namespace roomsmith::test {

void expect_personas_to_fight_and_survive(int rooms);
void expect_difficulty_to_mean_something(int rooms);
void expect_personas_to_be_recognized(int recordings);

// The least share, over the personas, of the gap in return from `random` to `teacher` that the
// agent closes on unseen default rooms.
double gap_closed(const std::string& agent, const std::string& teacher, int rooms);

}  // namespace roomsmith::test
