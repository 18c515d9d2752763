#include <algorithm>
#include <utility>

#include "app/runs/compare.h"
#include "cli/flags.h"
#include "cli/printing.h"
#include "core/text/utf8.h"

namespace roomsmith::cli {
namespace {

std::string in_words(const std::vector<RunDifference>& differences, bool shows_all) {
  const std::map<std::string, std::string> titles{
      {"kept", "Kept rooms"}, {"last_batch", "The last batch"}, {"tables", "Learned weights"}};
  std::string text;
  std::string title;
  for (const RunDifference& row : differences) {
    if (!shows_all && !row.is_clear() && row.name != "engagement") continue;
    const std::string own =
        titles.at(row.group) + (row.kind.empty() ? "" : ": " + printable(row.kind));
    if (std::exchange(title, own) != own)
      text += fmt::format("\n{:<34}{:>10}{:>10}{:>11}  interval\n", title, "A", "B", "B - A");
    const std::string interval =
        row.interval ? fmt::format("{:+.3g} to {:+.3g}", row.interval->first, row.interval->second)
                     : "too few rooms";
    text += fmt::format("{} {:<32}{:>10.4g}{:>10.4g}{:>+11.3g}  {}\n", row.is_clear() ? '*' : ' ',
                        row.name, row.a, row.b, row.b - row.a, interval);
  }
  const auto clear = std::ranges::count_if(differences, &RunDifference::is_clear);
  if (clear == 0)
    return text + fmt::format("\nNo difference in any of {} figures.\n", differences.size());
  return text + fmt::format("\n* {} of {} figures differ clearly{}.\n", clear, differences.size(),
                            shows_all ? "" : "; --all shows the rest");
}

ExitStatus do_compare(const Invocation& invocation) {
  const std::vector<std::string>& paths = invocation.paths;
  if (paths.size() != 2)
    throw InputError("compare: give two run folders or two configs, not {}", paths.size());
  const app::RunComparison comparison =
      app::compare(invocation.project, paths[0], paths[1], invocation.out_place(), invocation.job,
                   judge_command(invocation));
  if (invocation.has("--json")) {
    for (const RunDifference& row : comparison.differences) print_result(app::json_line(row));
  } else {
    print_result(fmt::format("A is {}, and B is {}.\n{}\n{}", paths[0], paths[1], comparison.method,
                             in_words(comparison.differences, invocation.has("--all"))));
  }
  if (!comparison.picture.empty()) print_progress("Wrote " + comparison.picture);
  return done;
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .summary = "Show how two runs, or two configs on the same seeds, differ",
          .example = "roomsmith compare default tuned.json --batches 5 --out comparison",
          .paths = PathArgumentRequirement::required,
          .out_help = "A folder for sheets.png, with both sheets side by side",
          .config_flags = {config_flag("--seeds", "N", "compare.seeds", "Runs of each config"),
                           batches_flag(), batch_size_flag(), keep_flag(), kind_flag(),
                           no_playtest_flag(), no_proof_flag()},
          .switches = {{"--all", "Also the figures that do not clearly differ"},
                       {"--json", "One JSON object a line, a figure each"}},
          .run = do_compare,
          .value_flags = with_judge_flags({}),
          .paths_help = "A and B: two run folders, or two configs or presets"};
}

}  // namespace roomsmith::cli
