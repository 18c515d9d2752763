#include <filesystem>

#include "agent/imitation.h"
#include "cli/curriculum.h"
#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/resuming.h"
#include "cli/terminal.h"
#include "core/limits.h"
#include "input/agent_reader.h"
#include "input/files.h"
#include "input/recording_reader.h"
#include "output/agent_json.h"
#include "output/checkpoints.h"
#include "output/files.h"
#include "output/output_file.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

PersonaTable evaluate(const Agent& agent, const Config& config, const std::vector<Room>& rooms) {
  PersonaTable table(config.personas);
  for (const Playtest& result :
       playtest(rooms, playtest_settings(config, learned_player(config, agent)), config.seed)) {
    table.add(result);
  }
  return table;
}

void print_evaluation(const Agent* old_agent, const Agent& agent, const Config& config,
                      const std::vector<Room>& rooms) {
  const PersonaTable after = evaluate(agent, config, rooms);
  std::optional<PersonaTable> before;
  if (old_agent != nullptr) before.emplace(evaluate(*old_agent, config, rooms));
  print_result(
      fmt::format("On {} held out:\n{}", counted(after.rooms(), "room"), PersonaTable::header()));
  for (size_t i = 0; i < config.personas.size(); ++i) {
    print_result(before ? before->row(i, ", old") + after.row(i, ", new") : after.row(i));
  }
}

std::vector<Recording> recordings_to_clone(const Config& config) {
  const Node node = config.layers.root()["train"]["recordings"];
  if (node.present() && config.train.algorithm != Algorithm::clone)
    throw node.error("only a clone learns from recordings; add --algo clone");
  std::vector<std::string> paths;
  for (const Node& path : node.one_or_many()) paths.push_back(path.text());
  return read_recordings(paths, config);
}

std::string in_words(const Progress& progress) {
  if (progress.loss) return fmt::format("loss {:.3f}", *progress.loss);
  return fmt::format("return {:>6.2f}  completion {:.3f}", progress.mean_return,
                     progress.completion);
}

JobIdentity identity_of(const Config& config, const Agent& first, const Curriculum& curriculum) {
  JobIdentity job{config.layers.resolved(), {{"train.rooms", hash_of(curriculum.own_rooms())}}};
  if (config.layers.root()["train"]["from"].present()) job.inputs["train.from"] = hash_of(first);
  return job;
}

// Only ".json" is taken off, so that agent.v1 and agent.v2 keep their files apart.
fs::path beside(fs::path agent, const char* ending) {
  if (extension_of(agent) == ".json") agent.replace_extension();
  return agent += ending;
}

ExitStatus train_agent(const Invocation& invocation) {
  constexpr int reports_a_line = 5;
  const Stopwatch stopwatch;
  const Config& config = invocation.config;
  const fs::path curve_path = beside(invocation.out, ".curve.jsonl");
  const fs::path checkpoint_path = beside(invocation.out, ".checkpoint.json");
  const Node from = config.layers.root()["train"]["from"];
  const Agent first =
      from.present() ? read_agent(from.text(), config.game) : untrained_agent(config.train);
  if (first.network.parameters.size() > limits::max_trained_parameters) {
    throw(from.present() ? from : config.layers.root()["train"]["hidden"])
        .error("a network of {} parameters is past the limit of {}; give fewer or narrower layers",
               first.network.parameters.size(), limits::max_trained_parameters);
  }
  const std::vector<Recording> recordings = recordings_to_clone(config);
  const Curriculum curriculum(config);
  const JobIdentity job = identity_of(config, first, curriculum);

  const Claim claim(invocation.out, false);
  const std::optional<Checkpoint> checkpoint =
      checkpoint_to_resume(invocation, checkpoint_path, "train", job);
  const bool may_replace = invocation.has("--force") || checkpoint;
  OutputFile agent_file(invocation.out, agent_format, may_replace, invocation.safeguard);
  OutputFile curve_file(curve_path, curve_format, may_replace, invocation.safeguard);
  OutputFile checkpoint_file(checkpoint_path, checkpoint_format, may_replace, invocation.safeguard);
  for (const OutputFile* file : {&agent_file, &curve_file, &checkpoint_file}) file->remove_drafts();
  TrainState state = checkpoint ? checkpoint->train_state(config) : TrainState{first};
  std::string curve = checkpoint ? checkpoint->curve() : "";
  const auto save = [&] { checkpoint_file.write(train_checkpoint(job, state, curve), true); };
  checkpoint ? print_progress(fmt::format("Resuming at step {}", state.agent.steps - first.steps))
             : save();
  mention_resume_when_stopped();
  int reports = 0;
  const auto report = [&](const Progress& progress) {
    curve_file.write(curve += curve_line(progress));
    if (reports++ % reports_a_line != 0) return;
    print_progress(fmt::format("{:>3}% {:>11} steps  {}  {:.0f} s",
                               progress.loss ? reports : 100 * progress.steps / config.train.steps,
                               progress.steps, in_words(progress), stopwatch.seconds()));
  };
  const RoomSource rooms = [&](uint64_t number) { return curriculum.room(number); };
  if (recordings.empty()) train(state, config.train, rooms, report, save);
  const Agent agent =
      recordings.empty() ? state.agent : clone_recordings(first, config.train, recordings, report);
  curve_file.write(curve.empty() ? curve_line({}) : curve);
  const std::string text = agent_json(agent);
  if (!invocation.has("--force") && fs::exists(invocation.out) && bytes_in(invocation.out) != text)
    throw InputError(
        "{}: holds another agent; move it and resume again, or add --force to replace it",
        invocation.out);
  agent_file.write(text);
  print_evaluation(from.present() ? &first : nullptr, agent, config, curriculum.held_out());
  print_result(fmt::format("Wrote {} and its learning curve, {}, in {:.0f} s\n", invocation.out,
                           curve_path.string(), stopwatch.seconds()));
  return done;
}

}  // namespace

Command train_command() {
  return {"train",
          "Train an agent on generated rooms, or fine-tune one on yours",
          "roomsmith train --from default --config game.json --rooms my-rooms --out agent.json",
          Paths::none,
          "The agent's file; its learning curve and checkpoint go beside it",
          true,
          {shorthand("--algo", "ppo|dqn|clone", "train.algorithm", "How it learns"),
           shorthand("--backend", "eigen|tiny-dnn", "backend", "What runs the network"),
           shorthand("--steps", "N", "train.steps", "Steps of the game to train for"),
           shorthand("--from", "FILE|default", "train.from", "The agent to fine-tune"),
           shorthand("--rooms", "PATH", "train.rooms", "Your rooms; a fifth is held out"),
           shorthand("--recordings", "PATH", "train.recordings",
                     "For clone: imitate these, not the utility agent"),
           slice_flag()},
          {resume_switch},
          train_agent};
}

}  // namespace roomsmith::cli
