#include "app/job.h"

#include "input/file_read_listener.h"
#include "output/files/overwrite_guard.h"

namespace roomsmith::app {

Job::Job(JobListener listener)
    : listener_(std::move(listener)),
      guard_(std::make_unique<OverwriteGuard>(listener_.on_note)),
      read_observer_(std::make_unique<FileReadListener>(
          [this](const std::filesystem::path& file) { guard_->note_input(file); },
          listener_.on_note)) {}

Job::~Job() = default;

void Job::stop_following_reads() { read_observer_.reset(); }

void Job::note_once(const std::string& sentence) const {
  const std::scoped_lock lock(noted_mutex_);
  if (noted_.insert(sentence).second) note(sentence);
}

void Job::warn(const std::vector<std::string>& warnings) const {
  for (const std::string& warning : warnings) note_once("warning: " + warning);
}

void Job::report(JobProgress progress) const {
  listener_.on_progress(progress);
  if (is_cancelled_) throw JobCancelled();
}

}  // namespace roomsmith::app
