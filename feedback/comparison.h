// How two runs, or two configs, differ.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/running_statistics.h"
#include "feedback/loop.h"

namespace roomsmith {

// What is compared of a run: engagement, the measures and `count.TILE`, by name.
struct RunStatistics {
  std::map<std::string, RunningStatistics> kept;
  std::map<std::string, RunningStatistics> last_batch;
  std::vector<std::map<std::string, double>> weights;  // of each batch, and then the learned ones
  std::vector<std::pair<Room, double>> rooms;          // the kept, with their engagement
};

RunStatistics digest_of(const RunResult& result, const std::vector<std::string>& variables);

// A batch's measures are those of its fresh rooms, or of all if it has none.
inline double rooms_measured(double rooms, double mutants) {
  return rooms > mutants ? rooms - mutants : rooms;
}

// Whether a variable is among those compared. A persona's own measures are not.
bool is_compared(std::string_view variable);

struct RunDifference {
  std::string group;  // "kept", "last_batch" or "tables"
  std::string name;
  double a = 0;
  double b = 0;
  std::optional<std::pair<double, double>> interval = std::nullopt;  // of b - a

  bool is_clear() const { return interval && (interval->first > 0 || interval->second < 0); }
};

// Welch's 99% intervals over the rooms. A weight's spans all that it was in the later half of each
// run. Neither counts the luck of the seed, which one run cannot show.
std::vector<RunDifference> compare_runs(const RunStatistics& a, const RunStatistics& b);

// Paired 99% intervals over runs on the same seeds, at least two.
std::vector<RunDifference> compare_on_seeds(const std::vector<RunStatistics>& a,
                                            const std::vector<RunStatistics>& b);

}  // namespace roomsmith
