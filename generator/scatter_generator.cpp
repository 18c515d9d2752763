#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Lays a route first, and then shapes around it. Each game has its own version.
class ScatterGenerator final : public TerrainGenerator {
 public:
  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    canvas.tiles().game().generation.scatter(canvas, tile_weights, sampler);
    return "";
  }
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_scatter_generator(const GeneratorSettings& /*settings*/) {
  return std::make_unique<ScatterGenerator>();
}

}  // namespace roomsmith
