#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

#include "core/grid/grid.h"

namespace roomsmith {

// Makes the standard streams carry bytes unchanged. Call it before anything is read or written.
void set_up_standard_streams();
// Writes UTF-8 to stdout or stderr. Returns false, with errno set, if that fails.
bool write_text(std::FILE* stream, std::string_view text);

// Whether the standard output is a terminal, to be redrawn in place.
bool has_screen();
// Whether the standard input is a terminal, and not a pipe or a file.
bool has_keyboard();
// Returns the size in characters, or nothing if the standard output is not a terminal.
std::optional<Size> terminal_size();
// Returns the width in characters, or nothing if the standard error stream is not a terminal.
std::optional<int> error_terminal_width();

}  // namespace roomsmith
