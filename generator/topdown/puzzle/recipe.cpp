#include "generator/topdown/puzzle/recipe.h"

#include "core/error.h"
#include "core/topdown/gameplay.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/puzzle/mechanic_choice.h"

namespace roomsmith::topdown {
namespace {

class RecipeWriter {
 public:
  RecipeWriter(const RoomCanvas& canvas, const TileWeights& tile_weights, Random& random,
               const Room* parent)
      : canvas_(canvas),
        tiles_(canvas.tiles()),
        chooser_(canvas.settings(), tile_weights),
        random_(random),
        parent_counts_(parent != nullptr ? parent->tile_counts() : std::vector<int>()) {}

  PuzzleRecipe write(std::vector<Mechanic> mechanics) {
    recipe_.mechanics = std::move(mechanics);
    recipe_.is_framed = !canvas_.pieces.empty();
    recipe_.barrier = canvas_.settings().basics.wall;
    recipe_.ground = {canvas_.floor(), recipe_.barrier};
    add_start();
    recipe_.errand = drawn_by_piece(TileRole::item);
    for (const Mechanic mechanic : recipe_.mechanics) add(mechanic);
    if (!recipe_.problem.empty()) return recipe_;
    const bool must_come_back = recipe_.has(Mechanic::crumbling) && !recipe_.has_blocks() &&
                                !recipe_.has(Mechanic::switches);
    if (!drawn_by_piece(TileRole::item) &&
        (must_come_back || (recipe_.has_chambers() && !recipe_.has(Mechanic::switches))))
      add_errands(must_come_back);
    if (!gameplay_of(tiles_).finish.empty() && !sets_finish_signal_)
      recipe_.problem = "gameplay.finish (no plate or switch of the puzzle sets that signal)";
    const bool guards_a_prize = recipe_.errand && !tiles_.behavior(*recipe_.errand).required;
    if (recipe_.has_blocks() && !guards_a_prize && gameplay_of(tiles_).reset == ResetRule::never)
      recipe_.problem =
          R"(gameplay.reset (a player can jam a block, so set it to "any_time" or "on_leaving"))";
    add_barrier();
    add_counted_tiles();
    return recipe_;
  }

 private:
  const TileMechanics& mechanics_of(Tile tile) const { return tiles_.behavior(tile).mechanics; }

  std::vector<Tile> preferred(std::vector<Tile> tiles) const {
    const auto is_inherited = [&](Tile tile) {
      return parent_counts_.empty() ? missing_count(canvas_, tile) > 0 : parent_counts_[tile] > 0;
    };
    if (std::ranges::any_of(tiles, is_inherited)) std::erase_if(tiles, std::not_fn(is_inherited));
    return tiles;
  }
  Tile draw(const std::vector<Tile>& tiles) { return chooser_.draw(preferred(tiles), random_); }
  std::vector<Tile> tiles_of(Mechanic mechanic) const {
    return chooser_.usable([&](Tile tile) { return mechanic_of(tiles_, tile) == mechanic; });
  }
  void fix(Tile tile, int count) {
    const int placed = std::max(0, std::min(spare_count(canvas_, tile), count));
    recipe_.fixed.insert(recipe_.fixed.end(), placed, tile);
  }

  std::optional<Tile> drawn_by_piece(TileRole role) const {
    for (const Cell cell : canvas_.room().cells()) {
      if (canvas_.is_in_piece(cell) && canvas_.room().role(cell) == role) return canvas_[cell];
    }
    return std::nullopt;
  }

  void add_start() {
    const auto is_start = [&](Tile tile) { return tiles_.role(tile) == TileRole::start; };
    bool has_start = std::ranges::any_of(canvas_.room().grid.values(), is_start);
    if (!has_start && canvas_.settings().constraints.start == StartPlacementMode::random) {
      fix(*tiles_.first_with(TileRole::start), 1);
      has_start = true;
    }
    recipe_.has_start = has_start;
    // Without a start the player comes in by the doors, and must not be shut in behind one.
    may_bar_doors_ = has_start && gameplay_of(tiles_).has_earned_exits;
  }

  void add(Mechanic mechanic) {
    switch (mechanic) {
      case Mechanic::blocks:
        return add_plates();
      case Mechanic::bridges:
        add_blocks(1, 2);
        return bar_with(draw(chooser_.pits()));
      case Mechanic::switches:
        return add_switches();
      case Mechanic::ice:
        recipe_.ice = draw(tiles_of(mechanic));
        return recipe_.ground.push_back(*recipe_.ice);
      case Mechanic::crumbling:
        return recipe_.loose.push_back(draw(tiles_of(mechanic)));
      case Mechanic::conveyors:
      case Mechanic::ledges:
        std::ranges::copy(tiles_of(mechanic), std::back_inserter(recipe_.loose));
    }
  }

  void add_blocks(int least, int most) {
    const Tile block = draw(chooser_.blocks());
    if (const TileCountRange* range = canvas_.settings().constraints.count_range(block)) {
      most = std::min(range->most, std::max(most, std::min(range->least + 1, most_puzzle_blocks)));
      least = std::max(range->least, std::min(least, most));
    }
    if (least > most_puzzle_blocks) {
      throw InputError(
          "room.counts.{}: a puzzle with more than {} blocks cannot be searched; lower it",
          tiles_[block].name, most_puzzle_blocks);
    }
    recipe_.blocks = parent_counts_.empty() ? random_.between(least, most)
                                            : std::max(least, parent_counts_[block]);
    fix(block, recipe_.blocks - canvas_.count(block));
  }

  void add_plates() {
    add_blocks(2, recipe_.mechanics.size() > 1 ? 2 : 3);
    const Tile plate = draw(plates_that_open_something(canvas_, chooser_));
    fix(plate, recipe_.blocks - canvas_.count(plate));
    bar_until(*mechanics_of(plate).holds);
  }

  void add_switches() {
    std::vector<Tile> switches = preferred(switches_that_open_something(canvas_, chooser_));
    random_.shuffle(switches);
    switches.resize(std::min<size_t>(switches.size(), recipe_.has_blocks() ? 1 : 2));
    for (const Tile lever : switches) {
      const Signal signal = *mechanics_of(lever).toggles;
      recipe_.loose.push_back(lever);
      std::ranges::copy(chooser_.gates(signal, true), std::back_inserter(recipe_.loose));
      if (ends_room(canvas_.room(), signal) || chooser_.gates(signal, true).empty())
        bar_until(signal);
    }
    if (!may_bar_doors_ && !recipe_.errand && !sets_finish_signal_) add_errand_or_prize();
  }

  void bar_until(Signal signal) {
    sets_finish_signal_ |= gameplay_of(tiles_).finish == tiles_.signals()[signal];
    const std::optional<Tile> drawn_gate = drawn_by_piece(TileRole::gate);
    if (ends_room(canvas_.room(), signal) ||
        (drawn_gate && mechanics_of(*drawn_gate).opens_when == signal))
      return;
    const std::vector<Tile> gates = chooser_.gates(signal);
    gates.empty() ? void(recipe_.goal_blocker = draw(chooser_.doors(signal)))
                  : bar_with(draw(gates));
  }

  void bar_with(Tile tile) {
    recipe_.goal_blocker = tile;
    if (drawn_by_piece(TileRole::item)) recipe_.errand.reset();
    if (!may_bar_doors_ && !recipe_.errand) add_errand_or_prize();
  }

  std::vector<Tile> required_tiles() const {
    return chooser_.usable(
        [&](Tile tile) { return tiles_.behavior(tile).required && tiles_.behavior(tile).free(); });
  }

  void add_errand_or_prize() {
    const std::vector<Tile> required = required_tiles();
    const std::vector<Tile> prizes = chooser_.prizes();
    if (!required.empty()) {
      recipe_.errand = draw(required);
    } else if (!prizes.empty()) {
      // The rarest thing is the best prize.
      recipe_.errand =
          std::ranges::min(prizes, {}, [&](Tile tile) { return chooser_.share(tile); });
    } else {
      recipe_.problem =
          R"(the generator puzzle (it has no goal to guard; set room.start and gameplay.exits to )"
          R"("earned", or give an item a weight))";
      return;
    }
    if (!recipe_.goal_blocker) fix(*recipe_.errand, 1);
  }

  // Crumbling floor, ledges and belts matter most to a player who has to go to several places.
  void add_errands(bool is_essential) {
    if (required_tiles().empty() && (!is_essential || (may_bar_doors_ && add_opener()))) return;
    add_errand_or_prize();
    if (recipe_.errand) fix(*recipe_.errand, random_.between(2, 3));
  }

  // Bars the doors with a gate that a switch opens, or with a lock that a key opens.
  bool add_opener() {
    std::vector<Tile> switches = chooser_.switches();
    std::erase_if(switches,
                  [&](Tile tile) { return chooser_.gates(*mechanics_of(tile).toggles).empty(); });
    if (!switches.empty()) {
      const Tile lever = draw(switches);
      fix(lever, 1);
      bar_until(*mechanics_of(lever).toggles);
      return true;
    }
    for (const Tile lock :
         chooser_.offered([&](Tile tile) { return tiles_.role(tile) == TileRole::lock; })) {
      const std::vector<Tile> keys = chooser_.keys(lock);
      if (keys.empty()) continue;
      fix(keys[0], 1);
      recipe_.goal_blocker = lock;
      return true;
    }
    return false;
  }

  // A bridge that crumbles should cross what it turns into. On ice a pit would look wrong, since a
  // slide stops before it.
  void add_barrier() {
    const auto is_barrier = [&](Tile tile) {
      return tiles_.role(tile) == TileRole::solid ||
             (tiles_.role(tile) == TileRole::pit && !recipe_.ice && !recipe_.has(Mechanic::blocks));
    };
    std::vector<Tile> barriers = chooser_.offered(is_barrier);
    for (const Tile tile : recipe_.loose) {
      const std::optional<Tile> left = mechanics_of(tile).becomes;
      if (left && std::ranges::count(barriers, *left) > 0) barriers = {*left};
    }
    if (recipe_.has(Mechanic::bridges)) barriers = {*recipe_.goal_blocker};
    if (barriers.empty()) return;
    recipe_.ground[1] = recipe_.barrier = draw(barriers);
  }

  void add_counted_tiles() {
    for (const TileCountRange& range : canvas_.settings().constraints.counts) {
      const Tile tile = range.tile;
      const auto planned = static_cast<int>(std::ranges::count(recipe_.fixed, tile));
      if (missing_count(canvas_, tile) <= planned || tile == recipe_.goal_blocker ||
          std::ranges::count(recipe_.loose, tile) + std::ranges::count(recipe_.ground, tile) > 0)
        continue;
      is_placed_singly(tiles_, tile) ? fix(tile, missing_count(canvas_, tile) - planned)
                                     : recipe_.ground.push_back(tile);
    }
  }

  const RoomCanvas& canvas_;
  const TileSet& tiles_;
  TileChooser chooser_;
  Random& random_;
  std::vector<int> parent_counts_;
  PuzzleRecipe recipe_;
  bool may_bar_doors_ = false;
  bool sets_finish_signal_ = false;
};

}  // namespace

PuzzleRecipe draw_recipe(const RoomCanvas& canvas, const TileWeights& tile_weights,
                         TableSampler& sampler, const Room* parent) {
  std::vector<Mechanic> mechanics = draw_mechanics(canvas, tile_weights, sampler, parent);
  if (!mechanics.empty())
    return RecipeWriter(canvas, tile_weights, sampler.random(), parent).write(std::move(mechanics));
  if (parent != nullptr) {
    PuzzleRecipe none;
    none.problem = "the generator puzzle (the tables no longer offer the parent's mechanics)";
    return none;
  }
  throw InputError(
      "tables.generator.puzzle: the tables offer it no mechanic; give a weight to ice, a conveyor, "
      "a ledge or crumbling floor, or to a block or a switch that opens something");
}

}  // namespace roomsmith::topdown
