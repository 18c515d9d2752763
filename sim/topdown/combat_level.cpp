#include "sim/topdown/combat_level.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr size_t places_for_summoned = 24;
constexpr size_t shots_for_each_enemy = 4;

std::optional<int> bonus_for(const EnemyDefinition& kind, const std::string& name,
                             bool is_friendly) {
  if (kind.targets.empty()) return kind.friendly != is_friendly ? std::optional(0) : std::nullopt;
  const auto listed = kind.targets.find(name);
  return listed == kind.targets.end() ? std::nullopt : std::optional(listed->second);
}

CompiledEnemy compile_enemy(const EnemyDefinition& kind, const TileSet& tiles) {
  CompiledEnemy compiled;
  compiled.kind = &kind;
  compiled.player_bonus = bonus_for(kind, "player", true);
  for (const TileDefinition& other : tiles.kinds()) {
    const bool is_prey = other.enemy && other.enemy->killable;
    compiled.bonuses.push_back(is_prey ? bonus_for(kind, other.name, other.enemy->friendly)
                                       : std::nullopt);
    compiled.attacks_enemies = compiled.attacks_enemies || compiled.bonuses.back().has_value();
  }
  for (const EnemyAction& action : kind.ai.actions) {
    compiled.summons.push_back(action.kind == EnemyAction::Kind::summon ? tiles.named(action.tile)
                                                                        : std::nullopt);
    if (kind.speed == 0 || !compiled.player_bonus) continue;
    compiled.strikes = compiled.strikes || action.kind == EnemyAction::Kind::strike;
    if (action.kind == EnemyAction::Kind::shoot)
      compiled.shooting_range = std::max(compiled.shooting_range, action.range);
  }
  compiled.waking_distance =
      compiled.attacks_enemies ? 2 * limits::max_side : std::max(kind.sight, kind.hearing);
  compiled.harm = static_cast<float>(kind.damage.least + kind.damage.most) /
                  static_cast<float>(2 * tiles.resources()[kind.resource].cap);
  return compiled;
}

}  // namespace

bool CombatLevel::has_gameplay_effect(const TileBehavior& tile) const {
  bool heals = false;
  for (int i = 0; tile.gains && i < resources; ++i) heals = heals || (vital[i] && tile.gain[i] > 0);
  return heals || tile.priced || tile.required || tile.teleports || tile.hurts;
}

CombatLevel::CombatLevel(const Room& room) : Level(room), tiles(room.tiles) {
  ground.reset(size);
  air.reset(size);
  surroundings.reserve(squares.size());
  for (const LevelCell& square : squares) {
    Surroundings& around = surroundings.emplace_back();
    for (size_t side = 0; side < all_moves.size(); ++side) {
      const CellIndex to = moves.targets(spot_of(square.cell))[side];
      around.shut |= (to == nowhere ? 1 : 0) << side;
      around.special |=
          (to != nowhere && (is_door(to) || has_gameplay_effect(behavior(to))) ? 1 : 0) << side;
    }
    const TileBehavior& tile = behaviors[square.tile];
    if (roles[square.tile] == TileRole::enemy) enemy_starts.push_back(square.cell);
    const bool may_change = has_mechanics ? square.slot != no_slot || tile.mechanics.opens_when
                                          : tile.used_up && !tile.free();
    if (may_change) changing_cells.push_back(spot_of(square.cell));
    if (bears_enemy(tile, false)) ground.add(square.cell);
    if (bears_enemy(tile, true)) air.add(square.cell);
  }
  if (enemy_starts.empty()) return;

  bool any_summons = false;
  for (const TileDefinition& kind : tiles->kinds()) {
    const bool is_here = counts[enemy_kinds.size()] > 0;
    enemy_kinds.push_back(kind.enemy ? compile_enemy(*kind.enemy, *tiles) : CompiledEnemy{});
    for (const std::optional<Tile> summoned : enemy_kinds.back().summons) {
      any_summons = any_summons || (is_here && summoned);
    }
  }
  most_enemies = enemy_starts.size() + (any_summons ? places_for_summoned : 0);
  most_shots = shots_for_each_enemy * most_enemies;
}

}  // namespace roomsmith::topdown
