#pragma once

#include <span>

#include "dungeon/dungeon.h"

namespace roomsmith {

// The rooms of a pool that can lie side by side: those of its commonest size. On each side, the
// commonest place and width of a door is the one that matches.
class Stock {
 public:
  struct Item {
    const PlayedRoom* played = nullptr;
    unsigned doors = 0;  // a bit for each Side with a door that matches
    bool has_other_doors = false;
  };

  // The pool, all under one tile set, must outlive the stock.
  Stock(std::span<const PlayedRoom> pool, const DungeonSettings& settings);

  const std::vector<Item>& items() const { return items_; }
  bool can_serve(const Item& item, unsigned doors) const;

  // With every other door walled up, and with no start but in the start room, and the boss alone in
  // its own. Nothing when it has no place for them, or is not proved.
  std::optional<Room> fit(const Item& item, const Slot& slot) const;

 private:
  using Opening = std::pair<int, int>;  // its offset along the side, and its width

  const DungeonSettings& settings_;
  std::array<Opening, 4> openings_{};
  std::vector<Item> items_;
};

}  // namespace roomsmith
