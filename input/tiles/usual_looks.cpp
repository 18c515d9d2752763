#include "input/tiles/usual_looks.h"

#include <algorithm>

#include "core/random.h"

namespace roomsmith {
namespace {

constexpr std::array<TileAppearance, role_names.size()> looks_by_role{{{"floor", {74, 68, 82}},
                                                                       {"wall", {150, 146, 168}},
                                                                       {"door", {214, 150, 70}},
                                                                       {"pit", {12, 10, 20}},
                                                                       {"start", {110, 220, 130}},
                                                                       {"gem", {90, 210, 220}},
                                                                       {"rock", {168, 126, 92}},
                                                                       {"lock", {226, 178, 60}},
                                                                       {"spikes", {226, 226, 236}},
                                                                       {"monster", {220, 90, 90}},
                                                                       {"platform", {190, 140, 90}},
                                                                       {"track", {240, 200, 90}},
                                                                       {"spring", {110, 220, 130}},
                                                                       {"crate", {196, 140, 72}},
                                                                       {"gate", {210, 90, 90}},
                                                                       {"ladder", {200, 150, 90}}}};

// For a floor tile. The first effect that it has decides.
constexpr std::array<std::pair<EffectKind, TileAppearance>, 6> looks_by_effect{
    {{EffectKind::toggle, {"switch", {210, 90, 90}}},
     {EffectKind::hold, {"plate", {210, 90, 90}}},
     {EffectKind::carry, {"conveyor", {226, 190, 80}}},
     {EffectKind::one_way, {"ledge", {170, 200, 130}}},
     {EffectKind::slide, {"ice", {150, 205, 235}}},
     {EffectKind::becomes, {"cracked", {150, 124, 96}}}}};

// These things have a color of their own, whatever their role.
constexpr std::array<TileAppearance, 4> natural_looks{{{"tree", {76, 156, 72}},
                                                       {"apple", {222, 68, 56}},
                                                       {"house", {196, 88, 64}},
                                                       {"ice", {150, 205, 235}}}};

constexpr std::array<std::pair<std::string_view, Color>, 8> colors_by_signal{
    {{cleared_signal_name, {196, 204, 220}},
     {"red", {224, 80, 80}},
     {"blue", {80, 140, 240}},
     {"green", {90, 200, 100}},
     {"yellow", {236, 208, 70}},
     {"orange", {240, 150, 60}},
     {"purple", {176, 110, 230}},
     {"white", {232, 232, 240}}}};

// Varies the color by name, so that two tiles with the same sprite and no color look different.
Color tinted_by_name(Color color, std::string_view name, int strength) {
  const uint64_t hash = derive(0, name);
  const auto tint = [&](uint8_t channel, int shift) {
    const int by = static_cast<int>((hash >> shift) % (2 * strength + 1)) - strength;
    return static_cast<uint8_t>(std::clamp(channel + by, 0, 255));
  };
  return {tint(color.red, 0), tint(color.green, 16), tint(color.blue, 32)};
}

// The tiles of one signal share a color, so that a player can see what opens what.
std::optional<Color> color_of_signal(const TileDefinition& kind) {
  const auto effect = std::ranges::find_if(
      kind.effects, [](const Effect& one) { return one.kind >= EffectKind::toggle; });
  if (effect == kind.effects.end()) return std::nullopt;
  const std::string_view signal = parse_signal_condition(effect->name).signal;
  for (const auto& [name, color] : colors_by_signal) {
    if (name == signal) return color;
  }
  return tinted_by_name({170, 160, 160}, signal, 85);
}

}  // namespace

TileAppearance usual_look_of(const TileDefinition& kind, std::string_view chosen_sprite) {
  const auto has = [&](EffectKind effect) {
    return std::ranges::count(kind.effects, effect, &Effect::kind) > 0;
  };
  if (has(EffectKind::teleport)) return {"portal", tinted_by_name({170, 120, 230}, kind.name, 90)};
  TileAppearance look = looks_by_role[static_cast<size_t>(kind.role)];
  const auto* const special =
      std::ranges::find_if(looks_by_effect, [&](const auto& entry) { return has(entry.first); });
  if (kind.role == TileRole::floor && special != looks_by_effect.end()) look = special->second;
  if (has(EffectKind::faces)) return {"thorns", look.color};
  if (look.sprite == "cracked" && (has(EffectKind::spend) || has(EffectKind::open)))
    look.sprite = "plot";
  const auto* const natural =
      std::ranges::find(natural_looks, chosen_sprite, &TileAppearance::sprite);
  if (natural != natural_looks.end())
    return {natural->sprite, tinted_by_name(natural->color, kind.name, 18)};
  // The four directions of a conveyor or a ledge are four tiles, which should match.
  if (look.sprite == "conveyor" || look.sprite == "ledge") return look;
  const bool varies_widely = is_entity(kind.role) && kind.role != TileRole::block;
  // A door stays wooden, since its bars show the signal.
  const auto of_signal = kind.role == TileRole::door ? std::nullopt : color_of_signal(kind);
  look.color = of_signal.value_or(tinted_by_name(look.color, kind.name, varies_widely ? 90 : 18));
  return look;
}

}  // namespace roomsmith
