#pragma once

#include <thread>

#include "app/job.h"
#include "app/studio/room_marks.h"
#include "core/pause_signal.h"

namespace roomsmith::app {

struct RunProgress {
  bool is_running = false;
  bool is_stopping = false;
  std::string folder;  // within the studio's
  JobProgress batches;
  std::vector<std::string> notes;  // the last few
  std::string summary;             // once it has ended
  std::string problem;
};

// Runs the loop on a thread of its own, each time into a new folder under `runs`. The caller must
// let only one thread at a time start one.
class BackgroundRun {
 public:
  explicit BackgroundRun(const StudioFolder& folder) : folder_(folder) {}
  ~BackgroundRun();
  BackgroundRun(const BackgroundRun&) = delete;
  BackgroundRun& operator=(const BackgroundRun&) = delete;

  // The likes and rejections steer it. `kind` is empty for all kinds.
  void start(const StudioGame& game, const RoomMarks& marks, const std::string& kind);
  // Whether the last run was cut off before it wrote its rooms, as by a crash or a full disk.
  bool can_resume() const;
  void resume();
  // The run ends after its current batch, and writes its best rooms so far.
  void stop();
  RunProgress progress() const;
  // Holds the run up for as long as the page needs to show what a stroke did.
  void give_way() { pause_.pause_for(std::chrono::milliseconds(80)); }

 private:
  void refuse_second_run() const;
  void launch(Project project, const std::filesystem::path& out, bool resumes);
  void run_to_end(const Project& project, const std::filesystem::path& out, bool resumes);

  const StudioFolder& folder_;
  PauseSignal pause_;
  std::thread thread_;
  mutable std::mutex mutex_;
  RunProgress progress_;
};

}  // namespace roomsmith::app
