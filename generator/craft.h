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
  // A room whose proof takes more, for each tile, is not worth the wait.
  int64_t most_proof_a_tile;
};

extern const Craft topdown_craft;
extern const Craft platformer_craft;

}  // namespace roomsmith
