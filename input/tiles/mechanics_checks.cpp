#include "input/tiles/mechanics_checks.h"

#include <algorithm>

#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

const Effect* effect_of(const TileDefinition& kind, EffectKind wanted) {
  const auto found = std::ranges::find(kind.effects, wanted, &Effect::kind);
  return found == kind.effects.end() ? nullptr : &*found;
}

bool sets_a_signal(const Effect& effect) {
  return effect.kind == EffectKind::toggle || effect.kind == EffectKind::hold;
}

void check_signal_names(const TileDefinition& kind, const JsonNode& effects) {
  for (const Effect& effect : kind.effects) {
    if (!sets_a_signal(effect)) continue;
    const JsonNode node = effects[effect_names[static_cast<size_t>(effect.kind)]];
    if (effect.name == cleared_signal_name)
      throw node.error("only the enemies' defeat sets \"cleared\"; choose another name");
    if (effect.name.empty() || parse_signal_condition(effect.name).is_negated)
      throw node.error(R"("{}" is no signal; give a plain name, such as "red")", effect.name);
  }
}

void check_stands_on(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles) {
  using enum TileRole;
  const Tile tile = tile_named(tiles, kind.on, node);
  const TileRole role = tiles.role(tile);
  if (role == pit && kind.role != enemy)
    throw node.error("only an enemy can stand on a pit, such as {}; name another tile", kind.on);
  const TileBehavior& below = tiles.behavior(tile);
  if ((role == floor || role == hazard || role == gate || role == pit) && !below.priced &&
      !below.used_up && !below.teleports)
    return;
  throw node.error(
      "nothing can stand on {}; name a floor, hazard or gate that has no price, does not teleport "
      "and is never used up",
      kind.on);
}

void check_becomes(const std::string& name, const JsonNode& node, const TileSet& tiles) {
  const Tile tile = tile_named(tiles, name, node);
  const TileRole role = tiles.role(tile);
  if (role == TileRole::door || (is_entity(role) && role != TileRole::item))
    throw node.error("{} has the role {}, and a tile can become only terrain or an item", name,
                     name_of(role));
  if (tiles.behavior(tile).teleports || tiles.behavior(tile).required)
    throw node.error(
        "{} teleports or is required, so it must be there from the start; name another tile", name);
}

}  // namespace

void check_effects_suit_role(const TileDefinition& kind, const JsonNode& node,
                             const JsonNode& effects) {
  using enum TileRole;
  const bool waits = effect_of(kind, EffectKind::open_when) != nullptr;
  if (waits && kind.role != gate && kind.role != door)
    throw effects["open_when"].error(
        "only a gate or a door waits for a signal; make the role gate");
  constexpr std::array roles_with_effects{floor, item, breakable, lock, hazard, gate, enemy};
  if (std::ranges::count(roles_with_effects, kind.role) == 0 &&
      std::ssize(kind.effects) > (waits ? 1 : 0)) {
    throw effects.error(
        "a {} tile takes no effects{}; make it a floor, item, hazard, lock or breakable",
        name_of(kind.role), kind.role == door ? " but open_when" : "");
  }
  if (kind.role == gate && !waits && effect_of(kind, EffectKind::open) == nullptr &&
      effect_of(kind, EffectKind::spend) == nullptr)
    throw node.error(R"(nothing opens this gate; give it "effects": {{"open_when": "SIGNAL"}})");
  if (effect_of(kind, EffectKind::player_holds) != nullptr &&
      effect_of(kind, EffectKind::hold) == nullptr)
    throw effects["player_holds"].error(R"(needs a signal to hold; add "hold": "SIGNAL")");
  if (!kind.on.empty() && !is_entity(kind.role))
    throw node["on"].error("only an item, enemy, block or start stands on another tile; remove it");
  check_signal_names(kind, effects);
}

void check_tile_names(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles) {
  if (!kind.on.empty()) check_stands_on(kind, node["on"], tiles);
  if (const Effect* becomes = effect_of(kind, EffectKind::becomes))
    check_becomes(becomes->name, node["effects"]["becomes"], tiles);
}

void check_signals_are_set(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles) {
  if (const Effect* waits = effect_of(kind, EffectKind::open_when))
    check_signal_is_set(parse_signal_condition(waits->name).signal, node["effects"]["open_when"],
                        tiles);
}

void check_signal_is_set(std::string_view signal, const JsonNode& node, const TileSet& tiles) {
  std::vector<std::string> set{std::string(cleared_signal_name)};
  for (const TileDefinition& kind : tiles.kinds()) {
    for (const Effect& effect : kind.effects) {
      if (sets_a_signal(effect) && std::ranges::count(set, effect.name) == 0)
        set.push_back(effect.name);
    }
  }
  if (std::ranges::count(set, signal) > 0) return;
  throw node.error(
      R"(no tile sets the signal "{}"; give a tile "toggle" or "hold" with that name, or {})",
      signal, suggest(signal, set));
}

}  // namespace roomsmith
