#pragma once

#include "input/config/config.h"
#include "output/pictures/sheet.h"

namespace roomsmith::app {

// Keeps as many rooms as fit on a sheet, and adds a proved route to each if its game draws one.
std::vector<SheetEntry> with_proved_routes(std::vector<SheetEntry> entries);

KindAbouts abouts_of(const Config& config);

}  // namespace roomsmith::app
