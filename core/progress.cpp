#include "core/progress.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>

namespace roomsmith {
namespace {

struct ProgressRecord {
  std::atomic<bool> is_watched = false;
  std::mutex mutex;
  std::vector<const ProgressStage*> stages;
  std::map<std::string, std::map<std::string, int64_t>> rejections;  // by kind, and then reason
  std::set<std::string> made_kinds;
};

ProgressRecord& progress_record() {
  static ProgressRecord record;
  return record;
}

thread_local ProgressStage* latest_stage = nullptr;

double seconds_since(std::chrono::steady_clock::time_point then) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - then).count();
}

}  // namespace

ProgressStage::ProgressStage(std::string_view name, int64_t total, StageExtent extent)
    : name_(name), total_(total), extent_(extent), is_watched_(progress_record().is_watched) {
  if (!is_watched_) return;
  enclosing_ = std::exchange(latest_stage, this);
  began_ = Clock::now();
  const std::scoped_lock lock(progress_record().mutex);
  progress_record().stages.push_back(this);
}

ProgressStage::~ProgressStage() {
  if (!is_watched_) return;
  latest_stage = enclosing_;
  const std::scoped_lock lock(progress_record().mutex);
  std::erase(progress_record().stages, this);
}

void ProgressStage::advance(int64_t by) {
  if (!is_watched_) return;
  seconds_at_last_advance_ = seconds_since(began_);
  done_ += by;
}

void ProgressStage::spend_budget(int64_t amount) {
  if (latest_stage != nullptr && latest_stage->extent_ == StageExtent::budget)
    latest_stage->advance(amount);
}

void count_attempt(const std::string& kind, const std::string& rejection) {
  ProgressRecord& record = progress_record();
  if (!record.is_watched) return;
  const std::scoped_lock lock(record.mutex);
  if (rejection.empty()) {
    record.made_kinds.insert(kind);
    record.rejections.erase(kind);
  } else if (!record.made_kinds.contains(kind)) {
    ++record.rejections[kind][rejection];
  }
}

ProgressWatcher::ProgressWatcher() { progress_record().is_watched = true; }

ProgressWatcher::~ProgressWatcher() {
  ProgressRecord& record = progress_record();
  const std::scoped_lock lock(record.mutex);
  record.is_watched = false;
  record.rejections.clear();
  record.made_kinds.clear();
}

std::vector<StageReport> ProgressWatcher::stages() const {
  const std::scoped_lock lock(progress_record().mutex);
  std::vector<StageReport> reports;
  reports.reserve(progress_record().stages.size());
  for (const ProgressStage* stage : progress_record().stages) {
    reports.push_back({stage->name_, stage->extent_, stage->done_, stage->total_,
                       seconds_since(stage->began_), stage->seconds_at_last_advance_});
  }
  return reports;
}

std::vector<FailingKind> ProgressWatcher::failing_kinds() const {
  const std::scoped_lock lock(progress_record().mutex);
  std::vector<FailingKind> kinds;
  for (const auto& [kind, rejections] : progress_record().rejections) {
    FailingKind& failing = kinds.emplace_back(FailingKind{kind, ""});
    for (const auto& [reason, times] : rejections) {
      failing.attempts += times;
      if (times <= failing.times) continue;
      failing.commonest_rejection = reason;
      failing.times = times;
    }
  }
  return kinds;
}

}  // namespace roomsmith
