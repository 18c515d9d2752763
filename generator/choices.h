// The entries that the generators' tables may hold, and what each means.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/room.h"

namespace roomsmith {

enum class Symmetry : uint8_t { none, left_right, top_bottom, both, rotate_180 };
enum class Shape : uint8_t { single, clump, line, block, corner, enclosure, pillars };
enum class Placement : uint8_t { open, route, alcove, guarded, hidden, anywhere };
enum class Winding : uint8_t { straight, gentle, wild };

constexpr std::array<std::string_view, 3> generator_names{"scatter", "cave", "wfc"};
constexpr std::array<std::string_view, 5> symmetry_names{"none", "left_right", "top_bottom", "both",
                                                         "rotate_180"};
constexpr std::array<std::string_view, 7> shape_names{"single", "clump",     "line",   "block",
                                                      "corner", "enclosure", "pillars"};
constexpr std::array<std::string_view, 6> placement_names{"open",    "route",  "alcove",
                                                          "guarded", "hidden", "anywhere"};
constexpr std::array<std::string_view, 3> winding_names{"straight", "gentle", "wild"};
// The platformer's.
enum class Segment : uint8_t {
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
enum class Perch : uint8_t { arc, ledge, route, high, guarded };
constexpr std::array<std::string_view, 10> segment_names{
    "flat", "step", "gap", "hazard", "hops", "ferry", "lift", "spring", "teleporter", "door"};
constexpr std::array<std::string_view, 5> perch_names{"arc", "ledge", "route", "high", "guarded"};

constexpr std::string_view no_contents = "nothing";

// `name` must be one of `names`.
template <class Enum, size_t Count>
constexpr Enum from_name(const std::array<std::string_view, Count>& names, std::string_view name) {
  size_t index = 0;
  while (names[index] != name) ++index;
  return static_cast<Enum>(index);
}

// Bit n is set when n solid neighbors make a cell solid, or keep it so.
struct CaveRule {
  unsigned born = 0;
  unsigned survives = 0;
};

// "B678/S345678"
std::optional<CaveRule> parse_cave_rule(std::string_view name);
// "north+east"
std::optional<std::vector<Side>> parse_door_set(std::string_view name);
// The name of the sides on which the room has doors: `drawn` itself, if that names just those.
std::string door_set_of(const Room& room, std::string_view drawn = "");
std::optional<int> parse_whole_number(std::string_view name, int most);

// Why a table cannot hold this entry, with the mend; empty if it can. Tables of tiles are left to
// whoever knows the tiles.
std::string entry_problem(std::string_view table, std::string_view entry);

}  // namespace roomsmith
