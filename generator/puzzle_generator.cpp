#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Searches for a whole room that is hard to see through. Each game has its own version, or none.
class PuzzleGenerator final : public TerrainGenerator {
 public:
  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    return canvas.tiles().game().generation.puzzle(canvas, tile_weights, sampler, nullptr, false);
  }
  bool searches_whole_rooms() const override { return true; }
  std::string vary(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                   const Room& parent, bool regrows) const override {
    return canvas.tiles().game().generation.puzzle(canvas, tile_weights, sampler, &parent, regrows);
  }
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_puzzle_generator(const GeneratorSettings& /*settings*/) {
  return std::make_unique<PuzzleGenerator>();
}

}  // namespace roomsmith
