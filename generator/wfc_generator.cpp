#include "generator/terrain_generator.h"
#include "generator/wfc/example_contents.h"
#include "generator/wfc/wfc.h"

namespace roomsmith {
namespace {

// Lays terrain like that of the examples, by wave function collapse.
class WfcGenerator final : public TerrainGenerator {
 public:
  explicit WfcGenerator(const GeneratorSettings& settings) : wfc_(settings) {
    if (settings.wfc.learns_contents) contents_.emplace(settings);
  }

  std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                          TableSampler& sampler) const override {
    return wfc_.collapse(canvas, tile_weights, sampler.random())
               ? ""
               : "wfc.examples (their patterns did not fill the room within wfc.budget)";
  }

  void complete_weights(TileWeights& tile_weights) const override {
    tile_weights.fill_gaps_from(wfc_.patterns().tile_counts());
    if (contents_) tile_weights.stop_drawing_contents();
  }

  bool lays_objects() const override { return true; }
  bool furnishes() const override { return contents_.has_value(); }
  void furnish(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) const override {
    if (contents_) contents_->furnish(canvas, tile_weights, random);
  }

  std::string rejection_reason(const Room& room) const override {
    return wfc_.patterns().copies_example(room) ? "wfc.examples (the room was a copy of one)" : "";
  }

 private:
  Wfc wfc_;
  std::optional<ExampleContents> contents_;
};

}  // namespace

std::unique_ptr<TerrainGenerator> make_wfc_generator(const GeneratorSettings& settings) {
  return std::make_unique<WfcGenerator>(settings);
}

}  // namespace roomsmith
