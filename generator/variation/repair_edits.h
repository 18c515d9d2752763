// The changes that are worth trying on a faulty room, the most likely first.
#pragma once

#include "generator/canvas.h"
#include "sim/proof.h"

namespace roomsmith {

using RepairEdit = std::vector<TileAt>;

// Each changes one cell. None removes a door or a start, since the designer means those most.
std::vector<RepairEdit> one_cell_edits(const Room& room, const std::vector<Fault>& faults);

// Each digs a tunnel to a fault, fills in the pocket that it lies in, or moves the thing there.
std::vector<RepairEdit> larger_edits(const Room& room, const std::vector<Fault>& faults);

}  // namespace roomsmith
