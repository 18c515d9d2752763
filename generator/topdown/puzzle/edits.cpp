#include "generator/topdown/puzzle/edits.h"

namespace roomsmith::topdown {
namespace {

Cell cell_near(Cell cell, Random& random) {
  const Cell step = ring_of_eight[random.below(8)];
  return cell + step * (random.one_in(4) ? 2 : 1);
}

// What is left matches the cell's mirror image, or else one of its neighbors.
void lift_piece(RoomCanvas& canvas, Cell cell, Random& random) {
  const auto is_ground = [&](Cell other) {
    return !canvas.is_pinned(other) && !holds_piece(canvas, other);
  };
  const Cell beside = cell + compass[random.below(4)];
  const bool blends_in =
      is_ground(beside) && (canvas.is_free(beside) || fits_doorways(canvas.tiles(), canvas[cell]));
  Tile left = blends_in ? canvas[beside] : canvas.floor();
  for (const Cell image : canvas.orbit(cell)) {
    if (is_ground(image)) left = canvas[image];
  }
  canvas.put(cell, left);
}

class PuzzleEditor {
 public:
  PuzzleEditor(RoomCanvas& canvas, const PuzzleRecipe& recipe, Random& random)
      : canvas_(canvas), recipe_(recipe), random_(random) {}

  bool move_piece() {
    const std::optional<Cell> from = draw_piece(false);
    if (!from) return false;
    const Tile tile = canvas_[*from];
    lift_piece(canvas_, *from, random_);
    if (fits_doorways(canvas_.tiles(), tile) || random_.one_in(3))
      return add_piece(canvas_, tile, random_);
    return put_piece(canvas_, cell_near(*from, random_), tile);
  }

  bool add_loose_piece() { return add_piece(canvas_, random_.pick(recipe_.loose), random_); }

  bool remove_loose_piece() {
    const std::optional<Cell> cell = draw_piece(true);
    if (!cell) return false;
    for (const Cell part : run_at(*cell)) lift_piece(canvas_, part, random_);
    return true;
  }

  // Turns a run around, or gives a gate or a switch another signal.
  bool exchange_loose_piece() {
    const std::optional<Cell> cell = draw_piece(true);
    if (!cell) return false;
    const TileSet& tiles = canvas_.tiles();
    const auto kind_of = [&](Tile tile) {
      const TileMechanics& mechanics = tiles.behavior(tile).mechanics;
      const Side way = mechanics.carries.value_or(mechanics.one_way.value_or(Side::north));
      return std::pair(mechanic_of(tiles, tile), is_horizontal_wall(way));
    };
    std::vector<Tile> others = recipe_.loose;
    std::erase_if(others, [&](Tile tile) {
      return tile == canvas_[*cell] || kind_of(tile) != kind_of(canvas_[*cell]);
    });
    if (others.empty()) return false;
    const Tile other = random_.pick(others);
    for (const Cell part : run_at(*cell)) canvas_.put(part, other);
    return true;
  }

  bool paint_area() {
    static constexpr std::array<Size, 12> sizes{{{1, 1},
                                                 {1, 1},
                                                 {1, 1},
                                                 {1, 1},
                                                 {1, 2},
                                                 {2, 1},
                                                 {2, 2},
                                                 {1, 3},
                                                 {3, 1},
                                                 {2, 3},
                                                 {3, 2},
                                                 {1, 7}}};
    const Size size = sizes[random_.below(sizes.size())];
    const Cell cell = any_cell(canvas_, random_);
    std::vector<Tile> others = recipe_.ground;
    std::erase(others, canvas_[cell]);
    const Cell corner = cell - Cell{size.width / 2, size.height / 2};
    paint_ground(canvas_, {corner, size.width, size.height}, random_.pick(others));
    return true;
  }

  bool add_or_remove_rock() {
    const Cell cell = any_cell(canvas_, random_);
    paint_ground(canvas_, {cell, 1, 1},
                 canvas_[cell] == recipe_.barrier ? *recipe_.ice : recipe_.barrier);
    return true;
  }

  // Moves a straight edge between two kinds of ground by one tile, which adds no corner.
  bool push_edge() {
    for (int tries = 0; tries < cells_tried; ++tries) {
      const Cell cell = any_cell(canvas_, random_);
      const Cell outward = compass[random_.below(4)];
      if (!canvas_.size().contains(cell - outward)) continue;
      const Tile grown = canvas_[cell - outward];
      const Tile lost = canvas_[cell];
      if (grown == lost || holds_piece(canvas_, cell) || is_placed_singly(canvas_.tiles(), grown) ||
          canvas_.tiles().role(grown) == TileRole::door)
        continue;
      std::vector<Cell> edge{cell};
      for (const Cell step : {Cell{outward.y, outward.x}, Cell{-outward.y, -outward.x}}) {
        for (Cell next = cell + step; canvas_.frame().inside.contains(next) &&
                                      canvas_[next] == lost && canvas_[next - outward] == grown;
             next = next + step)
          edge.push_back(next);
      }
      for (const Cell part : edge) paint_ground(canvas_, {part, 1, 1}, grown);
      return true;
    }
    return false;
  }

  bool open_or_close_doorway() {
    const std::vector<Doorway> doorways = find_doorways(canvas_);
    if (doorways.empty()) return false;
    const auto [cell, through] = random_.pick(doorways);
    const Cell beside = cell + (canvas_.is_free(cell) ? Cell{through.y, through.x} : through);
    const bool is_ground =
        canvas_.size().contains(beside) && !is_placed_singly(canvas_.tiles(), canvas_[beside]);
    if (is_ground) paint_ground(canvas_, {cell, 1, 1}, canvas_[beside]);
    return is_ground;
  }

  // Exchanges two cells of ground, which moves a boulder or a gap.
  bool swap_ground() {
    for (int tries = 0; tries < cells_tried; ++tries) {
      const Cell first = any_cell(canvas_, random_);
      const Cell second =
          random_.one_in(3) ? any_cell(canvas_, random_) : cell_near(first, random_);
      if (canvas_.is_pinned(first) || canvas_.is_pinned(second) || holds_piece(canvas_, first) ||
          holds_piece(canvas_, second) || canvas_[first] == canvas_[second])
        continue;
      const Tile moved = canvas_[first];
      paint_ground(canvas_, {first, 1, 1}, canvas_[second]);
      paint_ground(canvas_, {second, 1, 1}, moved);
      return true;
    }
    return false;
  }

 private:
  std::optional<Cell> draw_piece(bool only_loose) {
    std::vector<Cell> cells;
    for (const Cell cell : canvas_.frame().inside) {
      if (holds_piece(canvas_, cell) &&
          (!only_loose || std::ranges::count(recipe_.loose, canvas_[cell]) > 0))
        cells.push_back(cell);
    }
    return cells.empty() ? std::nullopt : std::optional(random_.pick(cells));
  }

  std::vector<Cell> run_at(Cell cell) {
    std::vector<Cell> run{cell};
    const Cell step = run_step(canvas_.tiles(), canvas_[cell], random_);
    for (const Cell way : {step, step * -1}) {
      for (Cell next = cell + way;
           next != cell && holds_piece(canvas_, next) && canvas_[next] == canvas_[cell];
           next = next + way)
        run.push_back(next);
    }
    return run;
  }

  RoomCanvas& canvas_;
  const PuzzleRecipe& recipe_;
  Random& random_;
};

}  // namespace

void paint_ground(RoomCanvas& canvas, CellRect area, Tile tile) {
  const TileSet& tiles = canvas.tiles();
  const auto is_in_the_way = [&](Cell cell) {
    return !tiles.behavior(tile).free() && holds_piece(canvas, cell) &&
           !fits_doorways(tiles, canvas[cell]);
  };
  for (const Cell cell : area) {
    if (!canvas.frame().inside.contains(cell) ||
        std::ranges::any_of(canvas.orbit(cell), is_in_the_way))
      continue;
    for (const Cell image : canvas.orbit(cell)) {
      if (!canvas.is_pinned(image) && !holds_piece(canvas, image) &&
          canvas.frame().walled_in[image] == 0)
        canvas.put(image, tile);
    }
  }
}

bool edit_at_random(RoomCanvas& canvas, const PuzzleRecipe& recipe, Random& random) {
  PuzzleEditor editor(canvas, recipe, random);
  if (!recipe.loose.empty() && random.percent(40)) {
    const int choice = random.below(3);
    if (choice == 0) return editor.add_loose_piece();
    return choice == 1 ? editor.remove_loose_piece() : editor.exchange_loose_piece();
  }
  if (random.percent(recipe.mechanics == std::vector{Mechanic::ice} ? 8 : 35))
    return editor.move_piece();
  if (recipe.is_sheet_of_ice())
    return random.one_in(3) ? editor.add_or_remove_rock() : editor.swap_ground();
  // Chambers keep their plan. Painting freely over them would only wear it away.
  if (recipe.has_chambers() && random.percent(90))
    return random.one_in(3) ? editor.push_edge() : editor.open_or_close_doorway();
  const int choice = random.below(100);
  if (choice < 30) return editor.push_edge();
  if (choice < 40) return editor.open_or_close_doorway();
  return choice < 75 ? editor.paint_area() : editor.swap_ground();
}

}  // namespace roomsmith::topdown
