#include "generator/topdown/mechanics/mechanic_tiles.h"

#include "core/topdown/gameplay.h"

namespace roomsmith::topdown {
namespace {

bool opens_something(const RoomCanvas& canvas, const TileChooser& chooser, Signal signal) {
  return ends_room(canvas.room(), signal) || !chooser.gates(signal).empty() ||
         !chooser.doors(signal).empty();
}

}  // namespace

std::optional<Mechanic> mechanic_of(const TileSet& tiles, Tile tile) {
  const TileBehavior& behavior = tiles.behavior(tile);
  const TileMechanics& mechanics = behavior.mechanics;
  if (tiles.role(tile) == TileRole::block) return Mechanic::blocks;
  if (is_entity(tiles.role(tile)) && behavior.stands_on) return std::nullopt;
  if (mechanics.holds) return Mechanic::blocks;
  if (mechanics.toggles) return Mechanic::switches;
  if (mechanics.carries) return Mechanic::conveyors;
  if (mechanics.one_way) return Mechanic::ledges;
  if (mechanics.becomes && !behavior.priced && !is_entity(tiles.role(tile)))
    return Mechanic::crumbling;
  if (mechanics.slides) return Mechanic::ice;
  return std::nullopt;
}

Weight TileChooser::share(Tile tile) const {
  const auto part = [](Weight weight, Weight total) {
    return weight == 0 ? 0 : std::max<Weight>(1, weight * unit_weight / total);
  };
  const TileCountRange* range = settings_.constraints.count_range(tile);
  return std::max<Weight>(part(tile_weights_.terrain(tile), tile_weights_.terrain_total()) +
                              part(tile_weights_.contents(tile), tile_weights_.contents_total()),
                          range != nullptr && range->least > 0 ? 1 : 0);
}

std::vector<Tile> TileChooser::allowed(const Test& test) const {
  std::vector<Tile> found;
  for (int index = 0; index < tiles_.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const TileCountRange* range = settings_.constraints.count_range(tile);
    if (!tile_weights_.is_banned(tile) && (range == nullptr || range->most > 0) && test(tile))
      found.push_back(tile);
  }
  return found;
}

std::vector<Tile> TileChooser::offered(const Test& test) const {
  return allowed([&](Tile tile) { return test(tile) && share(tile) > 0; });
}

std::vector<Tile> TileChooser::usable(const Test& test) const {
  const std::vector<Tile> found = offered(test);
  return found.empty() ? allowed(test) : found;
}

Tile TileChooser::draw(const std::vector<Tile>& tiles, Random& random) const {
  std::vector<Weight> weights;
  weights.reserve(tiles.size());
  for (const Tile tile : tiles) weights.push_back(std::max<Weight>(1, share(tile)));
  return tiles[draw_index(weights, random)];
}

std::vector<Tile> TileChooser::blocks() const {
  return usable([&](Tile tile) {
    return tiles_.role(tile) == TileRole::block && !tiles_.behavior(tile).mechanics.holds;
  });
}

std::vector<Tile> TileChooser::switches() const {
  return usable([&](Tile tile) { return mechanic_of(tiles_, tile) == Mechanic::switches; });
}

std::vector<Tile> TileChooser::plates() const {
  return usable([&](Tile tile) {
    return !is_entity(tiles_.role(tile)) && tiles_.behavior(tile).mechanics.holds;
  });
}

std::vector<Tile> TileChooser::pits() const {
  return offered([&](Tile tile) { return tiles_.role(tile) == TileRole::pit; });
}

std::vector<Tile> TileChooser::prizes() const {
  return offered([&](Tile tile) {
    const TileBehavior& item = tiles_.behavior(tile);
    return tiles_.role(tile) == TileRole::item && item.free() && !item.required &&
           !tiles_.has_mechanics(tile);
  });
}

std::vector<Tile> TileChooser::keys(Tile lock) const {
  std::vector<Tile> found = prizes();
  std::erase_if(found,
                [&](Tile key) { return tiles_.behavior(key).gain != tiles_.behavior(lock).price; });
  return found;
}

std::vector<Tile> TileChooser::doors(Signal signal) const {
  return allowed([&](Tile tile) {
    const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
    return tiles_.role(tile) == TileRole::door && mechanics.opens_when == signal &&
           !mechanics.opens_when_off;
  });
}

std::vector<Tile> TileChooser::gates(Signal signal, bool shutting_too) const {
  return usable([&](Tile tile) {
    const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
    return tiles_.role(tile) == TileRole::gate && mechanics.opens_when == signal &&
           (shutting_too || !mechanics.opens_when_off);
  });
}

bool ends_room(const Room& room, Signal signal) {
  const TileSet& tiles = *room.tiles;
  return gameplay_of(tiles).finish == tiles.signals()[signal] ||
         std::ranges::any_of(room.grid.values(), [&](Tile tile) {
           return tiles.role(tile) == TileRole::door &&
                  tiles.behavior(tile).mechanics.opens_when == signal;
         });
}

std::vector<Tile> plates_that_open_something(const RoomCanvas& canvas, const TileChooser& chooser) {
  std::vector<Tile> plates = chooser.plates();
  std::erase_if(plates, [&](Tile plate) {
    return !opens_something(canvas, chooser, *canvas.tiles().behavior(plate).mechanics.holds);
  });
  return plates;
}

std::vector<Tile> switches_that_open_something(const RoomCanvas& canvas,
                                               const TileChooser& chooser) {
  std::vector<Tile> switches = chooser.switches();
  std::erase_if(switches, [&](Tile lever) {
    const Signal signal = *canvas.tiles().behavior(lever).mechanics.toggles;
    return !opens_something(canvas, chooser, signal) && chooser.gates(signal, true).empty();
  });
  return switches;
}

bool is_placed_singly(const TileSet& tiles, Tile tile) {
  const TileRole role = tiles.role(tile);
  const TileBehavior& behavior = tiles.behavior(tile);
  return is_entity(role) || role == TileRole::gate || role == TileRole::lock ||
         behavior.teleports || behavior.required ||
         mechanic_of(tiles, tile).value_or(Mechanic::ice) != Mechanic::ice;
}

bool fits_doorways(const TileSet& tiles, Tile tile) {
  const std::optional<Mechanic> mechanic = mechanic_of(tiles, tile);
  return tiles.role(tile) == TileRole::gate || tiles.role(tile) == TileRole::lock ||
         mechanic == Mechanic::crumbling || mechanic == Mechanic::conveyors ||
         mechanic == Mechanic::ledges;
}

}  // namespace roomsmith::topdown
