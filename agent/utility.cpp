#include "agent/utility.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"

namespace roomsmith::utility {

double UtilityOptionScorer::motive(const UtilitySensorReadings& readings) const {
  return std::inner_product(drives.values.begin(), drives.values.end(), readings.values.begin(),
                            weight);
}

double UtilityOptionScorer::operator()(const UtilitySensorReadings& readings) const {
  double combined = 1;
  for (size_t i = 0; i < curves.size(); ++i) {
    const double response = curves[i].second(readings[curves[i].first]);
    if (i == 0 || combine == CurveCombination::product) {
      combined *= response;
    } else if (combine == CurveCombination::mean) {
      combined += (response - combined) / static_cast<double>(i + 1);
    } else {
      combined = combine == CurveCombination::min ? std::min(combined, response)
                                                  : std::max(combined, response);
    }
  }
  return motive(readings) * combined;
}

std::string UtilityOptionScorer::explain(const UtilitySensorReadings& readings) const {
  std::vector<std::string> parts;
  parts.reserve(curves.size());
  for (const auto& [sensor, curve] : curves) {
    parts.push_back(fmt::format("{} {:.3g} -> {:.2f}", sensor_names[static_cast<size_t>(sensor)],
                                readings[sensor], curve(readings[sensor])));
  }
  std::string text = fmt::format("{:.2f} = motive {:.2f}", (*this)(readings), motive(readings));
  if (parts.empty()) return text;
  return fmt::format("{} x {} of {}", text, combine_names[static_cast<size_t>(combine)],
                     join(parts));
}

}  // namespace roomsmith::utility
