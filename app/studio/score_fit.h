#pragma once

#include "app/studio/studio_config.h"

namespace roomsmith::app {

// The rooms that the designer has marked, each as a line of JSON.
struct MarkedLines {
  std::vector<std::string> liked;
  std::vector<std::string> rejected;
};

// Fits the score to the marks, and returns a summary. With enough rejections, it learns what sets
// the liked rooms above them. Otherwise it learns what the liked rooms have in common. Throws if
// there are too few marks for either.
std::string fit_score_to_marks(const MarkedLines& marks, const StudioFolder& folder,
                               StudioConfig& config);

// Puts the last fit to use, or stops using it.
void use_fitted_score(StudioConfig& config, bool is_used);

}  // namespace roomsmith::app
