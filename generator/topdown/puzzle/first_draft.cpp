#include "generator/topdown/puzzle/first_draft.h"

#include "core/doors.h"
#include "core/grid/cell_set.h"
#include "generator/topdown/puzzle/edits.h"
#include "generator/topdown/vaults.h"

namespace roomsmith::topdown {
namespace {

class DraftLayer {
 public:
  DraftLayer(RoomCanvas& canvas, const PuzzleRecipe& recipe, Random& random)
      : canvas_(canvas), recipe_(recipe), random_(random), inside_(canvas.frame().inside) {}

  void lay_ground(int boldness) {
    for (const Cell cell : inside_) {
      if (canvas_.frame().walled_in[cell] != 0) canvas_.put(cell, wall());
    }
    const int area = inside_.area();
    if (recipe_.has_blocks()) {
      cut_corners(inside_.width * 2 / 5, inside_.height / 2);
      if (recipe_.ice) paint_ground(canvas_, any_area(5, 3), *recipe_.ice);
      if (recipe_.has(Mechanic::switches)) lay_chambers(2, boldness);
      strew(area * std::max(2, recipe_.blocks) / 40, 4);
    } else if (recipe_.ice) {
      paint_ground(canvas_, inside_, *recipe_.ice);
      if (!recipe_.is_sheet_of_ice()) cut_corners(2, 2);
      strew(area / (recipe_.is_sheet_of_ice() ? 8 : 16), 1);
    } else {
      lay_chambers(area / random_.between(11, 14), boldness);
    }
  }

  bool bar_the_goal(const TileWeights& tile_weights) {
    const TileRole role = canvas_.tiles().role(*recipe_.goal_blocker);
    if (recipe_.errand && role == TileRole::pit) {
      const Cell island = inside_.corner + Cell{0, random_.below(inside_.height)};
      dig_moat(island);
      if (!canvas_.is_pinned(island)) canvas_.put(island, *recipe_.errand);
      return !canvas_.is_pinned(island);
    }
    if (recipe_.errand && role != TileRole::door) {
      const std::vector<Cell> vaults =
          VaultBuilder(canvas_, tile_weights, random_).build(*recipe_.goal_blocker, 4);
      for (const Cell vault : vaults) canvas_.put(vault, *recipe_.errand);
      return !vaults.empty();
    }
    for (const Door& door : find_doors(canvas_.room())) {
      for (const Cell cell :
           role == TileRole::door ? door.cells : door.entry_cells(canvas_.size())) {
        const std::optional<RoomTemplate>& pins = canvas_.settings().constraints.pins;
        if (role == TileRole::pit) {
          dig_moat(cell);
        } else if (!pins || !(*pins)[cell]) {
          canvas_.put(cell, *recipe_.goal_blocker);
        }
      }
    }
    return true;
  }

 private:
  Tile wall() const { return canvas_.settings().basics.wall; }
  int copies() const { return canvas_.orbit(inside_.corner).size(); }

  CellRect any_area(int width, int height) {
    const int x = random_.below(std::max(1, inside_.width - width + 1));
    const int y = random_.below(std::max(1, inside_.height - height + 1));
    return {inside_.corner + Cell{x, y}, width, height};
  }

  bool paint_if_connected(CellRect area, Tile tile) {
    const RoomCanvas before = canvas_;
    paint_ground(canvas_, area, tile);
    if (is_connected(canvas_, recipe_)) return true;
    canvas_ = before;
    return false;
  }

  void cut_corners(int most_width, int most_height) {
    for (const Cell far : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
      const int width = random_.between(most_width / 3, most_width);
      const int height = random_.between(1, std::max(1, most_height));
      const Cell offset{far.x * (inside_.width - width), far.y * (inside_.height - height)};
      paint_if_connected({inside_.corner + offset, width, height}, recipe_.barrier);
    }
  }

  void strew(int count, int longest) {
    for (int left = count; left > 0; left -= copies()) {
      const int length = random_.between(1, longest);
      paint_if_connected(random_.one_in(2) ? any_area(length, 1) : any_area(1, length),
                         recipe_.barrier);
    }
  }

  // It takes one block to cross each ring.
  void dig_moat(Cell island) {
    for (const Cell cell : CellRect{island, 1, 1}.inset(-recipe_.blocks))
      paint_ground(canvas_, {cell, 1, 1}, *recipe_.goal_blocker);
  }

  // Returns the straight line of open ground through a cell, if nothing on it is fixed and it would
  // leave no strip of ground that is only one tile wide.
  std::optional<CellRect> dividing_line(Cell cell, Cell step) const {
    const auto is_open = [&](Cell at) {
      return canvas_.is_free(at) && !is_placed_singly(canvas_.tiles(), canvas_[at]);
    };
    if (!is_open(cell)) return std::nullopt;
    while (is_open(cell - step)) cell = cell - step;
    const Cell across{step.y, step.x};
    Cell end = cell;
    for (; is_open(end); end = end + step) {
      const auto crowds = [&](Cell image) {
        const Cell offset = image - end;
        return (offset.x * step.x + offset.y * step.y == 0) && image != end &&
               manhattan(image, end) < 3;
      };
      if (canvas_.is_pinned(end) || std::ranges::any_of(canvas_.orbit(end), crowds) ||
          !std::ranges::all_of(std::array{-2, -1, 1, 2},
                               [&](int steps) { return is_open(end + across * steps); }))
        return std::nullopt;
    }
    return CellRect{cell, (end - cell + across).x, (end - cell + across).y};
  }

  // Belts can take the place of the walls between chambers.
  bool lay_belt(CellRect line) {
    std::vector<Tile> belts = recipe_.loose;
    std::erase_if(belts, [&](Tile tile) {
      const std::optional<Side> way = canvas_.tiles().behavior(tile).mechanics.carries;
      return !way || is_horizontal_wall(*way) != (line.width == 1);
    });
    if (belts.empty() || random_.one_in(3)) return false;
    const Tile belt = random_.pick(belts);
    const Cell way = toward(*canvas_.tiles().behavior(belt).mechanics.carries);
    for (const Cell cell : line) {
      if (!canvas_.is_barrier(cell + way)) canvas_.put(cell, belt);
    }
    return true;
  }

  void lay_chambers(int wanted, int boldness) {
    for (int chambers = 1, tries = 0; chambers < wanted && tries < 20 * wanted; ++tries) {
      const Cell cell = any_area(1, 1).corner;
      const std::optional<CellRect> line = dividing_line(cell, compass[random_.between(1, 2)]);
      if (!line) continue;
      const bool is_belt = lay_belt(*line);
      if (!is_belt) paint_ground(canvas_, *line, recipe_.barrier);
      chambers += is_belt ? 1 : copies();
    }
    std::vector<Doorway> doorways = find_doorways(canvas_);
    random_.shuffle(doorways);
    for (const Doorway doorway : doorways) open(doorway, boldness);
    for (const Tile tile : recipe_.loose) {
      if (!fits_doorways(canvas_.tiles(), tile)) add_piece(canvas_, tile, random_);
    }
  }

  // Each stretch of wall between two chambers gets one doorway.
  void open(Doorway doorway, int boldness) {
    const Cell across{doorway.through.y, doorway.through.x};
    for (const Cell step : {across, across * -1}) {
      for (Cell cell = doorway.cell;
           canvas_.is_free(cell + doorway.through) && canvas_.is_free(cell - doorway.through);
           cell = cell + step) {
        if (!canvas_.is_barrier(cell)) return;
      }
    }
    if (random_.percent(boldness)) {
      for (size_t tries = 0; tries < 2 * recipe_.loose.size(); ++tries) {
        const Tile tile = random_.pick(recipe_.loose);
        if (fits_doorways(canvas_.tiles(), tile) && put_in_doorway(canvas_, doorway, tile)) return;
      }
    }
    paint_ground(canvas_, {doorway.cell, 1, 1}, canvas_.floor());
  }

  RoomCanvas& canvas_;
  const PuzzleRecipe& recipe_;
  Random& random_;
  CellRect inside_;
};

// A block that starts by a wall can seldom reach a plate.
bool add_free_standing(RoomCanvas& canvas, Tile tile, Random& random) {
  constexpr int most_tries = 12;
  for (int tries = 0; tries < most_tries; ++tries) {
    RoomCanvas trial = canvas;
    if (!add_piece(trial, tile, random)) return false;
    const auto is_cramped = [&](Cell cell) {
      return trial[cell] != canvas[cell] &&
             std::ranges::any_of(compass, [&](Cell step) { return trial.is_barrier(cell + step); });
    };
    if (std::ranges::any_of(trial.unpinned_cells(), is_cramped)) continue;
    canvas = std::move(trial);
    return true;
  }
  return add_piece(canvas, tile, random);
}

}  // namespace

bool lay_first_draft(RoomCanvas& canvas, const PuzzleRecipe& recipe,
                     const TileWeights& tile_weights, int boldness, Random& random) {
  DraftLayer layer(canvas, recipe, random);
  layer.lay_ground(boldness);
  if (recipe.goal_blocker && !layer.bar_the_goal(tile_weights)) return false;
  return std::ranges::all_of(recipe.fixed, [&](Tile tile) {
    return canvas.tiles().role(tile) == TileRole::block ? add_free_standing(canvas, tile, random)
                                                        : add_piece(canvas, tile, random);
  });
}

bool is_connected(const RoomCanvas& canvas, const PuzzleRecipe& recipe) {
  const Room& room = canvas.room();
  const bool crosses_pits = recipe.has(Mechanic::bridges);
  CellSet open;
  CellSet reached;
  open.reset(room.size());
  reached.reset(room.size());
  bool has_first = false;
  for (const Cell cell : canvas.frame().inside) {
    if (room.behavior(cell).walkable || (crosses_pits && room.role(cell) == TileRole::pit))
      open.add(cell);
    if (open.has(cell) && !std::exchange(has_first, true)) reached.add(cell);
  }
  reached.flood(open);
  return reached.same_cells(open);
}

}  // namespace roomsmith::topdown
