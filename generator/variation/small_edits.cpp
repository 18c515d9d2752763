#include "generator/variation/small_edits.h"

#include "generator/canvas.h"
#include "generator/variation/adoption.h"

namespace roomsmith {
namespace {

enum class SmallEdit : uint8_t { move, copy, remove, grow, shrink };

constexpr auto small_edits = [] {
  using enum SmallEdit;
  return std::array{move, move, move, copy, copy, remove, grow, grow, shrink, shrink};
}();

bool is_obstacle(const Room& room, Cell cell) {
  using enum TileRole;
  const TileRole role = room.role(cell);
  return role == solid || role == pit || role == hazard || role == platform ||
         room.behavior(cell).mechanics.slides;
}

// A block, a plate or a gate may move, but a puzzle needs as many of each as it has.
bool suits_edit(const Room& room, Cell cell, SmallEdit edit) {
  const TileRole role = room.role(cell);
  if (role == TileRole::door || role == TileRole::start || room.is_bare_floor(cell)) return false;
  if (edit == SmallEdit::grow || edit == SmallEdit::shrink) return is_obstacle(room, cell);
  if (edit == SmallEdit::move) return !is_obstacle(room, cell);
  return (role == TileRole::item || role == TileRole::enemy) && !room.behavior(cell).stands_on;
}

// Of a few places, it takes the one that is most like the source, so that what stood on the ground
// or in a nook still does.
std::optional<Cell> place_like(const Room& room, Cell source, std::vector<Cell> places,
                               Random& random) {
  constexpr size_t places_compared = 4;
  if (places.empty()) return std::nullopt;
  random.shuffle(places);
  places.resize(std::min(places.size(), places_compared));
  const auto likeness = [&](Cell place) {
    return std::ranges::count_if(compass, [&](Cell step) {
      return (room.role(place + step) == TileRole::solid) ==
             (room.role(source + step) == TileRole::solid);
    });
  };
  return *std::ranges::max_element(places, {}, likeness);
}

}  // namespace

Room with_small_edit(Room room, const Mask& locked, Symmetry symmetry, Random& random) {
  constexpr int longest_move = 3;
  const std::optional<Tile> floor = plain_tile(room, TileRole::floor);
  const SmallEdit edit = small_edits[random.below(small_edits.size())];
  const bool keeps_source = edit == SmallEdit::copy || edit == SmallEdit::grow;
  const auto is_vacant = [&](Cell cell) {
    return locked.at_or(cell, 1) == 0 && room.is_bare_floor(cell);
  };
  std::vector<Cell> sources;
  std::vector<Cell> places;
  for (const Cell cell : room.cells()) {
    if (is_vacant(cell)) places.push_back(cell);
    if (!suits_edit(room, cell, edit) || (locked[cell] != 0 && !keeps_source)) continue;
    const auto is_open = [&](Cell step) { return is_vacant(cell + step); };
    if (edit != SmallEdit::grow || std::ranges::any_of(compass, is_open)) sources.push_back(cell);
  }
  if (!floor || sources.empty()) return room;
  const Cell source = random.pick(sources);
  const Tile tile = room.grid[source];
  const auto paint = [&](Cell cell, Tile with) {
    const Tile before = room.grid[cell];
    for (const Cell image : SymmetricCells(cell, room.size(), symmetry)) {
      if (locked[image] == 0 && room.grid[image] == before) room.grid[image] = with;
    }
  };
  if (edit == SmallEdit::remove) room.grid[source] = *floor;
  if (edit == SmallEdit::shrink) paint(source, *floor);
  if (edit == SmallEdit::remove || edit == SmallEdit::shrink) return room;

  const int reach = edit == SmallEdit::grow ? 1 : longest_move;
  if (edit != SmallEdit::copy)
    std::erase_if(places, [&](Cell place) { return manhattan(place, source) > reach; });
  const std::optional<Cell> place = place_like(room, source, std::move(places), random);
  if (!place) return room;
  if (edit == SmallEdit::grow) {
    paint(*place, tile);
  } else {
    room.grid[*place] = tile;
  }
  if (edit == SmallEdit::move) room.grid[source] = *floor;
  return room;
}

}  // namespace roomsmith
