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

// The estimate comes from the outermost stage that has a pace.
std::string estimate_from(std::span<const StageReport> stages) {
  for (const StageReport& stage : stages) {
    if (stage.done == 0 || stage.done >= stage.total) continue;
    const double pace = stage.seconds_until_done / static_cast<double>(stage.done);
    // A part that is overdue shows that the pace was too good, so the estimate grows with it.
    const double in_this_part = stage.seconds - stage.seconds_until_done;
    const double this_part = std::max(pace - in_this_part, in_this_part / 2);
    const double left = this_part + pace * static_cast<double>(stage.total - stage.done - 1);
    const bool is_bound =
        stage.extent == StageExtent::at_most || stage.extent == StageExtent::budget;
    return fmt::format(", {} {} left{}", is_bound ? "at most" : "about", duration_in_words(left),
                       &stage == stages.data() ? "" : " of this part");
  }
  return "";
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
