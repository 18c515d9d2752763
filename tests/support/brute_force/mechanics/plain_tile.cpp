#include "tests/support/brute_force/mechanics/plain_tile.h"

#include <algorithm>

namespace roomsmith::test {
namespace {

Cell heading_named(std::string_view side) {
  return compass.at(std::ranges::find(side_names, side) - side_names.begin());
}

}  // namespace

PlainTile::PlainTile(const TileSet& tiles, Tile tile)
    : role(tiles[tile].role), below(plain_floor_of(tiles)) {
  using enum TileRole;
  if (!tiles[tile].on.empty()) below = tiles.named(tiles[tile].on).value();
  for (const Effect& effect : tiles[below].effects) add(tiles, effect);
  for (const Effect& effect : tiles[tile].effects) add(tiles, effect);
  is_gate = role == gate || tiles[below].role == gate;
  is_hazard = role == hazard || tiles[below].role == hazard;
  is_used_up = is_used_up || is_required || role == item;
  is_walkable = role == lock || role == breakable ? is_priced()
                                                  : role != solid && role != pit && role != door;
}

void PlainTile::add(const TileSet& tiles, const Effect& effect) {
  switch (effect.kind) {
    case EffectKind::gain:
      gain.at(effect.resource) += effect.amount;
      break;
    case EffectKind::open:
      is_used_up = true;
      [[fallthrough]];
    case EffectKind::spend:
      price.at(effect.resource) += effect.amount;
      break;
    case EffectKind::hurt:
      hurt.at(effect.resource) += effect.amount;
      break;
    case EffectKind::used_up:
      is_used_up = true;
      break;
    case EffectKind::teleport:
      teleports = true;
      break;
    case EffectKind::required:
      is_required = true;
      break;
    case EffectKind::faces:  // no top-down tile has it
      break;
    case EffectKind::slide:
      slides = true;
      break;
    case EffectKind::player_holds:
      player_holds = true;
      break;
    case EffectKind::carry:
      carries = heading_named(effect.name);
      break;
    case EffectKind::one_way:
      one_way = heading_named(effect.name);
      break;
    case EffectKind::becomes:
      becomes = tiles.named(effect.name).value();
      break;
    case EffectKind::toggle:
      toggles = signal_bit(tiles, effect.name);
      break;
    case EffectKind::hold:
      holds = signal_bit(tiles, effect.name);
      break;
    case EffectKind::open_when:
      if (effect.name.starts_with("not ")) {
        needs_off = signal_bit(tiles, effect.name.substr(4));
      } else {
        needs_on = signal_bit(tiles, effect.name);
      }
      break;
  }
}

Tile plain_floor_of(const TileSet& tiles) {
  const auto is_plain = [](const TileDefinition& kind) {
    return kind.role == TileRole::floor && kind.effects.empty();
  };
  return std::ranges::find_if(tiles.kinds(), is_plain) - tiles.kinds().begin();
}

SignalBits signal_bit(const TileSet& tiles, std::string_view name) {
  return SignalBits{1} << (std::ranges::find(tiles.signals(), name) - tiles.signals().begin());
}

}  // namespace roomsmith::test
