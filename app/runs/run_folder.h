#pragma once

#include "app/runs/run.h"
#include "app/runs/run_plan.h"
#include "core/stopwatch.h"
#include "output/files/output_folder.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

// The folder that `run` and `merge` write.
class RunFolder {
 public:
  static constexpr const char* checkpoint_name = checkpoint_file_name;

  RunFolder(const OutputPath& place, const RunPlan& plan, JobIdentity identity, Job& job);

  void refuse_changed_files() const { folder_.require_unchanged_except(checkpoint_name); }
  void set_earlier_run_aside(std::string_view reason) { folder_.set_rooms_aside(reason); }
  // Writes the checkpoint.
  void save(const std::vector<RunState>& states);
  // Writes the checkpoint, unless saving so often would take more than a small share of the time.
  void save_if_due(const std::vector<RunState>& states);

  // Returns a function that writes each batch's rooms to a file of their own. A run that resumes
  // keeps the files of its earlier batches.
  TriedRoomsCallback begin_log(const std::vector<RunState>& states, bool resumes);

  // Chooses the best rooms and writes all the results. If the run made no room, the folder is left
  // as it was.
  RunJobSummary finish(std::vector<RunState> states);

 private:
  RoomMetadata metadata_of(const CandidateRoom& room) const;
  void write_results(const std::vector<KindResult>& kinds);
  void write_rooms(const std::vector<KindResult>& kinds);

  const RunPlan& plan_;
  const Config& config_;
  JobIdentity identity_;
  const Job& job_;
  OutputFolder folder_;
  Stopwatch stopwatch_;
  double next_save_ = 0;
  std::once_flag first_log_;
};

}  // namespace roomsmith::app
