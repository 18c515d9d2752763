#include "app/training/train.h"

#include "agent/game_agent_factories.h"
#include "agent/training/imitation.h"
#include "app/resuming.h"
#include "app/training/curriculum.h"
#include "core/limits.h"
#include "core/paths.h"
#include "core/stopwatch.h"
#include "input/agents/agent_reader.h"
#include "input/agents/recording_reader.h"
#include "input/files.h"
#include "output/agents/agent_json.h"
#include "output/files/output_file.h"
#include "output/runs/checkpoints.h"
#include "platform/file_lock.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

PersonaMeans evaluate(const Agent& agent, const Config& config, const std::vector<Room>& rooms) {
  PersonaMeans means(config.personas);
  PlaytestSettings players = playtest_settings(config, learned_player(config, agent));
  // The score is not shown, and may need a judge.
  players.engagement = {};
  players.custom_measures.clear();
  for (const PlaytestResult& result : playtest(rooms, players, config.seed)) means.add(result);
  return means;
}

// A guide is trained for the policy of train.from, or else for the built-in one.
Agent first_agent(const Config& config, TrainSettings& settings) {
  const Game& game = config.game();
  const std::optional<std::string>& from = config.train_inputs.agent;
  const bool trains_guide = settings.algorithm == Algorithm::guide;
  std::optional<size_t>& layout = settings.environment.layout;
  Agent agent;
  if (from && *from != "default") {
    agent = read_agent(*from, game);
  } else {
    agent = from || trains_guide ? *builtin_agent(game, *layout) : untrained_agent(settings);
  }
  layout = std::max(layout, layout_number_of(game, agent.observation));
  return trains_guide ? agent : widened(std::move(agent), settings.environment);
}

void refuse_too_large(const Agent& agent, const Config& config) {
  const bool trains_guide = config.train.algorithm == Algorithm::guide;
  const size_t parameters = (trains_guide ? *agent.guide : agent.network).parameters.size();
  if (parameters <= limits::max_trained_parameters) return;
  throw config.error_at(
      config.train_inputs.agent ? "train.from" : "train.hidden",
      "a network of {} parameters is past the limit of {}; give fewer or narrower layers",
      parameters, limits::max_trained_parameters);
}

struct TrainingStart {
  TrainSettings settings;
  Agent agent = {};
  bool had_guide = false;  // train.from gave it one
};

// A stopped training goes on with the layout that it began with.
size_t layout_to_train(const Config& config, const CurriculumRooms& curriculum,
                       const fs::path& checkpoint, bool resumes) {
  const Game& game = config.game();
  if (game.play.least_layout <= curriculum.layout()) return curriculum.layout();
  if (!resumes || !fs::exists(checkpoint)) return game.play.least_layout;
  const Agent stopped = CheckpointReader(checkpoint, "train").train_state(config).agent;
  return layout_number_of(game, stopped.observation).value_or(0);
}

TrainingStart start_of_training(const Config& config, size_t layout, const Job& job) {
  TrainingStart start{config.train};
  const bool trains_guide = config.train.algorithm == Algorithm::guide;
  start.settings.environment.layout = layout;
  start.agent = first_agent(config, start.settings);
  start.had_guide = config.train_inputs.agent && start.agent.guide;
  if (trains_guide && !start.had_guide) {
    start.agent.guide = untrained_guide(start.settings);
    start.agent.guide_features = config.game().play.guidance->features;
  }
  refuse_too_large(start.agent, config);
  if (trains_guide && layout == 0)
    job.note("These rooms have no mechanics, so a guide has little to learn from them");
  start.settings.environment.guide = guide_of(config, std::make_shared<Agent>(start.agent));
  return start;
}

TrainJobSummary summary_of(const Agent& agent, const TrainingStart& start, const Config& config,
                           const std::vector<Room>& held_out) {
  TrainJobSummary summary{evaluate(agent, config, held_out), {}, ""};
  if (config.train_inputs.agent) summary.before = evaluate(start.agent, config, held_out);
  if (config.train.algorithm != Algorithm::guide) return summary;
  const auto add = [&](const char* name, const Network* guide) {
    summary.searches.emplace_back(name, search_rooms(held_out, guide, start.settings));
  };
  add("Unguided", nullptr);
  if (start.had_guide) add("With the old guide", &*start.agent.guide);
  add("With the new guide", &*agent.guide);
  return summary;
}

std::vector<Recording> recordings_to_clone(const Config& config) {
  const auto& paths = config.train_inputs.recording_paths;
  if (paths && config.train.algorithm != Algorithm::clone)
    throw config.error_at("train.recordings",
                          "only a clone learns from recordings; add --algo clone");
  return paths ? read_recordings(*paths, config) : std::vector<Recording>{};
}

std::string describe_progress(const LearningCurvePoint& progress, int64_t percent, double seconds) {
  std::string figures = progress.loss ? fmt::format("loss {:.3f}", *progress.loss)
                                      : fmt::format("return {:>6.2f}  completion {:.3f}",
                                                    progress.mean_return, progress.completion);
  if (progress.expansions) figures += fmt::format("  expansions {:>6.1f}", *progress.expansions);
  return fmt::format("{:>3}% {:>11} steps  {}  {:.0f} s", percent, progress.steps, figures,
                     seconds);
}

JobIdentity identity_of_training(const Config& config, const Agent& first,
                                 const CurriculumRooms& curriculum) {
  JobIdentity identity{config.layers.resolved(),
                       {{"train.rooms", hash_of(curriculum.own_rooms())}}};
  if (config.train_inputs.agent) identity.inputs["train.from"] = hash_of(first);
  return identity;
}

// Returns the path of a file beside the agent's. Only ".json" is removed from the name, so that
// agent.v1 and agent.v2 get different files.
fs::path beside(fs::path agent, const char* ending) {
  if (extension_of(agent) == ".json") agent.replace_extension();
  return agent += ending;
}

}  // namespace

TrainJobSummary train_agent(const Project& project, const TrainRequest& request, Job& job) {
  constexpr int reports_a_note = 5;
  const Stopwatch stopwatch;
  const Config& config = project.config();
  const auto& [out, force] = request.agent;
  const fs::path curve_path = beside(out, ".curve.jsonl");
  const fs::path checkpoint_path = beside(out, ".checkpoint.json");
  const std::vector<Recording> recordings = recordings_to_clone(config);
  const CurriculumRooms curriculum(config, job);
  const TrainingStart start = start_of_training(
      config, layout_to_train(config, curriculum, checkpoint_path, request.resume), job);
  const TrainSettings& settings = start.settings;
  const Agent& first = start.agent;
  const JobIdentity identity = identity_of_training(config, first, curriculum);

  const FileLock lock(out, false);
  const std::optional<CheckpointReader> checkpoint =
      checkpoint_to_resume(checkpoint_path, "train", identity, request.resume, force, job);
  const bool may_replace = force || checkpoint;
  OutputFile agent_file(out, agent_format, may_replace, job.guard());
  OutputFile curve_file(curve_path, curve_format, may_replace, job.guard());
  OutputFile checkpoint_file(checkpoint_path, checkpoint_format, may_replace, job.guard());
  for (const OutputFile* file : {&agent_file, &curve_file, &checkpoint_file})
    file->remove_temporary_files();
  TrainState state = checkpoint ? checkpoint->train_state(config) : TrainState{first};
  std::string curve = checkpoint ? checkpoint->curve() : "";
  const auto save = [&] { checkpoint_file.write(train_checkpoint(identity, state, curve), true); };
  checkpoint ? job.note(fmt::format("Resuming at step {}", state.agent.steps - first.steps))
             : save();

  int reports = 0;
  const auto report = [&](const LearningCurvePoint& progress) {
    curve_file.write(curve += curve_line(progress));
    if (reports++ % reports_a_note == 0) {
      const int64_t percent = recordings.empty() ? 100 * progress.steps / settings.steps : reports;
      job.note(describe_progress(progress, percent, stopwatch.seconds()));
    }
    job.report({progress.steps, config.train.steps});
  };
  const RoomSource rooms = [&](uint64_t number) { return curriculum.room(number); };
  if (recordings.empty()) train(state, settings, rooms, report, save);
  const Agent agent =
      recordings.empty() ? state.agent : clone_recordings(first, settings, recordings, report);

  curve_file.write(curve.empty() ? curve_line({}) : curve);
  const std::string text = agent_json(agent);
  if (!force && fs::exists(out) && bytes_of_file(out) != text) {
    throw InputError(
        "{}: holds another agent; move it and resume again, or add --force to replace it", out);
  }
  agent_file.write(text);
  TrainJobSummary outcome = summary_of(agent, start, config, curriculum.held_out());
  outcome.curve_path = path_text(curve_path);
  outcome.seconds = stopwatch.seconds();
  return outcome;
}

}  // namespace roomsmith::app
