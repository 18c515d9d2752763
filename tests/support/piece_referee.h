// This referee checks set pieces against the config's own text, and shares no code with the placing
// of pieces.
#pragma once

#include "input/config/config.h"

namespace roomsmith::test {

// Returns why the room does not show its pieces as they are drawn, or as often as their counts say,
// or else an empty string. The drawings must be in the config, and not in files.
std::string piece_objection(const Room& room, const std::vector<PlacedPiece>& pieces,
                            const Config& config);

}  // namespace roomsmith::test
