#include "generator/topdown/mechanics/furnish_mechanics.h"

#include "core/topdown/gameplay.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/mechanics/features.h"
#include "generator/topdown/mechanics/piece_placement.h"
#include "sim/topdown/puzzle/idle_pieces.h"

namespace roomsmith::topdown {
namespace {

constexpr int tries_a_feature = 3;

// The new pieces are those that `before` lacks.
bool is_proved_and_new_pieces_matter(const RoomCanvas& canvas, const RoomCanvas& before) {
  const Room& room = canvas.room();
  SearchBudget budget(int64_t{2000} * room.size().area());
  if (prove(room, {budget.left(), {}, false}).verdict != Verdict::proved) return false;
  RoomComparison comparison(room, budget);
  const auto is_new = [&](Cell cell) { return before[cell] != canvas[cell]; };
  const auto is_new_belt = [&](Cell cell) {
    return is_new(cell) && room.behavior(cell).mechanics.carries;
  };
  if (std::ranges::any_of(canvas.unpinned_cells(), is_new_belt) &&
      !comparison.plays_differently(before.room()))
    return false;
  return std::ranges::none_of(
      find_pieces(room), [&](Cell piece) { return is_new(piece) && comparison.is_idle(piece); });
}

bool add_feature(RoomCanvas& canvas, const TileWeights& tile_weights, Tile tile, Random& random) {
  for (int tries = 0; tries < tries_a_feature; ++tries) {
    RoomCanvas trial = canvas;
    if (!build_feature(trial, tile_weights, tile, random) ||
        !is_proved_and_new_pieces_matter(trial, canvas))
      continue;
    canvas = std::move(trial);
    return true;
  }
  return false;
}

bool inherit_mechanics(RoomCanvas& canvas, const Room& parent) {
  RoomCanvas trial = canvas;
  for (const Cell cell : parent.cells()) {
    const bool locks_a_door =
        canvas.frame().entry_cells[cell] != 0 && parent.role(cell) == TileRole::lock;
    if (!locks_a_door && !is_placed_with_purpose(canvas.tiles(), parent.grid[cell])) continue;
    if (is_entity(canvas.room().role(cell)) && canvas[cell] != parent.grid[cell]) return false;
    trial.put(cell, parent.grid[cell]);
  }
  if (trial.room().grid != canvas.room().grid && !is_proved_and_new_pieces_matter(trial, canvas))
    return false;
  canvas = std::move(trial);
  return true;
}

// An enemy that stands in a pit is furnished onto floor, where it makes a pit of its own.
void move_enemies_into_pits(RoomCanvas& canvas, Random& random) {
  for (const Cell home : canvas.unpinned_cells()) {
    const Tile enemy = canvas[home];
    const std::optional<Tile> below = canvas.tiles().behavior(enemy).stands_on;
    if (!below || canvas.tiles().role(*below) != TileRole::pit) continue;
    std::vector<Cell> pits = canvas.unpinned_cells();
    std::erase_if(pits, [&](Cell cell) {
      return canvas[cell] != *below ||
             !keeps_distances(canvas.room(), canvas.settings().constraints, cell, enemy);
    });
    if (pits.empty()) continue;
    Tile left = canvas.floor();
    for (const Cell image : canvas.orbit(home)) left = canvas[image] == *below ? *below : left;
    canvas.put(home, left);
    canvas.put(random.pick(pits), enemy);
  }
}

}  // namespace

bool is_placed_with_purpose(const TileSet& tiles, Tile tile) {
  const TileRole role = tiles.role(tile);
  return role == TileRole::block ||
         (tiles.behavior(tile).mechanics.needs_a_purpose() && !is_entity(role) &&
          role != TileRole::door && !tiles.behavior(tile).priced);
}

Room without_mechanics(const RoomCanvas& blank, const Room& room) {
  const TileSet& tiles = *room.tiles;
  Room bare = room;
  for (const Cell cell : blank.unpinned_cells()) {
    if (!is_placed_with_purpose(tiles, room.grid[cell])) continue;
    bare.grid[cell] = blank.floor();
    if (!fits_doorways(tiles, room.grid[cell]) || room.role(cell) == TileRole::gate) continue;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
      if (room.grid.contains(cell + step) && !room.behavior(cell + step).enterable &&
          room.grid.at_or(cell - step, blank.floor()) == room.grid[cell + step])
        bare.grid[cell] = room.grid[cell + step];
    }
    for (const Cell image : blank.orbit(cell)) {
      if (!is_placed_singly(tiles, room.grid[image])) bare.grid[cell] = room.grid[image];
    }
  }
  return bare;
}

void add_mechanics(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random,
                   const Room* parent) {
  const TileSet& tiles = canvas.tiles();
  bool has_any = gameplay_of(tiles).has_earned_exits;
  for (int tile = 0; tile < tiles.count(); ++tile)
    has_any |= tiles.has_mechanics(static_cast<Tile>(tile));
  if (!has_any) return;
  move_enemies_into_pits(canvas, random);
  if (parent != nullptr && inherit_mechanics(canvas, *parent)) return;
  const TileChooser chooser(canvas.settings(), tile_weights);
  std::vector<Tile> offered =
      chooser.offered([&](Tile tile) { return is_placed_with_purpose(tiles, tile); });
  const std::vector<Tile> locks =
      chooser.offered([&](Tile tile) { return tiles.role(tile) == TileRole::lock; });
  if (!locks.empty() && gameplay_of(tiles).has_earned_exits && random.one_in(2))
    add_feature(canvas, tile_weights, chooser.draw(locks, random), random);
  random.shuffle(offered);
  for (const Tile tile : offered) {
    // A tile is tried as often as its weight would put it in the room, but at most once.
    const Weight expected = chooser.share(tile) * canvas.frame().inside.area();
    if (canvas.count(tile) == 0 && static_cast<Weight>(random.below_wide(unit_weight)) < expected)
      add_feature(canvas, tile_weights, tile, random);
    // What the counts demand is placed even where it does nothing.
    for (int left = missing_count(canvas, tile); left > 0 && missing_count(canvas, tile) > 0;
         --left) {
      if (!add_feature(canvas, tile_weights, tile, random)) add_piece(canvas, tile, random);
    }
  }
}

}  // namespace roomsmith::topdown
