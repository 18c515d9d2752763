#include "tests/support/measurements/admired_rooms.h"

#include <algorithm>
#include <set>

#include "input/files.h"
#include "input/rooms/room_files.h"
#include "metrics/taste/spoiled_copies.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {

HeldOutWins fit_and_test(const std::string& game, const std::vector<size_t>& held_out) {
  constexpr int shuffles_of_a_room = 3;
  std::vector<std::string> fitted_files;
  std::vector<std::string> other_files;
  for (const std::filesystem::path& file : files_in(shared_data(game), {".txt"})) {
    const bool is_held_out =
        std::ranges::count(held_out, fitted_files.size() + other_files.size()) > 0;
    (is_held_out ? other_files : fitted_files).push_back(file.string());
  }
  const Workspace workspace;
  const std::string rules = project_file("tests/games/" + game + ".json");
  const Finished fit = workspace.roomsmith(
      fmt::format("taste --config {} --like {} --out taste.json", rules, join(fitted_files, " ")));
  if (fit.status != 0) throw std::runtime_error(fit.err);
  const Config config =
      config_of({rules, workspace.path("taste.json"), "seed=77", "check.budget=1000000"});

  std::set<uint64_t> known;
  for (const RoomWithSourceLabel& file : read_all_rooms(fitted_files, config))
    known.insert(file.room.hash());
  std::vector<Room> rooms;
  for (const RoomWithSourceLabel& file : read_all_rooms(other_files, config)) {
    if (known.insert(file.room.hash()).second) rooms.push_back(file.room);
  }
  const auto scores_of = [&](const std::vector<Room>& some) {
    return values_of(play(some, config), config, "engagement");
  };
  const std::vector<double> generated = scores_of(generate(config, 100));
  const std::vector<double> scores = scores_of(rooms);
  Random random(config.seed);
  double shuffles = 0;
  HeldOutWins wins;
  for (size_t i = 0; i < rooms.size(); ++i) {
    std::vector<Room> copies(shuffles_of_a_room);
    std::ranges::generate(copies, [&] { return shuffled_copy(rooms[i], random); });
    std::erase_if(copies, [&](const Room& copy) { return copy.grid == rooms[i].grid; });
    const auto beaten = [&](const std::vector<double>& rivals) {
      return static_cast<double>(
          std::ranges::count_if(rivals, [&](double rival) { return scores[i] > rival; }));
    };
    shuffles += static_cast<double>(copies.size());
    wins.over_shuffles += beaten(scores_of(copies));
    wins.over_generated += beaten(generated) / static_cast<double>(generated.size() * rooms.size());
  }
  wins.over_shuffles /= shuffles;
  fmt::print(
      "{} new rooms win {:.1f}% of {} shuffles that differ, and {:.1f}% against generated rooms\n",
      rooms.size(), 100 * wins.over_shuffles, shuffles, 100 * wins.over_generated);
  return wins;
}

}  // namespace roomsmith::test
