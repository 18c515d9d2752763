#pragma once

#include "generator/topdown/mechanics/mechanic_tiles.h"

namespace roomsmith::topdown {

// Each further block multiplies the states that a search must go through.
constexpr int most_puzzle_blocks = 5;

// What one puzzle is made of.
struct PuzzleRecipe {
  bool has(Mechanic mechanic) const { return std::ranges::count(mechanics, mechanic) > 0; }
  bool has_blocks() const { return blocks > 0; }
  // Blocks get a hall, ice gets a rink, and all else gets chambers.
  bool is_rink() const { return ice && !has_blocks(); }
  // Where set pieces draw the outline of a rink, it is one sheet of ice with single rocks on it.
  bool is_sheet_of_ice() const { return is_framed && mechanics == std::vector{Mechanic::ice}; }
  bool has_chambers() const { return !ice && !has_blocks(); }

  std::vector<Mechanic> mechanics;
  int blocks = 0;
  bool has_start = false;
  bool is_framed = false;  // by set pieces
  Tile barrier = 0;
  std::optional<Tile> ice;
  std::vector<Tile> ground;  // what areas may be painted with
  std::vector<Tile> fixed;   // an entry for each piece that may be moved, but not removed
  std::vector<Tile> loose;   // the kinds of piece that may be added and removed
  // The player has to fetch this. If the game does not require it, it is a prize, and the puzzle is
  // to get it. A set piece may have drawn it already, and its gate too.
  std::optional<Tile> errand;
  // A gate, lock or pit before the errand, or else before each door. It may also be a door.
  std::optional<Tile> goal_blocker;
  std::string problem;  // why no puzzle can be made, or empty
};

// With a `parent`, the recipe has that room's mechanics and prefers its tiles.
PuzzleRecipe draw_recipe(const RoomCanvas& canvas, const TileWeights& tile_weights,
                         TableSampler& sampler, const Room* parent);

}  // namespace roomsmith::topdown
