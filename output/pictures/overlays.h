// Overlays are drawn on top of a room's picture.
#pragma once

#include <vector>

#include "metrics/measures/episode.h"
#include "output/pictures/image.h"
#include "sim/proof.h"

namespace roomsmith {

// Draws a dotted line through `points`, which are in sixteenths of a tile.
void draw_proved_route(Image& picture, const std::vector<Cell>& points);

// Draws the first episode of each persona, and adds a strip with their names below the picture.
void draw_routes(Image& picture, const Room& room, const std::vector<EpisodeRecorder>& episodes,
                 const std::vector<Persona>& personas);

// Colors each tile by how often it was stood on, from blue through yellow to red.
void draw_heat(Image& picture, const Grid<int>& visits);

// Draws a red frame on each fault, and the trail that leads to each soft-lock.
void draw_faults(Image& picture, const Room& room, const std::vector<Fault>& faults);

}  // namespace roomsmith
