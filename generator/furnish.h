#pragma once

#include <vector>

#include <optional>
#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith {

// One draw from the contents table for each tile of floor that could hold something.
std::vector<Tile> draw_contents(Canvas& canvas, const Palette& palette, Dice& dice);

// Places these, and whatever else the counts demand, in `style` or in styles from the placement
// table. Mirrored places are filled together. Every price in the way of an item is funded.
void furnish(Canvas& canvas, const Palette& palette, Dice& dice, std::vector<Tile> contents,
             std::optional<Placement> style = std::nullopt);

// Builds vaults behind this lock, each with a new item in it, until the room has `wanted` such
// locks or no place is left. Their keys are funded.
void add_locked_vaults(Canvas& canvas, const Palette& palette, Dice& dice, Tile lock, int wanted);

}  // namespace roomsmith
