#include "sim/topdown/field.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr size_t places_for_summoned = 24;
constexpr size_t shots_for_each_enemy = 4;

std::optional<int> bonus_for(const EnemyKind& kind, const std::string& name, bool is_friendly) {
  if (kind.targets.empty()) return kind.friendly != is_friendly ? std::optional(0) : std::nullopt;
  const auto listed = kind.targets.find(name);
  return listed == kind.targets.end() ? std::nullopt : std::optional(listed->second);
}

Breed breed_of(const EnemyKind& kind, const TileSet& tiles) {
  Breed breed;
  breed.kind = &kind;
  breed.player_bonus = bonus_for(kind, "player", true);
  for (const TileKind& other : tiles.kinds()) {
    const bool is_prey = other.enemy && other.enemy->killable;
    breed.bonuses.push_back(is_prey ? bonus_for(kind, other.name, other.enemy->friendly)
                                    : std::nullopt);
    breed.attacks_enemies = breed.attacks_enemies || breed.bonuses.back().has_value();
  }
  for (const Deed& deed : kind.mind.deeds) {
    breed.summons.push_back(deed.kind == Deed::Kind::summon ? tiles.named(deed.tile)
                                                            : std::nullopt);
    if (kind.speed == 0 || !breed.player_bonus) continue;
    breed.strikes = breed.strikes || deed.kind == Deed::Kind::strike;
    if (deed.kind == Deed::Kind::shoot)
      breed.shooting_range = std::max(breed.shooting_range, deed.range);
  }
  breed.harm = static_cast<float>(kind.damage.least + kind.damage.most) /
               static_cast<float>(2 * tiles.resources()[kind.resource].cap);
  return breed;
}

}  // namespace

bool Field::is_more_than_loot(const Behavior& tile) const {
  bool heals = false;
  for (int i = 0; tile.gains && i < resources; ++i) heals = heals || (vital[i] && tile.gain[i] > 0);
  return heals || tile.priced || tile.required || tile.teleports || tile.hurts;
}

Field::Field(const Room& room) : Level(room), tiles(room.tiles) {
  ground.reset(size);
  surroundings.reserve(squares.size());
  for (const Square& square : squares) {
    Surroundings& around = surroundings.emplace_back();
    for (size_t side = 0; side < square.next.size(); ++side) {
      const Spot to = square.next[side];
      around.shut |= (to == nowhere ? 1 : 0) << side;
      around.special |= (to != nowhere && (is_door(to) || is_more_than_loot(behavior(to))) ? 1 : 0)
                        << side;
    }
    const Behavior& tile = behaviors[square.tile];
    if (roles[square.tile] == Role::enemy) enemy_starts.push_back(square.cell);
    if (tile.free()) {
      ground.add(square.cell);
    } else if (tile.walkable && tile.used_up) {
      gates.push_back(spot_of(square.cell));
    }
  }
  if (enemy_starts.empty()) return;

  bool any_summons = false;
  for (const TileKind& kind : tiles->kinds()) {
    const bool is_here = counts[breeds.size()] > 0;
    breeds.push_back(kind.enemy ? breed_of(*kind.enemy, *tiles) : Breed{});
    for (const std::optional<Tile> summoned : breeds.back().summons) {
      any_summons = any_summons || (is_here && summoned);
    }
  }
  most_enemies = enemy_starts.size() + (any_summons ? places_for_summoned : 0);
  most_shots = shots_for_each_enemy * most_enemies;
}

}  // namespace roomsmith::topdown
