#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/plan/kind_orders.h"

namespace roomsmith {

// Generates and playtests rooms of a plan's kinds, in the shapes and with the doors that are asked
// for. It keeps them all, so a later order builds on the earlier ones.
class OrderedRooms {
 public:
  // `pool` holds the designer's own rooms, and `kinds` must outlive this object.
  OrderedRooms(std::span<const KindMaker> kinds, Size cell_size, std::vector<DungeonPoolRoom> pool,
               Seed seed);

  // Tries to generate each offer's `count` of rooms, on top of those that it has already tried.
  void order(const std::vector<RoomOffer>& orders);

  const std::vector<DungeonPoolRoom>& pool() const { return pool_; }
  // How many rooms of the offer's kind, shape and doors it has tried to make, and has made.
  int tried(const RoomOffer& offer) const;
  int made(const RoomOffer& offer) const;
  // Says why the offer's attempts failed.
  std::string failure_of(const RoomOffer& offer) const;
  // Whether a room of this kind takes a search of its own, as a puzzle does.
  bool is_slow(const std::string& kind) const;

 private:
  struct Tally {
    int tried = 0;
    int made = 0;
    std::string failure;
  };
  static std::string name_of_order(const RoomOffer& offer);
  const KindMaker& maker_of(const std::string& kind) const;
  void order_of_one_kind(const KindMaker& kind, const std::vector<RoomOffer>& orders);

  std::span<const KindMaker> kinds_;
  Size cell_size_;
  std::vector<DungeonPoolRoom> pool_;
  Seed seed_;
  std::map<std::string, Tally> tallies_;
};

}  // namespace roomsmith
