#include "tests/support/measurements/difficulty.h"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "agent/topdown/fallible/puzzler.h"
#include "core/grid/grid_search.h"
#include "input/json_lines.h"
#include "input/sokoban/level_reader.h"
#include "tests/support/ranks.h"

namespace roomsmith::test {
namespace {

struct PlayedPuzzles {
  Config config = config_of({"sokoban"});
  std::vector<Room> rooms;
  std::vector<double> failing;

  PlayedPuzzles() {
    JsonLinesReader lines(shared_data("sokoban/people.jsonl"));
    while (const std::optional<JsonNode> line = lines.next()) {
      std::string text;
      for (const JsonNode& row : (*line)["rows"].elements()) text += row.text() + "\n";
      rooms.push_back(read_only_sokoban_level(text, config, line->place()));
      failing.push_back(1 - (*line)["completion_rate"].number());
    }
  }
};

// Walks depth first, and sees only the next step.
struct ShortsightedWalker {
  Mask untrodden;
  Cell exit;
  bool knows_direction = false;  // if so, it first tries the ways that seem to lead nearer
  Random random;
  int wrong_turns = 0;  // the ways at forks that it had to come back from

  bool gets_out_from(Cell cell) {
    untrodden[cell] = 0;
    if (cell == exit) return true;
    const bool is_fork = open_neighbors(untrodden, cell) > 1;
    std::vector<Cell> steps(compass.begin(), compass.end());
    random.shuffle(steps);
    if (knows_direction)
      std::ranges::stable_sort(steps, {}, [&](Cell step) { return manhattan(cell + step, exit); });
    return std::ranges::any_of(steps, [&](Cell step) {
      if (untrodden.at_or(cell + step, 0) == 0) return false;
      if (gets_out_from(cell + step)) return true;
      wrong_turns += is_fork ? 1 : 0;
      return false;
    });
  }
};

double mean_wrong_turns(const Room& maze, bool knows_direction) {
  constexpr int walks = 100;
  const std::array doors{Cell{0, maze.size().height / 2},
                         Cell{maze.size().width - 1, maze.size().height / 2}};
  const Mask open = maze.where([&](Cell cell) { return maze.behavior(cell).enterable; });
  int wrong_turns = 0;
  for (int walk = 0; walk < walks; ++walk) {
    ShortsightedWalker walker{open, doors[1 - walk % 2], knows_direction, Random(walk)};
    walker.gets_out_from(doors[walk % 2]);
    wrong_turns += walker.wrong_turns;
  }
  return ratio(wrong_turns, walks);
}

}  // namespace

AgreementWithPeople agreement_with_people() {
  const PlayedPuzzles puzzles;
  const std::vector<PlaytestResult> results = play(puzzles.rooms, puzzles.config);
  const auto agreement_of = [&](const std::string& measure) {
    const double agreement = spearman(values_of(results, puzzles.config, measure), puzzles.failing);
    fmt::print("{} against people's failures: {:.3f}\n", measure, agreement);
    return agreement;
  };
  agreement_of("danger");
  return {agreement_of("difficulty"), agreement_of("solution_length")};
}

double cross_validated_agreement_with_people() {
  constexpr size_t folds = 5;
  const PlayedPuzzles puzzles;
  const size_t count = puzzles.rooms.size();
  std::vector<std::vector<double>> efforts;
  for (const float noise : {0.3F, 0.7F, 1.5F, 4.0F}) {
    for (const int moves : {20, 60, 200}) {
      std::vector<double>& own = efforts.emplace_back(count);
      tbb::parallel_for(size_t{0}, count, [&](size_t i) {
        const Room& room = puzzles.rooms[i];
        own[i] = topdown::climb_at_solving(room, topdown::Level(room), room.hash(), {noise, moves})
                     .effort;
      });
    }
  }
  std::vector<double> held_out(count);
  for (size_t fold = 0; fold < folds; ++fold) {
    const auto without_fold = [&](const std::vector<double>& values) {
      std::vector<double> others;
      for (size_t i = 0; i < count; ++i) {
        if (i % folds != fold) others.push_back(values[i]);
      }
      return others;
    };
    const std::vector<double> best =
        std::ranges::max(efforts, {}, [&](const std::vector<double>& own) {
          return spearman(without_fold(own), without_fold(puzzles.failing));
        });
    for (size_t i = fold; i < count; i += folds) held_out[i] = best[i];
  }
  const double agreement = spearman(held_out, puzzles.failing);
  fmt::print("cross-validated: {:.3f}\n", agreement);
  return agreement;
}

double agreement_with_wrong_turns(const std::vector<Size>& sizes, int count) {
  std::vector<double> difficulties;
  std::vector<double> wrong_turns;
  std::vector<double> blind_wrong_turns;
  for (const Size size : sizes) {
    const Config config = config_of(
        {"bare",
         R"(tables={"generator": {"scatter": 0, "cave": 0, "wfc": 0, "maze": 1}, "terrain": {"wall": 900}})",
         R"(tables.symmetry={"left_right": 0, "top_bottom": 0, "both": 0, "rotate_180": 0})",
         fmt::format(R"(room={{"width": {}, "height": {}, "doors": ["west", "east"]}})", size.width,
                     size.height)});
    const std::vector<Room> mazes = generate(config, count);
    std::ranges::copy(values_of(play(mazes, config), config, "difficulty"),
                      std::back_inserter(difficulties));
    for (const Room& maze : mazes) {
      wrong_turns.push_back(mean_wrong_turns(maze, true));
      blind_wrong_turns.push_back(mean_wrong_turns(maze, false));
    }
  }
  const double agreement = spearman(difficulties, wrong_turns);
  fmt::print(
      "difficulty, from {:.2f} to {:.2f}, against wrong turns: {:.3f}, or {:.3f} with no sense of "
      "direction\n",
      std::ranges::min(difficulties), std::ranges::max(difficulties), agreement,
      spearman(difficulties, blind_wrong_turns));
  return agreement;
}

TiesAtTheTop ties_among_deadly_rooms(int count) {
  const Config config = config_of({project_file("tests/games/deadly.json")});
  const std::vector<PlaytestResult> results = play(generate(config, count), config);
  const auto share_at_1 = [&](const std::string& measure) {
    const auto ties = std::ranges::count_if(values_of(results, config, measure),
                                            [](double value) { return value > 0.9995; });
    const double share = ratio(static_cast<double>(ties), static_cast<double>(results.size()));
    fmt::print("{} is 1 in {:.1f}% of {} rooms\n", measure, 100 * share, results.size());
    return share;
  };
  return {share_at_1("danger"), share_at_1("difficulty")};
}

}  // namespace roomsmith::test
