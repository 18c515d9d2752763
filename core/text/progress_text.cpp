#include "core/text/progress_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace roomsmith {
namespace {

// Stages that come and go faster than this would only make the line flicker.
constexpr double least_seconds_shown = 0.5;
constexpr int64_t least_bytes_shown = 4 << 20;

std::string duration_in_words(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::max(1.0, seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

std::string describe_stage(const StageReport& stage) {
  if (stage.extent == StageExtent::budget)
    return fmt::format(
        "{} ({}% of its budget)", stage.name,
        std::min<int64_t>(100, 100 * stage.done / std::max<int64_t>(1, stage.total)));
  if (stage.extent == StageExtent::bytes)
    return fmt::format("{} ({} MB{})", stage.name, stage.done >> 20,
                       stage.total == 0 ? "" : fmt::format(" of {}", stage.total >> 20));
  if (stage.total == 0)
    return stage.done == 0 ? std::string(stage.name) : fmt::format("{} {}", stage.name, stage.done);
  if (stage.extent == StageExtent::at_most)
    return fmt::format("{} {} of at most {}", stage.name, stage.done + 1, stage.total);
  return fmt::format("{} {}/{}", stage.name, stage.done, stage.total);
}

double seconds_left_in(const StageReport& stage) {
  const double pace = stage.seconds_at_last_advance / static_cast<double>(stage.done);
  // A part that is overdue shows that the pace was too good, so the estimate grows with it.
  const double in_this_part = stage.seconds - stage.seconds_at_last_advance;
  return std::max(pace - in_this_part, in_this_part / 2) +
         pace * static_cast<double>(stage.total - stage.done - 1);
}

bool is_at_first_of_several(const StageReport& stage) {
  return stage.extent == StageExtent::in_turn && stage.done == 0 && stage.total > 1;
}

// The estimate comes from the outermost stage that has a pace. While a stage whose parts are done
// in turn is still at its first, each of the others should take at least as long.
std::string estimate_from(std::span<const StageReport> stages) {
  const auto paced = std::ranges::find_if(
      stages, [](const StageReport& stage) { return stage.done > 0 && stage.done < stage.total; });
  const bool has_pace = paced != stages.end();
  const bool is_bound =
      has_pace && (paced->extent == StageExtent::at_most || paced->extent == StageExtent::budget);
  double left = has_pace ? seconds_left_in(*paced) : 0;
  if (std::any_of(stages.begin(), paced, is_at_first_of_several)) {
    // Workers play or make many rooms at once, so the first few to end suggest too slow a pace.
    if (is_bound || (has_pace && 4 * paced->done < paced->total)) left = 0;
    for (auto stage = std::make_reverse_iterator(paced); stage != stages.rend(); ++stage) {
      if (is_at_first_of_several(*stage))
        left += (stage->seconds + left) * static_cast<double>(stage->total - 1);
    }
    return fmt::format(", {} or more left", duration_in_words(left));
  }
  if (!has_pace) return "";
  return fmt::format(", {} {} left{}", is_bound ? "at most" : "about", duration_in_words(left),
                     paced == stages.begin() ? "" : " of this part");
}

}  // namespace

std::string describe_stages(std::span<const StageReport> stages, double seconds) {
  std::vector<StageReport> shown;
  std::vector<std::string> parts;
  for (const StageReport& stage : stages) {
    // Input that was all read at once says nothing about the work that is left.
    if (stage.extent == StageExtent::bytes && stage.total < least_bytes_shown && stages.size() > 1)
      continue;
    const bool is_repeat = std::ranges::count(shown, stage.name, &StageReport::name) > 0;
    if (is_repeat || (stage.seconds < least_seconds_shown && !shown.empty())) continue;
    shown.push_back(stage);
    parts.push_back(describe_stage(stage));
  }
  return fmt::format("{}{}: {}", duration_in_words(seconds), estimate_from(shown),
                     parts.empty() ? "working" : join(parts));
}

}  // namespace roomsmith
