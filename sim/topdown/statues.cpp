#include "sim/topdown/statues.h"

#include <algorithm>

#include "core/enemy.h"

namespace roomsmith::topdown {
namespace {

bool can_leave_its_tile(const EnemyKind& kind) {
  const auto leaves = [&](const Deed& deed) {
    using enum Deed::Kind;
    if (deed.kind == wander || deed.kind == follow || deed.kind == die) return true;
    if (deed.kind == lunge) return kind.sight > 0;
    const bool needs_a_target = deed.kind == chase || deed.kind == flee || deed.kind == line_up;
    return needs_a_target && (kind.sight > 0 || kind.hearing > 0);
  };
  return kind.speed > 0 && std::ranges::any_of(kind.mind.deeds, leaves);
}

bool kills_at_a_touch(const EnemyKind& kind, const TileSet& tiles) {
  const Resource& resource = tiles.resources()[kind.resource];
  return kind.touch && resource.vital && kind.damage.least >= resource.cap;
}

bool has_an_attacker(const TileKind& victim, const TileSet& tiles, const std::vector<int>& counts) {
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const EnemyKind* other = tiles.kinds()[tile].enemy.get();
    if (counts[tile] == 0 || other == nullptr) continue;
    if (other->targets.empty() ? other->friendly : other->targets.contains(victim.name))
      return true;
  }
  return false;
}

bool is_statue(const TileKind& tile, const TileSet& tiles, const std::vector<int>& counts) {
  if (!tile.enemy || tile.enemy->friendly || can_leave_its_tile(*tile.enemy)) return false;
  return !tile.enemy->killable ||
         (kills_at_a_touch(*tile.enemy, tiles) && !has_an_attacker(tile, tiles, counts));
}

}  // namespace

std::vector<Cell> find_statues(const Room& room, const std::vector<int>& counts) {
  std::vector<Cell> statues;
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    if (counts[tile] == 0 || !is_statue(room.tiles->kinds()[tile], *room.tiles, counts)) continue;
    for (const Cell cell : room.cells()) {
      if (room.grid[cell] == tile) statues.push_back(cell);
    }
  }
  return statues;
}

}  // namespace roomsmith::topdown
