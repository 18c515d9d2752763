#include "app/runs/run.h"

#include "app/loading.h"
#include "app/resuming.h"
#include "app/runs/run_folder.h"
#include "app/runs/run_summary.h"
#include "core/limits.h"
#include "core/text/wording.h"
#include "input/agents/agent_reader.h"
#include "input/games.h"

namespace roomsmith::app {
namespace {

JobIdentity identity_of_run(const Config& config, const RoomGenerator& generator,
                            const PlaytestSettings& players, const RunSettings& settings) {
  JobIdentity identity{config.layers.resolved(),
                       {{"wfc.examples", hash_of(generator.settings().wfc.examples)},
                        {"pool.existing", hash_of(settings.existing)}}};
  if (players.player.agent) identity.inputs["playtest.agent"] = hash_of(*players.player.agent);
  uint64_t pins = 0;
  if (const std::optional<RoomTemplate>& drawn = generator.settings().constraints.pins) {
    for (const std::optional<Tile> pin : drawn->values()) pins = derive(pins, pin ? *pin + 1 : 0);
  }
  identity.inputs["room.template"] = fmt::format("{:016x}", pins);
  return identity;
}

void refuse_large_batches(const Config& config, Size size) {
  if (int64_t{config.run.batch_size} * size.area() <= limits::max_batch_tiles) return;
  throw config.error_at(
      "run.batch_size",
      "a batch is past the limit of {} tiles; give at most {} rooms of this size, and more batches",
      limits::max_batch_tiles, limits::max_batch_tiles / size.area());
}

// Returns a first state with the tables and the pool of run.from, and adds the pool to `identity`.
RunState inherited_state(const Config& config, const std::filesystem::path& folder,
                         const std::string& out, int border, const RunSettings& settings,
                         JobIdentity& identity) {
  if (std::error_code ignored; std::filesystem::equivalent(folder, out, ignored))
    throw config.error_at("run.from",
                          "is the folder of --out, and would be overwritten; choose another --out");
  if (!std::filesystem::exists(folder / RunFolder::checkpoint_name)) {
    throw config.error_at("run.from",
                          "{} holds no checkpoint; give a folder that `run` or `merge` wrote, and "
                          "merge islands first",
                          folder.string());
  }
  const CheckpointReader earlier(folder / RunFolder::checkpoint_name, "run");
  std::vector<std::string> sections{"game", "tiles", "resources", "room.", "tables.doors"};
  for (const Game& game : all_games()) sections.emplace_back(game.settings_key);
  const std::vector<std::string> changes = changes_between(earlier.identity(), identity, sections);
  if (!changes.empty()) {
    throw config.error_at(
        "run.from", "its rooms are of another game or shape: {}. Give the config that made them",
        first_few(changes));
  }
  RunState inherited = earlier.run_state(config);
  apply_new_weights(inherited, earlier.config().tables, config.tables);
  RunState state = next_round(inherited, border, settings);
  std::vector<Room> rooms;
  rooms.reserve(state.pool.size());
  for (const CandidateRoom& kept : state.pool) rooms.push_back(kept.room);
  identity.inputs["run.from"] = hash_of(rooms);
  return state;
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

}  // namespace

RunJobSummary run(const Project& project, const RunRequest& request, Job& job) {
  const Config& config = project.config();
  const auto& [out, force] = request.folder;
  const PlaytestSettings players = read_playtest_settings(config);
  RunSettings settings = load_run_settings(config);
  const RoomGenerator generator(load_generator_settings(config, job), config.tables);
  const Constraints& constraints = generator.settings().constraints;
  refuse_large_batches(config, constraints.size);
  JobIdentity identity = identity_of_run(config, generator, players, settings);
  identity.shard = request.shard;
  settings.seed = identity.shard.seed_from(settings.seed);
  RunState state = config.earlier_run ? inherited_state(config, *config.earlier_run, out,
                                                        constraints.border, settings, identity)
                                      : RunState::at_start(config.tables, settings);

  const std::optional<CheckpointReader> checkpoint =
      checkpoint_to_resume(std::filesystem::path(out) / RunFolder::checkpoint_name, "run", identity,
                           request.resume, force, job);
  RunFolder folder({out, force || checkpoint}, config, identity, job);
  if (checkpoint) {
    if (!force) folder.refuse_changed_files();
    state = checkpoint->run_state(config);
    refuse_other_sizes(state, constraints.size, out);
    job.note(fmt::format("Resuming after batch {} of {}", state.result.history.size(),
                         settings.batches));
  }
  try {
    run_batches(state, generator, config.tables, players, settings, [&] {
      folder.save_if_due(state);
      job.note(describe_batch(state.result.history.back(), settings));
      job.report({std::ssize(state.result.history), settings.batches});
    });
  } catch (const JobCancelled&) {
    folder.save(state);
    throw;
  }
  return folder.finish(std::move(state), players, settings);
}

}  // namespace roomsmith::app
