#pragma once

#include "agent/network/backend.h"
#include "sim/move_scorer.h"

namespace roomsmith {

// Adds a row in which each of the move's features is 1.
void add_move_row(std::span<const uint16_t> move, ObservationBatch& rows);

// The network has one output, and must outlive the scorer.
std::unique_ptr<MoveScorer> make_move_scorer(const Network& guide, NetworkLibraryKind backend);

}  // namespace roomsmith
