#include "core/tiles/tiles.h"

#include <algorithm>

#include "core/error.h"

namespace roomsmith {
namespace {

template <class Matches>
std::optional<Tile> find_kind(const std::vector<TileDefinition>& kinds, Matches matches) {
  const auto found = std::ranges::find_if(kinds, matches);
  if (found == kinds.end()) return std::nullopt;
  return static_cast<Tile>(found - kinds.begin());
}

}  // namespace

TileSet::TileSet(const Game& game, std::vector<TileDefinition> kinds,
                 std::vector<Resource> resources, std::shared_ptr<const GameSettings> settings)
    : game_(&game),
      kinds_(std::move(kinds)),
      resources_(std::move(resources)),
      settings_(std::move(settings)) {
  if (count() > limits::max_tile_kinds) {
    throw InputError("{} kinds of tile are defined; the limit is {}", count(),
                     limits::max_tile_kinds);
  }
  for (const TileDefinition& kind : kinds_)
    behaviors_.push_back(behavior_of(kind.role, kind.effects));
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
