#include "app/runs/run.h"
#include "cli/flags.h"
#include "cli/printing.h"
#include "core/text/parsing.h"

namespace roomsmith::cli {
namespace {

ShardNumber read_shard(const std::string& text) {
  if (text.empty()) return {};
  const size_t slash = std::min(text.find('/'), text.size() - 1);
  const std::optional<int> count = parse_whole_number(text.substr(slash + 1), ShardNumber::most);
  const std::optional<int> number = parse_whole_number(text.substr(0, slash), count.value_or(0));
  if (number && count && *count > 0) return {*number, *count};
  throw InputError(
      "--shard {}: write I/N, as in 2/4, with N at most {} and I from 1 to N or from 0 to N-1",
      text, ShardNumber::most);
}

ExitStatus do_run(const Invocation& invocation) {
  const app::RunRequest request{invocation.out_place(), invocation.has("--resume"),
                                read_shard(invocation.values.at("--shard")),
                                judge_command(invocation)};
  mention_resume_when_stopped();
  const app::RunJobSummary outcome = app::run(invocation.project, request, invocation.job);
  print_result(outcome.summary);
  if (!invocation.project.has_config() && request.judge.text.empty() && outcome.shortfall.empty())
    print_result("For fights, puzzles, shops and more kinds of room, add --config roguelite\n");
  return status_for_shortfall(outcome.shortfall);
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .summary = "Generate, playtest and reweight in batches, and export the best rooms",
      .example = "roomsmith run --batches 20 --batch-size 500 --keep 100 --out rooms",

      .out_help = "The folder for the rooms, sheet, report, tables and history",
      .needs_out = true,
      .config_flags =
          {batches_flag(),
           batch_size_flag(),
           keep_flag(),
           kind_flag(),
           switch_flag("--no-feedback", "feedback.enabled", false,
                       "No learning, rules or mutation: generate and filter"),
           no_playtest_flag(),
           no_proof_flag(),
           switch_flag("--log", "run.log", true,
                       "Write every room that is tried to the folder `tried`"),
           {"--target", "MEASURE=A..B",
            "Keep only rooms in this band, and steer toward it; may be given many times [targets]",
            [](const std::string& value) {
              if (value.find('=') == std::string::npos ||
                  (!value.ends_with(']') && value.find("..") == std::string::npos))
                throw InputError("--target {}: write MEASURE=A..B, as in difficulty=0.3..0.5",
                                 value);
              return std::vector{"targets." + value};
            }},
           config_flag("--existing", "PATH", "pool.existing",
                       "Your rooms: make what they lack, and nothing like them"),
           paths_flag("--include", "run.include", "Keep these rooms, and breed from them"),
           paths_flag("--reject", "run.reject", "Keep out these rooms and their near copies"),
           agent_flag(),
           episodes_flag(),
           skill_flag(),
           strength_flag(),
           generator_flag(),
           puzzle_flag(),
           size_flag(),
           overlay_flag(),
           slice_flag(),
           config_flag("--from", "DIR", "run.from",
                       "Start from the tables and the pool of this run or merge")},
      .switches = {resume_switch},
      .run = do_run,
      .value_flags = with_judge_flags(
          {{"--shard", "Run part I of a run that is split into N islands, which `merge` joins",
            "I/N"}})};
}

}  // namespace roomsmith::cli
