#include "cli/unfinished_rooms.h"

#include <tbb/parallel_for.h>

#include "cli/terminal.h"
#include "sim/proof.h"

namespace roomsmith::cli {
namespace {

std::string why_nobody_finished(const Room& room, int64_t budget) {
  // Only whether there is a way out is asked.
  const Proof proof = prove(room, {budget,
                                   {"door-blocked", "door-cut-off", "danger-at-door",
                                    "floor-sealed", "item-unreachable", "soft-lock", "trap"},
                                   false});
  if (!proof.faults.empty()) {
    return fmt::format("and `roomsmith check` says why: {}", proof.faults[0].message);
  }
  if (proof.verdict == Verdict::unproved) return "and `roomsmith check` finds no way either";
  return "though there is a way: the proved way is too exact or too dangerous for these players";
}

}  // namespace

void explain_unfinished_rooms(const std::vector<RoomFile>& files,
                              const std::vector<Playtest>& results, const Config& config) {
  const int64_t budget = config.layers.root()["check"]["budget"].wide_integer();
  std::vector<std::string> reasons(files.size());
  tbb::parallel_for(size_t{0}, files.size(), [&](size_t i) {
    if (files[i].room && results[i].measures[Measure::completion] == 0)
      reasons[i] = why_nobody_finished(*files[i].room, budget);
  });
  for (size_t i = 0; i < files.size(); ++i) {
    if (!reasons[i].empty())
      print_progress(fmt::format("{}: nobody finished, {}", printable(files[i].label), reasons[i]));
  }
}

}  // namespace roomsmith::cli
