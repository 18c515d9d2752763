#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith {

// A room's inner tiles under every mirror and turn, for telling near copies.
class NearCopyDetector {
 public:
  NearCopyDetector(const Room& room, int border);

  // Whether at most this share of the inner tiles differ, under some mirror or turn.
  bool is_near(const NearCopyDetector& other, double share) const;

 private:
  std::vector<Grid<Tile>> images_;
};

}  // namespace roomsmith
