// Tells rooms apart by how they are played, where their tiles alone would call them different.
#pragma once

#include <set>

#include "feedback/archive.h"
#include "metrics/playtest.h"

namespace roomsmith {

struct PlayTrace {
  std::vector<Mask> walked;  // the tiles that the personas visit, under every mirror and turn
  std::set<std::string> solutions;  // of a puzzle, with the directions renamed in order of use
};

// Gives a trace to each room that lacks one and needs it: every puzzle, and every room if the
// settings ask for different routes. A trace depends only on its room, so it is never stored.
void trace_play(std::span<CandidateRoom> rooms, PlaytestSettings playtest,
                const PoolSettings& settings);

// Whether two rooms share a solution, or are walked in nearly the same way. A room with no trace is
// like no other.
bool are_played_alike(const CandidateRoom& a, const CandidateRoom& b, const PoolSettings& settings);

}  // namespace roomsmith
