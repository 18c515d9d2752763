#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

namespace roomsmith {

constexpr size_t most_rooms_on_sheet = 400;

struct SheetEntry {
  Room room;
  std::optional<double> score;
  std::vector<Cell> route = {};  // drawn over the room; in sixteenths of a tile
};

// The line that describes each kind, by its name.
using KindAbouts = std::map<std::string, std::string>;

// Returns a PNG of the rooms side by side, each below its id and score. Rooms that have kinds are
// grouped under headings. Large rooms are scaled down.
std::string sheet_png(const std::vector<SheetEntry>& entries, const KindAbouts& abouts = {});

// Two sheets side by side, as A and B.
std::string sheets_png(const std::vector<SheetEntry>& a, const std::vector<SheetEntry>& b);

}  // namespace roomsmith
