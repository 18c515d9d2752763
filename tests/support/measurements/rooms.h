// These functions measure generated rooms. The tests run them at a small scale, and `./dev figures`
// at full scale.
#pragma once

#include <string>

namespace roomsmith::test {

// Returns the setting that gives all the weight to one generator.
std::string only_generator(const std::string& generator);

// The next two describe the first room that is missing or wrong, or return an empty string.

// Tries even, odd and narrow sizes, from 7x7 up to `largest_side` on each side.
std::string first_broken_room(const std::string& generator, int count, int largest_side);
// Tries a template, counts, distances, chosen doors and a new kind of tile, all at once.
std::string first_broken_constraint(const std::string& generator, int count);

}  // namespace roomsmith::test
