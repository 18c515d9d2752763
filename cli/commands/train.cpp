#include "app/training/train.h"
#include "cli/flags.h"
#include "cli/persona_table.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_train(const Invocation& invocation) {
  mention_resume_when_stopped();
  const app::TrainJobSummary outcome = app::train_agent(
      invocation.project, {invocation.out_place(), invocation.has("--resume")}, invocation.job);
  print_result(fmt::format("On {} held out:\n{}", counted(outcome.trained.rooms(), "room"),
                           persona_table(outcome.trained, outcome.before)));
  for (const auto& [name, totals] : outcome.searches) {
    print_result(fmt::format(
        "{}: {} of {} solved, in {:.1f} expansions each\n", name, totals.solved, totals.rooms,
        ratio(static_cast<double>(totals.expansions), static_cast<double>(totals.rooms))));
  }
  print_result(fmt::format("Wrote {} and its learning curve, {}, in {:.0f} s\n", invocation.out,
                           outcome.curve_path, outcome.seconds));
  return done;
}

}  // namespace

Command train_command() {
  return {.name = "train",
          .summary = "Train an agent on generated rooms, or fine-tune one on yours",
          .example =
              "roomsmith train --from default --config game.json --rooms my-rooms --out agent.json",
          .out_help = "The agent's file; its learning curve and checkpoint go beside it",
          .needs_out = true,
          .config_flags =
              {config_flag("--algo", "ppo|dqn|clone|guide", "train.algorithm", "How it learns"),
               config_flag("--backend", "eigen|tiny-dnn", "backend", "What runs the network"),
               config_flag("--steps", "N", "train.steps", "Steps of the game to train for"),
               config_flag("--from", "FILE|default", "train.from", "The agent to fine-tune"),
               config_flag("--rooms", "PATH", "train.rooms", "Your rooms; a fifth is held out"),
               config_flag("--recordings", "PATH", "train.recordings",
                           "For clone: imitate these, not the utility agent"),
               slice_flag()},
          .switches = {resume_switch},
          .run = do_train};
}

}  // namespace roomsmith::cli
