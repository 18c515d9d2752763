#include "agent/persona_fit.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/sitting.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "input/files.h"
#include "input/recording_reader.h"
#include "output/output_file.h"
#include "output/recording_json.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

ExitStatus fit(const Invocation& invocation) {
  const Config& config = invocation.config;
  if (!invocation.out.empty() && fs::exists(invocation.out)) {
    throw InputError("{}: already exists, and may hold your changes; choose another --out",
                     invocation.out);
  }
  const std::vector<Recording> recordings = read_recordings(invocation.paths, config);
  const Node agent = config.layers.root()["play"]["agent"];
  const PlayerSettings judge = read_player(config, agent.text_or("default"));
  if (judge.kind != PlayerKind::learned || judge.agent->sees_as) {
    throw agent.error("a fit needs a learned agent that plays every persona; leave it out");
  }
  FittedPersona fitted = fit_persona(recordings, judge);
  fitted.persona.name = "fitted";
  print_progress(fmt::format(
      "From {} in {}. As this persona, the agent would choose the same {:.0f}% of the time.",
      counted(fitted.decisions, "decision"), counted(std::ssize(recordings), "recording"),
      100 * fitted.agreement));
  print_result(persona_json(fitted.persona));
  if (!invocation.out.empty()) write_file(invocation.out, persona_json(fitted.persona));
  return done;
}

ExitStatus show_recordings(const Invocation& invocation, int delay) {
  if (!invocation.out.empty()) throw InputError("--out: a replay writes nothing; leave it out");
  const std::vector<Recording> recordings = read_recordings(invocation.paths, invocation.config);
  Sitting sitting(read_player(invocation.config, "random"), {}, delay);
  for (size_t i = 0; i < recordings.size() && !sitting.has_quit(); ++i)
    sitting.show_again(recordings[i]);
  return done;
}

bool names_one_file(const std::string& out) { return extension_of(out) == ".json"; }

OutputFile one_recording_file(const Invocation& invocation) {
  return {invocation.out, recording_format, invocation.has("--force"), invocation.safeguard};
}

// A folder only ever gains recordings, so that it can be filled over many evenings.
std::string save(const Recording& recording, const Invocation& invocation) {
  const std::string text = recording_json(recording, invocation.config.game);
  if (names_one_file(invocation.out)) {
    one_recording_file(invocation).write(text);
    return invocation.out;
  }
  for (int number = 1;; ++number) {
    const fs::path path =
        fs::path(invocation.out) / fmt::format("{}-play-{}.json", recording.room.id(), number);
    if (fs::exists(path)) continue;
    write_file(path, text);
    return path.string();
  }
}

std::vector<LabeledRoom> rooms_to_play(const Invocation& invocation) {
  if (std::ranges::count(invocation.paths, "-") > 0)
    throw InputError("play: the standard input is for keys; give the rooms as files");
  std::vector<LabeledRoom> rooms = read_all_rooms(invocation.paths, invocation.config);
  if (names_one_file(invocation.out)) {
    if (rooms.size() > 1)
      throw InputError("--out {}: holds one recording, and there are {} rooms; name a folder",
                       invocation.out, rooms.size());
    // Refuses now what it would refuse after the play.
    one_recording_file(invocation);
  } else if (!invocation.out.empty()) {
    if (fs::is_regular_file(invocation.out))
      throw InputError("--out {}: is a file; name a folder, or a .json file", invocation.out);
    make_folder(invocation.out);
  }
  return rooms;
}

// Returns what happened, a line for each room, to be printed once the screen is given back.
std::string play_rooms(const Invocation& invocation, int delay) {
  const Config& config = invocation.config;
  const Node agent = config.layers.root()["play"]["agent"];
  if (invocation.has("--explain") && agent.text_or("") != "utility") {
    throw InputError("--explain: only the utility agent can say why it chose; add --agent utility");
  }
  const std::vector<LabeledRoom> rooms = rooms_to_play(invocation);
  const Persona& persona = config.personas[0];
  const std::string player =
      agent.present()
          ? fmt::format("{} as {}", fs::path(agent.text()).filename().string(), persona.name)
          : "keyboard";
  Sitting sitting(read_player(config, agent.text_or("random")), persona, delay);
  std::string log;
  for (size_t i = 0; i < rooms.size() && !sitting.has_quit(); ++i) {
    std::optional<Recording> recording = sitting.prepare(rooms[i].room, config.seed, player);
    if (!recording)
      throw InputError("{}: has no start and no door to enter by; add one", rooms[i].label);
    agent.present() ? sitting.watch(*recording, invocation.has("--explain"))
                    : sitting.play_by_hand(*recording);
    const bool is_saved = !invocation.out.empty() && !recording->actions.empty();
    log += fmt::format("{}: {}{}\n", rooms[i].label, describe_ending(*recording),
                       is_saved ? "; saved as " + save(*recording, invocation) : "");
  }
  return log;
}

ExitStatus play(const Invocation& invocation) {
  if (invocation.has("--fit") && invocation.has("--replay"))
    throw InputError("play: give --fit or --replay, not both");
  if (invocation.has("--fit")) return fit(invocation);
  const int delay = invocation.config.layers.root()["play"]["delay"].integer();
  if (invocation.has("--replay")) return show_recordings(invocation, delay);
  print_result(play_rooms(invocation, delay));
  return done;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "Play rooms in the terminal, watch an agent or a replay, or fit a persona",
      "roomsmith play out/rooms --out recordings",
      Paths::required,
      "A folder that gains a recording for each room, or one .json file; with --fit, a new config",
      false,
      {shorthand("--agent", "FILE|default|utility|planner|random", "play.agent",
                 "Watch this one play"),
       persona_flag(), skill_flag(),
       shorthand("--delay", "MS", "play.delay", "Between the turns that are watched"),
       slice_flag()},
      {{"--explain", "Show why the utility agent chooses"},
       {"--replay", "PATH holds recordings: show them"},
       {"--fit", "PATH holds recordings: print the persona that plays most like them"}},
      play};
}

}  // namespace roomsmith::cli
