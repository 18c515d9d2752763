#include "dungeon/broken_constraints.h"

#include "core/error.h"
#include "generator/constraints/constraints.h"

namespace roomsmith {
namespace {

std::vector<std::string> keys_broken_by(const Room& room, const Constraints& constraints) {
  std::vector<std::string> keys;
  for (const TileCountRange& range : constraints.counts) {
    Constraints alone;
    alone.counts = {range};
    keys.push_back(broken_constraint(room, alone));
  }
  for (const TileSpacingRule& rule : constraints.distances) {
    Constraints alone;
    alone.distances = {rule};
    keys.push_back(broken_constraint(room, alone));
  }
  std::erase(keys, "");
  for (const Cell cell : room.cells()) {
    const std::optional<Tile> pin = constraints.pins ? (*constraints.pins)[cell] : std::nullopt;
    if (!pin || *pin == room.grid[cell]) continue;
    keys.emplace_back("room.template");
    break;
  }
  return keys;
}

}  // namespace

std::vector<std::string> broken_constraints(const Constraints& constraints,
                                            const Dungeon& dungeon) {
  std::map<std::string, std::vector<std::string>> places;
  for (size_t i = 0; i < dungeon.placed_rooms.size(); ++i) {
    const Cell place = dungeon.layout.slots[i].place;
    for (const std::string& key : keys_broken_by(dungeon.placed_rooms[i].room, constraints))
      places[key].push_back(fmt::format("{},{}", place.x, place.y));
  }
  std::vector<std::string> sentences;
  sentences.reserve(places.size());
  for (const auto& [key, rooms] : places) {
    sentences.push_back(fmt::format(
        "{} does not hold in the room{} at {}, since the dungeon places its own start, keys and "
        "boss, takes away spare keys, clears the start and the boss's room of enemies, and walls "
        "up spare doors",
        key, rooms.size() == 1 ? "" : "s", join(rooms, " and ")));
  }
  return sentences;
}

}  // namespace roomsmith
