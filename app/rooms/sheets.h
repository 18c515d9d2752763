#pragma once

#include "output/pictures/sheet.h"

namespace roomsmith::app {

// As many of the rooms as a sheet shows, each with a proved route where its game draws one.
std::vector<SheetEntry> with_proved_routes(std::vector<SheetEntry> entries);

}  // namespace roomsmith::app
