#include <utility>

#include "app/rooms/playtest.h"
#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

std::string judges_words(const PlaytestResult& result) {
  if (!result.judged) return "";
  std::vector<std::string> parts;
  if (result.is_rejected()) parts.push_back("rejected: " + printable(*result.judged->rejection));
  for (const auto& [name, value] : result.judged->numbers)
    parts.push_back(fmt::format("{} {:.4g}", printable(name), value));
  return parts.empty() ? "" : fmt::format("  {}\n", join(parts));
}

std::string in_words(const app::PlaytestedRoomView& room) {
  const PlaytestResult& result = room.result;
  const MeasureValues& measures = result.measures;
  const auto played = [&](Measure measure, int decimals) {
    return result.episodes > 0 ? fmt::format("{:.{}f}", measures[measure], decimals) : "-";
  };
  return fmt::format("{:>10.3f}{:>7}{:>12}{:>12}{:>8}{:>7}  {}\n", result.engagement,
                     result.standard_error ? fmt::format("{:.3f}", *result.standard_error) : "-",
                     played(Measure::completion, 2), played(Measure::difficulty, 2),
                     played(Measure::pickup, 2), played(Measure::steps, 0), printable(room.label)) +
         judges_words(result) + room.explanation;
}

ExitStatus do_playtest(const Invocation& invocation) {
  const bool as_json = invocation.has("--json");
  const app::PlaytestRequest request{invocation.paths,
                                     invocation.has("--explain"),
                                     {invocation.values.at("--report"), invocation.has("--force")},
                                     judge_command(invocation)};
  bool needs_header = !as_json;
  bool was_any_played = false;
  const auto print_room = [&](const app::PlaytestedRoomView& room) {
    was_any_played = was_any_played || room.result.episodes > 0;
    if (std::exchange(needs_header, false))
      print_result("engagement  error  completion  difficulty  pickup  steps  room\n");
    print_result(as_json ? app::json_line(invocation.project, room) : in_words(room));
  };
  const app::PlaytestJobTotals outcome =
      app::playtest_rooms(invocation.project, request, invocation.job, print_room);
  const std::string rooms = counted(outcome.means.rooms(), "room");
  if (!as_json && was_any_played)
    print_result(fmt::format("\nMeans over {}:\n{}", rooms, persona_table(outcome.means)));
  if (outcome.rooms_in_report > 0)
    print_progress(fmt::format("Wrote {}, with {} of {}", request.report.path,
                               outcome.rooms_in_report, rooms));
  return outcome.unreadable > 0 ? bad_input : done;
}

}  // namespace

Command playtest_command() {
  return {
      .name = "playtest",
      .summary = "Have the agent play rooms, and print their measures and engagement",
      .example = "roomsmith playtest my-rooms --persona collector --episodes 50 --json",
      .paths = PathArgumentRequirement::required,
      .config_flags = {agent_flag(), persona_flag(), skill_flag(), strength_flag(), episodes_flag(),
                       kind_flag(), slice_flag(), no_playtest_flag(), no_proof_flag()},
      .switches = {{"--json", "One JSON object a line, a room each"},
                   {"--explain",
                    "Say what raised and lowered each score, and where a room is hard"}},
      .run = do_playtest,
      .value_flags =
          with_judge_flags({{"--report", "A page with each room's heat map, score and replays"}})};
}

}  // namespace roomsmith::cli
