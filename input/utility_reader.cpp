#include "input/utility_reader.h"

#include "generator/choices.h"
#include "input/curve_reader.h"

namespace roomsmith {

utility::Settings read_utility(const Node& node) {
  const auto sensor_of = [](const Node& entry) {
    return from_name<utility::Sensor>(utility::sensor_names, entry.key());
  };
  utility::Settings settings;
  for (size_t i = 0; i < settings.size(); ++i) {
    const Node option = node[utility::option_names[i]];
    utility::Scorer& scorer = settings[i];
    scorer.weight = option["weight"].number_or(0);
    for (const Node& drive : option["drives"].members())
      scorer.drives[sensor_of(drive)] = drive.number();
    for (const Node& curve : option["curves"].members())
      scorer.curves.emplace_back(sensor_of(curve), read_curve(curve));
    scorer.combine =
        from_name<utility::Combine>(utility::combine_names, option["combine"].text_or("product"));
  }
  return settings;
}

}  // namespace roomsmith
