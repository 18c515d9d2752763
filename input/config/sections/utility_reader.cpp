#include "input/config/sections/utility_reader.h"

#include "generator/table_entries.h"
#include "input/config/sections/curve_reader.h"

namespace roomsmith {

utility::Settings read_utility(const JsonNode& node) {
  const auto sensor_of = [](const JsonNode& entry) {
    return from_name<utility::UtilitySensor>(utility::sensor_names, entry.key());
  };
  static const JsonNode usual_building = JsonNode::parse(
      R"({"weight": 1.1, "curves": {"distance": [[1, 1], [40, 0.5]]}})", "utility.build");
  utility::Settings settings;
  for (size_t i = 0; i < settings.size(); ++i) {
    const std::string_view name = utility::option_names[i];
    const JsonNode option = name == "build" && !node[name].present() ? usual_building : node[name];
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
