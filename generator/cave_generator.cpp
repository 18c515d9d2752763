#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Lays terrain that is grown by a cellular automaton. Each game has its own version.
class CaveGenerator final : public TerrainGenerator {
 public:
  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    canvas.tiles().game().generation.cave(canvas, tile_weights, sampler);
    return "";
  }
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_cave_generator(const GeneratorSettings& /*settings*/) {
  return std::make_unique<CaveGenerator>();
}

}  // namespace roomsmith
