#include "generator/tile_weights.h"

#include <numeric>

#include "core/tiles/enemy.h"
#include "generator/table_entries.h"
#include "generator/wfc/objects.h"

namespace roomsmith {

TileWeights::TileWeights(const GeneratorSettings& settings, const WeightTables& tables)
    : tiles_(settings.tiles.get()),
      objects_(settings.objects.get()),
      has_encounters_(settings.encounters != nullptr),
      floor_(settings.basics.floor),
      terrain_(tiles_->count()),
      contents_(tiles_->count() + 1),
      listed_(tiles_->count()) {
  const auto read = [&](const WeightTable& table, std::vector<Weight>& weights) {
    for (size_t i = 0; i < table.size(); ++i) {
      const std::optional<Tile> tile = tiles_->named(table.names[i]);
      if (!tile) continue;
      weights[*tile] = table.weights[i];
      listed_[*tile] = true;
    }
  };
  read(tables.at("terrain"), terrain_);
  read(tables.at("contents"), contents_);
  contents_.back() = tables.at("contents").weight(no_contents);
  // A game that renames its floor tile loses the inherited weight, but its rooms still need floor.
  if (!listed_[floor_]) terrain_[floor_] = std::max(unit_weight, terrain_total() * 3);
  listed_[floor_] = true;
  // A renamed wall also gets a default weight, if there is no other terrain to build with.
  const Tile wall = settings.basics.wall;
  if (!listed_[wall] && terrain_total() == terrain_[floor_])
    terrain_[wall] = terrain_[floor_] * 2 / 5;
}

Weight TileWeights::terrain_total() const {
  return std::accumulate(terrain_.begin(), terrain_.end(), Weight{0});
}

int TileWeights::obstacle_permille() const {
  const Weight total = std::max<Weight>(1, terrain_total());
  return static_cast<int>((total - terrain_[floor_]) * 1000 / total);
}

Weight TileWeights::contents_total() const {
  return std::accumulate(contents_.begin(), contents_.end(), Weight{0});
}

void TileWeights::fill_gaps_from(const std::vector<int>& example_counts) {
  const int all = std::accumulate(example_counts.begin(), example_counts.end(), 0);
  int walkable = 0;
  for (int tile = 0; tile < tiles_->count(); ++tile) {
    if (tiles_->behavior(static_cast<Tile>(tile)).free()) walkable += example_counts[tile];
  }
  const Weight terrain_unit = terrain_total() / std::max(1, all);
  const Weight contents_unit = contents_total() / std::max(1, walkable);
  for (int tile = 0; tile < tiles_->count(); ++tile) {
    const TileRole role = tiles_->role(static_cast<Tile>(tile));
    if (listed_[tile] || role == TileRole::door || role == TileRole::start) continue;
    if (is_entity(role) || tiles_->behavior(static_cast<Tile>(tile)).teleports) {
      contents_[tile] = contents_unit * example_counts[tile];
    } else {
      terrain_[tile] = terrain_unit * example_counts[tile];
    }
  }
}

std::optional<Tile> TileWeights::draw_contents(Random& random) const {
  if (!draws_contents_) return std::nullopt;
  const size_t index = draw_index(contents_, random);
  if (index + 1 == contents_.size()) return std::nullopt;
  const auto tile = static_cast<Tile>(index);
  if (has_encounters_ && is_hostile(*tiles_, tile)) return std::nullopt;
  return tile;
}

std::optional<Tile> TileWeights::draw_of_role(TileRole role, Random& random) const {
  std::vector<Weight> weights(tiles_->count());
  for (size_t index = 0; index < weights.size(); ++index) {
    const auto tile = static_cast<Tile>(index);
    if (tiles_->role(tile) == role && !is_part(tile))
      weights[tile] = terrain_[tile] + contents_[tile];
  }
  if (std::ranges::max(weights) == 0) return std::nullopt;
  return static_cast<Tile>(draw_index(weights, random));
}

bool TileWeights::is_part(Tile tile) const {
  return objects_ != nullptr && objects_->is_part(tile);
}

std::optional<Tile> TileWeights::draw_barrier(Random& random) const {
  return draw_terrain(random, [&](Tile tile) {
    return tiles_->role(tile) == TileRole::solid || tiles_->role(tile) == TileRole::pit;
  });
}

bool TileWeights::is_area_terrain(Tile tile) const {
  const TileRole role = tiles_->role(tile);
  return tile != floor_ && !is_entity(role) && role != TileRole::door && role != TileRole::lock &&
         !tiles_->behavior(tile).teleports && !tiles_->behavior(tile).mechanics.needs_a_purpose();
}

}  // namespace roomsmith
