#include "app/play/recordings.h"

#include "agent/training/persona_fit.h"
#include "core/paths.h"
#include "core/text/wording.h"
#include "input/agents/agent_reader.h"
#include "input/agents/recording_reader.h"
#include "input/files.h"
#include "output/agents/recording_json.h"
#include "output/files/output_file.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

bool names_one_file(const OutputPath& place) { return extension_of(place.path) == ".json"; }

OutputFile one_recording_file(const OutputPath& place, Job& job) {
  return {place.path, recording_format, place.force, job.guard()};
}

}  // namespace

void prepare_for_recordings(const OutputPath& place, size_t rooms, Job& job) {
  if (names_one_file(place)) {
    if (rooms > 1)
      throw InputError("--out {}: holds one recording, and there are {} rooms; name a folder",
                       place.path, rooms);
    one_recording_file(place, job);
  } else if (!place.path.empty()) {
    if (fs::is_regular_file(place.path))
      throw InputError("--out {}: is a file; name a folder, or a .json file", place.path);
    make_folder(place.path);
  }
}

std::string save_recording(const Recording& recording, const OutputPath& place, Job& job) {
  const std::string text = recording_json(recording);
  if (names_one_file(place)) {
    one_recording_file(place, job).write(text);
    return place.path;
  }
  for (int number = 1;; ++number) {
    const fs::path path =
        fs::path(place.path) / fmt::format("{}-play-{}.json", recording.room.id(), number);
    if (fs::exists(path)) continue;
    write_file(path, text);
    return path_text(path);
  }
}

std::string fit_persona_to_recordings(const Project& project, const std::vector<std::string>& paths,
                                      const std::string& out, const Job& job) {
  const Config& config = project.config();
  if (!out.empty() && fs::exists(out))
    throw InputError("{}: already exists, and may hold your changes; choose another --out", out);
  const std::vector<Recording> recordings = read_recordings(paths, config);
  const PlayerSettings judge = read_player(config, config.play.agent.value_or("default"));
  if (judge.kind != PlayerKind::learned || judge.agent->observed_persona) {
    throw config.error_at("play.agent",
                          "a fit needs a learned agent that plays every persona; leave it out");
  }
  job.report({0, 1});
  FittedPersona fitted = fit_persona(recordings, judge);
  fitted.persona.name = "fitted";
  job.note(fmt::format(
      "From {} in {}. As this persona, the agent would choose the same {:.0f}% of the time.",
      counted(fitted.decisions, "decision"), counted(std::ssize(recordings), "recording"),
      100 * fitted.agreement));
  std::string text = persona_json(fitted.persona);
  if (!out.empty()) write_file(out, text);
  return text;
}

}  // namespace roomsmith::app
