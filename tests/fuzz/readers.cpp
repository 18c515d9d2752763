#include "tests/fuzz/readers.h"

#include <fstream>
#include <map>

#include "feedback/loop.h"
#include "input/agents/agent_reader.h"
#include "input/agents/recording_reader.h"
#include "input/config/config.h"
#include "input/config/sections/generator_reader.h"
#include "input/games.h"
#include "input/rooms/examples.h"
#include "input/rooms/room_files.h"
#include "input/rooms/room_text.h"
#include "input/runs/checkpoint_reader.h"
#include "input/taste/taste_reader.h"
#include "output/pictures/room_picture.h"
#include "output/rooms/room_json.h"
#include "sim/proof.h"

namespace roomsmith::test {
namespace {

namespace fs = std::filesystem;

// Larger rooms are read but not used, or they would take all of a fuzzer's time.
constexpr int largest_used = 700;

std::string save(std::string_view bytes, const fs::path& path) {
  std::ofstream(path, std::ios::binary) << bytes;
  return path.string();
}

bool mentions(std::string_view bytes, std::string_view word) {
  return bytes.find(word) != std::string_view::npos;
}

const Config& config_for(std::string_view bytes) {
  static const Config topdown(ConfigLayers::of_game(*find_game("topdown")));
  static const Config platformer(ConfigLayers::of_game(*find_game("platformer")));
  return mentions(bytes, "platformer") || mentions(bytes, ".G") ? platformer : topdown;
}

const Config& sokoban_config() {
  static const Config config = [] {
    ConfigLayers layers = config_for("").layers;
    layers.add_config("sokoban");
    return Config(layers);
  }();
  return config;
}

const Room& plain_room() {
  static const Room room =
      read_rows({"##D##", "#...#", "#.c.#", "#...#", "##D##"}, config_for("").tiles, "");
  return room;
}

void play_briefly(const Room& room, const Config& config, PlayerSettings player) {
  PlaytestSettings settings = playtest_settings(config, std::move(player));
  settings.proof.reset();
  settings.episodes = 1;
  settings.player.environment.steps_per_tile = 0;
  playtest({&room, 1}, settings, 0);
}

void use(const Room& room, const Config& config) {
  if (room.size().area() > largest_used) return;
  prove(room, {20'000});
  play_briefly(room, config, read_player(config, "utility"));
  room_json(room);
  draw_room(room);
}

void use_rooms(const std::string& path, const Config& config) {
  int used = 0;
  for_each_room({path}, config, [&](const RoomOrReadError& file) {
    if (file.room && used++ < 2) use(*file.room, config);
  });
}

void as_config(std::string_view bytes, const fs::path& folder) {
  ConfigLayers layers = config_for("").layers;
  layers.add_config(save(bytes, folder / "config.json"));
  const Config config(layers);
  GeneratorSettings settings = read_generator_settings(config);
  if (settings.constraints.size.area() > largest_used) return;
  settings.attempts = 1;
  settings.proof_budget = 20'000;
  settings.wfc.budget = 2;
  // Patterns take long to count, so only the configs that speak of them get any.
  if (mentions(bytes, "wfc")) settings.wfc.examples = read_examples(config, settings).rooms;
  const RoomGenerator generator(settings, config.tables);
  const GenerationResult made = generator.make(config.tables, config.seed, 0);
  if (!made.room) return;
  generator.mutate(*made.room, made.origin, config.tables, config.seed, 1);
  use(*made.room, config);
}

void as_text(std::string_view bytes, const fs::path& folder) {
  const Config& config = config_for(bytes);
  const std::string path = save(bytes, folder / "text.txt");
  use_rooms(path, config);
  if (mentions(bytes, "$")) use_rooms(path, sokoban_config());
  if (mentions(bytes, "?")) read_template(bytes, *config.tiles, path);
  read_ratings(path, RoomsByName({{"a.txt", plain_room()}}));
}

void as_room(std::string_view bytes, const fs::path& folder) {
  use_rooms(save(bytes, folder / (mentions(bytes, "}\n{") ? "rooms.jsonl" : "room.json")),
            config_for(bytes));
}

void as_map(std::string_view bytes, const fs::path& folder) {
  const bool is_ldtk = bytes.find("jsonVersion") != std::string_view::npos;
  const char* const name = bytes.starts_with('<')      ? "map.tmx"
                           : bytes.starts_with("[gd_") ? "map.tscn"
                           : is_ldtk                   ? "map.ldtk"
                                                       : "map.json";
  use_rooms(save(bytes, folder / name), config_for(bytes));
}

void resume_run(const std::string& path) {
  const CheckpointReader checkpoint(path, "run");
  Config config = checkpoint.config();
  RunState state = checkpoint.run_states(config)[""];
  if (state.pool.empty() || state.pool[0].room.size().area() > largest_used) return;
  state.pool.resize(1, state.pool[0]);
  config.run.pool.replay_episodes = 1;
  PlaytestSettings players = playtest_settings(config, read_player(config, "random"));
  players.player.environment.steps_per_tile = 0;
  conclude_run(std::move(state), 1, players, config.run);
}

void as_stored(std::string_view bytes, const fs::path& folder) {
  const Config& config = config_for(bytes);
  const std::string path = save(bytes, folder / "stored.json");
  if (mentions(bytes, "rounds_done")) {
    CheckpointReader(path, "train").train_state(config);
  } else if (mentions(bytes, checkpoint_format.name)) {
    resume_run(path);
  } else if (mentions(bytes, recording_format.name)) {
    read_recordings({path}, config);
  } else if (mentions(bytes, choice_format.name)) {
    read_answers(path, RoomsByName({{"a.txt", plain_room()}}));
  } else {
    const Agent agent = read_agent(path, config.game());
    if (config.game().name == "topdown")
      play_briefly(plain_room(), config, learned_player(config, agent));
  }
}

}  // namespace

Reader reader_of(std::string_view family) {
  const std::map<std::string_view, Reader> readers{{"config", as_config},
                                                   {"text", as_text},
                                                   {"room", as_room},
                                                   {"map", as_map},
                                                   {"stored", as_stored}};
  return readers.at(family);
}

}  // namespace roomsmith::test
