#include "app/runs/run_folder.h"

#include <tbb/parallel_invoke.h>

#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "app/rooms/reports.h"
#include "app/rooms/sheets.h"
#include "app/runs/run_summary.h"
#include "output/runs/checkpoints.h"
#include "output/runs/run_json.h"

namespace roomsmith::app {

RunFolder::RunFolder(const OutputPath& place, const Config& config, JobIdentity identity, Job& job)
    : config_(config),
      identity_(std::move(identity)),
      job_(job),
      folder_(place.path, place.force, job.guard(),
              {"sheet.png", "report.html", "tables.json", "history.jsonl", "run.json",
               checkpoint_name}) {}

void RunFolder::save(const RunState& state) {
  constexpr double work_for_each_save = 40;
  const double before = stopwatch_.seconds();
  folder_.write(checkpoint_name, run_checkpoint(identity_, state, config_.variables), true);
  next_save_ = stopwatch_.seconds() + work_for_each_save * (stopwatch_.seconds() - before);
}

void RunFolder::save_if_due(const RunState& state) {
  if (stopwatch_.seconds() >= next_save_) save(state);
}

void RunFolder::write_rooms(const KeptRoomsAndHistory& result) {
  std::vector<Room> rooms;
  std::vector<RoomMetadata> metadata(result.kept.size(), metadata_for_new_rooms(config_));
  for (const CandidateRoom& kept : result.kept) {
    metadata[rooms.size()].origin = &kept.origin;
    metadata[rooms.size()].playtest = &kept.playtest;
    rooms.push_back(kept.room);
  }
  RoomExporter(config_, {"json", "png"}).write(folder_, rooms, metadata, "rooms/");
}

void RunFolder::write_results(const KeptRoomsAndHistory& result, const PlaytestSettings& players) {
  std::vector<SheetEntry> sheet;
  sheet.reserve(result.kept.size());
  for (const CandidateRoom& kept : result.kept)
    sheet.push_back({kept.room, kept.playtest.engagement});
  tbb::parallel_invoke(
      [&] {
        if (!sheet.empty()) folder_.write("sheet.png", sheet_png(with_proved_routes(sheet)));
      },
      [&] { write_rooms(result); },
      [&] { folder_.write("report.html", run_report_html(result, config_, players)); });
  std::string history;
  for (const RoomBatchStatistics& record : result.history)
    history += history_line(record, config_.variables, config_.run.feedback.rules);
  folder_.write("tables.json", tables_json(result.tables, config_.layers.game_if_changed()));
  folder_.write("history.jsonl", history);
  folder_.write("run.json", run_json(result, config_.layers.resolved(), folder_.written(),
                                     stopwatch_.seconds()));
  folder_.remove_stale();
}

RunJobSummary RunFolder::finish(RunState state, const PlaytestSettings& players,
                                const RunSettings& settings) {
  const bool made_rooms = !state.result.history.empty();
  if (made_rooms) save(state);
  RunJobSummary outcome{conclude_run(std::move(state), config_.room_border, players, settings), "",
                        ""};
  const KeptRoomsAndHistory& result = outcome.result;
  if (made_rooms) write_results(result, players);
  for (const std::string& line : describe_idle_generators(result)) job_.note(line);
  if (!result.kept.empty())
    outcome.summary = describe_run(result, config_, folder_.path().string());
  if (std::ssize(result.kept) != settings.pool.keep)
    outcome.shortfall = describe_shortfall(result, settings);
  return outcome;
}

}  // namespace roomsmith::app
