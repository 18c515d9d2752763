#include "app/rooms/playtest.h"

#include <tbb/parallel_for.h>

#include "app/judge/judge_pool.h"
#include "app/rooms/reports.h"
#include "app/rooms/room_chunks.h"
#include "core/text/utf8.h"
#include "metrics/difficulty/trouble_map.h"
#include "metrics/explain.h"
#include "output/files/output_file.h"
#include "output/rooms/room_json.h"
#include "sim/game_rule_functions.h"

namespace roomsmith::app {
namespace {

std::string why_nobody_finished(const Room& room, int64_t budget) {
  // The lesser faults are waived, since all that matters here is whether there is a way out.
  const std::span<const std::string_view> lesser = room.tiles->game().simulation.nonblocking_faults;
  const Proof proof = prove(room, {budget, {lesser.begin(), lesser.end()}, false});
  if (!proof.faults.empty()) {
    return fmt::format("and `roomsmith check` says why: {}", proof.faults[0].message);
  }
  if (!proof.why_too_large.empty()) return "and " + proof.why_too_large;
  if (proof.verdict == Verdict::unproved) return "and `roomsmith check` finds no way either";
  return "though there is a way: the proved way is too exact or too dangerous for these players";
}

// For each room that no player finished, says whether the room or the players are to blame.
void explain_unfinished_rooms(const std::vector<RoomOrReadError>& files,
                              const std::vector<PlaytestResult>& results, int64_t budget,
                              const Job& job) {
  std::vector<std::string> reasons(files.size());
  tbb::parallel_for(size_t{0}, files.size(), [&](size_t i) {
    if (files[i].room && results[i].measures[Measure::completion] == 0)
      reasons[i] = why_nobody_finished(*files[i].room, budget);
  });
  for (size_t i = 0; i < files.size(); ++i) {
    if (!reasons[i].empty())
      job.note(fmt::format("{}: nobody finished, {}", printable(files[i].label), reasons[i]));
  }
}

// If the judge fails, the error begins with the file of the room.
std::vector<PlaytestResult> playtest_files(const KindPlayers& players,
                                           const std::vector<Room>& rooms,
                                           const std::vector<RoomOrReadError>& files, Seed seed) {
  try {
    return players.playtest(rooms, seed);
  } catch (const JudgeFailure& failure) {
    const auto room = std::ranges::find(rooms, failure.room_hash, &Room::hash);
    throw MachineError(
        fmt::format("{}: {}", printable(files.at(room - rooms.begin()).label), failure.what()));
  }
}

std::string note_on_unknown_kind(const std::string& kind, const Config& config) {
  if (!config.kinds.empty())
    return fmt::format("The config has no kind {}, so those rooms get its general score", kind);
  return "These rooms have kinds, and the config has none; to score each by its kind, add the "
         "config that made them";
}

}  // namespace

PlaytestJobTotals playtest_rooms(const Project& project, const PlaytestRequest& request, Job& job,
                                 const std::function<void(const PlaytestedRoomView&)>& on_room) {
  const Config& config = project.config();
  JudgePool judges(request.judge, job);
  KindPlayers players(config, &judges);
  if (request.explains) players.map_trouble();
  std::optional<OutputFile> report_file;
  if (!request.report.path.empty()) {
    report_file.emplace(request.report.path, page_format, request.report.force, job.guard());
    players.adjust([](const Config&, PlaytestSettings& each) { each.keeps_episodes = true; });
  }
  PlaytestReportBuilder report(request.report.path, config);
  PlaytestJobTotals outcome{PersonaMeans(config.personas)};
  const auto play_chunk = [&](const std::vector<Room>& rooms,
                              const std::vector<RoomOrReadError>& files) {
    const std::vector<PlaytestResult> results = playtest_files(players, rooms, files, config.seed);
    if (config.playtest.is_enabled && config.run.proves)
      explain_unfinished_rooms(files, results, config.check.budget, job);
    for (size_t i = 0; i < rooms.size(); ++i) {
      outcome.means.add(results[i]);
      if (report_file) report.add(files[i], results[i]);
      const Config& own = players.config_for(rooms[i]);
      if (const std::string& kind = rooms[i].kind_name; !kind.empty() && kind != own.kind_name)
        job.note_once(note_on_unknown_kind(kind, config));
      on_room({files[i].label, rooms[i], results[i],
               request.explains
                   ? explain(own.engagement, own.variables, results[i], own.playtest.is_enabled) +
                         explain_difficulty(results[i])
                   : ""});
    }
  };
  outcome.unreadable = for_each_readable_chunk(request.paths, config, job, play_chunk);
  outcome.rooms_in_report = report.rooms_shown();
  if (report_file && outcome.rooms_in_report > 0) report_file->write(report.html(players));
  return outcome;
}

std::string json_line(const Project& project, const PlaytestedRoomView& room) {
  return playtest_line(room.label, room.room, room.result, project.config().personas,
                       room.explanation);
}

}  // namespace roomsmith::app
