#include "core/tiles/tile_effects.h"

namespace roomsmith {

TileBehavior behavior_of(TileRole role, const std::vector<Effect>& effects) {
  TileBehavior behavior;
  behavior.used_up = role == TileRole::item;
  for (const Effect& effect : effects) {
    const auto add_to = [&](ResourceAmounts& amounts, bool& any) {
      amounts[effect.resource] = static_cast<int16_t>(amounts[effect.resource] + effect.amount);
      any = any || effect.amount > 0;
    };
    if (effect.kind == EffectKind::gain) add_to(behavior.gain, behavior.gains);
    if (effect.kind == EffectKind::hurt) add_to(behavior.hurt, behavior.hurts);
    if (effect.kind == EffectKind::spend || effect.kind == EffectKind::open) {
      add_to(behavior.price, behavior.priced);
    }
    behavior.teleports |= effect.kind == EffectKind::teleport;
    behavior.required |= effect.kind == EffectKind::required;
    behavior.used_up |= effect.kind == EffectKind::used_up || effect.kind == EffectKind::open ||
                        effect.kind == EffectKind::required;
  }
  const bool shut_for_good =
      (role == TileRole::breakable || role == TileRole::lock) && !behavior.priced;
  behavior.walkable = !shut_for_good && role != TileRole::solid && role != TileRole::pit &&
                      role != TileRole::spring && role != TileRole::door;
  behavior.enterable = behavior.walkable || role == TileRole::door;
  return behavior;
}

}  // namespace roomsmith
