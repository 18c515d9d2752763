#include "generator/topdown/mechanics/features.h"

#include "core/doors.h"
#include "core/grid/grid_search.h"
#include "core/topdown/gameplay.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/mechanics/piece_placement.h"
#include "generator/topdown/vaults.h"

namespace roomsmith::topdown {
namespace {

constexpr int least_shortcut_saving = 4;

class FeatureBuilder {
 public:
  FeatureBuilder(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random)
      : canvas_(canvas),
        tiles_(canvas.tiles()),
        tile_weights_(tile_weights),
        chooser_(canvas.settings(), tile_weights),
        random_(random) {}

  bool build(Tile tile) {
    const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
    const std::optional<Mechanic> mechanic = mechanic_of(tiles_, tile);
    if (tiles_.role(tile) == TileRole::lock) return lock_doors(tile);
    if (!mechanic) return build_for_gate(tile);
    if (mechanic == Mechanic::switches) return build_switch(tile);
    if (mechanic == Mechanic::blocks) return build_block(tile);
    return (mechanics.carries && random_.percent(70) && build_belt(tile)) || build_shortcut(tile);
  }

 private:
  Grid<int> steps_from(const std::vector<Cell>& cells) const {
    return grid_distances(canvas_.walk(), cells);
  }
  std::vector<Cell> ways_in() const {
    for (const Cell cell : canvas_.room().cells()) {
      if (canvas_.room().role(cell) == TileRole::start) return {cell};
    }
    return canvas_.frame().anchors;
  }
  bool can_take(Cell cell, Tile tile) const {
    return canvas_.is_vacant(cell) && spare_count(canvas_, tile) > 0 &&
           keeps_distances(canvas_.room(), canvas_.settings().constraints, cell, tile);
  }

  // Returns the best of a few cells that the player can walk to, and around.
  template <class Merit>
  std::optional<Cell> choose_cell(Tile tile, Merit merit) {
    constexpr size_t sample = 6;
    const Grid<int> steps = steps_from(ways_in());
    std::vector<Cell> cells = canvas_.unpinned_cells();
    std::erase_if(cells, [&](Cell cell) {
      return steps[cell] < 2 || !can_take(cell, tile) || !can_walk_around(canvas_.walk(), cell);
    });
    random_.shuffle(cells);
    cells.resize(std::min(cells.size(), sample));
    return cells.empty() ? std::nullopt : std::optional(std::ranges::max(cells, {}, merit));
  }

  // Makes the signal open a vault or the doors. Returns a cell by what it opens.
  std::optional<Cell> give_purpose(Signal signal) {
    if (ends_room(canvas_.room(), signal)) return canvas_.frame().anchors.front();
    const std::vector<Tile> gates = chooser_.gates(signal);
    if (gates.empty() || canvas_.count(gates[0]) > 0) return std::nullopt;
    const Tile gate = chooser_.draw(gates, random_);
    std::vector<Tile> prizes = chooser_.prizes();
    std::erase_if(prizes, [&](Tile prize) { return spare_count(canvas_, prize) < 2; });
    if (may_bar_doors() && (prizes.empty() || random_.one_in(2))) return bar_doors(gate);
    if (prizes.empty()) return std::nullopt;
    const std::vector<Cell> vaults = VaultBuilder(canvas_, tile_weights_, random_).build(gate, 2);
    for (const Cell vault : vaults) canvas_.put(vault, random_.pick(prizes));
    return vaults.empty() ? std::nullopt : std::optional(vaults.front());
  }

  // Without a start the player comes in by the doors, and must not be shut in behind one.
  bool may_bar_doors() const {
    return gameplay_of(tiles_).has_earned_exits &&
           canvas_.room().role(ways_in().front()) == TileRole::start;
  }

  // Puts a lock before each door, and a key far from there unless the room has one.
  bool lock_doors(Tile lock) {
    const std::vector<Tile> keys = chooser_.keys(lock);
    if (keys.empty() || !may_bar_doors()) return false;
    // A lock that guards a vault gives way, if the counts allow no more.
    for (const Cell cell : canvas_.unpinned_cells()) {
      if (canvas_[cell] == lock && spare_count(canvas_, lock) < std::ssize(canvas_.frame().anchors))
        canvas_.paint(cell, canvas_.floor());
    }
    const std::optional<Cell> door = bar_doors(lock);
    if (!door || spare_count(canvas_, lock) < 0) return false;
    const std::optional<Cell> place =
        choose_cell(keys[0], [&](Cell cell) { return manhattan(cell, *door); });
    if (place && canvas_.count(keys[0]) < canvas_.count(lock)) canvas_.put(*place, keys[0]);
    return true;
  }

  std::optional<Cell> bar_doors(Tile gate) {
    std::optional<Cell> last;
    const std::optional<RoomTemplate>& pins = canvas_.settings().constraints.pins;
    for (const Door& door : find_doors(canvas_.room())) {
      for (const Cell cell : door.entry_cells(canvas_.size())) {
        if ((pins && (*pins)[cell]) || !canvas_.room().is_bare_floor(cell)) return std::nullopt;
        canvas_.put(*(last = cell), gate);
      }
    }
    return last;
  }

  bool build_for_gate(Tile gate) {
    const std::optional<Signal> signal = tiles_.behavior(gate).mechanics.opens_when;
    if (signal == cleared_signal) return give_purpose(cleared_signal).has_value();
    const std::vector<Tile> setters = chooser_.usable([&](Tile tile) {
      const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
      return signal && mechanic_of(tiles_, tile) && tiles_.role(tile) != TileRole::block &&
             (mechanics.toggles == signal || mechanics.holds == signal);
    });
    if (setters.empty()) return false;
    const Tile setter = chooser_.draw(setters, random_);
    return tiles_.behavior(setter).mechanics.toggles ? build_switch(setter) : build_block(setter);
  }

  bool build_switch(Tile lever) {
    const std::optional<Cell> gate = give_purpose(*tiles_.behavior(lever).mechanics.toggles);
    const std::optional<Cell> place =
        gate ? choose_cell(lever, [&](Cell cell) { return manhattan(cell, *gate); }) : std::nullopt;
    if (place) canvas_.put(*place, lever);
    return place.has_value();
  }

  // `tile` is a block or a plate.
  bool build_block(Tile tile) {
    const bool is_block = tiles_.role(tile) == TileRole::block;
    const std::vector<Tile> blocks = is_block ? std::vector{tile} : chooser_.blocks();
    const std::vector<Tile> plates =
        is_block ? plates_that_open_something(canvas_, chooser_) : std::vector{tile};
    if (blocks.empty()) return false;
    const Tile block = chooser_.draw(blocks, random_);
    if (plates.empty()) {
      const std::optional<Doorway> gap = draw_shortcut(
          [&](Doorway doorway) { return canvas_.room().role(doorway.cell) == TileRole::pit; });
      return gap && pull(block, gap->cell, gap->through);
    }
    const Tile plate = chooser_.draw(plates, random_);
    if (canvas_.count(plate) == 0 && !give_purpose(*tiles_.behavior(plate).mechanics.holds))
      return false;
    const std::optional<Cell> place = choose_cell(plate, [](Cell) { return 0; });
    if (!place) return false;
    canvas_.put(*place, plate);
    return pull(block, *place, compass[random_.below(4)]);
  }

  // Pulls a block away from where it belongs, so that it can be pushed back there.
  bool pull(Tile block, Cell goal, Cell way) {
    Cell cell = goal;
    for (int left = random_.between(3, 6); left > 0; --left) {
      if (can_take(cell + way, block) && canvas_.is_free(cell + way * 2)) {
        cell = cell + way;
        if (!random_.one_in(3)) continue;
      }
      way = Cell{way.y, way.x} * (random_.one_in(2) ? 1 : -1);
    }
    if (cell != goal) canvas_.put(cell, block);
    return cell != goal;
  }

  // Draws a thin place in a barrier that is far from the way in on one side, and near it on the
  // other. `through` leads to the near side.
  template <class Test>
  std::optional<Doorway> draw_shortcut(Test test) {
    const std::vector<Cell> entrances = ways_in();
    const Grid<int> steps = steps_from({random_.pick(entrances)});
    std::vector<Doorway> shortcuts;
    for (const auto [cell, through] : find_doorways(canvas_)) {
      for (const Cell way : {through, through * -1}) {
        if (canvas_.is_barrier(cell) && steps[cell + way] >= 0 &&
            steps[cell - way] - steps[cell + way] - 2 >= least_shortcut_saving &&
            test(Doorway{cell, way}))
          shortcuts.push_back({cell, way});
      }
    }
    return shortcuts.empty() ? std::nullopt : std::optional(random_.pick(shortcuts));
  }

  bool build_shortcut(Tile tile) {
    const TileMechanics& mechanics = tiles_.behavior(tile).mechanics;
    const std::optional<Side> way = mechanics.carries ? mechanics.carries : mechanics.one_way;
    const std::optional<Doorway> gap = draw_shortcut([&](Doorway doorway) {
      return way ? toward(*way) == doorway.through : canvas_[doorway.cell] == mechanics.becomes;
    });
    return gap && put_in_doorway(canvas_, *gap, tile);
  }

  // A belt runs along a wall, and ends on floor.
  bool build_belt(Tile belt) {
    constexpr int shortest = 3;
    constexpr int longest = 7;
    const Cell way = toward(*tiles_.behavior(belt).mechanics.carries);
    const Cell side{way.y, way.x};
    const auto length_from = [&](Cell cell) {
      int length = 0;
      for (; length < longest && can_take(cell, belt) && canvas_.is_free(cell + way) &&
             canvas_.is_barrier(cell + side) != canvas_.is_barrier(cell - side);
           cell = cell + way)
        ++length;
      return length;
    };
    std::vector<Cell> starts = canvas_.unpinned_cells();
    std::erase_if(starts, [&](Cell cell) { return length_from(cell) < shortest; });
    if (starts.empty()) return false;
    const Cell first = random_.pick(starts);
    const int length = std::min(length_from(first), spare_count(canvas_, belt));
    for (int i = 0; i < length; ++i) canvas_.put(first + way * i, belt);
    return true;
  }

  RoomCanvas& canvas_;
  const TileSet& tiles_;
  const TileWeights& tile_weights_;
  TileChooser chooser_;
  Random& random_;
};

}  // namespace

bool build_feature(RoomCanvas& canvas, const TileWeights& tile_weights, Tile tile, Random& random) {
  return FeatureBuilder(canvas, tile_weights, random).build(tile);
}

}  // namespace roomsmith::topdown
