#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Carves winding corridors that are one tile wide. Each game has its own version, or none.
class MazeGenerator final : public TerrainGenerator {
 public:
  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    canvas.tiles().game().generation.maze(canvas, tile_weights, sampler);
    return "";
  }
  bool can_be_sculpted() const override { return false; }
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_maze_generator(const GeneratorSettings& /*settings*/) {
  return std::make_unique<MazeGenerator>();
}

}  // namespace roomsmith
