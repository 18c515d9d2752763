#pragma once

#include "generator/table_entries.h"

namespace roomsmith::platformer {

constexpr std::array<std::string_view, 5> own_tables{"segment", "gap", "height", "run", "perch"};

enum class CourseSegmentKind : uint8_t {
  flat,
  step,
  gap,
  hazard,
  hops,
  ferry,
  lift,
  spring,
  teleporter,
  door
};
constexpr std::array<std::string_view, 10> segment_names{
    "flat", "step", "gap", "hazard", "hops", "ferry", "lift", "spring", "teleporter", "door"};

enum class ItemTrailStyle : uint8_t { arc, ledge, route, high, guarded };
constexpr std::array<std::string_view, 5> perch_names{"arc", "ledge", "route", "high", "guarded"};

inline std::string own_entry_problem(std::string_view table, std::string_view entry) {
  if (table == "segment") return problem_unless_among(segment_names, entry);
  if (table == "perch") return problem_unless_among(perch_names, entry);
  if ((table == "gap" || table == "height" || table == "run") &&
      parse_whole_number(entry, 64).value_or(0) == 0) {
    return R"(name it by its number of tiles, "1" to "64")";
  }
  if (table == "doors" || (table == "symmetry" && entry != "none"))
    return "a platformer's rooms run from a start to a goal, with no doors or symmetry; remove "
           "this";
  return "";
}

}  // namespace roomsmith::platformer
