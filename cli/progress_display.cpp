#include "cli/progress_display.h"

#include <fmt/format.h>

#include "cli/printing.h"
#include "core/text/progress_text.h"
#include "platform/terminal.h"

namespace roomsmith::cli {

ProgressDisplay::ProgressDisplay() : thread_([this] { show_until_stopped(); }) {}

ProgressDisplay::~ProgressDisplay() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
  }
  stop_requested_.notify_one();
  thread_.join();
  show_status_line("");
}

void ProgressDisplay::show_until_stopped() {
  using namespace std::chrono_literals;
  std::unique_lock lock(mutex_);
  for (auto wait = 2000ms; !stop_requested_.wait_for(lock, wait, [&] { return is_stopped_; });
       wait = 250ms) {
    explain_failing_kinds();
    if (error_terminal_width())
      show_status_line(describe_stages(watcher_.stages(), stopwatch_.seconds()));
  }
}

void ProgressDisplay::explain_failing_kinds() {
  // A sound config can have a few rejections before its first room.
  constexpr int64_t fewest_rejections = 6;
  for (const auto& [kind, rejection, times, attempts] : watcher_.failing_kinds()) {
    if (attempts < fewest_rejections || !explained_kinds_.insert(kind).second) continue;
    print_aside(
        fmt::format("No room{} yet: {} rejected the most attempts ({} of {}). Still trying.",
                    kind.empty() ? "" : " of the kind " + kind, rejection, times, attempts));
  }
}

}  // namespace roomsmith::cli
