#include "app/training/curriculum.h"

#include <set>

#include "agent/environment.h"
#include "app/loading.h"
#include "core/grid/grid_transform.h"
#include "feedback/learn.h"
#include "input/rooms/room_files.h"

namespace roomsmith::app {
namespace {

constexpr int generated_held_out = 300;
constexpr size_t held_out_one_in = 5;
// The tables vary more than in a run, so that the agent is ready for wherever a run moves them.
constexpr double table_jitter = 0.5;
// The other rooms are generated, so that training on a few rooms does not make the agent forget.
constexpr int own_rooms_percent = 70;

}  // namespace

CurriculumRooms::CurriculumRooms(const Config& config, const Job& job)
    : seed_(derive(config.seed, "curriculum")) {
  read_own_rooms(config, job);
  for (const TrainingRoomRecipe& entry : config.train_inputs.curriculum)
    add_stage(config, entry, job);
  if (!own_.empty()) return;
  const RoomGenerator generator(load_generator_settings(config, job), config.tables);
  GenerationResult made;
  for (int index = 0; index < generated_held_out && (index < 8 || !held_out_.empty()); ++index) {
    made = generator.make(config.tables, derive(config.seed, "held out"), index);
    if (made.room) held_out_.push_back(*made.room);
  }
  if (held_out_.empty() || stages_.empty()) {
    throw InputError(
        "there are no rooms to train on: {}; fix the config, or give --rooms",
        stages_.empty() ? "train.curriculum has no entry that works" : describe(made.rejections));
  }
}

void CurriculumRooms::read_own_rooms(const Config& config, const Job& job) {
  if (!config.train_inputs.room_paths) return;
  const std::unique_ptr<BatchEnvironment> environment =
      make_environment(config.train.environment, 1);
  std::set<uint64_t> seen;
  for (const std::string& path : *config.train_inputs.room_paths) {
    for_each_room({path}, config, [&](const RoomOrReadError& file) {
      if (!file.room) throw InputError("{}", file.error);
      if (environment->prepared(*file.room)->shortest.empty()) {
        job.note(file.label + ": has no start and no door to enter by; left out");
      } else if (seen.insert(file.room->hash()).second) {
        (seen.size() % held_out_one_in == 2 ? held_out_ : own_).push_back(*file.room);
      }
    });
  }
  if (held_out_.empty()) {
    throw config.error_at("train.rooms",
                          "give at least two different rooms, so that one can be held out");
  }
}

void CurriculumRooms::add_stage(const Config& config, const TrainingRoomRecipe& entry,
                                const Job& job) {
  const Weight weight = quantize(entry.weight);
  if (weight == 0) return;
  try {
    ConfigLayers layers = config.layers;
    layers.add_patch(JsonNode::parse(entry.config_patch, entry.place));
    const Config changed(layers);

    auto generator =
        std::make_unique<RoomGenerator>(load_generator_settings(changed), changed.tables);
    GenerationResult trial = generator->make(changed.tables, seed_, 0);
    if (!trial.room) throw InputError("{}: {}", entry.place, describe(trial.rejections));
    fallback_.push_back(*trial.room);
    stages_.push_back({std::move(generator), changed.tables});
    weights_.push_back(weight);
  } catch (const InputError&) {
    if (entry.is_set_by_user) throw;
    job.note(fmt::format("train.curriculum.{} does not fit this game; left out", entry.name));
  }
}

Room CurriculumRooms::room(uint64_t number) const {
  Random random(derive(seed_, number));
  if (!own_.empty() && (stages_.empty() || random.percent(own_rooms_percent))) {
    const Room& room = random.pick(own_);
    return {room.tiles,
            transformed(room.grid,
                        all_grid_transforms[random.below_wide(symmetries_of(*room.tiles).size())])};
  }
  const size_t stage = draw_index(weights_, random);
  WeightTables tables = stages_[stage].tables;
  for (auto& [name, table] : jitter(tables, table_jitter, random)) tables[name] = std::move(table);
  Room room = stages_[stage].generator->make(tables, seed_, number).room.value_or(fallback_[stage]);
  room.grid = transformed(
      room.grid, all_grid_transforms[random.below_wide(symmetries_of(*room.tiles).size())]);
  return room;
}

}  // namespace roomsmith::app
