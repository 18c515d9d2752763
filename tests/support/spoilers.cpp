#include "tests/support/spoilers.h"

#include "core/grid/grid_search.h"

namespace roomsmith::test {
namespace {

constexpr std::string_view loot = "cbkh";

char& at(Rows& rows, Cell cell) { return rows[cell.y][cell.x]; }

Size size_of(const Rows& rows) {
  return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
}

// Returns the inner cells that hold one of `glyphs` and are farther than `margin` from every door.
std::vector<Cell> cells_of(Rows& rows, std::string_view glyphs, int margin = 1) {
  std::vector<Cell> cells;
  for (const Cell cell : size_of(rows).box().inset(1)) {
    bool fits = glyphs.find(at(rows, cell)) != std::string_view::npos;
    for (const Cell door : size_of(rows).box())
      fits = fits && (at(rows, door) != 'D' || manhattan(cell, door) > margin);
    if (fits) cells.push_back(cell);
  }
  return cells;
}

auto replace(std::string_view from, std::string_view to, int percent, int margin = 1) {
  return [=](Rows& rows, Random& random) {
    for (const Cell cell : cells_of(rows, from, margin)) {
      if (random.percent(percent)) at(rows, cell) = to[random.below_wide(to.size())];
    }
  };
}

// Returns a spoiler that scatters these glyphs. It cuts nothing off, so that the room stays sound.
auto litter(std::string_view with, int percent) {
  return [=](Rows& rows, Random& random) {
    Mask open(size_of(rows));
    for (const Cell cell : cells_of(rows, ".cbkheaL", 0)) open[cell] = 1;
    std::vector<Cell> cells = cells_of(rows, ".");
    random.shuffle(cells);
    for (const Cell cell : cells) {
      if (!random.percent(percent) || !can_walk_around(open, cell)) continue;
      at(rows, cell) = with[random.below_wide(with.size())];
      open[cell] = 0;
    }
  };
}

void heap_loot_at_a_door(Rows& rows, Random& /*random*/) {
  std::vector<Cell> places = cells_of(rows, ".cbkh");
  const Cell door{0, size_of(rows).height / 2};
  std::ranges::stable_sort(places, {}, [&](Cell cell) { return manhattan(cell, door); });
  std::string items;
  for (const Cell cell : cells_of(rows, loot)) items += std::exchange(at(rows, cell), '.');
  for (size_t i = 0; i < items.size(); ++i) at(rows, places[i]) = items[i];
}

void wall_off_a_door(Rows& rows, Random& /*random*/) {
  at(rows, {1, size_of(rows).height / 2}) = '#';
}

void wall_down_the_middle(Rows& rows, Random& /*random*/) {
  for (std::string& row : rows) row[row.size() / 2 - 2] = '#';
}

void spike_the_doorsteps(Rows& rows, Random& /*random*/) {
  const std::vector<Cell> inner = cells_of(rows, ".", 2);
  for (const Cell cell : cells_of(rows, ".", 0)) {
    if (std::ranges::count(inner, cell) == 0) at(rows, cell) = '^';
  }
}

}  // namespace

const std::map<std::string, std::function<void(Rows&, Random&)>>& spoilers() {
  static const std::map<std::string, std::function<void(Rows&, Random&)>> all{
      {"a horde", replace(".", "ea", 30, 3)},
      {"a floor of spikes", litter("^", 45)},
      {"litter", litter("#Or", 30)},
      {"a warren", litter("#", 80)},
      {"a patchwork of materials", replace("#Or", "#Or^", 100)},
      {"loot heaped at a door", heap_loot_at_a_door},
      {"no keys or bombs", replace("kb", ".", 100)},
      {"a door walled off", wall_off_a_door},
      {"a wall down the middle", wall_down_the_middle},
      {"spikes on the doorsteps", spike_the_doorsteps}};
  return all;
}

}  // namespace roomsmith::test
