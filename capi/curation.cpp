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

std::vector<app::RoomWithMetadata> copies_of(const roomsmith_room* const* rooms, size_t count,
                                             const char* name) {
  std::vector<app::RoomWithMetadata> copies;
  copies.reserve(count);
  for (size_t i = 0; i < count; ++i) copies.push_back(required((&required(rooms, name))[i], name));
  return copies;
}

std::optional<CellRect> region_at(const int* numbers) {
  if (numbers == nullptr) return std::nullopt;
  const auto is_in_range = [](int number) { return number >= 0 && number <= limits::max_side; };
  if (!std::all_of(numbers, numbers + 4, is_in_range) || numbers[2] == 0 || numbers[3] == 0)
    throw InputError("`region` holds no cell of a room; give its x, y, width and height");
  return CellRect{{numbers[0], numbers[1]}, numbers[2], numbers[3]};
}

}  // namespace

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
    return new roomsmith_rooms(loaded.run(copies_of(included, included_count, "included"),
                                          copies_of(rejected, rejected_count, "rejected"), seed));
  });
}

size_t roomsmith_rooms_count(const roomsmith_rooms* rooms) {
  return rooms != nullptr ? rooms->list.size() : 0;
}

const roomsmith_room* roomsmith_rooms_at(const roomsmith_rooms* rooms, size_t index) {
  return index < roomsmith_rooms_count(rooms) ? &rooms->list[index] : nullptr;
}

void roomsmith_rooms_free(roomsmith_rooms* rooms) { delete rooms; }
