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
// The name of the sides on which the room has doors: `drawn` itself, if that names just those.
std::string door_set_of(const Room& room, std::string_view drawn = "");

// Why a table cannot hold this entry, and how to fix it; empty if it can. Tables of tiles are left
// to whoever knows the tiles.
std::string entry_problem(const Game& game, std::string_view table, std::string_view entry);
// The same for a table whose entries are a fixed list of names.
std::string problem_unless_among(std::span<const std::string_view> names, std::string_view entry);

}  // namespace roomsmith
