#pragma once

#include <string>
#include <vector>

#include "generator/canvas.h"
#include "generator/corridor_settings.h"

namespace roomsmith::topdown {

// One chamber of a floor. In a symmetric floor it stands for its mirror images too.
struct Chamber {
  std::vector<Cell> cells;
  std::string furnishing = std::string(no_contents);  // its entry in tables.furnishing
  const ChamberKind* kind = nullptr;                  // if that entry names one
  std::vector<Cell> doorways = {};                    // the gaps in its wall

  bool is_dead_end_by_kind() const { return kind != nullptr && kind->has_one_door; }
};

}  // namespace roomsmith::topdown
