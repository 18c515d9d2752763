#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Lays a route first, and shapes around it, as each game does in its own way.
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
