#include "generator/game_generation.h"
#include "generator/terrain_generator.h"

namespace roomsmith {
namespace {

// Makes a whole floor of chambers and corridors. Each game has its own version, or none.
class CorridorsGenerator final : public TerrainGenerator {
 public:
  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    return canvas.tiles().game().generation.corridors(canvas, tile_weights, sampler, nullptr);
  }
  bool places_inside_doors() const override { return true; }
  bool finishes_rooms() const override { return true; }
  std::string vary(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                   const Room& parent, bool regrows) const override {
    return canvas.tiles().game().generation.corridors(canvas, tile_weights, sampler,
                                                      regrows ? nullptr : &parent);
  }
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_corridors_generator(const GeneratorSettings& /*settings*/) {
  return std::make_unique<CorridorsGenerator>();
}

}  // namespace roomsmith
