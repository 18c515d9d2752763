// The entries of the tables that all games share, and what each means.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/room.h"
#include "core/text/parsing.h"

namespace roomsmith {

enum class Symmetry : uint8_t { none, left_right, top_bottom, both, rotate_180 };
constexpr std::array<std::string_view, 5> symmetry_names{"none", "left_right", "top_bottom", "both",
                                                         "rotate_180"};
constexpr std::string_view no_contents = "nothing";

// Bit n is set when n solid neighbors make a cell solid, or keep it so.
struct CaveRule {
  unsigned born = 0;
  unsigned survives = 0;
};

// "B678/S345678"
std::optional<CaveRule> parse_cave_rule(std::string_view name);
// "north+east"
std::optional<std::vector<Side>> parse_door_set(std::string_view name);
// Returns the name of the room's set of door sides. That is `drawn` itself if it names exactly
// those sides.
std::string door_set_of(const Room& room, std::string_view drawn = "");

// Says why a table cannot hold this entry and how to fix it, or returns an empty string if it can.
// The entries of tile tables are not checked here, because that needs the tile set.
std::string entry_problem(const Game& game, std::string_view table, std::string_view entry);
// The same for a table whose entries are a fixed list of names.
std::string problem_unless_among(std::span<const std::string_view> names, std::string_view entry);

}  // namespace roomsmith
