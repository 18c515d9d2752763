#include "app/runs/merge.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_merge(const Invocation& invocation) {
  if (!invocation.project.is_default())
    throw InputError(
        "merge: goes by the islands' own config; leave out --config, --set and --seed");
  const app::MergeJobSummary outcome = app::merge(
      {invocation.paths, invocation.out_place(), invocation.values.at("--agent")}, invocation.job);
  print_result(outcome.run.summary);
  const ExitStatus status = status_for_shortfall(outcome.run.shortfall);
  return std::max(status, status_for_shortfall(outcome.missing));
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .summary =
          "Join the islands of `run --shard` into one pool, tables and report, by their own config",
      .example = "roomsmith merge islands/* --out merged",
      .paths = PathArgumentRequirement::required,
      .out_help = "A folder like a run's, from which `run --from` can start",
      .needs_out = true,
      .run = do_merge,
      .value_flags = {{"--agent", "The agent that played the islands, if it now lies elsewhere",
                       "FILE"}},
      .paths_help = "The islands' folders, or one that holds them",
      .takes_config = false};
}

}  // namespace roomsmith::cli
