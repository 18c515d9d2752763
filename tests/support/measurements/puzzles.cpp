#include "tests/support/measurements/puzzles.h"

#include <set>

#include "core/stopwatch.h"
#include "input/agents/agent_reader.h"
#include "sim/topdown/combat.h"

namespace roomsmith::test {
namespace {

// The length of each entrance's shortest solution.
std::vector<size_t> fewest_moves(const Room& room) {
  std::vector<size_t> lengths;
  for (const auto& solution : prove(room, {.budget = 50'000'000, .find_solutions = true}).solutions)
    lengths.push_back(solution.value_or("").size());
  return lengths;
}

template <class Test>
Room with_replaced(Room room, const char* name, Test test) {
  for (const Cell cell : room.cells()) {
    if (test(cell)) room.grid[cell] = *room.tiles->named(name);
  }
  return room;
}

// Adds up how far each block is from its nearest plate, and how far the player is from the nearest
// thing to fetch or else from a door, as the crow flies.
int apparent_distance(const Room& room, const topdown::CombatLevel& level,
                      const topdown::CombatState& world) {
  const auto nearest = [&](topdown::CellIndex from, auto is_target) {
    int least = 0;
    for (const Cell cell : room.cells()) {
      const int distance = 1 + manhattan(cell, room.size().cell(from));
      if (is_target(cell) && (least == 0 || distance < least)) least = distance;
    }
    return least;
  };
  int total = 100 * world.required_left + nearest(world.spot, [&](Cell cell) {
                if (world.required_left == 0) return room.role(cell) == TileRole::door;
                return topdown::behavior_at(level, world, room.size().index(cell)).required;
              });
  for (const topdown::Block block : world.board.blocks)
    total +=
        20 * nearest(block.spot, [&](Cell cell) { return room.behavior(cell).mechanics.holds; });
  return total;
}

// This player makes only single moves that bring the goal nearer.
bool hill_climber_finishes(const Room& room) {
  const topdown::CombatLevel level(room);
  topdown::CombatState world;
  topdown::begin_combat(level, 0, 0, world);
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    const topdown::CombatState before = world;
    for (int move = 0; move < topdown::wait_move; ++move) {
      topdown::CombatState next = before;
      topdown::take_turn(level, next, move);
      if (next.status == PlayStatus::finished) return true;
      if (apparent_distance(room, level, next) >= apparent_distance(room, level, world)) continue;
      world = next;
      has_moved = true;
    }
  }
  return false;
}

}  // namespace

Config puzzles_of(const std::string& mechanics, const std::vector<std::string>& layers) {
  std::vector<std::string> all{"puzzles", "tables.puzzle=null",
                               "tables.puzzle." + mechanics + "=1"};
  all.insert(all.end(), layers.begin(), layers.end());
  return config_of(all);
}

std::string puzzle_objection(const Room& room) {
  if (prove(room, {50'000'000}).verdict != Verdict::proved) return "it is not proved";
  if (hill_climber_finishes(room)) return "a greedy player gets through";
  const std::vector<size_t> lengths = fewest_moves(room);
  std::set<Tile> kinds;
  for (const Cell cell : room.cells()) {
    const TileMechanics& mechanics = room.behavior(cell).mechanics;
    if (mechanics.slides || mechanics.becomes) kinds.insert(room.grid[cell]);
    const auto sets_its_signal = [&](Tile tile) {
      const TileMechanics& other = room.tiles->behavior(tile).mechanics;
      return other.toggles == mechanics.opens_when || other.holds == mechanics.opens_when;
    };
    if (mechanics.opens_when && std::ranges::none_of(room.grid.values(), sets_its_signal))
      return fmt::format("the {} at {},{} is idle", room.kind(cell).name, cell.x, cell.y);
    const bool is_piece = room.role(cell) == TileRole::block || room.role(cell) == TileRole::gate ||
                          mechanics.holds || mechanics.toggles;
    if (is_piece &&
        fewest_moves(with_replaced(room, "floor", [&](Cell at) { return at == cell; })) == lengths)
      return fmt::format("the {} at {},{} is idle", room.kind(cell).name, cell.x, cell.y);
  }
  for (const Tile kind : kinds) {
    const auto is_of_kind = [&](Cell cell) { return room.grid[cell] == kind; };
    if (fewest_moves(with_replaced(room, "floor", is_of_kind)) == lengths ||
        !fewest_moves(with_replaced(room, "wall", is_of_kind)).empty())
      return (*room.tiles)[kind].name + " is not needed";
  }
  const auto has_mechanics = [&](Tile tile) { return room.tiles->has_mechanics(tile); };
  return std::ranges::any_of(room.grid.values(), has_mechanics) ? "" : "it has no mechanic";
}

SearchFigures measure_search(const std::vector<Room>& rooms, const Config& config,
                             const std::string& agent) {
  ProofSettings settings{config.check.budget, config.check.waived_everywhere(), false, true, false};
  // Only the search for a solution is to be counted.
  for (const char* code : {"item-unreachable", "door-cut-off"}) settings.allowed.emplace_back(code);
  if (!agent.empty()) {
    settings.guide = guide_of(config, std::make_shared<Agent>(read_agent(agent, config.game())));
    settings.guide();
  }
  SearchFigures figures;
  const Stopwatch stopwatch;
  for (const Room& room : rooms) {
    const Proof proof = prove(room, settings);
    figures.solved += proof.solutions.empty() ? 0 : 1;
    figures.expansions +=
        static_cast<double>(proof.expansions.value_or(0)) / static_cast<double>(rooms.size());
  }
  figures.seconds = stopwatch.seconds();
  return figures;
}

}  // namespace roomsmith::test
