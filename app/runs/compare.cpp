#include "app/runs/compare.h"

#include <tbb/parallel_for.h>

#include "app/judge/judge_pool.h"
#include "app/rooms/sheets.h"
#include "app/runs/run_plan.h"
#include "core/paths.h"
#include "core/progress.h"
#include "input/config/config_warnings.h"
#include "input/runs/run_reader.h"
#include "output/files/output_folder.h"
#include "output/runs/run_json.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// Holds one of the two configs, so that both can be read and checked before either is run.
class ComparedConfig {
 public:
  ComparedConfig(const Config& base, const std::string& name, JudgePool& judges, const Job& job)
      : name_(name), config_(base.layers.with_config_under_flags(name)), plan_(config_, &judges) {
    plan_.load(job);
    job.warn(likely_mistakes(config_));
  }

  ComparisonDataByKind run(Seed seed) {
    plan_.set_seed(seed);
    std::vector<RunState> states = plan_.first_states();
    plan_.run_batches(states, [] {});
    ComparisonDataByKind data;
    for (const KindResult& kind : plan_.conclude(std::move(states))) {
      if (!kind.result.kept.empty())
        data[kind.name] = statistics_of(kind.result, config_.of_kind(kind.name).variables);
    }
    if (data.empty()) {
      throw InputError(
          "{}: keeps no room on seed {}, so there is nothing to compare; `roomsmith run` says why",
          name_, seed);
    }
    return data;
  }

 private:
  std::string name_;
  Config config_;
  RunPlan plan_;
};

struct ComparedRuns {
  RunComparison comparison;
  ComparisonDataByKind a;  // the runs whose rooms are shown on the sheets
  ComparisonDataByKind b;
};

ComparedRuns compare_configs(const Config& base, const std::string& name_a,
                             const std::string& name_b, JudgePool& judges, const Job& job) {
  ComparedConfig a(base, name_a, judges, job);
  ComparedConfig b(base, name_b, judges, job);
  const int seeds = base.seeds_to_compare;
  std::vector<ComparisonDataByKind> of_a;
  std::vector<ComparisonDataByKind> of_b;
  ProgressStage stage("seeds", seeds, StageExtent::in_turn);
  for (int number = 0; number < seeds; ++number, stage.advance()) {
    job.note(fmt::format("seed {}/{}", number + 1, seeds));
    of_a.push_back(a.run(base.seed + number));
    of_b.push_back(b.run(base.seed + number));
    job.report({number + 1, seeds});
  }
  return {{compare_by_kind(of_a, of_b),
           fmt::format("Intervals are 99%, over {} pairs of runs on the same seeds.", seeds)},
          of_a[0],
          of_b[0]};
}

// The judge's numbers replace any that the rooms were stored with.
void add_judges_numbers(RunComparisonData& run, const Judge& judge) {
  std::vector<JudgeAnswer> answers(run.rooms.size());
  tbb::parallel_for(size_t{0}, answers.size(),
                    [&](size_t i) { answers[i] = judge(run.rooms[i].first); });
  std::erase_if(run.kept,
                [](const auto& figure) { return figure.first.starts_with(judge_prefix); });
  for (const JudgeAnswer& answer : answers) {
    for (const auto& [name, value] : answer.numbers) run.kept[name].add(value);
    run.kept["judge.reject"].add(answer.rejection ? 1 : 0);
  }
}

ComparisonDataByKind read_judged_run(const std::string& folder, JudgePool& judges) {
  ComparisonDataByKind run = read_run(folder);
  for (auto& [kind, data] : run) {
    if (judges.has_judge()) add_judges_numbers(data, judges.judge_for({}));
  }
  return run;
}

ComparedRuns compare_folders(const std::string& folder_a, const std::string& folder_b,
                             JudgePool& judges) {
  const ComparisonDataByKind a = read_judged_run(folder_a, judges);
  const ComparisonDataByKind b = read_judged_run(folder_b, judges);
  return {
      {compare_by_kind({a}, {b}),
       "Intervals are 99%, over the rooms; for weights, over each run's later half.\nThey leave "
       "out the luck of the seed: compare two configs for that."},
      a,
      b};
}

std::vector<SheetEntry> sheet_of(const RunComparisonData& run) {
  std::vector<SheetEntry> sheet;
  sheet.reserve(run.rooms.size());
  for (const auto& [room, engagement] : run.rooms) sheet.push_back({room, engagement});
  return with_proved_routes(std::move(sheet));
}

bool is_run_folder(const std::string& path) {
  const bool is_preset = std::ranges::count(ConfigLayers::presets(), path) > 0;
  return is_preset ? fs::exists(fs::path(path) / "run.json") : fs::is_directory(path);
}

}  // namespace

RunComparison compare(const Project& project, const std::string& a, const std::string& b,
                      const OutputPath& pictures, Job& job, const JudgeCommand& judge) {
  JudgePool judges(judge, job);
  const bool are_runs = is_run_folder(a);
  if (are_runs != is_run_folder(b)) {
    throw InputError("compare: {} is a folder and {} is not; give two run folders or two configs",
                     are_runs ? a : b, are_runs ? b : a);
  }
  std::optional<OutputFolder> folder;
  if (!pictures.path.empty())
    folder.emplace(pictures.path, pictures.force, job.guard(),
                   std::vector<std::string>{"sheets.png"});
  ComparedRuns runs = are_runs ? compare_folders(a, b, judges)
                               : compare_configs(project.config(), a, b, judges, job);
  if (folder) {
    folder->write("sheets.png",
                  sheets_png(sheet_of(all_kinds_of(runs.a)), sheet_of(all_kinds_of(runs.b))));
    runs.comparison.picture = path_text(folder->path() / "sheets.png");
  }
  return std::move(runs.comparison);
}

std::string json_line(const RunDifference& difference) { return difference_line(difference); }

}  // namespace roomsmith::app
