// Writes rooms in the usual text of Sokoban.
#pragma once

#include <optional>
#include <string>

#include "core/room.h"

namespace roomsmith {

// Returns the room's rows, with nothing for the cells beyond its walls. `stored` is the JSON that
// the room was read with, whose "origin" may give an indent, a title and an author.
std::string sokoban_rows(const Room& room, const std::string& stored);

// Returns the rows, the title and author, and a blank line.
std::string sokoban_entry(const Room& room, const std::string& stored);

// Returns the first cell whose glyph means something else in Sokoban, or nothing at all.
std::optional<Cell> first_cell_unlike_sokoban(const Room& room);

}  // namespace roomsmith
