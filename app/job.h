#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace roomsmith {
class OverwriteGuard;
class ReadObserver;
}  // namespace roomsmith

namespace roomsmith::app {

// Thrown out of an operation whose job was cancelled. What it had written so far is whole, and
// `run` and `train` can be resumed.
class JobCancelled : public std::runtime_error {
 public:
  JobCancelled() : std::runtime_error("the job was cancelled") {}
};

// In the operation's own unit: rooms, batches, seeds or steps.
struct Progress {
  int64_t done = 0;
  int64_t total = 0;  // 0 where it is not known
};

// How a front end hears of an operation while it runs.
struct JobListener {
  // A sentence for the user. It may come from any thread.
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
  // Why a room could not be read. The operation goes on with the others.
  std::function<void(const std::string&)> on_unreadable = [](const std::string&) {};
  std::function<void(Progress)> on_progress = [](Progress) {};
};

// Where an operation writes: a folder or a file, as the operation says.
struct OutputPlace {
  std::string path;
  bool force = false;  // replaces what roomsmith wrote there before
};

// One call of an operation: who hears of it, whether it should stop, and which files it has read
// and so must not destroy. Make it before the project is loaded, so that the configs count as read.
class Job {
 public:
  explicit Job(JobListener listener = {});
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Any thread may call it. The operation stops when it next reports its progress.
  void cancel() { is_cancelled_ = true; }
  bool is_cancelled() const { return is_cancelled_; }

  // The rest is for operations.
  void note(const std::string& sentence) const { listener_.on_note(sentence); }
  void warn(const std::vector<std::string>& warnings) const;
  void note_unreadable(const std::string& error) const { listener_.on_unreadable(error); }
  // Throws JobCancelled.
  void report(Progress progress) const;
  OverwriteGuard& guard() { return *guard_; }

 private:
  JobListener listener_;
  std::atomic<bool> is_cancelled_ = false;
  std::unique_ptr<OverwriteGuard> guard_;
  std::unique_ptr<ReadObserver> read_observer_;
};

}  // namespace roomsmith::app
