#include "cli/curriculum.h"

#include <set>

#include "agent/arena.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "core/turns.h"
#include "feedback/learn.h"
#include "input/examples.h"
#include "input/generator_reader.h"

namespace roomsmith::cli {
namespace {

constexpr int generated_held_out = 300;
constexpr size_t held_out_one_in = 5;
// Wider than a run's, so that the agent has met whatever the tables are later moved to.
constexpr double table_jitter = 0.5;
// The rest are generated, so that a few rooms do not wear away what the agent knew.
constexpr int own_rooms_percent = 70;

}  // namespace

Curriculum::Curriculum(const Config& config) : seed_(derive(config.seed, "curriculum")) {
  read_own_rooms(config);
  for (const Node& entry : config.layers.root()["train"]["curriculum"].members()) {
    add_lesson(config, entry);
  }
  if (!own_.empty()) return;
  const Generator generator(load_generator_settings(config), config.tables);
  Made made;
  for (int index = 0; index < generated_held_out && (index < 8 || !held_out_.empty()); ++index) {
    made = generator.make(config.tables, derive(config.seed, "held out"), index);
    if (made.room) held_out_.push_back(*made.room);
  }
  if (held_out_.empty() || lessons_.empty()) {
    throw InputError(
        "there are no rooms to train on: {}; mend the config, or give --rooms",
        lessons_.empty() ? "train.curriculum has no entry that works" : describe(made.rejections));
  }
}

void Curriculum::read_own_rooms(const Config& config) {
  const Node paths = config.layers.root()["train"]["rooms"];
  const std::unique_ptr<Arena> arena = make_arena(config.train.arena, 1);
  std::set<uint64_t> seen;
  for (const Node& path : paths.one_or_many()) {
    for_each_room({path.text()}, config, [&](const RoomFile& file) {
      if (!file.room) throw InputError("{}", file.error);
      if (arena->stage(*file.room)->shortest.empty()) {
        print_progress(file.label + ": has no start and no door to enter by; left out");
      } else if (seen.insert(file.room->hash()).second) {
        (seen.size() % held_out_one_in == 2 ? held_out_ : own_).push_back(*file.room);
      }
    });
  }
  if (paths.present() && held_out_.empty()) {
    throw paths.error("give at least two different rooms, so that one can be held out");
  }
}

void Curriculum::add_lesson(const Config& config, const Node& entry) {
  const Weight weight = quantize(entry["weight"].number_or(1));
  if (weight == 0) return;
  try {
    Layers layers = config.layers;
    layers.add_patch(
        Node::parse(entry["config"].present() ? entry["config"].dump() : "{}", entry.place()));
    const Config changed(layers);
    GeneratorSettings settings = read_generator_settings(changed);
    settings.wfc.examples = read_examples(changed, settings).rooms;
    auto generator = std::make_unique<Generator>(std::move(settings), changed.tables);
    Made trial = generator->make(changed.tables, seed_, 0);
    if (!trial.room) throw entry.error("{}", describe(trial.rejections));
    fallback_.push_back(*trial.room);
    lessons_.push_back({std::move(generator), changed.tables});
    weights_.push_back(weight);
  } catch (const InputError&) {
    if (Layers::is_users(entry["config"])) throw;
    print_progress(
        fmt::format("train.curriculum.{} does not fit this game; left out", entry.key()));
  }
}

Room Curriculum::room(uint64_t number) const {
  Random random(derive(seed_, number));
  if (!own_.empty() && (lessons_.empty() || random.percent(own_rooms_percent))) {
    const Room& room = random.pick(own_);
    return {room.tiles,
            turned(room.grid, all_turns[random.below_wide(turns_of(*room.tiles).size())])};
  }
  const size_t lesson = draw_index(weights_, random);
  Tables tables = lessons_[lesson].tables;
  for (auto& [name, table] : jitter(tables, table_jitter, random)) tables[name] = std::move(table);
  Room room =
      lessons_[lesson].generator->make(tables, seed_, number).room.value_or(fallback_[lesson]);
  room.grid = turned(room.grid, all_turns[random.below_wide(turns_of(*room.tiles).size())]);
  return room;
}

}  // namespace roomsmith::cli
