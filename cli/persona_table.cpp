#include "cli/persona_table.h"

#include "core/error.h"

namespace roomsmith::cli {
namespace {

constexpr std::array table_columns{Measure::completion, Measure::exploration, Measure::pickup,
                                   Measure::steps,      Measure::detour,      Measure::damage,
                                   Measure::kills,      Measure::total_return};

std::string persona_row(const app::PersonaMeans& means, size_t persona, const char* suffix) {
  std::string line = fmt::format("{:<16}", means.personas()[persona].name + suffix);
  for (const Measure measure : table_columns)
    line +=
        fmt::format("{:>12.{}f}", means.mean(persona, measure), measure == Measure::steps ? 1 : 3);
  return line + "\n";
}

}  // namespace

std::string persona_table(const app::PersonaMeans& means,
                          const std::optional<app::PersonaMeans>& before) {
  std::string text = fmt::format("{:<16}", "persona");
  for (const Measure measure : table_columns)
    text += fmt::format("{:>12}", measure_info[static_cast<size_t>(measure)].name);
  text += "\n";
  for (size_t i = 0; i < means.personas().size(); ++i) {
    if (before) text += persona_row(*before, i, ", old");
    text += persona_row(means, i, before ? ", new" : "");
  }
  return text;
}

}  // namespace roomsmith::cli
