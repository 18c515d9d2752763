#include "core/tiles/tiles.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"

namespace roomsmith {
namespace {

template <class Matches>
std::optional<Tile> find_kind(const std::vector<TileDefinition>& kinds, Matches matches) {
  const auto found = std::ranges::find_if(kinds, matches);
  if (found == kinds.end()) return std::nullopt;
  return static_cast<Tile>(found - kinds.begin());
}

std::vector<std::string> signals_named_by(const std::vector<TileDefinition>& kinds) {
  std::vector<std::string> signals{std::string(cleared_signal_name)};
  for (const TileDefinition& kind : kinds) {
    for (const Effect& effect : kind.effects) {
      if (effect.kind < EffectKind::toggle) continue;
      const std::string_view name = parse_signal_condition(effect.name).signal;
      if (std::ranges::count(signals, name) == 0) signals.emplace_back(name);
    }
  }
  if (signals.size() <= limits::max_signals) return signals;
  throw InputError("tiles: they name {} signals, `cleared` included; the limit is {}",
                   signals.size(), limits::max_signals);
}

}  // namespace

TileSet::TileSet(const Game& game, std::vector<TileDefinition> kinds,
                 std::vector<Resource> resources, std::shared_ptr<const GameSettings> settings)
    : game_(&game),
      kinds_(std::move(kinds)),
      resources_(std::move(resources)),
      signals_(signals_named_by(kinds_)),
      settings_(std::move(settings)) {
  if (count() > limits::max_tile_kinds) {
    throw InputError("{} kinds of tile are defined; the limit is {}", count(),
                     limits::max_tile_kinds);
  }
  mirror_images_.resize(count());
  std::iota(mirror_images_.begin(), mirror_images_.end(), 0);
  for (int tile = 0; tile < count(); ++tile) {
    if (const std::optional<Tile> image = named(kinds_[tile].mirror)) {
      mirror_images_[tile] = *image;
      mirror_images_[*image] = static_cast<Tile>(tile);
    }
  }
  const std::vector<std::string> tile_names = names();
  for (const TileDefinition& kind : kinds_) {
    const std::optional<Tile> below = kind.on.empty() ? std::nullopt : named(kind.on);
    if (!below) {
      behaviors_.push_back(behavior_of(kind.role, kind.effects, tile_names, signals_));
      continue;
    }
    // The entity's effects come last, so that they win where both tiles have the same one.
    std::vector<Effect> effects = kinds_[*below].effects;
    effects.insert(effects.end(), kind.effects.begin(), kind.effects.end());
    TileBehavior& both =
        behaviors_.emplace_back(behavior_of(role(*below), effects, tile_names, signals_));
    both.used_up = kind.role == TileRole::item;
    both.stands_on = below;
  }
}

std::optional<Signal> TileSet::signal_named(std::string_view name) const {
  const auto found = std::ranges::find(signals_, name);
  if (found == signals_.end()) return std::nullopt;
  return static_cast<Signal>(found - signals_.begin());
}

std::optional<Tile> TileSet::named(std::string_view name) const {
  return find_kind(kinds_, [&](const TileDefinition& kind) { return kind.name == name; });
}

std::optional<Tile> TileSet::with_glyph(std::string_view glyph) const {
  return find_kind(kinds_, [&](const TileDefinition& kind) { return kind.glyph == glyph; });
}

std::optional<Tile> TileSet::first_with(TileRole role) const {
  return find_kind(kinds_, [&](const TileDefinition& kind) { return kind.role == role; });
}

std::vector<std::string> TileSet::names() const {
  std::vector<std::string> names;
  names.reserve(kinds_.size());
  for (const TileDefinition& kind : kinds_) names.push_back(kind.name);
  return names;
}

ResourceAmounts TileSet::starting_amounts() const {
  ResourceAmounts amounts{};
  for (size_t i = 0; i < resources_.size(); ++i) {
    amounts[i] = static_cast<int16_t>(resources_[i].start);
  }
  return amounts;
}

}  // namespace roomsmith
