#include "core/tiles.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

Behavior summarize(const TileKind& kind) {
  Behavior behavior;
  behavior.used_up = kind.role == Role::item;
  for (const Effect& effect : kind.effects) {
    const auto add_to = [&](Pockets& amounts, bool& any) {
      amounts[effect.resource] = static_cast<int16_t>(amounts[effect.resource] + effect.amount);
      any = any || effect.amount > 0;
    };
    if (effect.verb == Verb::gain) add_to(behavior.gain, behavior.gains);
    if (effect.verb == Verb::hurt) add_to(behavior.hurt, behavior.hurts);
    if (effect.verb == Verb::spend || effect.verb == Verb::open) {
      add_to(behavior.price, behavior.priced);
    }
    behavior.teleports |= effect.verb == Verb::teleport;
    behavior.required |= effect.verb == Verb::required;
    behavior.used_up |=
        effect.verb == Verb::used_up || effect.verb == Verb::open || effect.verb == Verb::required;
  }
  const bool shut_for_good =
      (kind.role == Role::breakable || kind.role == Role::lock) && !behavior.priced;
  behavior.walkable = !shut_for_good && kind.role != Role::solid && kind.role != Role::pit &&
                      kind.role != Role::spring && kind.role != Role::door;
  return behavior;
}

template <class Matches>
std::optional<Tile> find_kind(const std::vector<TileKind>& kinds, Matches matches) {
  const auto found = std::ranges::find_if(kinds, matches);
  if (found == kinds.end()) return std::nullopt;
  return static_cast<Tile>(found - kinds.begin());
}

}  // namespace

TileSet::TileSet(std::vector<TileKind> kinds, std::vector<Resource> resources,
                 std::shared_ptr<const Physics> physics)
    : kinds_(std::move(kinds)), resources_(std::move(resources)), physics_(std::move(physics)) {
  if (count() > limits::max_tile_kinds) {
    throw InputError("{} kinds of tile are defined; the limit is {}", count(),
                     limits::max_tile_kinds);
  }
  for (const TileKind& kind : kinds_) behaviors_.push_back(summarize(kind));
}

std::optional<Tile> TileSet::named(std::string_view name) const {
  return find_kind(kinds_, [&](const TileKind& kind) { return kind.name == name; });
}

std::optional<Tile> TileSet::with_glyph(std::string_view glyph) const {
  return find_kind(kinds_, [&](const TileKind& kind) { return kind.glyph == glyph; });
}

std::optional<Tile> TileSet::first_with(Role role) const {
  return find_kind(kinds_, [&](const TileKind& kind) { return kind.role == role; });
}

std::vector<std::string> TileSet::names() const {
  std::vector<std::string> names;
  names.reserve(kinds_.size());
  for (const TileKind& kind : kinds_) names.push_back(kind.name);
  return names;
}

Pockets TileSet::starting_pockets() const {
  Pockets pockets{};
  for (size_t i = 0; i < resources_.size(); ++i) {
    pockets[i] = static_cast<int16_t>(resources_[i].start);
  }
  return pockets;
}

}  // namespace roomsmith
