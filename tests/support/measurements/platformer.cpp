#include "tests/support/measurements/platformer.h"

#include "input/agents/recording_reader.h"
#include "sim/platformer/platformer.h"
#include "sim/platformer/proof/prove.h"
#include "sim/proof.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/ranks.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

Room side_view(const std::string& text, std::vector<std::string> layers, int sky) {
  layers.insert(layers.begin(), "platformer");
  const std::string first_row = text.substr(0, text.find('\n'));
  std::string rows;
  for (int y = 0; y < sky; ++y) rows += std::string(first_row.size(), '.') + "\n";
  return draw(rows + text, config_of(layers));
}

std::string verdict_on(const Room& room) {
  const Proof proof = prove(room, {20'000'000});
  return proof.faults.empty() ? std::string(name_of(proof.verdict)) : proof.faults[0].code;
}

SideViewPlay play_letters(const Room& room, const std::string& letters, std::optional<Cell> start) {
  using platformer::PlatformerRules;
  const platformer::Level level(room);
  platformer::State state;
  const auto entrance = start ? std::ranges::find(level.starts, *start) - level.starts.begin() : 0;
  PlatformerRules::begin(level, static_cast<int>(entrance), 0, state);
  SideViewPlay played;
  for (const Action action : read_actions(letters, room.tiles->game(), "the inputs", "")) {
    if (state.status == PlayStatus::playing)
      played.events.push_back(PlatformerRules::step(level, state, action));
  }
  played.status = state.status;
  played.end = PlatformerRules::snapshot(level, state);
  return played;
}

std::string replay_objection(const Room& room) {
  const auto in_room = [&](const std::string& objection) {
    return objection + "\n" + join(room.rows(), "\n");
  };
  const Proof proof = prove(room, {20'000'000});
  if (proof.verdict != Verdict::proved)
    return in_room("it is not proved: " + proof.unproved_reason);
  size_t items = 0;
  for (const Cell cell : room.cells()) items += room.role(cell) == TileRole::item ? 1 : 0;
  std::vector<Cell> entrances;
  for (const DoorPassage& passage : proof.passages) {
    const SideViewPlay played = play_letters(room, passage.inputs, passage.start);
    const auto is_near = [&](Cell cell) { return manhattan(cell, played.end.player) <= 2; };
    if (played.status != PlayStatus::finished || std::ranges::none_of(passage.to.cells, is_near))
      return in_room("a passage does not reach its door");
    if (std::ranges::count(entrances, passage.start) == 0) entrances.push_back(passage.start);
  }
  if (proof.replays.size() != std::max<size_t>(1, entrances.size()) + items)
    return in_room("a replay is missing");
  for (const auto& [item, inputs, start] : proof.replays) {
    const SideViewPlay played = play_letters(room, inputs, start);
    if (played.status != PlayStatus::finished) return in_room("a replay does not reach the goal");
    if (item && std::ranges::count(played.end.used_up, *item) != 1)
      return in_room("a replay misses its item");
  }
  return "";
}

std::string first_replay_objection(const std::string& generator, int count) {
  const std::vector<Room> rooms =
      generate(config_of({"platformer", only_generator(generator)}), count);
  for (const Room& room : rooms) {
    if (std::string objection = replay_objection(room); !objection.empty()) return objection;
  }
  return std::ssize(rooms) == count ? "" : "a room is missing";
}

double platformer_completion(const std::vector<std::string>& layers, int rooms,
                             bool needing_a_moving_platform) {
  std::vector<Room> unseen = generate(config_of({"platformer", "seed=9020"}), rooms);
  std::erase_if(unseen, [&](Room room) {
    for (const Cell cell : needing_a_moving_platform ? room.cells() : CellRect{}) {
      if (room.role(cell) == TileRole::moving_platform)
        room.grid[cell] = room.tiles->named("air").value_or(0);
    }
    const auto is_cut_off = [](const Fault& fault) { return fault.code == "goal-unreachable"; };
    return needing_a_moving_platform &&
           std::ranges::none_of(prove(room, {100'000, {"trap", "item-unreachable"}, false}).faults,
                                is_cut_off);
  });
  std::vector<std::string> all{"platformer"};
  all.insert(all.end(), layers.begin(), layers.end());
  const Config config = config_of(all);
  const double completion = mean(play(unseen, config), config, "completion");
  fmt::print("{}: {:.3f} in {} rooms{}\n", join(all, " "), completion, unseen.size(),
             needing_a_moving_platform ? " that need a moving platform" : "");
  return completion;
}

double completion_of_own_rooms(const std::vector<std::string>& layers, int rooms) {
  std::vector<std::string> all = layers;
  all.emplace_back("seed=9020");
  const Config config = config_of(all);
  const Config& own = config.of_kind(config.chosen_kind);
  const double completion = mean(play(generate(own, rooms), own), own, "completion");
  fmt::print("{}: {:.3f} in {} rooms\n", join(layers, " "), completion, rooms);
  return completion;
}

double agreement_of_players(const std::string& first, const std::string& second, int rooms) {
  const std::vector<Room> unseen = generate(config_of({"platformer", "seed=9020"}), rooms);
  const auto scores = [&](const std::string& player) {
    const Config config = config_of({"platformer", "playtest.agent=" + player});
    return values_of(play(unseen, config), config, "engagement");
  };
  const double agreement = spearman(scores(first), scores(second));
  fmt::print("{} and {}: {:.2f}\n", first, second, agreement);
  return agreement;
}

bool needs_wall_jump_or_dash(const Room& room) {
  const TileSet& tiles = *room.tiles;
  const auto plain = std::make_shared<platformer::Physics>(platformer::physics_of(tiles));
  plain->dash_speed = plain->wall_jump_speed = 0;
  const Room without{
      std::make_shared<TileSet>(tiles.game(), tiles.kinds(), tiles.resources(), plain), room.grid};
  return !platformer::find_route(platformer::Level(without), 20'000'000);
}

double share_of_planks(const Room& room) {
  double planks = 0;
  double places = 0;
  for (const Cell cell : room.cells()) {
    const TileRole ground = room.role(cell + Cell{0, 1});
    if (!room.behavior(cell).free() || (ground != TileRole::solid && ground != TileRole::platform))
      continue;
    ++places;
    planks += ground == TileRole::platform ? 1 : 0;
  }
  return planks / places;
}

std::vector<std::string> unusual_physics() {
  return {
      R"(physics={"time_to_speed": 0.9})", R"(physics={"gravity": 16, "fall_speed": 8})",
      R"(physics={"gravity": 80, "fall_speed": 25, "variable_jump": false})",
      R"(physics={"run_speed": 12, "time_to_speed": 0.3})",
      R"(physics={"double_jump": false, "jump_height": 2.6, "run_speed": 5, "player_height": 1.4})"};
}

std::vector<std::string> mario_levels() {
  std::vector<std::string> paths;
  for (const char* level : {"1-1", "1-2", "3-1", "4-1"})
    paths.push_back(shared_data(fmt::format("mario/mario-{}.txt", level)));
  return paths;
}

}  // namespace roomsmith::test
