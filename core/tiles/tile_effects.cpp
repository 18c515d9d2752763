#include "core/tiles/tile_effects.h"

#include "core/text/parsing.h"

namespace roomsmith {
namespace {

std::optional<uint8_t> index_among(const std::vector<std::string>& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<uint8_t>(found - names.begin());
}

void add_mechanic(TileMechanics& mechanics, const Effect& effect,
                  const std::vector<std::string>& tiles, const std::vector<std::string>& signals) {
  using enum EffectKind;
  mechanics.slides |= effect.kind == slide;
  mechanics.player_holds |= effect.kind == player_holds;
  if (effect.kind == carry) mechanics.carries = from_name<Side>(side_names, effect.name);
  if (effect.kind == one_way) mechanics.one_way = from_name<Side>(side_names, effect.name);
  if (effect.kind == faces) mechanics.faces = from_name<Side>(side_names, effect.name);
  if (effect.kind == becomes) mechanics.becomes = index_among(tiles, effect.name);
  if (effect.kind == toggle) mechanics.toggles = index_among(signals, effect.name);
  if (effect.kind == hold) mechanics.holds = index_among(signals, effect.name);
  if (effect.kind != open_when) return;
  const SignalCondition condition = parse_signal_condition(effect.name);
  mechanics.opens_when = index_among(signals, condition.signal);
  mechanics.opens_when_off = condition.is_negated;
}

}  // namespace

SignalCondition parse_signal_condition(std::string_view text) {
  constexpr std::string_view negation = "not ";
  if (!text.starts_with(negation)) return {text};
  return {text.substr(negation.size()), true};
}

TileBehavior behavior_of(TileRole role, const std::vector<Effect>& effects,
                         const std::vector<std::string>& tiles,
                         const std::vector<std::string>& signals) {
  TileBehavior behavior;
  behavior.ground = is_entity(role) ? TileRole::floor : role;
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
    add_mechanic(behavior.mechanics, effect, tiles, signals);
  }
  const bool shut_for_good =
      (role == TileRole::breakable || role == TileRole::lock) && !behavior.priced;
  behavior.walkable = !shut_for_good && role != TileRole::solid && role != TileRole::pit &&
                      role != TileRole::spring && role != TileRole::door;
  behavior.enterable = behavior.walkable || role == TileRole::door;
  return behavior;
}

}  // namespace roomsmith
