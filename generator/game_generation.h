#pragma once

#include "core/error.h"
#include "generator/canvas.h"
#include "generator/mutation.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// The part of a Game that makes its rooms.
struct GameGeneration {
  // The tables that this game draws from, in addition to the shared ones.
  std::span<const std::string_view> own_tables;
  std::span<const std::string_view> optional_tables = {};  // a config need not have these
  // Adds the optional tables that a generator with a weight needs, where the config has none.
  void (*add_default_tables)(WeightTables& tables) = [](WeightTables&) {};
  // Why a table of this game cannot hold an entry, and how to fix it; empty if it can.
  std::string (*entry_problem)(std::string_view table, std::string_view entry);

  // Returns the tables for a second try at a room that no attempt could make, if the game has any.
  // They come second so that a released seed keeps the room that it gave.
  std::optional<WeightTables> (*tables_for_second_try)(const FixedRoomFrame& frame,
                                                       const WeightTables& tables) =
      [](const FixedRoomFrame&, const WeightTables&) { return std::optional<WeightTables>(); };

  // Completes a frame that has its border, doors and template.
  void (*finish_frame)(FixedRoomFrame& frame, const GeneratorSettings& settings) =
      [](FixedRoomFrame&, const GeneratorSettings&) {};
  // Throws when the pinned tiles alone break the guarantee. `frame_keys` names the config keys that
  // pinned them.
  void (*refuse_broken_frame)(const FixedRoomFrame& frame, const GeneratorSettings& settings,
                              const std::string& frame_keys);
  // Is called for a count that the `pinned` tiles do not meet, and returns whether the game itself
  // places the missing tiles. Throws if the count asks for doors or starts that the game cannot
  // provide.
  bool (*meets_count)(const TileSet& tiles, const TileCountRange& range, int pinned);
  // Whether room.start can have a start placed at random.
  bool places_random_start = false;
  // Whether the game may place a tile that no table lists, such as the key that comes with a door.
  bool places_unlisted_tiles = false;
  // Whether a room must provide enough to pay for all its priced tiles together, or only for each
  // one alone.
  bool funds_prices_together = false;

  // What the generators `scatter`, `cave` and `maze` lay in this game.
  void (*scatter)(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);
  void (*cave)(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);
  void (*maze)(RoomCanvas& canvas, const TileWeights& tile_weights,
               TableSampler& sampler) = [](RoomCanvas&, const TileWeights&, TableSampler&) {
    throw InputError("tables.generator.maze: this game has no mazes; set that weight to 0");
  };
  // What the generator `puzzle` makes in this game, afresh or from a parent. Returns why it failed.
  std::string (*puzzle)(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                        const Room* parent, bool regrows) =
      [](RoomCanvas&, const TileWeights&, TableSampler&, const Room*, bool) -> std::string {
    throw InputError("tables.generator.puzzle: this game has no puzzles; set that weight to 0");
  };
  // The same for the generator `corridors`.
  std::string (*corridors)(RoomCanvas& canvas, const TileWeights& tile_weights,
                           TableSampler& sampler, const Room* parent) =
      [](RoomCanvas&, const TileWeights&, TableSampler&, const Room*) -> std::string {
    throw InputError("tables.generator.corridors: this game has no floors; set that weight to 0");
  };
  // Repairs and furnishes the fresh terrain of any generator.
  void (*complete)(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

  std::span<const MutationKind> mutations;  // each is repeated in proportion to its probability
  CellRect (*draw_patch)(const RoomCanvas& canvas, Random& random);
  // Paints a mutation of `parent` on a blank canvas. `donor` is fresh terrain for the patch, or
  // null.
  void (*mutate)(RoomCanvas& canvas, const Room& parent, const RoomCanvas* donor, CellRect patch,
                 MutationKind mutation, const TileWeights& tile_weights, TableSampler& sampler);

  // Returns the unpinned locks that guard nothing or can be bypassed.
  std::vector<Cell> (*useless_locks)(const RoomCanvas& canvas);
  // Removes those locks and, where possible, places the required number where they guard something.
  void (*replace_locks)(RoomCanvas& canvas, const std::vector<Cell>& idle,
                        const TileWeights& tile_weights, TableSampler& sampler);

  // See GeneratorSettings::is_huge.
  int largest_area_with_stable_rooms = 0;
  // Caps the proof budget for each tile, because a room that needs more is not worth the wait.
  int64_t most_proof_a_tile = INT32_MAX;
};

}  // namespace roomsmith
