#pragma once

#include "generator/settings.h"
#include "input/config/config.h"

namespace roomsmith {

// Returns tables.pieces: `nothing`, and an entry for each drawing of the pieces that a room may
// get. It is empty if there are no such pieces.
WeightTable read_piece_table(const JsonNode& config);

// Reads the pieces that a room may get, with their files, and checks the others too.
std::vector<std::shared_ptr<const SetPiece>> read_pieces(const Config& config, Tile floor);

}  // namespace roomsmith
