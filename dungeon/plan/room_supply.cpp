#include "dungeon/plan/room_supply.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/text/wording.h"

namespace roomsmith {

RoomSupply::RoomSupply(std::vector<RoomOffer> offers, Source source) : source_(source) {
  const auto order = [](const RoomOffer& offer) {
    const auto shape =
        std::ranges::find(all_room_shapes(), offer.shape) - all_room_shapes().begin();
    return std::tuple(std::string_view(offer.kind), shape, offer.doors);
  };
  std::ranges::sort(offers, {}, order);
  for (const RoomOffer& offer : offers) {
    if (!offers_.empty() && order(offers_.back()) == order(offer)) {
      offers_.back().count += offer.count;
      continue;
    }
    const auto index = static_cast<int>(offers_.size());
    if (shelves_.empty() || shelves_.back().kind != offer.kind ||
        shelves_.back().shape != offer.shape)
      shelves_.push_back({offer.kind, offer.shape, index, index});
    offers_.push_back(offer);
    ++shelves_.back().end;
  }
}

std::span<const RoomSupply::Shelf> RoomSupply::shelves_of(const std::string& kind) const {
  return {std::ranges::lower_bound(shelves_, kind, {}, &Shelf::kind),
          std::ranges::upper_bound(shelves_, kind, {}, &Shelf::kind)};
}

std::string RoomSupply::describe(const std::vector<std::string>& kinds) const {
  std::vector<std::string> parts;
  for (const std::string& kind : kinds) {
    int64_t rooms = 0;
    std::set<std::string> patterns;
    for (const RoomOffer& offer : offers_) {
      if (offer.kind != kind) continue;
      rooms += offer.count;
      patterns.insert(door_pattern(sides_of(offer.doors)));
    }
    const std::string amount = source_ == Source::pool ? counted(rooms, "room") + ", " : "";
    parts.push_back(rooms == 0 ? kind + " (no room)"
                               : fmt::format("{} ({}with the doors {})", kind, amount,
                                             first_few({patterns.begin(), patterns.end()})));
  }
  return join(parts);
}

}  // namespace roomsmith
