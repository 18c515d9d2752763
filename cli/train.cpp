#include <filesystem>

#include "agent/ppo.h"
#include "cli/curriculum.h"
#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "input/files.h"
#include "output/agent_json.h"
#include "output/files.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

void refuse_to_overwrite(const fs::path& path, const Format& format, bool force) {
  if (!fs::exists(path)) return;
  if (fs::is_directory(path))
    throw InputError("{}: is a folder; give --out a file's name", path.string());
  if (!force)
    throw InputError("{}: already exists; choose another --out, or add --force", path.string());
  const std::string text = read_text(path);
  if (!text.empty() && text.substr(0, 100).find(format.name) == std::string::npos) {
    throw InputError(
        "{}: roomsmith did not write this file, so even --force leaves it; choose another --out",
        path.string());
  }
}

PersonaTable evaluate(const Agent& agent, const Config& config, const std::vector<Room>& rooms) {
  PersonaTable table(config.personas);
  for (const Playtest& result : playtest(rooms, playtest_settings(config, agent), config.seed)) {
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

ExitStatus train(const Invocation& invocation) {
  constexpr int reports_a_line = 5;
  const Stopwatch stopwatch;
  const Config& config = invocation.config;
  const fs::path curve_path = fs::path(invocation.out).replace_extension(".curve.jsonl");
  refuse_to_overwrite(invocation.out, agent_format, invocation.has("--force"));
  refuse_to_overwrite(curve_path, curve_format, invocation.has("--force"));
  const Node from = config.layers.root()["train"]["from"];
  const Agent first =
      from.present() ? read_agent(from.text(), config.game) : untrained_agent(config.train);
  const Curriculum curriculum(config);

  std::string curve;
  int reports = 0;
  const Agent agent = train_ppo(
      first, config.train, [&](uint64_t number) { return curriculum.room(number); },
      [&](const Progress& progress) {
        write_file(curve_path, curve += curve_line(progress));
        if (reports++ % reports_a_line != 0) return;
        print_progress(
            fmt::format("{:>3}%  {:>11} steps  return {:>6.2f}  completion {:.3f}  {:.0f} s",
                        100 * progress.steps / config.train.steps, progress.steps,
                        progress.mean_return, progress.completion, stopwatch.seconds()));
      });
  if (curve.empty()) write_file(curve_path, curve_line({}));
  write_file(invocation.out, agent_json(agent));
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
          false,
          "The agent's file; its learning curve goes beside it",
          true,
          {shorthand("--algo", "ppo", "train.algorithm", "How it learns"),
           shorthand("--backend", "eigen|tiny-dnn", "backend", "What runs the network"),
           shorthand("--steps", "N", "train.steps", "Steps of the game to train for"),
           shorthand("--from", "FILE|default", "train.from", "The agent to fine-tune"),
           shorthand("--rooms", "PATH", "train.rooms", "Your rooms; a fifth is held out"),
           slice_flag()},
          {},
          train};
}

}  // namespace roomsmith::cli
