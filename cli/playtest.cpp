#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"

namespace roomsmith::cli {
namespace {

std::string in_words(const std::string& label, const Playtest& result) {
  const Measures& measures = result.measures;
  return fmt::format("{:>10.3f}{:>12.2f}{:>13.2f}{:>8.2f}{:>7.0f}  {}\n", result.engagement,
                     measures[Measure::completion], measures[Measure::exploration],
                     measures[Measure::pickup], measures[Measure::steps], label);
}

ExitStatus play_rooms(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  const bool as_json = invocation.has("--json");
  PersonaTable table(config.personas);
  const int unreadable = for_each_readable_chunk(
      invocation, [&](const std::vector<Room>& rooms, const std::vector<RoomFile>& files) {
        const std::vector<Playtest> results = playtest(rooms, players, config.seed);
        if (!as_json && table.rooms() == 0) {
          print_result("engagement  completion  exploration  pickup  steps  room\n");
        }
        for (size_t i = 0; i < rooms.size(); ++i) {
          table.add(results[i]);
          print_result(as_json
                           ? playtest_line(files[i].label, rooms[i], results[i], config.personas)
                           : in_words(files[i].label, results[i]));
        }
      });
  if (!as_json && table.rooms() > 0) {
    print_result(fmt::format("\nMeans over {}:\n{}", counted(table.rooms(), "room"),
                             PersonaTable::header()));
    for (size_t i = 0; i < config.personas.size(); ++i) print_result(table.row(i));
  }
  return unreadable > 0 ? bad_input : done;
}

}  // namespace

Command playtest_command() {
  return {"playtest",
          "Have the agent play rooms, and print their measures and engagement",
          "roomsmith playtest my-rooms --persona collector --episodes 50 --json",
          true,
          "",
          false,
          {agent_flag(), persona_flag(), skill_flag(), episodes_flag(), slice_flag()},
          {{"--json", "One JSON object a line, a room each"}},
          play_rooms};
}

}  // namespace roomsmith::cli
