// What the docs claim, at any scale: the tests run each small, and the figures at full size.
#pragma once

#include <string>

namespace roomsmith::test {

// Over sizes from 7x7 to `largest_side` squared: even, odd and narrow.
void expect_unbroken_rooms(const std::string& generator, int count, int largest_side);

// A template, counts, distances, chosen doors and a new kind of tile, all at once.
void expect_constraints_hold(const std::string& generator, int count);

// `agent` is a file or "default". Prints each figure.
void expect_capable_agent(const std::string& agent, int rooms);

}  // namespace roomsmith::test
