#pragma once

#include <optional>

#include "core/grid/grid.h"

namespace roomsmith {

// Whether the standard output is a terminal, to be redrawn in place.
bool has_screen();
// Whether the standard input is a terminal, and not a pipe or a file.
bool has_keyboard();
// Returns the size in characters, or nothing if the standard output is not a terminal.
std::optional<Size> terminal_size();

}  // namespace roomsmith
