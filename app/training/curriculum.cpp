#include "app/training/curriculum.h"

#include <set>

#include "agent/game_agent_factories.h"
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
constexpr int puzzles_held_out = 24;
constexpr size_t puzzles_kept = 160;

bool makes_puzzles(const WeightTables& tables) {
  return tables.at("generator").weight("puzzle") > 0;
}

// A conveyor, a ledge or a spike on a wall would keep its direction, and spoil the turned room.
Room turned_at_random(Room room, Random& random) {
  const GridTransform turn =
      all_grid_transforms[random.below_wide(symmetries_of(*room.tiles).size())];
  const auto is_directed = [&](Tile tile) {
    const TileMechanics& mechanics = room.tiles->behavior(tile).mechanics;
    return mechanics.carries || mechanics.one_way || mechanics.faces == Side::east ||
           mechanics.faces == Side::west;
  };
  if (std::ranges::none_of(room.grid.values(), is_directed))
    room.grid = transformed(room.grid, turn);
  return room;
}

}  // namespace

CurriculumRooms::CurriculumRooms(const Config& config, const Job& job)
    : seed_(derive(config.seed, "curriculum")),
      layout_(config.game().play.layout_for(*config.tiles)) {
  read_own_rooms(config, job);
  const bool trains_guide = config.train.algorithm == Algorithm::guide;
  // A new guide has nothing to forget, so the user's rooms are all that it needs.
  if (trains_guide && !own_.empty() && !config.train_inputs.agent) return;
  for (const TrainingRoomRecipe& entry : config.train_inputs.curriculum) {
    // The built-in kinds of room teach walking and fighting, and not puzzles.
    if (entry.is_set_by_user || entry.config_patch == "{}" ||
        !(trains_guide || makes_puzzles(config.tables)))
      add_stage(config, entry, job);
  }
  if (!own_.empty()) return;
  const int wanted = makes_puzzles(config.tables) ? puzzles_held_out : generated_held_out;
  const RoomGenerator generator(load_generator_settings(config, job), config.tables);
  GenerationResult made;
  for (int index = 0; index < wanted && (index < 8 || !held_out_.empty()); ++index) {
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
      if (!environment->has_entrance(*file.room)) {
        job.note(file.label + ": has no start and no door to enter by; left out");
      } else if (seen.insert(file.room->hash()).second) {
        (seen.size() % held_out_one_in == 2 ? held_out_ : own_).push_back(*file.room);
        layout_ = std::max(layout_, config.game().play.layout_for(*file.room->tiles));
      }
    });
  }
  // Solving every one of a large collection would take longer than the training.
  if (layout_ > 0 && held_out_.size() > generated_held_out) held_out_.resize(generated_held_out);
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
    const JsonNode patch = JsonNode::parse(entry.config_patch, entry.place);
    for (const JsonNode& parent : patch["extends"].one_or_many()) layers.add_config(parent.text());
    layers.add_patch(patch);
    const Config changed(layers);

    auto generator =
        std::make_unique<RoomGenerator>(load_generator_settings(changed), changed.tables);
    GenerationResult trial = generator->make(changed.tables, seed_, 0);
    if (!trial.room) throw InputError("{}: {}", entry.place, describe(trial.rejections));
    fallback_.push_back(*trial.room);
    stages_.push_back({std::move(generator), changed.tables, nullptr});
    if (makes_puzzles(changed.tables)) {
      stages_.back().kept = std::make_unique<std::vector<KeptRoom>>(puzzles_kept);
      job.note(
          fmt::format("Making {} puzzles to train on, which takes a minute or two", puzzles_kept));
    }
    layout_ = std::max(layout_, config.game().play.layout_for(*changed.tiles));
    weights_.push_back(weight);
  } catch (const InputError&) {
    if (entry.is_set_by_user) throw;
    job.note(fmt::format("train.curriculum.{} does not fit this game; left out", entry.name));
  }
}

Room CurriculumRooms::generated_room(size_t stage, uint64_t number, Random& random) const {
  WeightTables tables = stages_[stage].tables;
  for (auto& [name, table] : jitter(tables, table_jitter, random)) tables[name] = std::move(table);
  return stages_[stage].generator->make(tables, seed_, number).room.value_or(fallback_[stage]);
}

Room CurriculumRooms::room(uint64_t number) const {
  Random random(derive(seed_, number));
  if (!own_.empty() && (stages_.empty() || random.percent(own_rooms_percent))) {
    const Room& room = random.pick(own_);
    return turned_at_random(room, random);
  }
  const size_t stage = draw_index(weights_, random);
  if (!stages_[stage].kept) {
    Room room = generated_room(stage, number, random);
    return turned_at_random(std::move(room), random);
  }
  const size_t place = random.below_wide(puzzles_kept);
  KeptRoom& kept = (*stages_[stage].kept)[place];
  std::call_once(kept.is_made, [&] {
    Random own(derive(seed_, place));
    kept.room = generated_room(stage, place, own);
  });
  return turned_at_random(kept.room, random);
}

}  // namespace roomsmith::app
