#include "tests/support/measurements/kinds.h"

#include <set>

namespace roomsmith::test {
namespace {

Proof solved(const Room& room) {
  return prove(room, {.budget = 50'000'000, .find_solutions = true});
}

std::vector<size_t> lengths_of_solutions(const Room& room) {
  std::vector<size_t> lengths;
  for (const auto& solution : solved(room).solutions)
    lengths.push_back(solution.value_or("").size());
  return lengths;
}

Room with_tile(Room room, Cell cell, const char* name) {
  room.grid[cell] = *room.tiles->named(name);
  return room;
}

std::set<std::string> solutions_every_way(const Room& room) {
  std::set<std::string> all;
  for (const auto& solution : solved(room).solutions) {
    for (const char* compass : {"nesw", "eswn", "swne", "wnes", "nwse", "wsen", "senw", "enws"}) {
      std::string moves;
      for (const char move : solution.value_or("")) {
        const size_t side = std::string_view("nesw").find(move);
        moves += side < 4 ? compass[side] : move;
      }
      all.insert(moves);
    }
  }
  return all;
}

}  // namespace

std::string idle_part(const Room& room) {
  if (prove(room, {50'000'000}).verdict != Verdict::proved) return "it is not proved";
  int spare_keys = 0;
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    const TileMechanics& mechanics = room.behavior(cell).mechanics;
    spare_keys += (room.kind(cell).name == "key" ? 1 : 0) - (role == TileRole::lock ? 1 : 0);
    const bool guards_nothing =
        role == TileRole::lock &&
        prove(with_tile(room, cell, "wall"), {50'000'000}).verdict == Verdict::proved;
    const bool is_of_puzzle =
        role == TileRole::block || role == TileRole::gate || mechanics.holds || mechanics.toggles;
    if (guards_nothing || (is_of_puzzle && lengths_of_solutions(with_tile(room, cell, "floor")) ==
                                               lengths_of_solutions(room)))
      return fmt::format("the {} at {},{} is idle", room.kind(cell).name, cell.x, cell.y);
  }
  return spare_keys > 0 ? "a key has no lock" : "";
}

int pairs_solved_alike(const std::vector<Room>& rooms) {
  std::vector<std::set<std::string>> earlier;
  int pairs = 0;
  for (const Room& room : rooms) {
    const std::set<std::string> solutions = solutions_every_way(room);
    for (const std::set<std::string>& others : earlier)
      pairs += std::ranges::find_first_of(solutions, others) != solutions.end() ? 1 : 0;
    earlier.push_back(solutions);
  }
  return pairs;
}

}  // namespace roomsmith::test
