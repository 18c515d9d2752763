#pragma once

#include "core/tables.h"
#include "generator/topdown/floors/chamber.h"

namespace roomsmith::topdown {

// Fills a blank canvas with wall, and digs chambers into it. Each new chamber is joined to an
// earlier one, by a doorway or a corridor, until no more fit. Set pieces and starts get a chamber
// around them, and are the first to be joined to.
std::vector<Chamber> dig_chambers(RoomCanvas& canvas, TableSampler& sampler);

}  // namespace roomsmith::topdown
