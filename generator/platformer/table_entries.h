#pragma once

#include "generator/table_entries.h"

namespace roomsmith::platformer {

constexpr std::array<std::string_view, 5> own_tables{"segment", "gap", "height", "run", "perch"};

constexpr std::array<std::string_view, 2> route_tables{"route", "leg"};

enum class RouteShape : uint8_t { across, up, down, turn };
constexpr std::array<std::string_view, 4> route_shape_names{"across", "up", "down", "turn"};

enum class LegKind : uint8_t {
  run,
  step,
  jump,
  drop,
  spring,
  ferry,
  lift,
  rope,
  ladder,
  chimney,
  dash,
  bricks
};
constexpr std::array<std::string_view, 12> leg_names{"run",    "step",    "jump", "drop",
                                                     "spring", "ferry",   "lift", "rope",
                                                     "ladder", "chimney", "dash", "bricks"};
// Whether the leg takes a move that a game must switch on.
constexpr bool needs_a_move(LegKind kind) { return kind >= LegKind::rope; }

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

enum class ItemTrailStyle : uint8_t { arc, ledge, route, high, guarded, detour };
constexpr std::array<std::string_view, 6> perch_names{"arc",  "ledge",   "route",
                                                      "high", "guarded", "detour"};

inline std::string own_entry_problem(std::string_view table, std::string_view entry) {
  if (table == "segment") return problem_unless_among(segment_names, entry);
  if (table == "perch") return problem_unless_among(perch_names, entry);
  if ((table == "gap" || table == "height" || table == "run") &&
      parse_whole_number(entry, 64).value_or(0) == 0) {
    return R"(name it by its number of tiles, "1" to "64")";
  }
  if (table == "route") return problem_unless_among(route_shape_names, entry);
  if (table == "leg") return problem_unless_among(leg_names, entry);
  if (table == "symmetry" && entry != "none")
    return "a platformer's rooms have no symmetry; remove this";
  return "";
}

}  // namespace roomsmith::platformer
