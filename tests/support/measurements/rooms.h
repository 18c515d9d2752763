// Measurements of generated rooms. The tests take them small, and the figures at full size.
#pragma once

#include <string>

namespace roomsmith::test {

// The setting that gives all the weight to one generator.
std::string only_generator(const std::string& generator);

// Both return what is wrong with the first room that is missing or wrong, or nothing.

// Over sizes from 7x7 to `largest_side` squared: even, odd and narrow.
std::string first_broken_room(const std::string& generator, int count, int largest_side);
// Under a template, counts, distances, chosen doors and a new kind of tile, all at once.
std::string first_broken_constraint(const std::string& generator, int count);

}  // namespace roomsmith::test
