// The files of a run's folder that are not rooms or pictures.
#pragma once

#include <string>
#include <vector>

#include "feedback/comparison.h"
#include "feedback/loop.h"

namespace roomsmith {

std::string history_line(const RoomBatchStatistics& record,
                         const std::vector<std::string>& variables,
                         const std::vector<FeedbackRule>& rules, const std::string& kind = "");

// Returns the tables as a config. `game` is the JSON of any tiles that the tables need beyond the
// default's, and of the kinds.
std::string tables_json(std::span<const KindResult> kinds, const std::string& game);

std::string run_json(std::span<const KindResult> kinds, const std::string& resolved_config,
                     const std::vector<std::string>& files, double seconds);

// A line of `compare --json`.
std::string difference_line(const RunDifference& difference);

std::string pretty_json_text(const std::string& json);

}  // namespace roomsmith
