// The rooms that a planned layout can count on, so that it takes the shape of what can be had.
#pragma once

#include "dungeon/room_shape.h"

namespace roomsmith {

struct RoomOffer {
  std::string kind;
  RoomShape shape;
  DoorSet doors = 0;
  int count = 0;
};

class RoomSupply {
 public:
  enum class Source : uint8_t { pool, made_to_order };
  // The offers of one kind and shape, as a range of indexes.
  struct Shelf {
    std::string kind;
    RoomShape shape;
    int first = 0;
    int end = 0;
  };

  // Offers that differ only in their counts are added up.
  RoomSupply(std::vector<RoomOffer> offers, Source source);

  Source source() const { return source_; }
  const std::vector<RoomOffer>& offers() const { return offers_; }
  std::span<const Shelf> shelves_of(const std::string& kind) const;
  // Says what there is of these kinds, as in "shop (2 rooms, with the doors north; south)".
  std::string describe(const std::vector<std::string>& kinds) const;

 private:
  std::vector<RoomOffer> offers_;
  std::vector<Shelf> shelves_;
  Source source_;
};

}  // namespace roomsmith
