// Doors whose side is `inside`, such as stairs. Each stands in the open, with floor all around it.
#pragma once

#include "generator/canvas.h"

namespace roomsmith {

// Places each of the constraints' inside doors a long walk from the other doors, on none of the
// `avoided` cells. Returns why that failed, or an empty string.
std::string place_inside_doors(RoomCanvas& canvas, Random& random, const Mask& avoided = {});

// Gives a blank canvas the inside doors of the room that it is a mutant of.
void inherit_inside_doors(RoomCanvas& canvas, const Room& parent);

}  // namespace roomsmith
