#pragma once

#include "generator/table_entries.h"

namespace roomsmith::topdown {

constexpr std::array<std::string_view, 3> own_tables{"placement", "shape", "winding"};

enum class ObstacleShape : uint8_t { single, clump, line, block, corner, enclosure, pillars };
constexpr std::array<std::string_view, 7> shape_names{"single", "clump",     "line",   "block",
                                                      "corner", "enclosure", "pillars"};

enum class ContentPlacementStyle : uint8_t { open, route, alcove, guarded, hidden, anywhere };
constexpr std::array<std::string_view, 6> placement_names{"open",    "route",  "alcove",
                                                          "guarded", "hidden", "anywhere"};

enum class PathWindingStyle : uint8_t { straight, gentle, wild };
constexpr std::array<std::string_view, 3> winding_names{"straight", "gentle", "wild"};

inline std::string own_entry_problem(std::string_view table, std::string_view entry) {
  if (table == "placement") return problem_unless_among(placement_names, entry);
  if (table == "shape") return problem_unless_among(shape_names, entry);
  return table == "winding" ? problem_unless_among(winding_names, entry) : "";
}

}  // namespace roomsmith::topdown
