#include "dungeon/plan/kind_orders.h"

#include <algorithm>
#include <bit>
#include <set>

#include "core/error.h"
#include "dungeon/plan/large_rooms.h"
#include "generator/constraints/frame.h"
#include "generator/table_entries.h"

namespace roomsmith {
namespace {

RoomShape own_shape(const KindMaker& kind, Size cell_size) {
  const Size size = kind.generator.constraints.size;
  return {{size.width / cell_size.width, size.height / cell_size.height}};
}

bool template_decides_doors(const KindMaker& kind) {
  return kind.generator.constraints.added_doors != ExtraDoorPolicy::drawn_set;
}

// Returns the sets of sides that the kind's rooms may have doors on. A kind that works with all
// four can do without any of them.
std::set<unsigned> door_sides_of(const KindMaker& kind) {
  std::set<unsigned> sets;
  for (const std::string& entry : kind.tables.at("doors").drawable()) {
    unsigned sides = 0;
    for (const Side side : parse_door_set(entry).value_or(std::vector<Side>()))
      sides |= door_bit({{}, side});
    sets.insert(sides);
  }
  unsigned listed = 0;
  for (const DoorSpec& door : kind.generator.constraints.doors) listed |= door_bit({{}, door.side});
  if (sets.empty()) sets.insert(listed);
  const DoorSet all = RoomShape().possible_doors();
  for (unsigned sides = 1; sides < all && sets.contains(all); ++sides) sets.insert(sides);
  return sets;
}

// Each cell of a large room has its doors where a room of one cell would have them.
std::vector<DoorSpec> door_specs(DoorSet doors, const std::vector<DoorSpec>& listed,
                                 Size cell_size) {
  std::vector<DoorSpec> specs;
  for (const auto [cell, side] : places_in(doors)) {
    const auto own = std::ranges::find(listed, side, &DoorSpec::side);
    DoorSpec& spec = specs.emplace_back(own == listed.end() ? DoorSpec{side} : *own);
    const int length = is_horizontal_wall(side) ? cell_size.width : cell_size.height;
    spec.offset = spec.offset.value_or((length - spec.width + 1) / 2) % length +
                  length * (is_horizontal_wall(side) ? cell.x : cell.y);
  }
  return specs;
}

}  // namespace

Size cell_size_of(std::span<const KindMaker> kinds) {
  Size cell{limits::max_side, limits::max_side};
  for (const KindMaker& kind : kinds) {
    const Size size = kind.generator.constraints.size;
    cell = {std::min(cell.width, size.width), std::min(cell.height, size.height)};
  }
  for (const KindMaker& kind : kinds) {
    const Size size = kind.generator.constraints.size;
    if ((size.width == cell.width || size.width == 2 * cell.width) &&
        (size.height == cell.height || size.height == 2 * cell.height))
      continue;
    throw InputError(
        "dungeon.plan: the kind {} is {}x{}, and the smallest kinds make a cell of the dungeon "
        "{}x{}; make each side of its rooms one or two cells long",
        kind.name(), size.width, size.height, cell.width, cell.height);
  }
  return cell;
}

std::vector<RoomOffer> offers_of(const KindMaker& kind, const DungeonPlan& plan, Size cell_size,
                                 int count) {
  const RoomShape own = own_shape(kind, cell_size);
  if (template_decides_doors(kind)) {
    const Room frame = make_frame(kind.generator, "").room;
    RoomOffer offer{kind.name(), shape_of(frame, cell_size).value_or(own), 0, count};
    for (const Door& door : find_doors(frame)) {
      if (const std::optional<DoorPlace> place = place_of(door, cell_size))
        offer.doors |= door_bit(*place);
    }
    return {offer};
  }
  const std::set<unsigned> sides = door_sides_of(kind);
  int most_doors = 0;
  for (const unsigned set : sides) most_doors = std::max(most_doors, std::popcount(set));
  const auto sizes = plan.sizes.find(kind.name());
  std::vector<RoomOffer> offers;
  for (const RoomShape& shape : all_room_shapes()) {
    const bool is_planned = sizes != plan.sizes.end() && sizes->second.weight(shape.name()) > 0;
    if (shape != own && (!is_planned || kind.generator.constraints.pins)) continue;
    const DoorSet possible = shape.possible_doors();
    for (DoorSet doors = possible; doors != 0; doors = (doors - 1) & possible) {
      if (sides.contains(sides_of(doors)) && std::popcount(doors) <= most_doors)
        offers.push_back({kind.name(), shape, doors, count});
    }
  }
  return offers;
}

KindMaker tailored_to(const RoomOffer& offer, KindMaker kind, Size cell_size) {
  Constraints& constraints = kind.generator.constraints;
  constraints.start = StartPlacementMode::none;
  if (template_decides_doors(kind)) return kind;
  if (!offer.shape.is_large() && !own_shape(kind, cell_size).is_large()) {
    kind.tables["doors"] = {{door_pattern(offer.doors)}, {unit_weight}};
    return kind;
  }
  if (offer.shape != own_shape(kind, cell_size)) enlarge(kind.generator, offer.shape, cell_size);
  constraints.doors = door_specs(offer.doors, constraints.doors, cell_size);
  constraints.added_doors = ExtraDoorPolicy::listed;
  kind.tables["doors"] = {};
  return kind;
}

}  // namespace roomsmith
