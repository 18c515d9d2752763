#include <algorithm>
#include <filesystem>

#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "input/agent_reader.h"
#include "input/config_warnings.h"
#include "input/run_reader.h"
#include "output/run_json.h"
#include "output/sheet.h"

namespace roomsmith::cli {
namespace {

namespace fs = std::filesystem;

// One of two configs, read and checked before either is run.
class Contender {
 public:
  Contender(const Invocation& invocation, const std::string& name)
      : name_(name),
        config_(invocation.config.layers.with_config_under_flags(name)),
        players_(read_playtest_settings(config_)),
        settings_(load_run_settings(config_)),
        generator_(load_generator_settings(config_), config_.tables) {
    print_warnings(formula_warnings(config_));
  }

  RunDigest run(Seed seed) {
    settings_.seed = seed;
    const RunResult result = run_loop(generator_, config_.tables, players_, settings_);
    if (result.kept.empty()) {
      throw InputError(
          "{}: keeps no room on seed {}, so there is nothing to compare; `roomsmith run` says why",
          name_, seed);
    }
    return digest_of(result, config_.variables);
  }

 private:
  std::string name_;
  Config config_;
  PlaytestSettings players_;
  RunSettings settings_;
  Generator generator_;
};

struct Comparison {
  std::vector<Difference> differences;
  RunDigest a;  // for the sheets
  RunDigest b;
  std::string method;
};

Comparison compare_configs(const Invocation& invocation) {
  Contender a(invocation, invocation.paths[0]);
  Contender b(invocation, invocation.paths[1]);
  const int seeds = invocation.config.layers.root()["compare"]["seeds"].integer();
  std::vector<RunDigest> of_a;
  std::vector<RunDigest> of_b;
  for (int number = 0; number < seeds; ++number) {
    print_progress(fmt::format("seed {}/{}", number + 1, seeds));
    of_a.push_back(a.run(invocation.config.seed + number));
    of_b.push_back(b.run(invocation.config.seed + number));
  }
  return {compare_on_seeds(of_a, of_b), of_a[0], of_b[0],
          fmt::format("Intervals are 99%, over {} pairs of runs on the same seeds.", seeds)};
}

Comparison compare_folders(const Invocation& invocation) {
  const RunDigest a = read_run(invocation.paths[0]);
  const RunDigest b = read_run(invocation.paths[1]);
  return {compare_runs(a, b), a, b,
          "Intervals are 99%, over the rooms; for weights, over each run's later half.\nThey leave "
          "out the luck of the seed: compare two configs for that."};
}

std::string in_words(const std::vector<Difference>& differences, bool shows_all) {
  const std::map<std::string, std::string> titles{
      {"kept", "Kept rooms"}, {"last_batch", "The last batch"}, {"tables", "Learned weights"}};
  std::string text;
  std::string group;
  for (const Difference& row : differences) {
    if (!shows_all && !row.is_clear() && row.name != "engagement") continue;
    if (std::exchange(group, row.group) != row.group) {
      text += fmt::format("\n{:<34}{:>10}{:>10}{:>11}  interval\n", titles.at(group), "A", "B",
                          "B - A");
    }
    const std::string interval =
        row.interval ? fmt::format("{:+.3g} to {:+.3g}", row.interval->first, row.interval->second)
                     : "too few rooms";
    text += fmt::format("{} {:<32}{:>10.4g}{:>10.4g}{:>+11.3g}  {}\n", row.is_clear() ? '*' : ' ',
                        row.name, row.a, row.b, row.b - row.a, interval);
  }
  const auto clear = std::ranges::count_if(differences, &Difference::is_clear);
  if (clear == 0)
    return text + fmt::format("\nNo difference in any of {} figures.\n", differences.size());
  return text + fmt::format("\n* {} of {} figures differ clearly{}.\n", clear, differences.size(),
                            shows_all ? "" : "; --all shows the rest");
}

std::vector<SheetEntry> sheet_of(const RunDigest& run) {
  std::vector<SheetEntry> sheet;
  sheet.reserve(run.rooms.size());
  for (const auto& [room, engagement] : run.rooms) sheet.push_back({room, engagement});
  return sheet;
}

ExitStatus compare(const Invocation& invocation) {
  const std::vector<std::string>& paths = invocation.paths;
  if (paths.size() != 2)
    throw InputError("compare: give two run folders or two configs, not {}", paths.size());
  const auto is_run = [](const std::string& path) {
    const bool is_preset = std::ranges::count(Layers::presets(), path) > 0;
    return is_preset ? fs::exists(fs::path(path) / "run.json") : fs::is_directory(path);
  };
  if (is_run(paths[0]) != is_run(paths[1])) {
    const size_t folder = is_run(paths[0]) ? 0 : 1;
    throw InputError("compare: {} is a folder and {} is not; give two run folders or two configs",
                     paths[folder], paths[1 - folder]);
  }
  std::optional<OutputFolder> folder;
  if (!invocation.out.empty())
    folder.emplace(invocation.out, invocation.has("--force"), invocation.safeguard,
                   std::vector<std::string>{"sheets.png"});

  const Comparison comparison =
      is_run(paths[0]) ? compare_folders(invocation) : compare_configs(invocation);
  if (invocation.has("--json")) {
    for (const Difference& row : comparison.differences) print_result(difference_line(row));
  } else {
    print_result(fmt::format("A is {}, and B is {}.\n{}\n{}", paths[0], paths[1], comparison.method,
                             in_words(comparison.differences, invocation.has("--all"))));
  }
  if (folder) {
    folder->write("sheets.png", sheets_png(sheet_of(comparison.a), sheet_of(comparison.b)));
    print_progress(fmt::format("Wrote {}", (folder->path() / "sheets.png").string()));
  }
  return done;
}

}  // namespace

Command compare_command() {
  return {"compare",
          "Show how two runs, or two configs on the same seeds, differ",
          "roomsmith compare default tuned.json --batches 5 --out comparison",
          Paths::required,
          "A folder for sheets.png, with both sheets side by side",
          false,
          {shorthand("--seeds", "N", "compare.seeds", "Runs of each config"), batches_flag(),
           batch_size_flag(), keep_flag()},
          {{"--all", "Also the figures that do not clearly differ"},
           {"--json", "One JSON object a line, a figure each"}},
          compare,
          {},
          "A and B: two run folders, or two configs or presets"};
}

}  // namespace roomsmith::cli
