#include "dungeon/plan/made_to_order.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

#include "core/error.h"
#include "core/text/wording.h"
#include "dungeon/assemble.h"
#include "dungeon/plan/ordered_rooms.h"
#include "dungeon/plan/planned_layout.h"

namespace roomsmith {
namespace {

// A room that takes a search counts as this many candidates.
constexpr int candidates_a_search = 20;
constexpr int most_planned_layouts = 30;
constexpr int most_reorders = 3;

class PlannedDungeonMaker {
 public:
  PlannedDungeonMaker(const DungeonPlan& plan, const DungeonSettings& settings,
                      const TileSet& tiles, const PlannedDungeonRequest& request)
      : plan_(plan),
        settings_(settings),
        tiles_(tiles),
        request_(request),
        cell_size_(request.kinds.empty()
                       ? UsableRooms(request.own_rooms, settings, tiles).cell_size()
                       : cell_size_of(request.kinds)),
        rooms_(request.kinds, cell_size_, request.own_rooms, request.seed) {
    for (const KindMaker& kind : request.kinds) {
      std::ranges::move(offers_of(kind, plan, cell_size_, settings.rooms),
                        std::back_inserter(offers_));
      if (rooms_.is_slow(kind.name())) slow_kinds_.insert(kind.name());
    }
    const UsableRooms own(request.own_rooms, settings, tiles, cell_size_);
    refuse_unusable_own_rooms(own);
    for (const UsableRooms::UsableRoom& item : own.items())
      offers_.push_back({item.played->name_in_plan(), item.shape, item.doors, 1});
  }

  DungeonAndPool make() {
    // The seed stays the same for as long as the supply shrinks, so most rooms can be used again.
    for (int number = 0, reseeds = 0;; ++number) {
      const DungeonLayout layout =
          draw_planned_layout(plan_, settings_, {offers_, RoomSupply::Source::made_to_order},
                              cell_size_, derive(derive(request_.seed, "layout"), reseeds));
      std::vector<int> waiting(layout.slots.size());
      std::iota(waiting.begin(), waiting.end(), 0);
      for (int round = 0;; ++round) {
        const bool has_ordered = order_for(layout, waiting, round > 0);
        UsableRooms usable_rooms(rooms_.pool(), settings_, tiles_, cell_size_);
        refuse_unusable_own_rooms(usable_rooms);
        FilledLayout filled = fill_layout(layout, usable_rooms, request_.seed);
        if (filled.dungeon) return {std::move(*filled.dungeon), rooms_.pool()};
        waiting = filled.shortage.slots;
        if (!waiting.empty() && round < most_reorders && (has_ordered || round == 0)) continue;
        if (number == most_planned_layouts || doors_are_askew(usable_rooms))
          refuse_dungeon(filled, usable_rooms);
        if (!withdraw_offers(layout, waiting)) ++reseeds;
        break;
      }
    }
  }

 private:
  static bool doors_are_askew(const UsableRooms& usable_rooms) {
    return usable_rooms.door_positions().is_misaligned(Side::north) ||
           usable_rooms.door_positions().is_misaligned(Side::east);
  }

  // Returns the offer of this kind that serves the slot with the fewest spare doors, or null. The
  // designer's own rooms cannot be ordered.
  RoomOffer* offer_for(const DungeonSlot& slot, const std::string& kind) {
    if (std::ranges::count(plan_.files, kind) > 0) return nullptr;
    RoomOffer* best = nullptr;
    for (RoomOffer& offer : offers_) {
      const bool has_doors = settings_.seal_doors ? (offer.doors & slot.doors) == slot.doors
                                                  : offer.doors == slot.doors;
      if (has_doors && offer.shape == slot.shape && offer.kind == kind &&
          (best == nullptr || std::popcount(offer.doors) < std::popcount(best->doors)))
        best = &offer;
    }
    return best;
  }

  bool is_hopeless(const RoomOffer& offer) const {
    return rooms_.tried(offer) >= most_reorders && rooms_.made(offer) == 0;
  }

  // Orders candidates for the slots. If the wanted kind cannot be made for one, it turns to the
  // others that the plan allows there. Returns whether anything was ordered.
  bool order_for(const DungeonLayout& layout, const std::vector<int>& slots, bool is_reorder) {
    std::map<const RoomOffer*, int> counts;
    for (const int index : slots) {
      const DungeonSlot& slot = layout.slots[index];
      for (const std::string& kind : slot.room_kinds) {
        const RoomOffer* offer = offer_for(slot, kind);
        if (offer == nullptr && !is_reorder) break;
        if (offer == nullptr || is_hopeless(*offer)) continue;
        const int cost = slow_kinds_.contains(kind) ? candidates_a_search : slot.shape.span.area();
        counts[offer] += std::max(1, settings_.candidates / cost);
        break;
      }
    }
    bool has_ordered = false;
    for (const KindMaker& kind : request_.kinds) {
      std::vector<RoomOffer> orders;
      for (const auto& [offer, count] : counts) {
        const int more = is_reorder ? count : count - rooms_.tried(*offer);
        if (offer->kind == kind.name() && more > 0)
          orders.push_back({offer->kind, offer->shape, offer->doors, more});
      }
      rooms_.order(orders);
      has_ordered = has_ordered || !orders.empty();
      request_.on_progress();
    }
    return has_ordered;
  }

  // Takes what could not be delivered out of the supply. Returns whether the supply has changed.
  bool withdraw_offers(const DungeonLayout& layout, const std::vector<int>& unfilled) {
    std::map<RoomOffer*, int> delivered;
    for (const int slot : unfilled)
      --delivered[offer_for(layout.slots[slot], layout.slots[slot].room_kinds[0])];
    delivered.erase(nullptr);
    for (const DungeonSlot& slot : layout.slots) {
      const auto found = delivered.find(offer_for(slot, slot.room_kinds[0]));
      if (found != delivered.end()) ++found->second;
    }
    for (const auto& [offer, count] : delivered) {
      if (offer->count > 0) reduce(*offer, count);
    }
    std::erase_if(offers_, [](const RoomOffer& offer) { return offer.count == 0; });
    return !delivered.empty();
  }

  // If no room of the kind has ever been made in that size, the whole size goes. The smallest size
  // is first tried with a few sets of doors.
  void reduce(RoomOffer& failed, int count) {
    constexpr int most_failures = 3;
    const std::string size = failed.kind + " " + failed.shape.name();
    const auto has_its_size = [&](const RoomOffer& offer) {
      return offer.kind == failed.kind && offer.shape.name() == failed.shape.name();
    };
    for (const RoomOffer& offer : offers_) {
      if (has_its_size(offer) && rooms_.made(offer) > 0) fruitful_sizes_.insert(size);
    }
    const bool size_fails = !fruitful_sizes_.contains(size) &&
                            (failed.shape.is_large() || ++failures_[size] == most_failures);
    request_.on_note(fmt::format(
        "The layout {} of the kind {} in the size {}{}: {}",
        count > 0 ? "has at most " + counted(count, "room") : "does without rooms", failed.kind,
        failed.shape.name(), size_fails ? "" : " with the doors " + door_pattern(failed.doors),
        rooms_.made(failed) == 0
            ? rooms_.failure_of(failed)
            : "too few that differ could be proved for their places in a dungeon"));
    failed.count = count;
    for (RoomOffer& offer : offers_) {
      if (size_fails && has_its_size(offer)) offer.count = 0;
    }
  }

  const DungeonPlan& plan_;
  const DungeonSettings& settings_;
  const TileSet& tiles_;
  const PlannedDungeonRequest& request_;
  Size cell_size_;
  OrderedRooms rooms_;
  std::vector<RoomOffer> offers_;
  std::set<std::string> slow_kinds_;
  // These two are by kind and size.
  std::set<std::string> fruitful_sizes_;
  std::map<std::string, int> failures_;
};

}  // namespace

DungeonAndPool make_planned_dungeon(const DungeonPlan& plan, const DungeonSettings& settings,
                                    const TileSet& tiles, const PlannedDungeonRequest& request) {
  return PlannedDungeonMaker(plan, settings, tiles, request).make();
}

void refuse_unusable_own_rooms(const UsableRooms& usable_rooms) {
  for (const UsableRooms::UnusableRoom& room : usable_rooms.left_out()) {
    if (!room.played->planned_file.empty()) {
      throw InputError("dungeon.plan names the room {}, which {}; change it, or name another",
                       room.played->label, room.reason);
    }
  }
}

}  // namespace roomsmith
