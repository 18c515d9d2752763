#include "dungeon/layout_graph.h"

#include <algorithm>

namespace roomsmith {
namespace {

void move_to_origin(DungeonLayout& layout) {
  Cell least = layout.slots[0].place;
  Cell most = least;
  for (const DungeonSlot& slot : layout.slots) {
    least = {std::min(least.x, slot.place.x), std::min(least.y, slot.place.y)};
    most = {std::max(most.x, slot.place.x + slot.shape.span.width),
            std::max(most.y, slot.place.y + slot.shape.span.height)};
  }
  for (DungeonSlot& slot : layout.slots) slot.place = slot.place - least;
  layout.size = {most.x - least.x, most.y - least.y};
}

void color_locks(DungeonLayout& layout, size_t colors) {
  size_t colored = 0;
  for (const size_t index : way_to_boss(layout)) {
    DungeonSlotLink& link = layout.links[index];
    if (!link.locked) continue;
    const bool is_the_bosses = layout.slots[link.to].kind == DungeonRoomKind::boss;
    link.lock_pair = is_the_bosses || colors == 1 ? 1 : 2 + colored++ % (colors - 1);
  }
}

}  // namespace

std::vector<int> depths_from(const DungeonLayout& layout, int first) {
  std::vector<int> depths(layout.slots.size(), -1);
  depths[first] = 0;
  std::vector<int> queue{first};
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const DungeonSlotLink& link : layout.links) {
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

void finish_layout(DungeonLayout& layout, const DungeonSettings& settings) {
  move_to_origin(layout);
  for (DungeonSlotLink& link : layout.links) {
    if (layout.slots[link.from].depth > layout.slots[link.to].depth)
      link = {link.to, link.from, opposite(link.side), false, link.to_cell, link.from_cell};
    if (link.locked) layout.slots[link.from].locked_doors |= door_bit(link.from_door());
  }
  if (settings.lock_pairs.size() > 1) color_locks(layout, settings.lock_pairs.size() - 1);
}

void number_zones(DungeonLayout& layout, std::vector<size_t> locks) {
  std::ranges::stable_sort(locks, {},
                           [&](size_t lock) { return layout.slots[layout.links[lock].to].depth; });
  for (int zone = 1; zone <= std::ssize(locks); ++zone) {
    const std::vector<int> depths = depths_from(layout, layout.links[locks[zone - 1]].to);
    for (size_t i = 0; i < depths.size(); ++i) {
      if (depths[i] >= 0) layout.slots[i].zone = zone;
    }
  }
}

std::vector<size_t> way_to_boss(const DungeonLayout& layout) {
  const std::vector<DungeonSlot>& slots = layout.slots;
  std::vector<size_t> way;
  auto slot = std::ranges::find(slots, DungeonRoomKind::boss, &DungeonSlot::kind) - slots.begin();
  while (slot > 0) {
    const auto link = std::ranges::find_if(layout.links, [&](const DungeonSlotLink& one) {
      return one.to == slot && slots[one.from].depth < slots[slot].depth;
    });
    way.insert(way.begin(), link - layout.links.begin());
    slot = link->from;
  }
  return way;
}

double wanted_difficulty(const DungeonLayout& layout, const DungeonSlot& slot,
                         const DungeonSettings& settings) {
  return settings.difficulty(static_cast<double>(slot.depth) /
                             std::ranges::max(layout.slots, {}, &DungeonSlot::depth).depth);
}

}  // namespace roomsmith
