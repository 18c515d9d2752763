#include "generator/topdown/table_entries.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith::topdown {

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

std::string own_entry_problem(std::string_view table, std::string_view entry) {
  if (table == "placement") return problem_unless_among(placement_names, entry);
  if (table == "shape") return problem_unless_among(shape_names, entry);
  if (table == "puzzle" && parse_mechanics(entry).empty()) {
    return fmt::format(R"(name one mechanic, or two as in "blocks+ice"; the mechanics are {})",
                       join({mechanic_names.begin(), mechanic_names.end()}));
  }
  return table == "winding" ? problem_unless_among(winding_names, entry) : "";
}

}  // namespace roomsmith::topdown
