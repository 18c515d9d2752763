#include "cli/run_folder.h"

#include <tbb/parallel_invoke.h>

#include "cli/room_io.h"
#include "cli/run_summary.h"
#include "output/checkpoints.h"
#include "output/report.h"
#include "output/run_json.h"
#include "output/sheet.h"

namespace roomsmith::cli {

RunFolder::RunFolder(const Invocation& invocation, bool force, const Config& config,
                     JobIdentity job)
    : config_(config),
      job_(std::move(job)),
      folder_(invocation.out, force, invocation.safeguard,
              {"sheet.png", "report.html", "tables.json", "history.jsonl", "run.json",
               checkpoint_name}) {}

void RunFolder::save(const RunState& state) {
  constexpr double work_for_each_save = 40;
  const double before = stopwatch_.seconds();
  folder_.write(checkpoint_name, run_checkpoint(job_, state, config_.variables), true);
  next_save_ = stopwatch_.seconds() + work_for_each_save * (stopwatch_.seconds() - before);
}

void RunFolder::save_if_due(const RunState& state) {
  if (stopwatch_.seconds() >= next_save_) save(state);
}

void RunFolder::write_rooms(const RunResult& result) {
  std::vector<Room> rooms;
  std::vector<RoomNotes> notes(result.kept.size(), notes_for_new_rooms(config_));
  for (const Candidate& kept : result.kept) {
    notes[rooms.size()].origin = &kept.origin;
    notes[rooms.size()].playtest = &kept.playtest;
    rooms.push_back(kept.room);
  }
  RoomWriter(config_, folder_, "rooms/", {"json", "png"}).write(rooms, notes);
}

void RunFolder::write_results(const RunResult& result, const PlaytestSettings& players) {
  std::vector<SheetEntry> sheet;
  sheet.reserve(result.kept.size());
  for (const Candidate& kept : result.kept) sheet.push_back({kept.room, kept.playtest.engagement});
  tbb::parallel_invoke(
      [&] {
        if (!sheet.empty()) folder_.write("sheet.png", sheet_png(sheet));
      },
      [&] { write_rooms(result); },
      [&] {
        folder_.write("report.html",
                      run_report_html(result, {players, config_.variables, config_.run}));
      });
  std::string history;
  for (const BatchRecord& record : result.history)
    history += history_line(record, config_.variables, config_.run.feedback.rules);
  folder_.write("tables.json", tables_json(result.tables, config_.layers.game_if_changed()));
  folder_.write("history.jsonl", history);
  folder_.write("run.json", run_json(result, config_.layers.resolved(), folder_.written(),
                                     stopwatch_.seconds()));
  folder_.remove_stale();
}

ExitStatus RunFolder::finish(RunState state, const PlaytestSettings& players,
                             const RunSettings& settings) {
  const bool made_rooms = !state.result.history.empty();
  if (made_rooms) save(state);
  const RunResult result = conclude_run(
      std::move(state), config_.layers.root()["room"]["border"].integer(), players, settings);
  if (made_rooms) write_results(result, players);
  for (const std::string& line : describe_idle_generators(result)) print_progress(line);
  if (!result.kept.empty()) print_result(describe_run(result, config_, folder_.path().string()));
  if (std::ssize(result.kept) == settings.pool.keep) return done;
  complain(describe_shortfall(result, settings));
  return fell_short;
}

}  // namespace roomsmith::cli
