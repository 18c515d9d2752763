// A game's tiles, all defined in config. A Tile is the index of a TileDefinition. A tile's role
// says what it means to generators and agents, and its effects say what stepping on it does.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <memory>

#include "core/color.h"
#include "core/game.h"
#include "core/tiles/tile_effects.h"

namespace roomsmith {

struct EnemyDefinition;

struct TileDefinition {
  std::string name;
  std::string glyph;  // one code point, as UTF-8
  TileRole role = TileRole::floor;
  int id = 0;  // the number that the user's engine knows it by
  Color color;
  std::string sprite;
  std::vector<Effect> effects;
  std::string properties = "{}";  // the user's own JSON, passed through to their engine
  std::shared_ptr<const EnemyDefinition> enemy = nullptr;  // set only for the role `enemy`
  std::string on = {};      // the tile that an entity stands on; empty for floor
  std::string mirror = {};  // the tile that is its image from left to right; empty if it is its own
};

class TileSet {
 public:
  TileSet(const Game& game, std::vector<TileDefinition> kinds, std::vector<Resource> resources,
          std::shared_ptr<const GameSettings> settings = nullptr);

  const Game& game() const { return *game_; }
  // Null if the config gives none.
  const std::shared_ptr<const GameSettings>& settings() const { return settings_; }
  int count() const { return static_cast<int>(kinds_.size()); }
  const TileDefinition& operator[](Tile tile) const { return kinds_[tile]; }
  const std::vector<TileDefinition>& kinds() const { return kinds_; }
  const std::vector<Resource>& resources() const { return resources_; }
  // `cleared`, and then every signal that a tile names.
  const std::vector<std::string>& signals() const { return signals_; }
  const TileBehavior& behavior(Tile tile) const { return behaviors_[tile]; }
  bool is_bare_floor(Tile tile) const {
    return role(tile) == TileRole::floor && !behavior(tile).has_effect() &&
           !behavior(tile).mechanics.any();
  }
  TileRole role(Tile tile) const { return kinds_[tile].role; }

  // Returns the tile's image in a mirror that swaps left and right.
  Tile mirrored(Tile tile) const { return mirror_images_[tile]; }

  // Whether the tile is a block, stands on another tile, or acts on moves or signals.
  bool has_mechanics(Tile tile) const {
    const TileBehavior& own = behaviors_[tile];
    return own.mechanics.any() || own.stands_on || role(tile) == TileRole::block;
  }

  std::optional<Signal> signal_named(std::string_view name) const;
  std::optional<Tile> named(std::string_view name) const;
  std::optional<Tile> with_glyph(std::string_view glyph) const;
  std::optional<Tile> first_with(TileRole role) const;
  std::vector<std::string> names() const;
  ResourceAmounts starting_amounts() const;

 private:
  const Game* game_;
  std::vector<TileDefinition> kinds_;
  std::vector<Resource> resources_;
  std::vector<std::string> signals_;
  std::vector<TileBehavior> behaviors_;
  std::vector<Tile> mirror_images_;
  std::shared_ptr<const GameSettings> settings_;
};

}  // namespace roomsmith
