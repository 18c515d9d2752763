#pragma once

#include "generator/generator.h"
#include "generator/table_entries.h"
#include "generator/variation/room_character.h"
#include "sim/proof.h"

namespace roomsmith {

// A near variation is a few small changes away. In a far one, all that may change is made anew.
enum class VariationDistance : uint8_t { near, far };
constexpr std::array<std::string_view, 2> variation_distance_names{"near", "far"};

struct VariationSettings {
  Mask locked;  // the cells that must stay as they are
  VariationDistance distance = VariationDistance::near;
  ProofSettings proof = {};
};

// Makes proved variations of one room, which may be of any size and need not come from a generator.
// They have its tile set, border, doors and starts. Any number of threads may share one.
class RoomVariator {
 public:
  // `configured` and `tables` say what new parts should look like.
  RoomVariator(const GeneratorSettings& configured, WeightTables tables, RoomAndOrigin parent,
               VariationSettings settings);

  int free_cells() const;
  // The result depends only on the arguments. Many attempts give nothing, or the same room.
  std::optional<RoomAndOrigin> attempt(Seed seed, uint64_t index) const;
  // Takes an earlier variation one small step further.
  std::optional<RoomAndOrigin> attempt_from(const RoomAndOrigin& earlier, Seed seed,
                                            uint64_t index) const;

 private:
  void make_generator(GeneratorSettings settings);
  // These work in the joined tile set, and change the draft only if the result is fit to be given.
  bool take_if_fit(RoomAndOrigin& draft, RoomAndOrigin next) const;
  bool remake(RoomAndOrigin& draft, Random& random) const;
  bool take_small_step(RoomAndOrigin& draft, Random& random) const;
  RoomAndOrigin finished(RoomAndOrigin draft, Seed seed, uint64_t index) const;
  int changes_in(const Room& draft) const;

  Room parent_;
  VariationSettings settings_;
  WeightTables tables_;
  RoomAndOrigin start_;  // the parent in the joined tile set
  Constraints constraints_;
  std::optional<RoomCharacter> character_;          // set for near variations
  std::unique_ptr<const RoomGenerator> generator_;  // null if none can work around the locks
  bool proves_;
  // The generators' mutations would take a puzzle apart, so it gets small edits alone, and its
  // solution must stay nearly as long.
  bool is_puzzle_ = false;
  size_t least_solution_ = 0;
};

}  // namespace roomsmith
