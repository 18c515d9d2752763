#include "generator/topdown/table_entries.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith::topdown {

namespace {

constexpr int longest_corridor = 64;
constexpr int shortest_detour = 8;
constexpr int longest_detour = 200;

}  // namespace

std::vector<Mechanic> parse_mechanics(std::string_view name) {
  std::vector<std::string_view> words{name};
  if (const size_t plus = name.find('+'); plus != std::string_view::npos)
    words = {name.substr(0, plus), name.substr(plus + 1)};
  std::vector<Mechanic> mechanics;
  for (const std::string_view word : words) {
    if (std::ranges::count(mechanic_names, word) == 0 || std::ranges::count(words, word) > 1)
      return {};
    mechanics.push_back(from_name<Mechanic>(mechanic_names, word));
  }
  return mechanics;
}

void add_default_tables(WeightTables& tables) {
  if (tables.at("generator").weight("corridors") == 0) return;
  const auto add = [&](const char* table_name, const std::map<std::string, int>& entries) {
    const auto [table, is_new] = tables.try_emplace(table_name);
    if (!is_new) return;
    for (const auto& [name, weight] : entries) {
      table->second.names.push_back(name);
      table->second.weights.push_back(weight * unit_weight);
    }
  };
  add("chamber", {{"hall", 5},
                  {"closet", 1},
                  {"round", 2},
                  {"ring", 1},
                  {"cross", 3},
                  {"corner", 2},
                  {"lobes", 2},
                  {"cavern", 3},
                  {"niche", 1}});
  add("corridor", {{"0", 4}, {"4", 3}, {"8", 2}, {"12", 1}});
  add("loop", {{"24", 1}, {"36", 2}, {"50", 1}});
  add("furnishing", {{"nothing", 3}, {"scatter", 3}, {"cave", 1}});
  add("doorway", {{"nothing", 1}});
}

std::string own_entry_problem(std::string_view table, std::string_view entry) {
  if (table == "placement") return problem_unless_among(placement_names, entry);
  if (table == "shape") return problem_unless_among(shape_names, entry);
  if (table == "chamber") return problem_unless_among(chamber_shape_names, entry);
  if (table == "corridor" && !parse_whole_number(entry, longest_corridor))
    return fmt::format(R"(name a corridor by its length in tiles, "0" to "{}")", longest_corridor);
  if (table == "loop" && parse_whole_number(entry, longest_detour).value_or(0) < shortest_detour) {
    return fmt::format(R"(name the walk that is long enough to get a shortcut, "{}" to "{}" steps)",
                       shortest_detour, longest_detour);
  }
  if (table == "puzzle" && parse_mechanics(entry).empty()) {
    return fmt::format(R"(name one mechanic, or two as in "blocks+ice"; the mechanics are {})",
                       join({mechanic_names.begin(), mechanic_names.end()}));
  }
  return table == "winding" ? problem_unless_among(winding_names, entry) : "";
}

}  // namespace roomsmith::topdown
