#include "cli/command.h"
#include "cli/flags.h"
#include "cli/resuming.h"
#include "cli/room_io.h"
#include "cli/run_folder.h"
#include "cli/run_summary.h"
#include "core/limits.h"
#include "generator/choices.h"
#include "input/agent_reader.h"

namespace roomsmith::cli {
namespace {

Shard read_shard(const std::string& text) {
  if (text.empty()) return {};
  const size_t slash = std::min(text.find('/'), text.size() - 1);
  const std::optional<int> count = parse_whole_number(text.substr(slash + 1), Shard::most);
  const std::optional<int> number = parse_whole_number(text.substr(0, slash), count.value_or(0));
  if (number && count && *count > 0) return {*number, *count};
  throw InputError(
      "--shard {}: write I/N, as in 2/4, with N at most {} and I from 1 to N or from 0 to N-1",
      text, Shard::most);
}

JobIdentity identity_of(const Config& config, const Generator& generator,
                        const PlaytestSettings& players, const RunSettings& settings) {
  JobIdentity job{config.layers.resolved(),
                  {{"wfc.examples", hash_of(generator.settings().wfc.examples)},
                   {"pool.existing", hash_of(settings.existing)}}};
  if (players.player.agent) job.inputs["playtest.agent"] = hash_of(*players.player.agent);
  uint64_t pins = 0;
  if (const std::optional<Template>& drawn = generator.settings().constraints.pins) {
    for (const std::optional<Tile> pin : drawn->values()) pins = derive(pins, pin ? *pin + 1 : 0);
  }
  job.inputs["room.template"] = fmt::format("{:016x}", pins);
  return job;
}

RunState first_state(const Invocation& invocation, const Generator& generator,
                     const RunSettings& settings, JobIdentity& job) {
  const Config& config = invocation.config;
  const Node from = config.layers.root()["run"]["from"];
  if (!from.present()) return RunState::at_start(config.tables, settings);
  const std::filesystem::path folder = from.text();
  if (std::error_code ignored; std::filesystem::equivalent(folder, invocation.out, ignored))
    throw from.error("is the folder of --out, and would be overwritten; choose another --out");
  if (!std::filesystem::exists(folder / RunFolder::checkpoint_name))
    throw from.error(
        "{} holds no checkpoint; give a folder that `run` or `merge` wrote, and merge islands "
        "first",
        folder.string());
  const Checkpoint earlier(folder / RunFolder::checkpoint_name, "run");
  const std::vector<std::string> changes = changes_between(
      earlier.identity(), job, {"game", "tiles", "resources", "physics", "room.", "tables.doors"});
  if (!changes.empty())
    throw from.error("its rooms are of another game or shape: {}. Give the config that made them",
                     first_few(changes));
  RunState inherited = earlier.run_state(config);
  apply_new_weights(inherited, earlier.config().tables, config.tables);
  RunState state = next_round(inherited, generator.settings().constraints.border, settings);
  std::vector<Room> rooms;
  rooms.reserve(state.pool.size());
  for (const Candidate& kept : state.pool) rooms.push_back(kept.room);
  job.inputs["run.from"] = hash_of(rooms);
  return state;
}

ExitStatus run(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  RunSettings settings = load_run_settings(config);
  const Generator generator(load_generator_settings(config), config.tables);
  const int area = generator.settings().constraints.size.area();
  if (int64_t{settings.batch_size} * area > limits::max_batch_tiles) {
    throw config.layers.root()["run"]["batch_size"].error(
        "a batch is past the limit of {} tiles; give at most {} rooms of this size, and more "
        "batches",
        limits::max_batch_tiles, limits::max_batch_tiles / area);
  }
  JobIdentity job = identity_of(config, generator, players, settings);
  job.shard = read_shard(invocation.values.at("--shard"));
  settings.seed = job.shard.seed_from(settings.seed);
  RunState state = first_state(invocation, generator, settings, job);

  const std::optional<Checkpoint> checkpoint = checkpoint_to_resume(
      invocation, std::filesystem::path(invocation.out) / RunFolder::checkpoint_name, "run", job);
  RunFolder folder(invocation, invocation.has("--force") || checkpoint, config, job);
  if (checkpoint) {
    if (!invocation.has("--force")) folder.refuse_changed_files();
    state = checkpoint->run_state(config);
    const auto is_misfit = [&](const Candidate& room) {
      return room.room.size() != generator.settings().constraints.size;
    };
    if (std::ranges::any_of(state.pool, is_misfit) ||
        std::ranges::any_of(state.archive.elites,
                            [&](const auto& cell) { return is_misfit(cell.second); })) {
      throw InputError(
          "{}: the checkpoint's rooms are not of the config's size, so it is damaged; do the job "
          "again with --force, and without --resume",
          invocation.out);
    }
    print_progress(fmt::format("Resuming after batch {} of {}", state.result.history.size(),
                               settings.batches));
  }
  mention_resume_when_stopped();
  run_batches(state, generator, config.tables, players, settings, [&] {
    folder.save_if_due(state);
    print_progress(describe_batch(state.result.history.back(), settings));
  });
  return folder.finish(std::move(state), players, settings);
}

}  // namespace

Command run_command() {
  return {"run",
          "Generate, playtest and reweight in batches, and export the best rooms",
          "roomsmith run --batches 20 --batch-size 500 --keep 100 --out rooms",
          Paths::none,
          "The folder for the rooms, sheet, report, tables and history",
          true,
          {batches_flag(),
           batch_size_flag(),
           keep_flag(),
           {"--no-feedback", "",
            "No learning, rules or mutation: generate and filter [feedback.enabled]",
            [](const std::string&) { return std::vector<std::string>{"feedback.enabled=false"}; }},
           {"--target", "MEASURE=A..B",
            "Keep only rooms in this band, and steer toward it; repeats [targets]",
            [](const std::string& value) {
              if (value.find('=') == std::string::npos ||
                  (!value.ends_with(']') && value.find("..") == std::string::npos))
                throw InputError("--target {}: write MEASURE=A..B, as in difficulty=0.3..0.5",
                                 value);
              return std::vector{"targets." + value};
            }},
           shorthand("--existing", "PATH", "pool.existing",
                     "Your rooms: make what they lack, and nothing like them"),
           agent_flag(),
           episodes_flag(),
           skill_flag(),
           generator_flag(),
           size_flag(),
           overlay_flag(),
           slice_flag(),
           shorthand("--from", "DIR", "run.from",
                     "Start from the tables and the pool of this run or merge")},
          {resume_switch},
          run,
          {{"--shard", "Be island I of N, with seeds of its own; `merge` joins them", "I/N"}}};
}

}  // namespace roomsmith::cli
