#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/playtest_report.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "cli/unfinished_rooms.h"
#include "input/agent_reader.h"
#include "metrics/explain.h"
#include "output/output_file.h"

namespace roomsmith::cli {
namespace {

std::string in_words(const std::string& label, const Playtest& result) {
  const Measures& measures = result.measures;
  return fmt::format("{:>10.3f}{:>7}{:>12.2f}{:>12.2f}{:>8.2f}{:>7.0f}  {}\n", result.engagement,
                     result.standard_error ? fmt::format("{:.3f}", *result.standard_error) : "-",
                     measures[Measure::completion], measures[Measure::difficulty],
                     measures[Measure::pickup], measures[Measure::steps], printable(label));
}

ExitStatus playtest_rooms(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  const bool as_json = invocation.has("--json");
  const std::string& report = invocation.values.at("--report");
  std::optional<OutputFile> report_file;
  if (!report.empty())
    report_file.emplace(report, page_format, invocation.has("--force"), invocation.safeguard);

  PlaytestReport page(report, config);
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
          if (!report.empty()) page.add(files[i], results[i]);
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
  if (report_file && page.rooms_shown() > 0) {
    report_file->write(page.html(players));
    print_progress(fmt::format("Wrote {}, with {} of {}", report, page.rooms_shown(),
                               counted(table.rooms(), "room")));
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
