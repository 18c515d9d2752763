#include "app/runs/merge.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_merge(const Invocation& invocation) {
  if (!invocation.project.is_default())
    throw InputError(
        "merge: goes by the islands' own config; leave out --config, --set and --seed");
  const app::MergeOutcome outcome = app::merge(
      {invocation.paths, invocation.out_place(), invocation.values.at("--agent")}, invocation.job);
  print_result(outcome.run.summary);
  const ExitStatus status = status_for_shortfall(outcome.run.shortfall);
  return std::max(status, status_for_shortfall(outcome.missing));
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Join the islands of `run --shard` into one pool, tables and report, by their own config",
          "roomsmith merge islands/* --out merged",
          PathArguments::required,
          "A folder like a run's, from which `run --from` can start",
          true,
          {},
          {},
          do_merge,
          {{"--agent", "The agent that played the islands, if it now lies elsewhere", "FILE"}},
          "The islands' folders, or one that holds them",
          false};
}

}  // namespace roomsmith::cli
