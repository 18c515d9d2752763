#include "dungeon/layout.h"

#include <algorithm>
#include <bit>

#include "core/error.h"
#include "dungeon/layout_graph.h"

namespace roomsmith {
namespace {

constexpr int most_drafts = 64;

class LayoutBuilder {
 public:
  LayoutBuilder(const DungeonSettings& settings, Seed seed) : random_(seed) {
    const int treasures = std::min(settings.treasure_rooms, (settings.rooms - 2) / 2);
    layout_.slots.push_back({{0, 0}, DungeonRoomKind::start});
    while (std::ssize(layout_.slots) < settings.rooms - 1 - treasures) grow();
    add_loops(settings.loops);
    measure_depths();
    const int deepest = std::ranges::max(layout_.slots, {}, &DungeonSlot::depth).depth;
    if (!add_leaf(DungeonRoomKind::boss, deepest, deepest)) return;
    for (int i = 0; i < treasures; ++i) {
      if (!add_leaf(DungeonRoomKind::treasure, deepest / 3, deepest - 1) &&
          !add_leaf(DungeonRoomKind::treasure, 0, deepest - 1))
        return;
    }
    add_locks(settings.locks);
  }

  int rooms() const { return static_cast<int>(layout_.slots.size()); }
  int features() const {
    return static_cast<int>(layout_.links.size() +
                            std::ranges::count(layout_.links, true, &DungeonSlotLink::locked));
  }

  DungeonLayout finish(const DungeonSettings& settings) {
    finish_layout(layout_, settings);
    return std::move(layout_);
  }

 private:
  int slot_at(Cell place) const {
    const auto found = std::ranges::find(layout_.slots, place, &DungeonSlot::place);
    return found == layout_.slots.end() ? -1 : static_cast<int>(found - layout_.slots.begin());
  }

  void join(DungeonSlotLink link) {
    layout_.slots[link.from].doors |= 1U << static_cast<int>(link.side);
    layout_.slots[link.to].doors |= 1U << static_cast<int>(opposite(link.side));
    layout_.links.push_back(link);
  }

  void attach(int from, Side side, DungeonRoomKind kind) {
    layout_.slots.push_back(
        {layout_.slots[from].place + toward(side), kind, layout_.slots[from].depth + 1});
    join({from, rooms() - 1, side});
  }

  // Usually grows from the newest room, so that the layout has long paths.
  void grow() {
    const int from = random_.percent(70) ? rooms() - 1 : random_.below(rooms());
    const Side side = all_sides[random_.below(4)];
    if (slot_at(layout_.slots[from].place + toward(side)) < 0)
      attach(from, side, DungeonRoomKind::ordinary);
  }

  void add_loops(int count) {
    std::vector<DungeonSlotLink> openings;
    for (int from = 0; from < rooms(); ++from) {
      for (const Side side : {Side::east, Side::south}) {
        const int to = slot_at(layout_.slots[from].place + toward(side));
        if (to >= 0 && (layout_.slots[from].doors >> static_cast<int>(side) & 1) == 0)
          openings.push_back({from, to, side});
      }
    }
    random_.shuffle(openings);
    for (int i = 0; i < std::min<int>(count, openings.size()); ++i) join(openings[i]);
  }

  void measure_depths() {
    const std::vector<int> depths = depths_from(layout_, 0);
    for (int i = 0; i < rooms(); ++i) layout_.slots[i].depth = depths[i];
  }

  bool add_leaf(DungeonRoomKind kind, int least_depth, int most_depth) {
    std::vector<DungeonSlotLink> places;
    for (int from = 0; from < rooms(); ++from) {
      const DungeonSlot& slot = layout_.slots[from];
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
    const bool parts = depths_from(layout_, link.from)[link.to] < 0;
    link.locked = false;
    return parts;
  }

  // Locks the boss's door first, and then alternates between a door along the way and the door of a
  // treasure room.
  void add_locks(int count) {
    std::array<std::vector<DungeonSlotLink*>, room_kind_names.size()> by_kind;
    for (DungeonSlotLink& link : layout_.links) {
      const DungeonSlot& far = layout_.slots[link.to];
      const bool leads_on = std::popcount(far.doors) > 1 && far.depth > 1 &&
                            layout_.slots[link.from].depth < far.depth;
      if ((far.kind > DungeonRoomKind::start || leads_on) && is_only_way(link))
        by_kind[static_cast<size_t>(far.kind)].push_back(&link);
    }
    for (std::vector<DungeonSlotLink*>& links : by_kind) random_.shuffle(links);
    std::vector<size_t> locks;
    for (size_t round = 0; round < layout_.links.size(); ++round) {
      for (const DungeonRoomKind kind :
           {DungeonRoomKind::boss, DungeonRoomKind::ordinary, DungeonRoomKind::treasure}) {
        const std::vector<DungeonSlotLink*>& links = by_kind[static_cast<size_t>(kind)];
        if (round >= links.size() || std::ssize(locks) >= count) continue;
        links[round]->locked = true;
        locks.push_back(links[round] - layout_.links.data());
      }
    }
    number_zones(layout_, locks);
  }

  Random random_;
  DungeonLayout layout_;
};

}  // namespace

std::string list_door_patterns(const std::map<std::string, int>& counts) {
  std::vector<std::string> patterns;
  patterns.reserve(counts.size());
  for (const auto& [pattern, count] : counts)
    patterns.push_back(fmt::format("{} ({})", pattern, count));
  return join(patterns);
}

DungeonLayout draw_layout(const DungeonSettings& settings, Seed seed) {
  const int all_features = settings.rooms - 1 + settings.loops + settings.locks;
  std::optional<LayoutBuilder> best;
  for (int number = 0; number < 16 * most_drafts; ++number) {
    LayoutBuilder draft(settings, derive(seed, number));
    if (draft.rooms() == settings.rooms && (!best || draft.features() > best->features()))
      best = std::move(draft);
    if (best && (best->features() == all_features || number >= most_drafts))
      return best->finish(settings);
  }
  throw InputError("dungeon.treasure_rooms: {} do not fit among {} rooms; ask for fewer",
                   settings.treasure_rooms, settings.rooms);
}

}  // namespace roomsmith
