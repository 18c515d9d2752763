#include "app/runs/run_plan.h"

#include <tbb/parallel_for.h>

#include "app/loading.h"
#include "app/resuming.h"
#include "app/rooms/kind_generators.h"
#include "core/limits.h"
#include "feedback/batches.h"
#include "generator/pieces/set_piece.h"

namespace roomsmith::app {
namespace {

void refuse_large_batches(const Config& config, Size size) {
  if (int64_t{config.run.batch_size} * size.area() <= limits::max_batch_tiles) return;
  throw config.error_at(
      "run.batch_size",
      "a batch is past the limit of {} tiles; give at most {} rooms of this size, and more batches",
      limits::max_batch_tiles, limits::max_batch_tiles / size.area());
}

std::string hash_of_pins(const std::optional<RoomTemplate>& pins) {
  uint64_t hash = 0;
  for (const std::optional<Tile> pin : pins ? pins->values() : std::vector<std::optional<Tile>>{})
    hash = derive(hash, pin ? *pin + 1 : 0);
  return fmt::format("{:016x}", hash);
}

std::string hash_of_piece(const SetPiece& piece) {
  uint64_t hash = 0;
  for (const PieceDrawing& drawing : piece.drawings) {
    hash = derive(hash, drawing.cells.size().width);
    for (const int slot : drawing.cells.values())
      hash = derive(derive(hash, slot), slot < 0 ? 0 : piece.slots[slot].tiles[0]);
  }
  return fmt::format("{:016x}", hash);
}

// Returns a hash of the files that each key names.
std::map<std::string, std::string> inputs_of(const PlannedKind& kind,
                                             const PlaytestSettings& players) {
  std::map<std::string, std::string> inputs;
  if (players.player.agent) inputs["playtest.agent"] = hash_of(*players.player.agent);
  if (!kind.generator) return inputs;
  const GeneratorSettings& generator = kind.generator->settings();
  inputs["wfc.examples"] = hash_of(generator.wfc.examples);
  inputs["pool.existing"] = hash_of(kind.settings.existing);
  inputs["room.template"] = hash_of_pins(generator.constraints.pins);
  for (const std::shared_ptr<const SetPiece>& piece : generator.pieces) {
    if (kind.kind.config->layers.root()["pieces"][piece->name]["file"].present())
      inputs["pieces." + piece->name + ".file"] = hash_of_piece(*piece);
  }
  return inputs;
}

}  // namespace

RunPlan::RunPlan(const Config& config, JudgePool* judges)
    : config_(config), players_(config, judges) {
  const std::vector<RoomKind> kinds = config.kinds_to_make();
  std::vector<Weight> weights;
  weights.reserve(kinds.size());
  for (const RoomKind& kind : kinds) weights.push_back(kind.weight);
  const std::vector<int> quotas = apportion(weights, config.run.pool.keep);
  for (size_t i = 0; i < kinds.size(); ++i) {
    if (quotas[i] == 0) continue;
    kinds_.push_back({kinds[i], kinds[i].config->run, nullptr});
    kinds_.back().settings.pool.keep = quotas[i];
  }
  set_seed(config.seed);
}

void RunPlan::load(const Job& job) {
  for (auto& [kind, settings, generator] : kinds_) {
    settings.existing = load_run_settings(*kind.config).existing;
    generator = load_generator(*kind.config, &job);
    refuse_large_batches(config_, generator->settings().constraints.size);
  }
}

void RunPlan::set_seed(Seed seed) {
  for (PlannedKind& one : kinds_) one.settings.seed = derive(seed, one.kind.name);
}

JobIdentity RunPlan::identity() const {
  JobIdentity identity{config_.layers.resolved(), {}};
  for (const PlannedKind& one : kinds_) {
    for (const auto& [key, hash] : inputs_of(one, players_.of(*one.kind.config))) {
      const bool is_own =
          config_.layers.at(fmt::format("kinds.{}.config.{}", one.kind.name, key)).present();
      identity.inputs[is_own ? fmt::format("kinds.{}.config.{}", one.kind.name, key) : key] += hash;
    }
  }
  return identity;
}

std::vector<RunState> RunPlan::first_states() const {
  std::vector<RunState> states;
  states.reserve(kinds_.size());
  for (const PlannedKind& one : kinds_)
    states.push_back(RunState::at_start(one.kind.config->tables, one.settings));
  return states;
}

std::vector<RunState> RunPlan::in_order(std::map<std::string, RunState> states,
                                        const std::string& folder) const {
  std::vector<RunState> ordered;
  for (const PlannedKind& one : kinds_) {
    if (!states.contains(one.kind.name)) {
      throw InputError(
          "{}: the checkpoint's kinds are not those of its config, so it is damaged; do the job "
          "again with --force, and without --resume",
          folder);
    }
    ordered.push_back(std::move(states[one.kind.name]));
  }
  return ordered;
}

void RunPlan::run_batches(std::span<RunState> states, const std::function<void()>& after_each,
                          const TriedRoomsCallback& on_tried) const {
  std::vector<LoopInputs> inputs;
  inputs.reserve(kinds_.size());
  for (const auto& [kind, settings, generator] : kinds_) {
    inputs.push_back({*generator, kind.config->tables, players_.of(*kind.config), settings});
    if (on_tried) inputs.back().on_tried = std::bind_front(on_tried, inputs.size() - 1);
  }
  roomsmith::run_batches(states, inputs, after_each);
}

std::vector<KindResult> RunPlan::conclude(std::vector<RunState> states) const {
  std::vector<KindResult> results(kinds_.size());
  tbb::parallel_for(size_t{0}, kinds_.size(), [&](size_t i) {
    const auto& [kind, settings, generator] = kinds_[i];
    results[i] = {kind.name, kind.about, settings.pool.keep,
                  conclude_run(std::move(states[i]), kind.config->room_border,
                               players_.of(*kind.config), settings)};
  });
  return results;
}

}  // namespace roomsmith::app
