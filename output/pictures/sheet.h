#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith {

constexpr size_t most_rooms_on_sheet = 400;

struct SheetEntry {
  Room room;
  std::optional<double> score;
  std::vector<Cell> route = {};  // to be drawn over it, in sixteenths of a tile
};

// The first rooms side by side, each under its id and score, as a PNG. Large rooms are drawn small.
std::string sheet_png(const std::vector<SheetEntry>& entries);

// Two sheets side by side, as A and B.
std::string sheets_png(const std::vector<SheetEntry>& a, const std::vector<SheetEntry>& b);

}  // namespace roomsmith
