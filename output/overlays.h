// Drawn over a room's picture.
#pragma once

#include <vector>

#include "metrics/episode.h"
#include "output/image.h"
#include "sim/proof.h"

namespace roomsmith {

// In a side view, the arcs of a way from the start to the goal, where there is one.
void draw_proved_route(Image& picture, const Room& room);

// The first episode of each persona, with their names in a strip added below.
void draw_routes(Image& picture, const std::vector<Episode>& episodes,
                 const std::vector<Persona>& personas);

// How often each tile was stood on, from blue through yellow to red.
void draw_heat(Image& picture, const std::vector<Episode>& episodes);

// A red frame on each fault, and the trail of each soft-lock.
void draw_faults(Image& picture, const std::vector<Fault>& faults);

}  // namespace roomsmith
