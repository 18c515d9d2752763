#pragma once

#include "cli/command.h"
#include "cli/terminal.h"
#include "feedback/islands.h"
#include "output/output_folder.h"

namespace roomsmith::cli {

// The folder that `run` and `merge` write.
class RunFolder {
 public:
  static constexpr const char* checkpoint_name = "checkpoint.jsonl";

  RunFolder(const Invocation& invocation, bool force, const Config& config, JobIdentity job);

  void refuse_changed_files() const { folder_.refuse_changes_but_to(checkpoint_name); }
  void set_earlier_run_aside(std::string_view reason) { folder_.set_rooms_aside(reason); }
  // Writes the checkpoint, unless that would take more than a small share of the job's time.
  void save_if_due(const RunState& state);

  // Keeps the best rooms, writes everything and says how it went. A run that made no room
  // leaves the folder as it was.
  ExitStatus finish(RunState state, const PlaytestSettings& players, const RunSettings& settings);

 private:
  void save(const RunState& state);
  void write_results(const RunResult& result, const PlaytestSettings& players);
  void write_rooms(const RunResult& result);

  const Config& config_;
  JobIdentity job_;
  OutputFolder folder_;
  Stopwatch stopwatch_;
  double next_save_ = 0;
};

}  // namespace roomsmith::cli
