#include "tests/support/brute_force/mechanics/plain_layout.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace roomsmith::test {
namespace {

template <class Test>
Places places_where(const PlainRoom& room, Test test) {
  Places places = 0;
  for (int place = 0; place < room.size.area(); ++place)
    places |= test(room.tile_at(room.drawn, place)) ? place_bit(place) : 0;
  return places;
}

// Adds the places of `open` that straight steps lead to. If `teleports`, a step onto a teleporter
// leads to its twin, and to the teleporter's own place only if that can turn into another tile.
Places spread_over(const PlainRoom& room, Places found, Places open, bool teleports) {
  for (Places known = 0; std::exchange(known, found) != found;) {
    for (int to = 0; to < room.size.area(); ++to) {
      const auto is_found_behind = [&](Cell heading) {
        return room.size.contains(room.size.cell(to) + heading) &&
               has_place(found, room.beside(to, heading));
      };
      if (!has_place(open, to) || std::ranges::none_of(compass, is_found_behind)) continue;
      const PlainTile& tile = room.tile_at(room.drawn, to);
      const bool sends_on = teleports && tile.teleports;
      if (sends_on) found |= place_bit(room.twins[to]);
      if (!sends_on || tile.is_used_up || tile.becomes) found |= place_bit(to);
    }
  }
  return found;
}

std::vector<Places> sealed_areas_in(const PlainRoom& room) {
  using enum TileRole;
  Places ways_in = places_where(room, [](const PlainTile& tile) { return tile.role == door; });
  if (room.start_tile != no_place) ways_in |= place_bit(room.start_tile);
  if (ways_in == 0) return {};
  const Places air = places_where(room, [](const PlainTile& tile) { return tile.role != solid; });
  const Places land =
      air & places_where(room, [](const PlainTile& tile) { return tile.role != pit; });
  Places floors = room.drawn.blocks | places_where(room, [](const PlainTile& tile) {
                    return tile.role == floor || tile.role == item;
                  });
  Places enemies = 0;
  for (const PlainRoom::Enemy& foe : room.enemies) enemies |= place_bit(foe.at) & land;
  floors |= enemies;
  const Places reached = spread_over(room, ways_in, room.drawn.blocks != 0 ? air : land, true);
  const Places islands = spread_over(room, reached, air, false);
  std::vector<Places> areas;
  for (Places left = floors & ~reached; left != 0;) {
    const Places first = place_bit(std::countr_zero(left));
    const Places area = spread_over(room, first, land, false);
    if ((area & reached) == 0 && (area & islands & enemies) == 0) areas.push_back(area & floors);
    left &= ~area;
  }
  return areas;
}

bool is_door_blocked(const PlainRoom& room, int inside) {
  const PlainTile& tile = room.tile_at(room.drawn, inside);
  if (room.gameplay.has_earned_exits && room.start_tile != no_place)
    return !tile.is_walkable && !(tile.role == TileRole::pit && room.drawn.blocks != 0);
  return !tile.is_walkable || tile.is_priced() || tile.hurts() || tile.is_hazard || tile.is_gate ||
         tile.teleports || has_place(room.drawn.blocks, inside);
}

}  // namespace

PlainLayout::PlainLayout(const PlainRoom& room)
    : lacks_door(room.doors.empty() && (room.finish == 0 || room.start_tile == no_place)),
      sealed_areas(sealed_areas_in(room)) {
  for (const int door : room.doors) {
    for (const PlainRoom::Enemy& enemy : room.enemies) {
      if (manhattan(room.size.cell(enemy.at), room.size.cell(door)) <= 3)
        dangers |= place_bit(enemy.at);
    }
    const int inside = room.place_inside(door);
    if (!is_door_blocked(room, inside)) continue;
    blocked_doors |= place_bit(door);
    if (room.tile_at(room.drawn, inside).hurts()) dangers |= place_bit(inside);
  }
}

}  // namespace roomsmith::test
