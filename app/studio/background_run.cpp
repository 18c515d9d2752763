#include "app/studio/background_run.h"

#include "app/runs/run.h"
#include "app/studio/background_workers.h"
#include "core/paths.h"
#include "input/runs/checkpoint_reader.h"
#include "platform/files.h"

namespace roomsmith::app {

namespace fs = std::filesystem;

BackgroundRun::~BackgroundRun() {
  stop();
  if (thread_.joinable()) thread_.join();
}

void BackgroundRun::refuse_second_run() const {
  if (progress().is_running) throw InputError("A run is going; wait for it, or stop it");
}

void BackgroundRun::start(const StudioGame& game, const RoomMarks& marks, const std::string& kind) {
  refuse_second_run();
  const Config& config = game.config();
  const fs::path out = folder_.next_in(StudioFolder::runs_folder);
  // Each run needs a seed of its own, or it would make the same rooms as the last.
  std::vector<std::string> settings{
      fmt::format("seed={}", config.seed + std::stoull(out.filename().string())),
      "run.include_on_top=true"};
  if (!kind.empty()) settings.push_back("kind=" + one_line(kind));
  // The run gets its own copy of the marks, so that it can be resumed after they have changed.
  const auto add_marked = [&](RoomMark mark, const char* key, std::vector<std::string> paths) {
    const std::vector<std::string> lines = marks.lines_of(mark, game);
    if (lines.empty()) return;
    const fs::path list = out / (mark == RoomMark::liked ? StudioFolder::run_likes_name
                                                         : StudioFolder::run_rejections_name);
    write_file(list, join(lines, ""));
    paths.push_back(path_text(list));
    settings.push_back(list_setting(key, paths));
  };
  add_marked(RoomMark::liked, "run.include", config.included_paths);
  add_marked(RoomMark::rejected, "run.reject", config.rejected_paths);
  launch(game.project.with_settings(settings), out, false);
}

bool BackgroundRun::can_resume() const {
  const std::optional<fs::path> last = folder_.newest_in(StudioFolder::runs_folder);
  return !progress().is_running && last && fs::exists(*last / checkpoint_file_name) &&
         !fs::exists(*last / "run.json");
}

void BackgroundRun::resume() {
  refuse_second_run();
  const std::optional<fs::path> last = folder_.newest_in(StudioFolder::runs_folder);
  if (!last || !can_resume()) throw InputError("No run was cut off; start a new one");
  const fs::path checkpoint = *last / checkpoint_file_name;
  launch(Project({{ConfigSource::Kind::json, CheckpointReader(checkpoint, "run").identity().config,
                   path_text(checkpoint)}}),
         *last, true);
}

void BackgroundRun::launch(Project project, const fs::path& out, bool resumes) {
  if (thread_.joinable()) thread_.join();
  const std::scoped_lock lock(mutex_);
  progress_ = {};
  progress_.is_running = true;
  progress_.folder = folder_.name_of(path_text(out));
  progress_.batches.total = project.config().run.batches;
  thread_ = std::thread(
      [this, project = std::move(project), out, resumes] { run_to_end(project, out, resumes); });
}

void BackgroundRun::run_to_end(const Project& project, const fs::path& out, bool resumes) {
  constexpr size_t most_notes = 100;
  const auto on_note = [&](const std::string& note) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(progress_.notes, note) == 0) progress_.notes.push_back(note);
    if (progress_.notes.size() > most_notes) progress_.notes.erase(progress_.notes.begin());
  };
  std::optional<Job> job;
  const auto on_progress = [&](JobProgress batches) {
    const std::scoped_lock lock(mutex_);
    progress_.batches = batches;
    if (progress_.is_stopping) job->cancel();
  };
  RunJobSummary outcome;
  try {
    job.emplace(JobListener{on_note, on_note, on_progress});
    const RunRequest request{
        .folder = {path_text(out)}, .resume = resumes, .finishes_when_cancelled = true};
    outcome = BackgroundWorkers(pause_).execute([&] { return run(project, request, *job); });
  } catch (const std::exception& error) {
    outcome.shortfall = error.what();
  }
  const std::scoped_lock lock(mutex_);
  progress_.is_running = false;
  progress_.summary = outcome.summary;
  const bool is_short_by_choice = progress_.is_stopping && !outcome.summary.empty();
  if (!is_short_by_choice) progress_.problem = outcome.shortfall;
}

void BackgroundRun::stop() {
  const std::scoped_lock lock(mutex_);
  progress_.is_stopping = progress_.is_running;
}

RunProgress BackgroundRun::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

}  // namespace roomsmith::app
