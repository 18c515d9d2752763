#include "sim/platformer/simulation.h"

#include "core/grid/grid_search.h"
#include "sim/platformer/proof/prove.h"

namespace roomsmith::platformer {
namespace {

constexpr std::array<std::string_view, 2> nonblocking_faults{"item-unreachable", "trap"};

std::vector<Cell> proved_route(const Room& room) {
  constexpr int64_t budget = 2'000'000;
  const Level level(room);
  const InputRoute route = find_route(level, budget).value_or(InputRoute{});
  std::vector<Cell> points;
  points.reserve(route.states.size());
  for (const State& state : route.states) {
    points.push_back(PlatformerRules::cell(level, state) * subtiles_per_tile +
                     PlatformerRules::subtile_offset(level, state));
  }
  return points;
}

// A moving platform starts at the left or the top of its track.
bool starts_with_platform(const Room& room, Cell cell) {
  const auto is_track = [&](Cell step) {
    return room.role(cell + step) == TileRole::moving_platform;
  };
  if (!is_track({})) return false;
  if (!is_track({-1, 0}) && !is_track({1, 0})) return !is_track({0, -1});
  int before = 0;
  while (is_track({-1 - before, 0})) ++before;
  return before < physics_of(*room.tiles).platform_width;
}

}  // namespace

const GameRuleFunctions simulation{
    .prove = check,
    .nonblocking_faults = nonblocking_faults,
    // Layout measures only ask what is walled off, so this ignores gravity.
    .walk_search = [](const Room&) -> WalkSearch { return grid_distances; },
    .proved_route = proved_route,
    .starts_with_platform = starts_with_platform};

}  // namespace roomsmith::platformer
