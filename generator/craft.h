#pragma once

#include <span>
#include "generator/canvas.h"
#include "generator/mutation.h"
#include "generator/palette.h"

namespace roomsmith {

// The part of making a room that differs between the games.
struct Craft {
  void (*scatter)(Canvas& canvas, const Palette& palette, Dice& dice);
  void (*cave)(Canvas& canvas, const Palette& palette, Dice& dice);
  // Repairs and furnishes fresh terrain.
  void (*complete)(Canvas& canvas, const Palette& palette, Dice& dice);
  std::span<const Mutation> mutations;  // each as often as it is to be drawn
  Box (*draw_patch)(const Canvas& canvas, Random& random);
  // Makes a blank canvas the parent's mutant. `donor` is fresh terrain, for a patch alone.
  void (*rework)(Canvas& canvas, const Room& parent, const Canvas* donor, Box patch,
                 Mutation mutation, const Palette& palette, Dice& dice);
  // The locks, other than pinned ones, that have nothing behind them or a way around them.
  std::vector<Cell> (*idle_locks)(const Canvas& canvas);
  // Takes those out and, where it can, puts as many as are asked for in front of something.
  void (*replace_locks)(Canvas& canvas, const std::vector<Cell>& idle, const Palette& palette,
                        Dice& dice);
  // A room whose proof takes more, for each tile, is not worth the wait.
  int64_t most_proof_a_tile;
};

extern const Craft topdown_craft;
extern const Craft platformer_craft;

}  // namespace roomsmith
