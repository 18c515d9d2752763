#pragma once

#include <optional>
#include <vector>

#include "core/tables.h"
#include "generator/settings.h"

namespace roomsmith {

// The terrain and contents tables, by tile.
class TileWeights {
 public:
  TileWeights(const GeneratorSettings& settings, const WeightTables& tables);

  Weight terrain(Tile tile) const { return terrain_[tile]; }
  Weight contents(Tile tile) const { return contents_[tile]; }
  Weight terrain_total() const;
  Weight contents_total() const;
  // The share of terrain that is not plain floor.
  int obstacle_permille() const;
  bool is_listed(Tile tile) const { return listed_[tile]; }
  // A tile that is listed with a weight of 0 must never appear.
  bool is_banned(Tile tile) const { return listed_[tile] && terrain_[tile] + contents_[tile] == 0; }

  // Gives each tile that no table lists a weight that matches its share of these counts.
  void fill_gaps_from(const std::vector<int>& example_counts);

  // Draws a terrain tile that passes the test, by weight. Returns nothing if no such tile has
  // weight. It never draws a part of an object.
  template <class Test>
  std::optional<Tile> draw_terrain(Random& random, Test test) const {
    std::vector<Weight> weights = terrain_;
    Weight total = 0;
    for (size_t tile = 0; tile < weights.size(); ++tile) {
      if (is_part(static_cast<Tile>(tile)) || !test(static_cast<Tile>(tile))) weights[tile] = 0;
      total += weights[tile];
    }
    if (total == 0) return std::nullopt;
    return static_cast<Tile>(draw_index(weights, random));
  }
  std::optional<Tile> draw_contents(Random& random) const;
  // Draws a tile of this role from either table. Returns nothing if none has weight.
  std::optional<Tile> draw_of_role(TileRole role, Random& random) const;
  // Makes `draw_contents` give nothing, for a generator that places contents itself.
  void stop_drawing_contents() { draws_contents_ = false; }
  // Draws a wall or a pit.
  std::optional<Tile> draw_barrier(Random& random) const;

  // Whether the terrain tile may be used to fill areas. Locks, teleporters and the pieces of
  // mechanics are only placed deliberately.
  bool is_area_terrain(Tile tile) const;

 private:
  bool is_part(Tile tile) const;

  const TileSet* tiles_;
  const ExampleObjects* objects_;
  bool has_encounters_;
  bool draws_contents_ = true;
  Tile floor_;
  std::vector<Weight> terrain_;
  std::vector<Weight> contents_;  // the extra last entry is the weight of placing nothing
  std::vector<bool> listed_;
};

}  // namespace roomsmith
