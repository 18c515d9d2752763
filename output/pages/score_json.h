// What a page shows of a room's score. output/web/types.d.ts describes it.
#pragma once

#include "metrics/playtest.h"
#include "output/json.h"

namespace roomsmith {

// Returns one room's score, its measures, and what each term cost it.
JsonDocument score_document(const PlaytestResult& playtest, const EngagementScorer& engagement);

// Returns what those numbers mean, which is the same for all rooms of a kind.
JsonDocument scoring_document(const PlaytestSettings& players,
                              const std::vector<std::string>& variables);

}  // namespace roomsmith
