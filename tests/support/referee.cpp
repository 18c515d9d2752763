#include "tests/support/referee.h"

#include <algorithm>
#include <array>
#include <deque>
#include <string_view>

namespace roomsmith::test {
namespace {

bool among(std::string_view glyphs, char glyph) {
  return glyphs.find(glyph) != std::string_view::npos;
}

// Holds the room in one string, with a ring of wall around it.
struct Board {
  explicit Board(const std::vector<std::string>& rows)
      : width(static_cast<int>(rows[0].size()) + 2),
        steps{-width, 1, width, -1},
        tiles(width, '#') {
    for (const std::string& row : rows) tiles += "#" + row + "#";
    tiles += std::string(width, '#');
  }

  std::vector<int> all(std::string_view glyphs) const {
    std::vector<int> places;
    for (size_t at = 0; at < tiles.size(); ++at) {
      if (among(glyphs, tiles[at])) places.push_back(static_cast<int>(at));
    }
    return places;
  }

  // Finds the way from `start` to each place that crosses the fewest gates. Returns, for each
  // place, the place before it on that way, or -1 if there is no way.
  std::vector<int> ways_from(int start, std::string_view blocking) const {
    std::vector<int> before(tiles.size(), -1);
    before[start] = start;
    for (std::deque<int> queue{start}; !queue.empty();) {
      const int at = queue.front();
      queue.pop_front();
      for (const int step : steps) {
        if (before[at + step] >= 0 || among(blocking, tiles[at + step])) continue;
        before[at + step] = at;
        among("rL^", tiles[at + step]) ? queue.push_back(at + step) : queue.push_front(at + step);
      }
    }
    return before;
  }

  std::string name(int at) const {
    return std::string{tiles[at], ' '} + std::to_string(at % width - 1) + "," +
           std::to_string(at / width - 1);
  }

  int width;
  std::array<int, 4> steps;
  std::string tiles;
};

std::string check_doors(const Board& board, const std::vector<int>& free) {
  for (const int door : board.all("D")) {
    const auto is_way_in = [&](int step) {
      return among(".@", board.tiles[door + step]) && free[door + step] >= 0;
    };
    if (std::ranges::none_of(board.steps, is_way_in)) return "no free floor at " + board.name(door);
    for (const int enemy : board.all("eaB")) {
      const int apart = std::abs(enemy % board.width - door % board.width) +
                        std::abs(enemy / board.width - door / board.width);
      if (apart <= 3) return "near a door: " + board.name(enemy);
    }
  }
  for (const int start : board.all("@")) {
    if (free[start] < 0) return "cut off: " + board.name(start);
  }
  return "";
}

}  // namespace

std::string referee_objection(const std::vector<std::string>& rows) {
  const Board board(rows);
  if (board.all("D").empty()) return "no door";
  const int door = board.all("D").front();
  const auto* const inward = std::ranges::find_if(
      board.steps, [&](int step) { return among(".@", board.tiles[door + step]); });
  if (inward == board.steps.end()) return "blocked: " + board.name(door);
  const std::vector<int> free = board.ways_from(door + *inward, "#ODrL^H");
  const std::vector<int> open = board.ways_from(door + *inward, "#OD");
  if (std::string objection = check_doors(board, free); !objection.empty()) return objection;

  const auto in_free_reach = [&](const char* glyph) {
    return std::ranges::count_if(board.all(glyph), [&](int at) { return free[at] >= 0; });
  };
  const std::array<std::pair<char, std::ptrdiff_t>, 4> affordable{{{'L', in_free_reach("k")},
                                                                   {'r', in_free_reach("b")},
                                                                   {'^', 5},
                                                                   {'H', in_free_reach("c") / 2}}};
  for (int at = 0; at < static_cast<int>(board.tiles.size()); ++at) {
    if (among("#OD", board.tiles[at]) || free[at] >= 0) continue;
    if (open[at] < 0) return "sealed off: " + board.name(at);
    if (among(".rL^eaB", board.tiles[at])) continue;
    std::string crossed;
    for (int place = at; free[place] < 0; place = open[place]) crossed += board.tiles[place];
    for (const auto& [gate, most] : affordable) {
      if (std::ranges::count(crossed, gate) > most) return "cannot be paid for: " + board.name(at);
    }
  }
  return "";
}

}  // namespace roomsmith::test
