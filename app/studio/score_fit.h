#pragma once

#include "app/studio/studio_config.h"

namespace roomsmith::app {

// Fits the score to what sets the liked rooms apart, puts it to use, and returns a summary. Throws
// if there are too few likes, or if the fit is worse than none.
std::string fit_score_to_marks(std::vector<Room> liked, const std::vector<Room>& rejected,
                               const StudioFolder& folder, StudioConfig& config);

// Puts the last fit to use, or stops using it.
void use_fitted_score(StudioConfig& config, bool is_used);

}  // namespace roomsmith::app
