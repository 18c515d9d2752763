#pragma once

#include <map>
#include <string>

#include "output/pictures/room_picture.h"

namespace roomsmith {

// The pictures that a room's replays draw over the room, each one tile large and stored once.
class ReplaySprites {
 public:
  static constexpr int columns = 32;

  // Number 0 is the player.
  ReplaySprites();

  // Each of these returns the picture's number.
  int add(const Image& picture);
  int add_figure(const TileDefinition& kind);
  // The player's shot, at this offset from them.
  int add_shot(Cell offset);

  // All the pictures in reading order, on a ground of `see_through`.
  Image sheet() const;

 private:
  std::vector<Image> pictures_;
  std::map<std::string, int> numbers_;  // by the bytes of the pixels
  std::map<std::string, int> figures_;  // by the name of the tile
};

}  // namespace roomsmith
