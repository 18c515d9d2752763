#include "dungeon/layout.h"

#include <algorithm>
#include <bit>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr int most_drafts = 64;

class LayoutBuilder {
 public:
  LayoutBuilder(const DungeonSettings& settings, Seed seed) : random_(seed) {
    const int treasures = std::min(settings.treasure_rooms, (settings.rooms - 2) / 2);
    slots_.push_back({{0, 0}, DungeonRoomKind::start});
    while (std::ssize(slots_) < settings.rooms - 1 - treasures) grow();
    add_loops(settings.loops);
    measure_depths();
    const int deepest = std::ranges::max(slots_, {}, &DungeonSlot::depth).depth;
    if (!add_leaf(DungeonRoomKind::boss, deepest, deepest)) return;
    for (int i = 0; i < treasures; ++i) {
      if (!add_leaf(DungeonRoomKind::treasure, deepest / 3, deepest - 1) &&
          !add_leaf(DungeonRoomKind::treasure, 0, deepest - 1))
        return;
    }
    add_locks(settings.locks);
  }

  int rooms() const { return static_cast<int>(slots_.size()); }
  int features() const {
    return static_cast<int>(links_.size() +
                            std::ranges::count(links_, true, &DungeonSlotLink::locked));
  }

  DungeonLayout finish() {
    const auto [west, east] =
        std::ranges::minmax(slots_, {}, [](const DungeonSlot& slot) { return slot.place.x; });
    const auto [north, south] =
        std::ranges::minmax(slots_, {}, [](const DungeonSlot& slot) { return slot.place.y; });
    for (DungeonSlot& slot : slots_) slot.place = slot.place - Cell{west.place.x, north.place.y};
    for (DungeonSlotLink& link : links_) {
      if (slots_[link.from].depth > slots_[link.to].depth)
        link = {link.to, link.from, opposite(link.side)};
    }
    return {slots_, links_, {east.place.x - west.place.x + 1, south.place.y - north.place.y + 1}};
  }

 private:
  int slot_at(Cell place) const {
    const auto found = std::ranges::find(slots_, place, &DungeonSlot::place);
    return found == slots_.end() ? -1 : static_cast<int>(found - slots_.begin());
  }

  void join(DungeonSlotLink link) {
    slots_[link.from].doors |= 1U << static_cast<int>(link.side);
    slots_[link.to].doors |= 1U << static_cast<int>(opposite(link.side));
    links_.push_back(link);
  }

  void attach(int from, Side side, DungeonRoomKind kind) {
    slots_.push_back({slots_[from].place + toward(side), kind, slots_[from].depth + 1});
    join({from, rooms() - 1, side});
  }

  // Usually grows from the newest room, so that the layout has long paths.
  void grow() {
    const int from = random_.percent(70) ? rooms() - 1 : random_.below(rooms());
    const Side side = all_sides[random_.below(4)];
    if (slot_at(slots_[from].place + toward(side)) < 0)
      attach(from, side, DungeonRoomKind::ordinary);
  }

  void add_loops(int count) {
    std::vector<DungeonSlotLink> openings;
    for (int from = 0; from < rooms(); ++from) {
      for (const Side side : {Side::east, Side::south}) {
        const int to = slot_at(slots_[from].place + toward(side));
        if (to >= 0 && (slots_[from].doors >> static_cast<int>(side) & 1) == 0)
          openings.push_back({from, to, side});
      }
    }
    random_.shuffle(openings);
    for (int i = 0; i < std::min<int>(count, openings.size()); ++i) join(openings[i]);
  }

  // Returns the number of doors from `first` to each slot, or -1 where a locked door is in the way.
  std::vector<int> depths_from(int first) const {
    std::vector<int> depths(slots_.size(), -1);
    depths[first] = 0;
    std::vector<int> queue{first};
    for (size_t next = 0; next < queue.size(); ++next) {
      for (const DungeonSlotLink& link : links_) {
        const int other = link.from == queue[next] ? link.to
                          : link.to == queue[next] ? link.from
                                                   : -1;
        if (other < 0 || link.locked || depths[other] >= 0) continue;
        depths[other] = depths[queue[next]] + 1;
        queue.push_back(other);
      }
    }
    return depths;
  }

  void measure_depths() {
    const std::vector<int> depths = depths_from(0);
    for (int i = 0; i < rooms(); ++i) slots_[i].depth = depths[i];
  }

  bool add_leaf(DungeonRoomKind kind, int least_depth, int most_depth) {
    std::vector<DungeonSlotLink> places;
    for (int from = 0; from < rooms(); ++from) {
      const DungeonSlot& slot = slots_[from];
      if (slot.kind > DungeonRoomKind::start || slot.depth < least_depth || slot.depth > most_depth)
        continue;
      for (const Side side : all_sides) {
        if (slot_at(slot.place + toward(side)) < 0) places.push_back({from, 0, side});
      }
    }
    if (places.empty()) return false;
    const DungeonSlotLink& place = random_.pick(places);
    attach(place.from, place.side, kind);
    return true;
  }

  bool is_only_way(DungeonSlotLink& link) {
    link.locked = true;
    const bool parts = depths_from(link.from)[link.to] < 0;
    link.locked = false;
    return parts;
  }

  // Locks the boss's door first, and then alternates between a door along the way and the door of a
  // treasure room.
  void add_locks(int count) {
    std::array<std::vector<DungeonSlotLink*>, room_kind_names.size()> by_kind;
    for (DungeonSlotLink& link : links_) {
      const DungeonSlot& far = slots_[link.to];
      const bool leads_on =
          std::popcount(far.doors) > 1 && far.depth > 1 && slots_[link.from].depth < far.depth;
      if ((far.kind > DungeonRoomKind::start || leads_on) && is_only_way(link))
        by_kind[static_cast<size_t>(far.kind)].push_back(&link);
    }
    for (std::vector<DungeonSlotLink*>& links : by_kind) random_.shuffle(links);
    std::vector<const DungeonSlotLink*> locks;
    for (size_t round = 0; round < links_.size(); ++round) {
      for (const DungeonRoomKind kind :
           {DungeonRoomKind::boss, DungeonRoomKind::ordinary, DungeonRoomKind::treasure}) {
        const std::vector<DungeonSlotLink*>& links = by_kind[static_cast<size_t>(kind)];
        if (round >= links.size() || std::ssize(locks) >= count) continue;
        links[round]->locked = true;
        locks.push_back(links[round]);
      }
    }
    std::ranges::stable_sort(locks, {},
                             [&](const DungeonSlotLink* link) { return slots_[link->to].depth; });
    for (int zone = 1; zone <= std::ssize(locks); ++zone) {
      const std::vector<int> depths = depths_from(locks[zone - 1]->to);
      for (int i = 0; i < rooms(); ++i) slots_[i].zone = depths[i] >= 0 ? zone : slots_[i].zone;
    }
  }

  Random random_;
  std::vector<DungeonSlot> slots_;
  std::vector<DungeonSlotLink> links_;
};

}  // namespace

std::string list_door_patterns(const std::map<std::string, int>& counts) {
  std::vector<std::string> patterns;
  patterns.reserve(counts.size());
  for (const auto& [pattern, count] : counts)
    patterns.push_back(fmt::format("{} ({})", pattern, count));
  return join(patterns);
}

std::string door_pattern(unsigned doors) {
  std::vector<std::string> sides;
  for (size_t side = 0; side < side_names.size(); ++side) {
    if ((doors >> side & 1) != 0) sides.emplace_back(side_names[side]);
  }
  return join(sides, "+");
}

DungeonLayout draw_layout(const DungeonSettings& settings, Seed seed) {
  const int all_features = settings.rooms - 1 + settings.loops + settings.locks;
  std::optional<LayoutBuilder> best;
  for (int number = 0; number < 16 * most_drafts; ++number) {
    LayoutBuilder draft(settings, derive(seed, number));
    if (draft.rooms() == settings.rooms && (!best || draft.features() > best->features()))
      best = std::move(draft);
    if (best && (best->features() == all_features || number >= most_drafts)) return best->finish();
  }
  throw InputError("dungeon.treasure_rooms: {} do not fit among {} rooms; ask for fewer",
                   settings.treasure_rooms, settings.rooms);
}

double wanted_difficulty(const DungeonLayout& layout, const DungeonSlot& slot,
                         const DungeonSettings& settings) {
  return settings.difficulty(static_cast<double>(slot.depth) /
                             std::ranges::max(layout.slots, {}, &DungeonSlot::depth).depth);
}

}  // namespace roomsmith
