#include "generator/table_entries.h"

#include <algorithm>
#include <charconv>
#include <span>

#include "core/doors.h"
#include "core/error.h"
#include "generator/game_generation.h"
#include "generator/generators.h"

namespace roomsmith {
namespace {

constexpr int most_cave_steps = 20;

std::optional<unsigned> parse_neighbor_counts(std::string_view text, std::string_view letters) {
  if (text.empty() || letters.find(text[0]) == std::string_view::npos) return std::nullopt;
  unsigned counts = 0;
  for (const char digit : text.substr(1)) {
    if (digit < '0' || digit > '8') return std::nullopt;
    counts |= 1U << (digit - '0');
  }
  return counts;
}

}  // namespace

std::optional<CaveRule> parse_cave_rule(std::string_view name) {
  const size_t slash = name.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const std::optional<unsigned> born = parse_neighbor_counts(name.substr(0, slash), "Bb");
  const std::optional<unsigned> survives = parse_neighbor_counts(name.substr(slash + 1), "Ss");
  if (!born || !survives) return std::nullopt;
  return CaveRule{*born, *survives};
}

std::optional<std::vector<Side>> parse_door_set(std::string_view name) {
  std::vector<Side> sides;
  for (size_t from = 0; from <= name.size();) {
    const size_t to = std::min(name.find('+', from), name.size());
    const std::string_view word = name.substr(from, to - from);
    if (std::ranges::count(side_names, word) == 0) return std::nullopt;
    sides.push_back(from_name<Side>(side_names, word));
    if (std::ranges::count(sides, sides.back()) > 1) return std::nullopt;
    from = to + 1;
  }
  return sides;
}

std::string door_set_of(const Room& room, std::string_view drawn) {
  const std::vector<Door> doors = find_doors(room);
  std::vector<Side> sides;
  std::vector<std::string> names;
  for (const Side side : all_sides) {
    if (std::ranges::count(doors, side, &Door::side) == 0) continue;
    sides.push_back(side);
    names.emplace_back(name_of(side));
  }
  const std::optional<std::vector<Side>> named = parse_door_set(drawn);
  return named && std::ranges::is_permutation(*named, sides) ? std::string(drawn)
                                                             : join(names, "+");
}

std::string problem_unless_among(std::span<const std::string_view> names, std::string_view entry) {
  if (std::ranges::count(names, entry) > 0) return "";
  return "unknown entry; " + suggest(entry, {names.begin(), names.end()});
}

std::string entry_problem(const Game& game, std::string_view table, std::string_view entry) {
  if (table == "generator") return problem_unless_among(generator_names(), entry);
  if (table == "symmetry" && std::ranges::count(symmetry_names, entry) == 0)
    return problem_unless_among(symmetry_names, entry);
  if (table == "doors" && !parse_door_set(entry)) {
    return R"(name a set of doors by its sides, each once, as in "north+east")";
  }
  if (table == "cave_rule" && !parse_cave_rule(entry)) {
    return R"(name a rule by the neighbors for birth and survival, as in "B678/S345678")";
  }
  if (table == "cave_fill" && !parse_whole_number(entry, 100)) {
    return R"(name a fill by its percentage, "0" to "100")";
  }
  if (table == "cave_steps" && !parse_whole_number(entry, most_cave_steps)) {
    return fmt::format(R"(name the steps by their number, "0" to "{}")", most_cave_steps);
  }
  return game.generation.entry_problem(table, entry);
}

}  // namespace roomsmith
