#include "app/runs/run_plan.h"

#include <tbb/parallel_for.h>

#include "app/loading.h"
#include "app/resuming.h"
#include "app/rooms/kind_generators.h"
#include "core/limits.h"
#include "core/text/wording.h"
#include "feedback/batches.h"
#include "feedback/curation.h"
#include "generator/pieces/set_piece.h"
#include "generator/variation/adoption.h"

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

// A room of a kind that the run does not make goes with the kind that has the largest quota.
std::vector<std::vector<IncludedRoom>> included_by_kind(const std::vector<RoomKind>& kinds,
                                                        const Curation& curation) {
  std::vector<std::vector<IncludedRoom>> by_kind(kinds.size());
  for (const IncludedRoom& included : curation.included) {
    auto kind = std::ranges::find(kinds, included.room.kind_name, &RoomKind::name);
    if (kind == kinds.end()) kind = std::ranges::max_element(kinds, {}, &RoomKind::weight);
    by_kind[kind - kinds.begin()].push_back(included);
  }
  return by_kind;
}

// The places go to the kinds in turn, and a kind misses a turn for each of its included rooms.
std::vector<int> places_for_new_rooms(const std::vector<RoomKind>& kinds,
                                      const std::vector<std::vector<IncludedRoom>>& included,
                                      const Config& config) {
  const int keep = config.run.pool.keep;
  std::vector<Weight> weights;
  std::vector<int> places;
  int left = keep;
  for (size_t i = 0; i < kinds.size(); ++i) {
    weights.push_back(kinds[i].weight);
    places.push_back(config.includes_on_top ? 0 : -static_cast<int>(included[i].size()));
    left += places.back();
  }
  for (const size_t kind : order_of_turns(weights, keep)) {
    if (left > 0 && ++places[kind] > 0) --left;
  }
  for (int& count : places) count = std::max(count, 0);
  return places;
}

void note_barren_rooms(const PlannedKind& kind, const Job& job) {
  const auto barren = std::ranges::count_if(kind.settings.included, [&](const IncludedRoom& one) {
    return !OffspringBreeder::can_breed_from(one.room, kind.generator->settings());
  });
  if (barren == 0) return;
  job.note(fmt::format(
      "Kept but not bred from, for a size, a kind or tiles that this run does not make: {}",
      counted(barren, "included room")));
}

}  // namespace

RunPlan::RunPlan(const Config& config, JudgePool* judges, Curation curation)
    : config_(config), curation_(std::move(curation)), players_(config, judges) {
  const std::vector<RoomKind> kinds = config.kinds_to_make();
  std::vector<std::vector<IncludedRoom>> included = included_by_kind(kinds, curation_);
  const std::vector<int> places = places_for_new_rooms(kinds, included, config);
  for (size_t i = 0; i < kinds.size(); ++i) {
    if (places[i] == 0 && included[i].empty()) continue;
    kinds_.push_back({kinds[i], kinds[i].config->run, nullptr});
    RunSettings& settings = kinds_.back().settings;
    settings.pool.keep = std::max(1, places[i]);
    settings.keeps_only_included = places[i] == 0;
    settings.included = std::move(included[i]);
    const std::shared_ptr<const TileSet>& tiles = kinds[i].config->tiles;
    for (const IncludedRoom& one : curation_.included)
      settings.shunned.push_back(in_tile_set(one.room, tiles));
    for (const Room& room : curation_.rejected)
      settings.shunned.push_back(in_tile_set(room, tiles));
  }
  set_seed(config.seed);
}

void RunPlan::load(const Job& job) {
  for (PlannedKind& one : kinds_) {
    one.settings.existing = load_run_settings(*one.kind.config).existing;
    one.generator = load_generator(*one.kind.config, &job);
    refuse_large_batches(config_, one.generator->settings().constraints.size);
    note_barren_rooms(one, job);
  }
  if (config_.includes_on_top || std::ssize(curation_.included) < config_.run.pool.keep) return;
  job.warn({fmt::format("no place is left for new rooms beside {}; raise --keep",
                        counted(std::ssize(curation_.included), "included room"))});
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
  if (curation_.empty()) return identity;
  std::vector<Room> included;
  included.reserve(curation_.included.size());
  for (const IncludedRoom& one : curation_.included) included.push_back(one.room);
  identity.inputs["run.include"] = hash_of(included);
  identity.inputs["run.reject"] = hash_of(curation_.rejected);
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
    const int quota = (settings.keeps_only_included ? 0 : settings.pool.keep) +
                      static_cast<int>(settings.included.size());
    results[i] = {kind.name, kind.about, quota,
                  conclude_run(std::move(states[i]), kind.config->room_border,
                               players_.of(*kind.config), settings)};
  });
  return results;
}

}  // namespace roomsmith::app
