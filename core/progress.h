// Lets a front end show what a long job is doing. The work only counts; it never prints or waits,
// and while nobody watches it does not even count.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// What a stage's total means.
enum class StageExtent : uint8_t {
  exact,    // so many parts, which may be done side by side
  in_turn,  // so many parts, one after another
  bytes,    // of input, which is read ahead of the work on it
  at_most,  // the stage may well end sooner
  budget,   // the same, and the amounts mean nothing to a user
};

// How far one stage had got at some moment.
struct StageReport {
  std::string_view name;
  StageExtent extent = StageExtent::exact;
  int64_t done = 0;
  int64_t total = 0;  // 0 where it is not known
  double seconds = 0;
  double seconds_at_last_advance = 0;
};

// A stage of work, which lasts as long as this object. Any thread may advance it.
class ProgressStage {
 public:
  // `name` says what is counted, as in "making rooms". It must outlive the stage.
  ProgressStage(std::string_view name, int64_t total, StageExtent extent = StageExtent::exact);
  ~ProgressStage();
  ProgressStage(const ProgressStage&) = delete;
  ProgressStage& operator=(const ProgressStage&) = delete;

  void advance(int64_t by = 1);
  // Advances the stage that this thread began last, if that stage counts a budget.
  static void spend_budget(int64_t amount);

 private:
  friend class ProgressWatcher;
  using Clock = std::chrono::steady_clock;

  std::string_view name_;
  int64_t total_;
  StageExtent extent_;
  bool is_watched_;
  ProgressStage* enclosing_ = nullptr;  // on this thread
  Clock::time_point began_;
  std::atomic<int64_t> done_ = 0;
  std::atomic<double> seconds_at_last_advance_ = 0;
};

// Counts one attempt at a room of this kind. `rejection` is empty if the attempt succeeded.
void count_attempt(const std::string& kind, const std::string& rejection);

// A kind of room of which no attempt has succeeded.
struct FailingKind {
  std::string kind;
  std::string commonest_rejection;
  int64_t times = 0;
  int64_t attempts = 0;
};

// Stages and attempts are recorded for as long as this object lives. There may be only one.
class ProgressWatcher {
 public:
  ProgressWatcher();
  ~ProgressWatcher();
  ProgressWatcher(const ProgressWatcher&) = delete;
  ProgressWatcher& operator=(const ProgressWatcher&) = delete;

  // The stages that are under way, oldest first.
  std::vector<StageReport> stages() const;
  std::vector<FailingKind> failing_kinds() const;
};

}  // namespace roomsmith
