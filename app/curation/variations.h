#pragma once

#include <set>

#include "app/rooms/kind_generators.h"
#include "generator/variation/variator.h"

namespace roomsmith::app {

// Returns the variator of a room under its kind's config. `label` says where the room is from.
RoomVariator variator_for(RoomAndOrigin parent, const std::string& label, Mask locked,
                          VariationDistance distance, const KindGenerators& generators);

struct RoomVariations {
  std::vector<RoomAndOrigin> rooms;
  std::string shortfall;  // why there are fewer than were asked for; empty if there are not
};

// Makes different proved variations, the same ones on any number of threads. It leaves out the
// rooms whose hashes are in `made`, and adds those of its own. `between_rounds` may throw to stop.
RoomVariations make_variations(const RoomAndOrigin& parent, const std::string& label,
                               const VaryConfigSection& wanted, Seed seed,
                               const KindGenerators& generators, std::set<uint64_t>& made,
                               const std::function<void()>& between_rounds);

}  // namespace roomsmith::app
