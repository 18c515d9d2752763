#include <deque>

#include "capi/handles.h"

using namespace roomsmith;
using namespace roomsmith::capi;

struct roomsmith_dungeon {
  explicit roomsmith_dungeon(app::DungeonInMemory given) : made(std::move(given)) {
    const Dungeon& dungeon = made.dungeon;
    for (const DungeonSlot& slot : dungeon.layout.slots) {
      const Cell corner = tiles_of(slot.place, dungeon.cell_size).corner;
      places.push_back({&rooms.emplace_back(std::move(made.rooms[places.size()])),
                        room_kind_names[static_cast<size_t>(slot.kind)].data(), corner.x, corner.y,
                        slot.depth});
    }
    for (const DungeonSlotLink& link : dungeon.layout.links) {
      links.push_back(
          {static_cast<size_t>(link.from), static_cast<size_t>(link.to), name_of(link.side).data(),
           link.locked ? dungeon.door_locks[link.lock_pair].tile.name.c_str() : nullptr});
    }
  }

  app::DungeonInMemory made;
  std::deque<roomsmith_room> rooms;  // a room points into itself, so it must never move
  std::vector<roomsmith_place> places;
  std::vector<roomsmith_link> links;
};

roomsmith_status roomsmith_make_dungeon(const roomsmith_game* game,
                                        const roomsmith_room* const* pool, size_t pool_count,
                                        uint64_t seed, roomsmith_dungeon** dungeon,
                                        roomsmith_error** error) {
  return catch_as_status(dungeon, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_dungeon(
        loaded.make_dungeon(rooms_at(pool, pool_count, "pool", loaded), seed));
  });
}

size_t roomsmith_dungeon_place_count(const roomsmith_dungeon* dungeon) {
  return dungeon != nullptr ? dungeon->places.size() : 0;
}

const roomsmith_place* roomsmith_dungeon_place(const roomsmith_dungeon* dungeon, size_t index) {
  return dungeon != nullptr ? element(dungeon->places, index) : nullptr;
}

size_t roomsmith_dungeon_link_count(const roomsmith_dungeon* dungeon) {
  return dungeon != nullptr ? dungeon->links.size() : 0;
}

const roomsmith_link* roomsmith_dungeon_link(const roomsmith_dungeon* dungeon, size_t index) {
  return dungeon != nullptr ? element(dungeon->links, index) : nullptr;
}

const char* roomsmith_dungeon_json(const roomsmith_dungeon* dungeon) {
  return dungeon != nullptr ? dungeon->made.json.c_str() : nullptr;
}

const unsigned char* roomsmith_dungeon_png(const roomsmith_dungeon* dungeon, size_t* size) {
  return bytes_of(dungeon != nullptr ? &dungeon->made.png : nullptr, size);
}

void roomsmith_dungeon_free(roomsmith_dungeon* dungeon) { delete dungeon; }
