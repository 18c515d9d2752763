// The plan of a side-view level. Its path begins in the top row, wanders sideways, and drops into
// each next row, until it ends in the bottom one. The other chunks of a row open off the path.
//
//     . S-+ .      Every chunk is joined to the ones beside it.
//     . +-+ .
//     . +-+-+
//     . . G-+
#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// What the path asks of one chunk. It begins and ends at a door in a side wall.
struct ChunkCrossing {
  Side in = Side::west;
  Side out = Side::east;
};

struct ChunkLayout {
  DungeonLayout layout;                  // the path's slots come first, in its order
  std::vector<ChunkCrossing> crossings;  // by slot of the path
};

ChunkLayout draw_chunk_layout(Size grid, Random& random);

}  // namespace roomsmith
