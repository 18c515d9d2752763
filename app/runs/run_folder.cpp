#include "app/runs/run_folder.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "app/rooms/reports.h"
#include "app/rooms/sheets.h"
#include "app/runs/run_summary.h"
#include "core/paths.h"
#include "output/runs/checkpoints.h"
#include "output/runs/run_json.h"

namespace roomsmith::app {

RunFolder::RunFolder(const OutputPath& place, const RunPlan& plan, JobIdentity identity, Job& job)
    : plan_(plan),
      config_(plan.config()),
      identity_(std::move(identity)),
      job_(job),
      folder_(place.path, place.force, job.guard(),
              {"sheet.png", "report.html", "tables.json", "history.jsonl", "run.json",
               checkpoint_name}) {}

void RunFolder::save(const std::vector<RunState>& states) {
  constexpr double work_for_each_save = 60;
  const double before = stopwatch_.seconds();
  std::vector<CheckpointedKind> kinds;
  for (const PlannedKind& one : plan_.kinds())
    kinds.push_back({one.kind.name, states[kinds.size()], one.kind.config->variables});
  folder_.write(checkpoint_name, run_checkpoint(identity_, kinds, plan_.curation()), true);
  next_save_ = stopwatch_.seconds() + work_for_each_save * (stopwatch_.seconds() - before);
}

void RunFolder::save_if_due(const std::vector<RunState>& states) {
  if (stopwatch_.seconds() >= next_save_) save(states);
}

TriedRoomsCallback RunFolder::begin_log(const std::vector<RunState>& states, bool resumes) {
  if (resumes) folder_.carry_on_with(tried_rooms_folder_name);
  return [this, resumes, states](size_t kind, int batch, std::span<const CandidateRoom> rooms) {
    // Without a checkpoint beside the first file, a run that is killed then could not be resumed.
    // It is not written sooner, so that a judge that fails at once leaves an earlier run whole.
    if (!resumes)
      std::call_once(first_log_, [&] {
        save(states);
        next_save_ = 0;
      });
    std::vector<std::string> lines(rooms.size());
    tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
      lines[i] = room_json_line(rooms[i].room, metadata_of(rooms[i]));
    });
    const std::string of_kind = plan_.kinds().size() > 1 ? fmt::format("-{:02}", kind + 1) : "";
    folder_.write(fmt::format("{}/batch-{:0{}}{}.jsonl", tried_rooms_folder_name, batch + 1,
                              std::to_string(config_.run.batches).size(), of_kind),
                  join(lines, ""));
  };
}

RoomMetadata RunFolder::metadata_of(const CandidateRoom& room) const {
  RoomMetadata metadata = metadata_for_new_rooms(config_);
  metadata.origin = &room.origin;
  metadata.playtest = &room.playtest;
  if (room.included_notes) {
    metadata.origin = nullptr;
    metadata.stored = *room.included_notes;
    metadata.is_included = true;
  }
  return metadata;
}

void RunFolder::write_rooms(const std::vector<KindResult>& kinds) {
  std::vector<Room> rooms;
  std::vector<RoomMetadata> metadata;
  for (const KindResult& kind : kinds) {
    for (const CandidateRoom& kept : kind.result.kept) {
      metadata.push_back(metadata_of(kept));
      rooms.push_back(kept.room);
    }
  }
  RoomExporter(config_, {"json", "png"}).write(folder_, rooms, metadata, "rooms/");
}

void RunFolder::write_results(const std::vector<KindResult>& kinds) {
  std::vector<SheetEntry> sheet;
  std::string history;
  for (const KindResult& kind : kinds) {
    const Config& own = config_.of_kind(kind.name);
    for (const CandidateRoom& kept : kind.result.kept)
      sheet.push_back({kept.room, kept.playtest.engagement});
    for (const RoomBatchStatistics& record : kind.result.history)
      history += history_line(record, own.variables, own.run.feedback.rules, kind.name);
  }
  tbb::parallel_invoke(
      [&] {
        if (!sheet.empty())
          folder_.write("sheet.png", sheet_png(with_proved_routes(sheet), abouts_of(config_)));
      },
      [&] { write_rooms(kinds); },
      [&] { folder_.write("report.html", run_report_html(kinds, config_, plan_.players())); });
  folder_.write("tables.json", tables_json(kinds, config_.layers.game_if_changed()));
  folder_.write("history.jsonl", history);
  folder_.write("run.json", run_json(kinds, config_.layers.resolved(), folder_.written(),
                                     stopwatch_.seconds()));
  folder_.remove_stale();
}

RunJobSummary RunFolder::finish(std::vector<RunState> states) {
  const bool made_rooms =
      !plan_.curation().included.empty() || std::ranges::any_of(states, [](const RunState& state) {
        return !state.result.history.empty();
      });
  if (made_rooms) save(states);
  std::vector<KindResult> kinds = plan_.conclude(std::move(states));
  if (made_rooms) write_results(kinds);
  for (const std::string& line : describe_idle_generators(kinds)) job_.note(line);
  for (const KindResult& kind : kinds) {
    for (const std::string& line : kind.result.bare_chambers.warnings()) job_.note(line);
  }
  std::string summary = describe_run(kinds, config_, path_text(folder_.path()));
  std::string shortfall = describe_shortfalls(kinds, plan_);
  return {std::move(kinds), std::move(summary), std::move(shortfall)};
}

}  // namespace roomsmith::app
