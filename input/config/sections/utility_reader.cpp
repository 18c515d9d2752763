#include "input/config/sections/utility_reader.h"

#include "generator/table_entries.h"
#include "input/config/sections/curve_reader.h"

namespace roomsmith {

utility::Settings read_utility(const JsonNode& node) {
  const auto sensor_of = [](const JsonNode& entry) {
    return from_name<utility::UtilitySensor>(utility::sensor_names, entry.key());
  };
  utility::Settings settings;
  for (size_t i = 0; i < settings.size(); ++i) {
    const JsonNode option = node[utility::option_names[i]];
    utility::UtilityOptionScorer& scorer = settings[i];
    scorer.weight = option["weight"].number_or(0);
    for (const JsonNode& drive : option["drives"].members())
      scorer.drives[sensor_of(drive)] = drive.number();
    for (const JsonNode& curve : option["curves"].members())
      scorer.curves.emplace_back(sensor_of(curve), read_curve(curve));
    scorer.combine = from_name<utility::CurveCombination>(utility::combine_names,
                                                          option["combine"].text_or("product"));
  }
  return settings;
}

}  // namespace roomsmith
