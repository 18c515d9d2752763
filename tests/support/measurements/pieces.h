// These functions look for broken set pieces and objects, in fresh rooms and in their mutants. Each
// describes the first room that is missing or wrong, or returns an empty string.
#pragma once

#include "tests/support/scenes.h"

namespace roomsmith::test {

// Makes `count` rooms, and follows each with a chain of three mutants. A fresh room that could not
// be made is there with no room, and such a mutant is left out.
std::vector<GenerationResult> rooms_and_mutants(const Config& config, int count);

// Uses every piece of the config.
std::string first_broken_piece(const Config& config, int count);
// Uses pieces of every kind of place, turn and mirror, under every symmetry.
std::string first_broken_piece(const std::string& generator, int count);

// Learns from examples that show a statue of 2x2 tiles. Most rooms must have one.
std::string first_broken_statue(const std::string& generator, int count);

// For a level in the glyphs of tests/games/mario.json: each pipe must be <> over [], and stand on
// something solid.
std::string pipe_objection(const Rows& rows);

}  // namespace roomsmith::test
