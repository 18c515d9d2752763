#include "cli/persona_table.h"

#include <fmt/core.h>

namespace roomsmith::cli {
namespace {

constexpr std::array table_columns{Measure::completion, Measure::exploration, Measure::pickup,
                                   Measure::steps,      Measure::detour,      Measure::damage,
                                   Measure::kills,      Measure::total_return};

}  // namespace

void PersonaTable::add(const Playtest& playtest) {
  for (size_t i = 0; i < sums_.size(); ++i) sums_[i].add(playtest.personas[i], 1);
  ++rooms_;
}

std::string PersonaTable::header() {
  std::string line = fmt::format("{:<16}", "persona");
  for (const Measure measure : table_columns)
    line += fmt::format("{:>12}", measure_info[static_cast<size_t>(measure)].name);
  return line + "\n";
}

std::string PersonaTable::row(size_t persona, std::string_view suffix) const {
  std::string line = fmt::format("{:<16}", personas_[persona].name + std::string(suffix));
  for (const Measure measure : table_columns) {
    line += fmt::format("{:>12.{}f}", ratio(sums_[persona][measure], static_cast<double>(rooms_)),
                        measure == Measure::steps ? 1 : 3);
  }
  return line + "\n";
}

}  // namespace roomsmith::cli
