#include <tbb/parallel_invoke.h>

#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/run_summary.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "output/report.h"
#include "output/run_json.h"
#include "output/sheet.h"

namespace roomsmith::cli {
namespace {

void write_rooms(const Config& config, const RunResult& result, OutputFolder& folder) {
  std::vector<Room> rooms;
  std::vector<RoomNotes> notes(result.kept.size(), notes_for_new_rooms(config));
  std::vector<SheetEntry> sheet;
  for (const Candidate& kept : result.kept) {
    notes[rooms.size()].origin = &kept.origin;
    notes[rooms.size()].playtest = &kept.playtest;
    rooms.push_back(kept.room);
    sheet.push_back({kept.room, kept.playtest.engagement});
  }
  RoomWriter writer(config, folder, "rooms/", {"json", "png"});
  tbb::parallel_invoke([&] { folder.write("sheet.png", sheet_png(sheet)); },
                       [&] { writer.write(rooms, notes); });
}

ExitStatus run(const Invocation& invocation) {
  const Stopwatch stopwatch;
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  const RunSettings settings = load_run_settings(config);
  const Generator generator(load_generator_settings(config), config.tables);
  OutputFolder folder(invocation.out, invocation.has("--force"),
                      {"sheet.png", "report.html", "tables.json", "history.jsonl", "run.json"});
  std::string history;
  const RunResult result =
      run_loop(generator, config.tables, players, settings, [&](const BatchRecord& record) {
        print_progress(describe_batch(record, config.run));
        history += history_line(record, config.variables, config.run.feedback.rules);
      });
  if (!result.kept.empty()) {
    write_rooms(config, result, folder);
    folder.write("report.html", report_html(result, {}, {players, config.variables, config.run}));
    folder.write("tables.json", tables_json(result.tables, config.layers.game_if_changed()));
    folder.write("history.jsonl", history);
    folder.write("run.json",
                 run_json(result, config.layers.resolved(), folder.written(), stopwatch.seconds()));
    folder.remove_stale();
    print_result(describe_run(result, config, invocation.out));
  }
  if (static_cast<int>(result.kept.size()) == config.run.pool.keep) return done;
  complain(describe_shortfall(result, config.run));
  return fell_short;
}

}  // namespace

Command run_command() {
  return {"run",
          "Generate, playtest and reweight in batches, and export the best rooms",
          "roomsmith run --batches 20 --batch-size 500 --keep 100 --out rooms",
          Paths::none,
          "The folder for the rooms, sheet, report, tables and history",
          true,
          {batches_flag(),
           batch_size_flag(),
           keep_flag(),
           {"--no-feedback", "",
            "No learning, rules or mutation: generate and filter [feedback.enabled]",
            [](const std::string&) { return std::vector<std::string>{"feedback.enabled=false"}; }},
           {"--target", "MEASURE=A..B",
            "Keep only rooms in this band, and steer toward it; repeats [targets]",
            [](const std::string& value) {
              if (value.find('=') == std::string::npos)
                throw InputError("--target {}: write MEASURE=A..B, as in difficulty=0.3..0.5",
                                 value);
              return std::vector{"targets." + value};
            }},
           shorthand("--existing", "PATH", "pool.existing",
                     "Your rooms: make what they lack, and nothing like them"),
           agent_flag(),
           episodes_flag(),
           skill_flag(),
           generator_flag(),
           size_flag(),
           overlay_flag(),
           slice_flag()},
          {},
          run};
}

}  // namespace roomsmith::cli
