// Drawn over a room's picture.
#pragma once

#include <vector>

#include "metrics/measures/episode.h"
#include "output/pictures/image.h"
#include "sim/proof.h"

namespace roomsmith {

// As a dotted line through `points`, which are in sixteenths of a tile.
void draw_proved_route(Image& picture, const std::vector<Cell>& points);

// The first episode of each persona, with their names in a strip added below.
void draw_routes(Image& picture, const std::vector<Episode>& episodes,
                 const std::vector<Persona>& personas);

// How often each tile was stood on, from blue through yellow to red.
void draw_heat(Image& picture, const Grid<int>& visits);

// A red frame on each fault, and the trail of each soft-lock.
void draw_faults(Image& picture, const std::vector<Fault>& faults);

}  // namespace roomsmith
