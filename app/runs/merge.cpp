#include "app/runs/merge.h"

#include <set>

#include "app/loading.h"
#include "app/resuming.h"
#include "app/runs/run_folder.h"
#include "core/paths.h"
#include "core/text/wording.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

struct Island {
  std::string folder;
  CheckpointReader checkpoint;
};

Island open_island(const fs::path& folder) {
  return {path_text(folder), {folder / RunFolder::checkpoint_name, "run"}};
}

// Opens the islands that the request names. A folder that is not an island is searched for islands.
std::vector<Island> find_islands(const MergeRequest& request, Job& job) {
  std::vector<Island> islands;
  for (const fs::path path : request.paths) {
    std::error_code ignored;
    if (fs::equivalent(path, request.folder.path, ignored))
      throw InputError("--out {}: is one of the islands, or holds them; choose another",
                       request.folder.path);
    if (fs::exists(path / RunFolder::checkpoint_name)) {
      islands.push_back(open_island(path));
      continue;
    }
    const size_t before = islands.size();
    for (const fs::path& inner : fs::directory_iterator(path, ignored)) {
      if (!fs::exists(inner / RunFolder::checkpoint_name)) continue;
      Island island = open_island(inner);
      if (island.checkpoint.identity().shard.count > 0) {
        islands.push_back(std::move(island));
      } else {
        // This is not an island but an earlier merge, which the new one may replace.
        job.guard().exempt_input(inner / RunFolder::checkpoint_name);
      }
    }
    // An empty folder is allowed among others, since an island that was killed at once leaves one.
    if (islands.size() == before && (request.paths.size() == 1 || !fs::is_empty(path, ignored)))
      throw InputError("{}: holds no island; give folders that `roomsmith run --shard` wrote",
                       path_text(path));
  }
  if (islands.empty())
    throw InputError("merge: no island has begun; start them with `roomsmith run --shard`");
  std::ranges::sort(islands, {}, [](const Island& island) { return fs::path(island.folder); });
  return islands;
}

std::vector<Island> open_islands(const MergeRequest& request, Job& job) {
  std::vector<Island> islands = find_islands(request, job);
  for (const auto& [folder, checkpoint] : islands) {
    const JobIdentity& identity = checkpoint.identity();
    if (identity.shard.count == 0)
      throw InputError("{}: is no island; run it with --shard I/N", folder);
    const JobIdentity& first = islands[0].checkpoint.identity();
    std::vector<std::string> changes = changes_between(first, identity);
    if (identity.shard.count != first.shard.count)
      changes.push_back(
          fmt::format("the islands were {}, and are {}", first.shard.count, identity.shard.count));
    if (!changes.empty())
      throw InputError(
          "{}: is of a different config than {}: {}. Merge only the islands of one job", folder,
          islands[0].folder, first_few(changes));
  }
  std::ranges::stable_sort(
      islands, {}, [](const Island& island) { return island.checkpoint.identity().shard.index(); });
  return islands;
}

std::vector<std::string> missing_islands(const std::vector<Island>& islands,
                                         const std::set<int>& merged) {
  const int count = islands[0].checkpoint.identity().shard.count;
  const ShardNumber lowest = islands[0].checkpoint.identity().shard;
  std::vector<std::string> missing;
  for (int index = 0; index < count; ++index) {
    if (merged.contains(index)) continue;
    missing.push_back(index > 0 || lowest.index() == 0
                          ? fmt::format("{}/{}", index > 0 ? index : lowest.number, count)
                          : fmt::format("{0}/{0} (or 0/{0})", count));
  }
  // When the islands are numbered from 1, index 0 stands for the last one, so it is listed last.
  if (!merged.contains(0) && lowest.number != 0)
    std::rotate(missing.begin(), missing.begin() + 1, missing.end());
  return missing;
}

// Returns the island's config. If `agent` is not empty, it replaces the path of the agent.
Config config_of(const Island& island, const std::string& agent) {
  ConfigLayers layers = island.checkpoint.layers();
  if (!agent.empty()) layers.add_setting("playtest.agent=" + agent, "--agent " + agent);
  return Config(std::move(layers));
}

RunPlan plan_of(const JobIdentity& identity, const Config& config, Curation curation) {
  std::optional<RunPlan> plan;
  try {
    plan.emplace(config, nullptr, std::move(curation));
  } catch (const InputError& error) {
    throw InputError("{}. If the islands' agent has moved, give it with --agent", error.what());
  }
  if (!changes_between(identity, plan->identity()).empty())
    throw config.error_at("playtest.agent",
                          "is not the agent that played the islands; give --agent that one");
  return std::move(*plan);
}

// Drops the merged rooms that do not meet the islands' config, as a run does with inherited rooms.
RunState without_unfit_rooms(RunState merged, const PlannedKind& one, const Job& job) {
  const Config& config = *one.kind.config;
  RunSettings settings = one.settings;
  // Only inherited rooms can resemble those of pool.existing, so its files are read only if there
  // are any. The files may be missing on the machine that merges.
  try {
    if (config.earlier_run) settings.existing = load_run_settings(config).existing;
  } catch (const InputError& error) {
    job.note_once(fmt::format(
        "The rooms that the islands inherited are not compared with pool.existing again: {}",
        error.what()));
  }
  drop_unfit_rooms(merged, config.room_border, config.check.budget, settings);
  return merged;
}

// `islands` holds the states of each island, in the plan's order of kinds.
std::vector<RunState> merged_by_kind(std::vector<std::vector<RunState>> islands,
                                     const RunPlan& plan, const Job& job) {
  std::vector<RunState> merged;
  for (const PlannedKind& kind : plan.kinds()) {
    std::vector<RunState> of_kind;
    of_kind.reserve(islands.size());
    for (std::vector<RunState>& states : islands)
      of_kind.push_back(std::move(states[merged.size()]));
    // The first island's archive is the model for the merged one, so it must have been laid out.
    std::stable_partition(of_kind.begin(), of_kind.end(),
                          [](const RunState& state) { return !state.result.history.empty(); });
    merged.push_back(without_unfit_rooms(merge_islands(of_kind, kind.settings), kind, job));
  }
  return merged;
}

}  // namespace

MergeJobSummary merge(const MergeRequest& request, Job& job) {
  const std::vector<Island> islands = open_islands(request, job);
  const Config config = config_of(islands[0], request.agent);
  JobIdentity identity = islands[0].checkpoint.identity();
  identity.shard = {};
  const RunPlan plan = plan_of(identity, config, islands[0].checkpoint.curation(config));
  std::vector<std::vector<RunState>> states;
  std::set<int> merged;
  for (const auto& [folder, checkpoint] : islands) {
    job.report({std::ssize(states), std::ssize(islands)});
    std::vector<RunState> own = plan.in_order(checkpoint.run_states(config), folder);
    const RunState& state = *std::ranges::max_element(
        own, {}, [](const RunState& kind) { return kind.result.history.size(); });
    const ShardNumber shard = checkpoint.identity().shard;
    if (!state.is_done(config.run) || state.result.history.empty()) {
      job.note(
          fmt::format("{}: has done {} of {} batches, and is left out; finish it with --resume",
                      folder, state.result.history.size(), config.run.batches));
    } else if (!merged.insert(shard.index()).second) {
      job.note(fmt::format("{}: is island {}/{} again, and counts once", folder, shard.number,
                           shard.count));
    } else {
      states.push_back(std::move(own));
    }
  }
  if (states.empty())
    throw InputError("merge: no island has finished; go on with `roomsmith run --resume`");
  RunFolder folder(request.folder, plan, identity, job);
  const auto is_the_output = [&](const Island& island) {
    return fs::equivalent(island.folder, request.folder.path);
  };
  if (std::ranges::any_of(islands, is_the_output))
    folder.set_earlier_run_aside("belongs to one of the islands");
  MergeJobSummary outcome{folder.finish(merged_by_kind(std::move(states), plan, job)), ""};
  if (const std::vector<std::string> missing = missing_islands(islands, merged); !missing.empty())
    outcome.missing =
        fmt::format("merged {}; missing: {}", counted(std::ssize(merged), "island"), join(missing));
  return outcome;
}

}  // namespace roomsmith::app
