#include "tests/support/brute_force/mechanics/plain_room.h"

#include <deque>

#include "core/tiles/enemy.h"

namespace roomsmith::test {
namespace {

// Returns whether a tile, or any that it can turn into, passes the test.
template <class Test>
bool is_or_becomes(const std::vector<PlainTile>& kinds, Tile tile, Test test) {
  for (size_t changes = 0; changes < kinds.size(); ++changes) {
    if (test(kinds[tile])) return true;
    tile = kinds[tile].becomes.value_or(kinds[tile].below);
  }
  return false;
}

}  // namespace

PlainRoom::PlainRoom(const Room& room)
    : size(room.size()),
      gameplay(topdown::gameplay_of(*room.tiles)),
      resources(room.tiles->resources()),
      floor(plain_floor_of(*room.tiles)),
      cleared(signal_bit(*room.tiles, "cleared")) {
  const TileSet& tiles = *room.tiles;
  for (int tile = 0; tile < tiles.count(); ++tile) kinds.emplace_back(tiles, tile);
  if (!gameplay.finish.empty()) finish = signal_bit(tiles, gameplay.finish);
  for (size_t i = 0; i < resources.size(); ++i) drawn.amounts.at(i) = resources[i].start;
  drawn.at = no_place;
  for (int place = 0; place < size.area(); ++place) {
    const Tile tile = room.grid.at_index(place);
    const PlainTile& kind = kinds[tile];
    const bool is_item = kind.role == TileRole::item;
    drawn.tiles.at(place) = is_entity(kind.role) && !is_item ? kind.below : tile;
    if (is_item || kind.is_required) drawn.untouched |= place_bit(place);
    if (kind.is_required) required |= place_bit(place);
    if (kind.role == TileRole::block) drawn.blocks |= place_bit(place);
    if (kind.role == TileRole::start) start_tile = place;
    if (kind.role == TileRole::door) doors.push_back(place);
    if (kind.role == TileRole::enemy) {
      drawn.enemy_health.at(enemies.size()) = tiles[tile].enemy->health;
      enemies.push_back({place, tiles[tile].enemy->killable});
    }
    if (is_or_becomes(kinds, tile, [](const PlainTile& next) { return next.holds != 0; }))
      possible_plates_.push_back(place);
    int twin = (place + 1) % size.area();
    while (room.grid.at_index(twin) != tile) twin = (twin + 1) % size.area();
    twins.push_back(twin);
  }
}

int PlainRoom::enemy_at(const Position& position, int place) const {
  for (int i = 0; i < std::ssize(enemies); ++i) {
    if (enemies[i].at == place && position.enemy_health[i] > 0) return i;
  }
  return -1;
}

SignalBits PlainRoom::signals_on(const Position& position) const {
  SignalBits with_plates = 0;
  SignalBits with_empty_plates = 0;
  for (const int place : possible_plates_) {
    const PlainTile& tile = tile_at(position, place);
    with_plates |= tile.holds;
    if (!has_place(position.blocks, place) && !(tile.player_holds && position.at == place))
      with_empty_plates |= tile.holds;
  }
  SignalBits on = position.flipped | (with_plates & ~with_empty_plates) | cleared;
  for (size_t i = 0; i < enemies.size(); ++i) {
    if (enemies[i].is_killable && position.enemy_health[i] > 0) on &= ~cleared;
  }
  return on;
}

bool PlainRoom::waits_for_cleared() const {
  const auto waits = [&](const PlainTile& tile) {
    return ((tile.needs_on | tile.needs_off) & cleared) != 0;
  };
  for (int place = 0; place < size.area(); ++place) {
    if (is_or_becomes(kinds, drawn.tiles[place], waits)) return true;
  }
  return finish == cleared;
}

int PlainRoom::place_inside(int door) const {
  const Cell cell = size.cell(door);
  const Cell inward{(cell.x == 0) - (cell.x == size.width - 1),
                    (cell.y == 0) - (cell.y == size.height - 1)};
  return beside(door, inward);
}

std::optional<Position> PlainRoom::entering_by(int door) const {
  const int inside = place_inside(door);
  const PlainTile& tile = tile_at(drawn, inside);
  if (!tile.is_walkable || tile.is_priced() || tile.teleports || tile.is_gate ||
      has_place(drawn.blocks, inside))
    return std::nullopt;
  Position position = drawn;
  position.at = position.came_in_at = inside;
  if (const int enemy = enemy_at(drawn, inside); enemy >= 0) position.enemy_health[enemy] = 0;
  if (doors.size() > 1) {
    position.entry_door = door;
  } else if (!tile_at(drawn, door).waits()) {
    position.far_end = far_end_from(inside);
  }
  return position;
}

std::vector<Position> PlainRoom::starts() const {
  std::vector<Position> positions;
  if (start_tile != no_place) {
    Position& position = positions.emplace_back(drawn);
    position.at = position.came_in_at = start_tile;
    return positions;
  }
  for (const int door : doors) {
    if (const std::optional<Position> position = entering_by(door)) positions.push_back(*position);
  }
  return positions;
}

// Distances are measured as if blocks, and enemies that cannot be killed, were not in the way.
int PlainRoom::far_end_from(int place) const {
  const std::vector<int> steps = plain_steps_from(place, true);
  const std::vector<int> real_steps = plain_steps_from(place, false);
  int farthest = place;
  for (int to = 0; to < size.area(); ++to) {
    if (real_steps[to] >= 0 && steps[to] > steps[farthest]) farthest = to;
  }
  return farthest;
}

// Returns the steps to each place over free tiles with no gate or effect on moves, or -1.
std::vector<int> PlainRoom::plain_steps_from(int place, bool passes_obstacles) const {
  const auto is_plain = [&](int to) {
    const PlainTile& tile = tile_at(drawn, to);
    const int enemy = enemy_at(drawn, to);
    return tile.is_walkable && !tile.is_priced() && !tile.hurts() && !tile.teleports &&
           !tile.is_gate && !tile.slides && !tile.carries && !tile.one_way && !tile.becomes &&
           tile.toggles == 0 && !tile.player_holds &&
           (passes_obstacles ||
            (!has_place(drawn.blocks, to) && (enemy < 0 || enemies[enemy].is_killable)));
  };
  std::vector<int> steps(size.area(), -1);
  steps[place] = 0;
  for (std::deque<int> queue{place}; !queue.empty(); queue.pop_front()) {
    for (const Cell heading : compass) {
      const int to = beside(queue.front(), heading);
      if (steps[to] >= 0 || !is_plain(to)) continue;
      steps[to] = steps[queue.front()] + 1;
      queue.push_back(to);
    }
  }
  return steps;
}

}  // namespace roomsmith::test
