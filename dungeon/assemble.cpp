#include "dungeon/assemble.h"

#include "core/error.h"
#include "dungeon/assignment.h"
#include "dungeon/layout.h"
#include "dungeon/plan/planned_layout.h"
#include "dungeon/proof.h"

namespace roomsmith {
namespace {

constexpr int most_layouts = 100;

Seed seed_of_layout(int number, Seed seed) { return derive(derive(seed, "layout"), number); }

std::vector<RoomOffer> offers_of(const UsableRooms& usable_rooms) {
  std::vector<RoomOffer> offers;
  offers.reserve(usable_rooms.items().size());
  for (const UsableRooms::UsableRoom& item : usable_rooms.items())
    offers.push_back({item.played->name_in_plan(), item.shape, item.doors, 1});
  return offers;
}

}  // namespace

DungeonLayout first_layout(const DungeonSettings& settings, Seed seed) {
  return draw_layout(settings, seed_of_layout(0, seed));
}

FilledLayout fill_layout(const DungeonLayout& layout, UsableRooms& usable_rooms, Seed seed) {
  RoomAssignment assignment(usable_rooms, layout, seed);
  FilledLayout filled{std::nullopt, assignment.assign_all(), ""};
  if (!filled.shortage.slots.empty()) return filled;
  Dungeon dungeon = assignment.dungeon();
  filled.objection = add_door_keys(dungeon, usable_rooms.keys(), usable_rooms.prover())
                         ? why_unproved(dungeon, usable_rooms.keys(), usable_rooms.prover())
                         : "the rooms have no floor left for the keys";
  if (filled.objection.empty()) filled.dungeon = std::move(dungeon);
  return filled;
}

void refuse_dungeon(const FilledLayout& failure, const UsableRooms& usable_rooms) {
  if (failure.objection.empty()) throw InputError("{}", describe(failure.shortage, usable_rooms));
  throw InputError("no dungeon could be proved: {}; ask for fewer rooms, or set dungeon.locks to 0",
                   failure.objection);
}

Dungeon assemble_dungeon(UsableRooms& usable_rooms, Seed seed) {
  const DungeonSettings& settings = usable_rooms.settings();
  const int layouts = std::ssize(usable_rooms.items()) < settings.rooms ? 1 : most_layouts;
  const RoomSupply supply(offers_of(usable_rooms), RoomSupply::Source::pool);
  FilledLayout nearest;
  for (int number = 0; number < layouts; ++number) {
    const Seed layout_seed = seed_of_layout(number, seed);
    const DungeonLayout layout = settings.plan
                                     ? draw_planned_layout(*settings.plan, settings, supply,
                                                           usable_rooms.cell_size(), layout_seed)
                                     : draw_layout(settings, layout_seed);
    FilledLayout filled = fill_layout(layout, usable_rooms, derive(seed, number));
    if (filled.dungeon) return std::move(*filled.dungeon);
    if (number == 0 || filled.shortage.slots.size() < nearest.shortage.slots.size())
      nearest = std::move(filled);
  }
  refuse_dungeon(nearest, usable_rooms);
}

}  // namespace roomsmith
