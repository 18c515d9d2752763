// How two runs, or two configs, differ.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/running_statistics.h"
#include "feedback/loop.h"

namespace roomsmith {

// The values that are compared between runs: engagement, the measures and `count.TILE`, by name.
struct RunComparisonData {
  std::map<std::string, RunningStatistics> kept;
  std::map<std::string, RunningStatistics> last_batch;
  std::vector<std::map<std::string, double>> weights;  // for each batch, then the final ones
  std::vector<std::pair<Room, double>> rooms;          // the kept rooms and their engagement
};

RunComparisonData statistics_of(const KeptRoomsAndHistory& result,
                                const std::vector<std::string>& variables);

// By the name of the kind, which is empty in a run with no kinds.
using ComparisonDataByKind = std::map<std::string, RunComparisonData>;

// Returns the kept rooms of all kinds together. It has no batch and no weights, unless the run has
// no kinds.
RunComparisonData all_kinds_of(const ComparisonDataByKind& run);

// Returns how many rooms a batch's measures cover: its fresh rooms, or all its rooms if none is
// fresh.
inline double rooms_measured(double rooms, double mutants) {
  return rooms > mutants ? rooms - mutants : rooms;
}

// Whether runs are compared on this variable. The measures of single personas are left out.
bool is_compared(std::string_view variable);

struct RunDifference {
  std::string group;  // "kept", "last_batch" or "tables"
  std::string name;
  double a = 0;
  double b = 0;
  std::optional<std::pair<double, double>> interval = std::nullopt;  // of b - a
  std::string kind = {};  // empty for a figure of the whole run

  bool is_clear() const { return interval && (interval->first > 0 || interval->second < 0); }
};

// Gives Welch's 99% confidence intervals over the rooms. A weight's interval instead spans all the
// values that it had in the second half of each run. Neither includes the variation between seeds,
// which a single run cannot show.
std::vector<RunDifference> compare_runs(const RunComparisonData& a, const RunComparisonData& b);

// Gives paired 99% confidence intervals over runs on the same seeds. It needs at least two seeds.
std::vector<RunDifference> compare_on_seeds(const std::vector<RunComparisonData>& a,
                                            const std::vector<RunComparisonData>& b);

// Compares the runs as wholes, and then each kind that all of them have. Each side holds one run,
// or one for each seed.
std::vector<RunDifference> compare_by_kind(const std::vector<ComparisonDataByKind>& a,
                                           const std::vector<ComparisonDataByKind>& b);

}  // namespace roomsmith
