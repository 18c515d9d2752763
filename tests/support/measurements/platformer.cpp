#include "tests/support/measurements/platformer.h"

#include "sim/platformer/platformer.h"
#include "sim/proof.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

SideViewPlay play_letters(const Room& room, const std::string& letters) {
  using platformer::PlatformerRules;
  const platformer::Level level(room);
  platformer::State state;
  PlatformerRules::begin(level, 0, 0, state);
  SideViewPlay played;
  for (size_t i = 0; i + 1 < letters.size() && state.status == PlayStatus::playing; i += 2) {
    const Action action{static_cast<uint8_t>(std::string_view("l.r").find(letters[i])),
                        static_cast<uint8_t>(letters[i + 1] == 'j' ? 1 : 0)};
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
  if (proof.replays.size() != 1 + items) return in_room("a replay is missing");
  for (const auto& [item, inputs, start] : proof.replays) {
    const SideViewPlay played = play_letters(room, inputs);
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

std::vector<std::string> mario_levels() {
  std::vector<std::string> paths;
  for (const char* level : {"1-1", "1-2", "3-1", "4-1"})
    paths.push_back(shared_data(fmt::format("mario/mario-{}.txt", level)));
  return paths;
}

}  // namespace roomsmith::test
