#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith {

// Holds a room's inner tiles under every reflection and rotation, to detect near copies.
class NearCopyDetector {
 public:
  NearCopyDetector(const Room& room, int border);

  // Whether at most this share of the inner tiles differ, under some reflection or rotation.
  bool is_near(const NearCopyDetector& other, double share) const;

 private:
  std::vector<Grid<Tile>> images_;
};

}  // namespace roomsmith
