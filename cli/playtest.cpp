#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "cli/unfinished_rooms.h"
#include "input/agent_reader.h"
#include "metrics/explain.h"
#include "output/output_file.h"
#include "output/report.h"

namespace roomsmith::cli {
namespace {

std::string in_words(const std::string& label, const Playtest& result) {
  const Measures& measures = result.measures;
  return fmt::format("{:>10.3f}{:>7}{:>12.2f}{:>12.2f}{:>8.2f}{:>7.0f}  {}\n", result.engagement,
                     result.standard_error ? fmt::format("{:.3f}", *result.standard_error) : "-",
                     measures[Measure::completion], measures[Measure::difficulty],
                     measures[Measure::pickup], measures[Measure::steps], printable(label));
}

void write_report(OutputFile& file, RunResult shown, const std::vector<std::string>& labels,
                  const ReportSettings& settings) {
  Archive::State cells{settings.run.pool.axes};
  Archive archive(settings.run.pool, cells);
  archive.lay_out(shown.kept, {});
  for (Candidate& room : shown.kept) archive.judge(room);
  shown.archive = archive.map(shown.kept);
  file.write(report_html(shown, labels, settings));
  print_progress(fmt::format("Wrote {}, with {} of {}", file.path().string(), labels.size(),
                             counted(shown.rooms_made, "room")));
}

ExitStatus playtest_rooms(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  const bool as_json = invocation.has("--json");
  const std::string& report = invocation.values.at("--report");
  std::optional<OutputFile> report_file;
  if (!report.empty())
    report_file.emplace(report, page_format, invocation.has("--force"), invocation.safeguard);

  RunResult shown;
  std::vector<std::string> labels;
  PersonaTable table(config.personas);
  const int unreadable = for_each_readable_chunk(
      invocation, [&](const std::vector<Room>& rooms, const std::vector<RoomFile>& files) {
        const std::vector<Playtest> results = playtest(rooms, players, config.seed);
        explain_unfinished_rooms(files, results, config);
        if (!as_json && table.rooms() == 0) {
          print_result("engagement  error  completion  difficulty  pickup  steps  room\n");
        }
        for (size_t i = 0; i < rooms.size(); ++i) {
          table.add(results[i]);
          if (!report.empty() && labels.size() < most_rooms_in_report) {
            shown.kept.push_back({rooms[i], {}, results[i]});
            labels.push_back(files[i].label);
          }
          const std::string why = invocation.has("--explain")
                                      ? explain(config.engagement, config.variables, results[i])
                                      : "";
          print_result(
              as_json ? playtest_line(files[i].label, rooms[i], results[i], config.personas, why)
                      : in_words(files[i].label, results[i]) + why);
        }
      });
  if (!as_json && table.rooms() > 0) {
    print_result(fmt::format("\nMeans over {}:\n{}", counted(table.rooms(), "room"),
                             PersonaTable::header()));
    for (size_t i = 0; i < config.personas.size(); ++i) print_result(table.row(i));
  }
  if (!labels.empty()) {
    shown.rooms_made = table.rooms();
    write_report(*report_file, std::move(shown), labels, {players, config.variables, config.run});
  }
  return unreadable > 0 ? bad_input : done;
}

}  // namespace

Command playtest_command() {
  return {"playtest",
          "Have the agent play rooms, and print their measures and engagement",
          "roomsmith playtest my-rooms --persona collector --episodes 50 --json",
          Paths::required,
          "",
          false,
          {agent_flag(), persona_flag(), skill_flag(), episodes_flag(), slice_flag()},
          {{"--json", "One JSON object a line, a room each"},
           {"--explain", "Say what raised and lowered each score"}},
          playtest_rooms,
          {{"--report", "A page with each room's heat map, score and replays"}}};
}

}  // namespace roomsmith::cli
