#include <deque>

#include "capi/handles.h"

using namespace roomsmith;
using namespace roomsmith::capi;

struct roomsmith_rooms {
  explicit roomsmith_rooms(std::vector<app::RoomWithMetadata> made) {
    for (app::RoomWithMetadata& room : made) list.emplace_back(std::move(room));
  }

  std::deque<roomsmith_room> list;  // a room points into itself, so it must never move
};

namespace {

std::optional<CellRect> region_at(const int* numbers) {
  if (numbers == nullptr) return std::nullopt;
  const auto is_in_range = [](int number) { return number >= 0 && number <= limits::max_side; };
  if (!std::all_of(numbers, numbers + 4, is_in_range) || numbers[2] == 0 || numbers[3] == 0)
    throw InputError("`region` holds no cell of a room; give its x, y, width and height");
  return CellRect{{numbers[0], numbers[1]}, numbers[2], numbers[3]};
}

}  // namespace

std::vector<app::RoomWithMetadata> roomsmith::capi::rooms_at(const roomsmith_room* const* rooms,
                                                             size_t count, const char* name,
                                                             const roomsmith_game& game) {
  std::vector<app::RoomWithMetadata> copies;
  copies.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    copies.push_back(required((&required(rooms, name))[i], name));
    game.require_same_game(copies.back().room);
  }
  return copies;
}

roomsmith_status roomsmith_generate_many(const roomsmith_game* game, const char* kind,
                                         uint64_t seed, uint64_t first_index, size_t count,
                                         roomsmith_rooms** rooms, roomsmith_error** error) {
  return catch_as_status(rooms, error, [&] {
    return new roomsmith_rooms(
        required(game, "game")
            .generate_many(seed, first_index, count, kind != nullptr ? kind : ""));
  });
}

roomsmith_status roomsmith_playtest_many(const roomsmith_game* game,
                                         const roomsmith_room* const* given, size_t count,
                                         uint64_t seed, roomsmith_rooms** rooms,
                                         roomsmith_error** error) {
  return catch_as_status(rooms, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_rooms(loaded.playtest_many(rooms_at(given, count, "given", loaded), seed));
  });
}

roomsmith_status roomsmith_read(const roomsmith_game* game, const char* path,
                                roomsmith_rooms** rooms, roomsmith_error** error) {
  return catch_as_status(rooms, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_rooms(loaded.read(&required(path, "path")));
  });
}

roomsmith_status roomsmith_export(const roomsmith_game* game, const roomsmith_room* const* rooms,
                                  size_t count, const char* const* formats, size_t format_count,
                                  const char* folder, int force, roomsmith_error** error) {
  return catch_as_status(error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    loaded.write(rooms_at(rooms, count, "rooms", loaded),
                 texts_at(formats, format_count, "formats"),
                 {&required(folder, "folder"), force != 0});
  });
}

roomsmith_status roomsmith_vary(const roomsmith_game* game, const roomsmith_room* room,
                                const int* region, roomsmith_distance distance, uint64_t seed,
                                int count, roomsmith_rooms** rooms, roomsmith_error** error) {
  return catch_as_status(rooms, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_rooms(loaded.vary(
        required(room, "room"), {count, distance == ROOMSMITH_FAR, region_at(region)}, seed));
  });
}

roomsmith_status roomsmith_run(const roomsmith_game* game, const roomsmith_room* const* included,
                               size_t included_count, const roomsmith_room* const* rejected,
                               size_t rejected_count, uint64_t seed, roomsmith_rooms** rooms,
                               roomsmith_error** error) {
  return catch_as_status(rooms, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_rooms(loaded.run(rooms_at(included, included_count, "included", loaded),
                                          rooms_at(rejected, rejected_count, "rejected", loaded),
                                          seed));
  });
}

size_t roomsmith_rooms_count(const roomsmith_rooms* rooms) {
  return rooms != nullptr ? rooms->list.size() : 0;
}

const roomsmith_room* roomsmith_rooms_at(const roomsmith_rooms* rooms, size_t index) {
  return index < roomsmith_rooms_count(rooms) ? &rooms->list[index] : nullptr;
}

void roomsmith_rooms_free(roomsmith_rooms* rooms) { delete rooms; }
