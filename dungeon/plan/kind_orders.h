// What a kind of room can be ordered as, and the generator's settings for each order.
#pragma once

#include "dungeon/plan/plan.h"
#include "dungeon/plan/room_supply.h"
#include "generator/settings.h"
#include "metrics/playtest.h"

namespace roomsmith {

// All that it takes to make and play the rooms of one kind.
struct KindMaker {
  GeneratorSettings generator;
  WeightTables tables;
  PlaytestSettings players;

  const std::string& name() const { return generator.kind_name; }
};

// Returns the smallest width and height among the kinds. Throws unless every kind's rooms are one
// or two such cells wide and high.
Size cell_size_of(std::span<const KindMaker> kinds);

// Returns each shape and set of doors that the kind can be made in, `count` times.
std::vector<RoomOffer> offers_of(const KindMaker& kind, const DungeonPlan& plan, Size cell_size,
                                 int count);

// Returns the kind with its size, doors and template set for this offer.
KindMaker tailored_to(const RoomOffer& offer, KindMaker kind, Size cell_size);

}  // namespace roomsmith
