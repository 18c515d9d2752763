#include "tests/support/measurements/pieces.h"

#include <tbb/parallel_for.h>

#include "tests/support/measurements/rooms.h"
#include "tests/support/piece_referee.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

constexpr const char* every_symmetry =
    R"(tables.symmetry={"none": 1, "left_right": 1, "top_bottom": 1, "both": 1, "rotate_180": 1})";

constexpr const char* assorted_pieces = R"({
  "room": {"width": 21, "height": 13},
  "pieces": {
    "hook": {"rows": ["##?", "#c.", "#??"], "count": [1, 2], "turns": true, "mirrors": true},
    "niche": {"rows": ["#1#", "?,?"], "clear": ",", "slots": {"1": {"heart": 1, "nothing": 1}},
              "count": 1, "turns": true, "where": "wall"},
    "bend": {"rows": ["OO#", "O??"], "count": [0, 4], "turns": "half", "mirrors": true,
             "where": "corner"},
    "flag": {"drawings": {"long": ["O##"], "short": ["O#"]}, "count": [0, 3]}}})";

template <class Objection>
std::string first_objection(const std::vector<GenerationResult>& all, Objection objection) {
  for (const GenerationResult& made : all) {
    if (!made.room) return "a room could not be made: " + describe(made.rejections);
    if (const std::string why = objection(*made.room, made.origin); !why.empty())
      return fmt::format("{} ({})\n{}", why, made.origin.mutation, join(made.room->rows(), "\n"));
  }
  return "";
}

char glyph_at(const Rows& rows, int x, int y) {
  return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]) ? rows[y][x] : ' ';
}

std::string statue_objection(const Rows& rows) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const int part = rows[y][x] - '1';
      for (int other = 0; part >= 0 && part < 4 && other < 4; ++other) {
        if (glyph_at(rows, x - part % 2 + other % 2, y - part / 2 + other / 2) != '1' + other)
          return fmt::format("the statue at {},{} is broken", x, y);
      }
    }
  }
  return "";
}

}  // namespace

std::vector<GenerationResult> rooms_and_mutants(const Config& config, int count) {
  const RoomGenerator generator(generator_settings(config), config.tables);
  std::vector<std::vector<GenerationResult>> families(count);
  tbb::parallel_for(0, count, [&](int i) {
    std::vector<GenerationResult>& family = families[i];
    family.push_back(generator.make(config.tables, config.seed, i));
    for (int step = 1; step <= 3 && family.back().room; ++step) {
      GenerationResult mutant =
          generator.mutate(*family.back().room, family.back().origin, config.tables, config.seed,
                           step * count + i, step == 2);
      if (mutant.room) family.push_back(std::move(mutant));
    }
  });
  std::vector<GenerationResult> all;
  for (const auto& family : families) all.insert(all.end(), family.begin(), family.end());
  return all;
}

std::string first_broken_piece(const Config& config, int count) {
  const std::vector<GenerationResult> all = rooms_and_mutants(config, count);
  if (std::ssize(all) < count * 3 / 2) return fmt::format("only {} with the mutants", all.size());
  return first_objection(all, [&](const Room& room, const RoomOrigin& origin) {
    return piece_objection(room, origin.pieces, config);
  });
}

std::string first_broken_piece(const std::string& generator, int count) {
  return first_broken_piece(config_of({assorted_pieces, every_symmetry, only_generator(generator)}),
                            count);
}

std::string first_broken_statue(const std::string& generator, int count) {
  const Workspace workspace;
  workspace.write("examples/a.txt",
                  "######D######\n#12.........#\n#34...##.12.#\nD...12...34.D\n#.#.34......#\n"
                  "#.#.....12..#\n#.......34..#\n######D######\n");
  workspace.write("examples/b.txt",
                  "######D######\n#........##.#\n#.12........#\nD.34..12....D\n#.....34.12.#\n"
                  "#.###....34.#\n#...........#\n######D######\n");
  const Config config = config_of({"bare", R"({"tiles": {
      "head": {"glyph": "1", "role": "solid"}, "torch": {"glyph": "2", "role": "solid"},
      "foot": {"glyph": "3", "role": "solid"}, "tail": {"glyph": "4", "role": "solid"}},
      "tables": {"terrain": {"head": 3, "torch": 3, "foot": 3, "tail": 3}}})",
                                   "wfc.examples=" + workspace.path("examples"), every_symmetry,
                                   only_generator(generator)});
  const std::vector<GenerationResult> all = rooms_and_mutants(config, count);
  const auto with_statue = std::ranges::count_if(all, [](const GenerationResult& made) {
    return made.room && join(made.room->rows(), "").find('1') != std::string::npos;
  });
  // The corridors of a maze are too narrow for one.
  if (with_statue * 2 < std::ssize(all) && generator != "maze")
    return fmt::format("only {} of {} rooms have a statue", with_statue, all.size());
  return first_objection(
      all, [](const Room& room, const RoomOrigin&) { return statue_objection(room.rows()); });
}

std::string pipe_objection(const Rows& rows) {
  const auto is_one_of = [&](int x, int y, std::string_view glyphs) {
    return glyphs.find(glyph_at(rows, x, y)) != std::string_view::npos;
  };
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const size_t part = std::string_view("<>[]").find(rows[y][x]);
      if (part == std::string_view::npos) continue;
      const bool is_left = part % 2 == 0;
      const bool has_other_half = glyph_at(rows, is_left ? x + 1 : x - 1, y) == "><]["[part];
      const bool has_top = part < 2 || is_one_of(x, y - 1, is_left ? "<[" : ">]");
      const bool stands = is_one_of(x, y + 1, is_left ? "[X " : "]X ");
      if (!has_other_half || !has_top || !stands)
        return fmt::format("the pipe at {},{} is broken\n{}", x, y, join(rows, "\n"));
    }
  }
  return "";
}

}  // namespace roomsmith::test
