#include "sim/topdown/search/search_level.h"

#include <algorithm>

#include "sim/topdown/combat_level.h"
#include "sim/topdown/enemies/blocking_enemies.h"

namespace roomsmith::topdown {
namespace {

Level essentials_with_mechanics(const Level& full, ResourceLossMode losses) {
  if (full.has_mechanics) return full.essentials(losses);
  Level level = full;
  level.use_mechanics();
  return level.essentials(losses);
}

// A flyer that chases comes to a player whom it can see, also from over a pit.
std::vector<CellIndex> meeting_places_of(const Level& level, const EnemyDefinition& kind,
                                         CellIndex home) {
  std::vector<CellIndex> meeting_places{home};
  const bool chases =
      std::ranges::count(kind.ai.actions, EnemyAction::Kind::chase, &EnemyAction::kind) > 0;
  if (!kind.flies || !chases || !can_leave_its_tile(kind)) return meeting_places;
  const int reach = kind.leash > 0 ? std::min(kind.leash, kind.sight) : kind.sight;
  const CellRect around = CellRect{level.squares[home].cell, 1, 1}.inset(-reach);
  Mask is_found({around.width, around.height});
  is_found[{reach, reach}] = 1;
  for (size_t head = 0; head < meeting_places.size(); ++head) {
    for (const Cell step : compass) {
      const CellIndex next = level.neighbor(meeting_places[head], step);
      if (next == nowhere) continue;
      const Cell cell = level.squares[next].cell;
      const TileBehavior& tile = level.behavior(next);
      if (manhattan(cell, level.squares[home].cell) <= reach && bears_enemy(tile, true) &&
          tile.ground != TileRole::gate && std::exchange(is_found[cell - around.corner], 1) == 0)
        meeting_places.push_back(next);
    }
  }
  return meeting_places;
}

}  // namespace

SearchLevel::SearchLevel(const Room& room, const Level& full, ResourceLossMode losses)
    : Level(essentials_with_mechanics(full, losses)) {
  int enemies = 0;
  for (CellIndex spot = 0; spot < size.area(); ++spot) {
    if (roles[squares[spot].tile] != TileRole::enemy) continue;
    const int number = enemies++;
    const EnemyDefinition& kind = *(*room.tiles)[squares[spot].tile].enemy;
    const bool is_motionless = !can_leave_its_tile(kind);
    if (kind.friendly) continue;
    if (!kind.killable) {
      if (is_motionless) immovable_enemies.push_back(spot);
    } else if (is_motionless || waits_for(cleared_signal)) {
      const bool is_deadly = kills_at_a_touch(kind, *room.tiles) &&
                             (shot_range > 0 || std::ranges::count(blockers, spot) > 0);
      foes.push_back({spot, number, kind.health, is_motionless, !is_deadly,
                      meeting_places_of(full, kind, spot)});
    }
  }
}

}  // namespace roomsmith::topdown
