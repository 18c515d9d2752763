#include "app/runs/run.h"

#include "app/curation/curated_rooms.h"
#include "app/judge/judge_pool.h"
#include "app/resuming.h"
#include "app/runs/run_folder.h"
#include "app/runs/run_summary.h"
#include "core/paths.h"
#include "core/text/wording.h"
#include "feedback/curation.h"
#include "input/games.h"

namespace roomsmith::app {
namespace {

CheckpointReader earlier_checkpoint(const Config& config, const std::filesystem::path& folder,
                                    const std::string& out) {
  if (std::error_code ignored; std::filesystem::equivalent(folder, out, ignored))
    throw config.error_at("run.from",
                          "is the folder of --out, and would be overwritten; choose another --out");
  if (!std::filesystem::exists(folder / RunFolder::checkpoint_name)) {
    throw config.error_at("run.from",
                          "{} holds no checkpoint; give a folder that `run` or `merge` wrote, and "
                          "merge islands first",
                          path_text(folder));
  }
  return {folder / RunFolder::checkpoint_name, "run"};
}

void refuse_other_rooms(const JobIdentity& before, const JobIdentity& now, const Config& config,
                        const std::string& kind) {
  std::vector<std::string> sections{"game", "tiles", "resources", "room.", "tables.doors"};
  for (const Game& game : all_games()) sections.emplace_back(game.settings_key);
  const std::vector<std::string> changes = changes_between(before, now, sections);
  if (changes.empty()) return;
  throw config.error_at(
      "run.from", "its rooms{} are of another game or shape: {}. Give the config that made them",
      kind.empty() ? "" : " of the kind " + kind, first_few(changes));
}

// Returns first states with the tables and the pools of run.from, and adds the pools to `identity`.
// A kind that the earlier run lacks starts afresh.
std::vector<RunState> inherited_states(const RunPlan& plan, const CheckpointReader& earlier,
                                       JobIdentity& identity, const Job& job) {
  const Config& config = plan.config();
  const Config then = earlier.config();
  if (then.kinds.empty() != config.kinds.empty())
    throw config.error_at(
        "run.from", "its config has {}kinds, and this one has {}; give the config that made it",
        then.kinds.empty() ? "no " : "", config.kinds.empty() ? "none" : "some");
  for (const PlannedKind& one : plan.kinds()) {
    const std::string& name = one.kind.name;
    if (then.of_kind(name).kind_name != name) continue;
    name.empty() ? refuse_other_rooms(earlier.identity(), identity, config, name)
                 : refuse_other_rooms({then.of_kind(name).layers.resolved(), {}},
                                      {one.kind.config->layers.resolved(), {}}, config, name);
  }
  std::map<std::string, RunState> inherited = earlier.run_states(config);
  std::vector<RunState> states = plan.first_states();
  std::vector<Room> rooms;
  for (size_t i = 0; i < states.size(); ++i) {
    const auto& [kind, settings, generator] = plan.kinds()[i];
    if (!inherited.contains(kind.name)) {
      job.note(fmt::format("The earlier run has no kind {}, so it starts afresh", kind.name));
      continue;
    }
    RunState& before = inherited[kind.name];
    apply_new_weights(before, then.of_kind(kind.name).tables, kind.config->tables);
    const auto has_old_pieces = [&, &maker = *generator](const CandidateRoom& room) {
      return !maker.would_place(room.origin.pieces, room.room);
    };
    std::erase_if(before.pool, has_old_pieces);
    std::erase_if(before.reserve, has_old_pieces);
    states[i] = next_round(before, generator->settings().constraints.border, settings);
    for (const CandidateRoom& kept : states[i].pool) rooms.push_back(kept.room);
  }
  identity.inputs["run.from"] = hash_of(rooms);
  return states;
}

void refuse_other_sizes(const RunState& state, Size size, const std::string& out) {
  const auto is_misfit = [&](const CandidateRoom& room) { return room.room.size() != size; };
  const auto holds_misfit = [&](const auto& cell) { return is_misfit(cell.second); };
  if (std::ranges::none_of(state.pool, is_misfit) &&
      std::ranges::none_of(state.archive.elites, holds_misfit))
    return;
  throw InputError(
      "{}: the checkpoint's rooms are not of the config's size, so it is damaged; do the job "
      "again with --force, and without --resume",
      out);
}

int64_t batches_done(const std::vector<RunState>& states) {
  int64_t done = 0;
  for (const RunState& state : states) done = std::max(done, std::ssize(state.result.history));
  return done;
}

}  // namespace

RunJobSummary run(const Project& project, const RunRequest& request, Job& job) {
  const Config& config = project.config();
  const auto& [out, force] = request.folder;
  JudgePool judges(request.judge, job);
  std::optional<CheckpointReader> earlier;
  if (config.earlier_run) earlier = earlier_checkpoint(config, *config.earlier_run, out);
  Curation curation = read_curation(config, job);
  if (earlier) inherit_curation(curation, earlier->curation(config));
  leave_out_other_kinds(curation, config, job);
  RunPlan plan(config, &judges, std::move(curation));
  plan.load(job);
  plan.set_seed(request.shard.seed_from(config.seed));
  JobIdentity identity = plan.identity();
  identity.shard = request.shard;
  identity.has_judge = judges.has_judge();
  std::vector<RunState> states =
      earlier ? inherited_states(plan, *earlier, identity, job) : plan.first_states();

  const std::optional<CheckpointReader> checkpoint =
      checkpoint_to_resume(std::filesystem::path(out) / RunFolder::checkpoint_name, "run", identity,
                           request.resume, force, job);
  RunFolder folder({out, force || checkpoint}, plan, identity, job);
  if (checkpoint) {
    if (!force) folder.refuse_changed_files();
    states = plan.in_order(checkpoint->run_states(config), out);
    for (size_t i = 0; i < states.size(); ++i) {
      refuse_other_sizes(states[i], plan.kinds()[i].generator->settings().constraints.size, out);
      // The judge that rejected a whole batch may have been mended since.
      if (identity.has_judge) states[i].has_given_up = false;
    }
    job.note(
        fmt::format("Resuming after batch {} of {}", batches_done(states), config.run.batches));
  }
  const auto after_each_batch = [&] {
    folder.save_if_due(states);
    job.note(describe_batch(states, plan));
    job.report({batches_done(states), config.run.batches});
  };
  try {
    plan.run_batches(states, after_each_batch,
                     config.logs_tried_rooms ? folder.begin_log(states, checkpoint.has_value())
                                             : TriedRoomsCallback());
  } catch (const JudgeFailure& failure) {
    // The states are in the middle of a batch, so the last checkpoint must do.
    throw MachineError(fmt::format(
        "{}\nWhen the judge is mended, add --resume to go on with this run.", failure.what()));
  } catch (const JudgeCancelled&) {
    throw;
  } catch (const JobCancelled&) {
    folder.save(states);
    if (!request.finishes_when_cancelled) throw;
  }
  for (const RunState& state : states) {
    if (!state.has_given_up || state.result.history.empty() ||
        rejections_by_judge(state.result).empty())
      continue;
    job.note(fmt::format(
        "Stopped after batch {} of {}, since the next gave no room that the judge accepts",
        state.result.history.size(), config.run.batches));
  }
  return folder.finish(std::move(states));
}

}  // namespace roomsmith::app
