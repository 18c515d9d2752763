// This game's rules for a FixedRoomFrame. GameGeneration documents each function.
#pragma once

#include "generator/constraints/frame.h"

namespace roomsmith::topdown {

void finish_frame(FixedRoomFrame& frame, const GeneratorSettings& settings);
void refuse_broken_frame(const FixedRoomFrame& frame, const GeneratorSettings& settings,
                         const std::string& frame_keys);
bool meets_count(const TileSet& tiles, const TileCountRange& range, int pinned);

}  // namespace roomsmith::topdown
