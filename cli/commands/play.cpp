#include <algorithm>

#include "app/play/recordings.h"
#include "cli/flags.h"
#include "cli/printing.h"
#include "cli/terminal_play.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_play(const Invocation& invocation) {
  const bool is_replay = invocation.has("--replay");
  const std::string& moves = invocation.values.at("--moves");
  if (!moves.empty() && (is_replay || invocation.has("--fit")))
    throw InputError("--moves: PATH must be a room, so leave out --replay and --fit");
  if (invocation.has("--fit")) {
    if (is_replay) throw InputError("play: give --fit or --replay, not both");
    print_result(app::fit_persona_to_recordings(invocation.project, invocation.paths,
                                                invocation.out, invocation.job));
    return done;
  }
  if (is_replay && !invocation.out.empty())
    throw InputError("--out: a replay writes nothing; leave it out");
  if (!is_replay && std::ranges::count(invocation.paths, "-") > 0)
    throw InputError("play: the standard input is for keys; give the rooms as files");
  app::PlaySession session(
      invocation.project,
      {invocation.paths, is_replay, invocation.has("--explain"), invocation.out_place(), moves},
      invocation.job);
  print_result(play_in_terminal(session));
  return done;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .summary = "Play rooms in the terminal, watch an agent or a replay, or fit a persona",
      .example = "roomsmith play out/rooms --out recordings",
      .paths = PathArgumentRequirement::required,
      .out_help =
          "A folder that gains a recording for each room, or one .json file; with --fit, a new "
          "config",
      .config_flags = {config_flag("--agent", "FILE|default|utility|planner|random", "play.agent",
                                   "Watch this one play"),
                       persona_flag(), skill_flag(), strength_flag(), kind_flag(),
                       config_flag("--delay", "MS", "play.delay",
                                   "Between the turns that are watched"),
                       slice_flag()},
      .switches = {{"--explain", "Show why the utility agent chooses"},
                   {"--replay", "PATH holds recordings: show them"},
                   {"--fit", "PATH holds recordings: print the persona that plays most like them"}},
      .run = do_play,
      .value_flags = {{"--moves", "Watch these moves, such as a solution from check --json",
                       "LETTERS"}},
      .waits_for_user = true};
}

}  // namespace roomsmith::cli
