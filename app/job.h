#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace roomsmith {
class OverwriteGuard;
class FileReadListener;
}  // namespace roomsmith

namespace roomsmith::app {

// An operation throws this when its job is cancelled. The files that it has written so far are
// complete, and `run` and `train` can be resumed.
class JobCancelled : public std::runtime_error {
 public:
  JobCancelled() : std::runtime_error("the job was cancelled") {}
};

// Progress is counted in the operation's own unit: rooms, batches, seeds or steps.
struct JobProgress {
  int64_t done = 0;
  int64_t total = 0;  // 0 where it is not known
};

// A front end sets these callbacks to follow an operation while it runs.
struct JobListener {
  // Receives a sentence for the user. It may be called from any thread.
  std::function<void(const std::string&)> on_note = [](const std::string&) {};
  // Receives the reason why a room could not be read. The operation goes on with the other rooms.
  std::function<void(const std::string&)> on_unreadable = [](const std::string&) {};
  std::function<void(JobProgress)> on_progress = [](JobProgress) {};
};

// Says where an operation writes. Whether that is a folder or a file depends on the operation.
struct OutputPath {
  std::string path;
  bool force = false;  // replaces what roomsmith wrote there before
};

// A Job stands for one call of an operation. It knows who is listening, whether the operation
// should stop, and which files were read and so must not be destroyed. Make it before loading the
// project, so that the config files count as read.
class Job {
 public:
  explicit Job(JobListener listener = {});
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Stops the operation when it next reports its progress. Any thread may call it.
  void cancel() { is_cancelled_ = true; }
  bool is_cancelled() const { return is_cancelled_; }

  // For a front end that goes on to start many jobs of its own.
  void stop_following_reads();

  // The remaining functions are for operations to call.
  void note(const std::string& sentence) const { listener_.on_note(sentence); }
  // Leaves out a sentence that it has already been given, as happens with each of several kinds.
  void note_once(const std::string& sentence) const;
  // Each warning is given once.
  void warn(const std::vector<std::string>& warnings) const;
  void note_unreadable(const std::string& error) const { listener_.on_unreadable(error); }
  // Tells the listener of the progress, and then throws JobCancelled if the job was cancelled.
  void report(JobProgress progress) const;
  OverwriteGuard& guard() { return *guard_; }

 private:
  JobListener listener_;
  std::atomic<bool> is_cancelled_ = false;
  mutable std::mutex noted_mutex_;
  mutable std::set<std::string> noted_;
  std::unique_ptr<OverwriteGuard> guard_;
  std::unique_ptr<FileReadListener> read_observer_;
};

}  // namespace roomsmith::app
