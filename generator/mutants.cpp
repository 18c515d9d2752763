#include "generator/mutants.h"

#include "generator/constraints/inside_doors.h"
#include "generator/game_generation.h"
#include "generator/wfc/example_contents.h"
#include "generator/wfc/whole_objects.h"

namespace roomsmith {
namespace {

constexpr int percent_that_swap_a_piece = 50;

MutationKind draw_mutation(const GameGeneration& game, const MutationParent& parent,
                           const TileWeights& tile_weights, Random& random) {
  const PieceLibrary& pieces = parent.pieces;
  if (!pieces.empty() && random.percent(percent_that_swap_a_piece)) return MutationKind::swap_piece;
  const MutationKind drawn = game.mutations[random.below(static_cast<int>(game.mutations.size()))];
  if (drawn == MutationKind::sculpt && !parent.generator.can_be_sculpted())
    return MutationKind::patch;
  // A room that is made of pieces alone has no terrain of its own to change.
  const bool is_moot = !pieces.empty() && tile_weights.obstacle_permille() == 0 &&
                       (drawn == MutationKind::sculpt || drawn == MutationKind::patch);
  return is_moot ? MutationKind::swap_piece : drawn;
}

// Returns the name of the piece that is placed afresh, "*" for all of them, or nothing for none.
std::string draw_piece_to_swap(MutationKind mutation, const PieceLibrary& pieces, Random& random) {
  if (mutation == MutationKind::swap_piece) return pieces.any_name(random);
  return mutation == MutationKind::regrow && !pieces.empty() && random.one_in(2) ? "*" : "";
}

// Mostly one copy goes, with its mirror images, so that a good room can get better step by step.
std::vector<PlacedPiece> pieces_that_stay(const RoomOrigin& origin, const std::string& swapped,
                                          Random& random) {
  std::vector<PlacedPiece> going = origin.pieces;
  std::erase_if(going, [&](const PlacedPiece& copy) { return copy.name != swapped; });
  if (going.empty()) return swapped == "*" ? going : origin.pieces;
  const PlacedPiece chosen = random.pick(going);
  const bool do_all_go = random.one_in(4);
  std::vector<PlacedPiece> staying = origin.pieces;
  std::erase_if(staying, [&](const PlacedPiece& copy) {
    const bool is_image = origin.symmetry != "none" && copy.drawing == chosen.drawing;
    return copy.name == swapped && (do_all_go || is_image || copy.box.corner == chosen.box.corner);
  });
  return staying;
}

void remove_learned_contents(Room& room, const RoomCanvas& blank) {
  for (const Cell cell : blank.unpinned_cells()) {
    if (is_learned_content(room.role(cell))) room.grid[cell] = blank.floor();
  }
}

}  // namespace

std::optional<MutationKind> paint_mutant(RoomCanvas& canvas, const MutationParent& parent,
                                         bool regrows, const TileWeights& tile_weights,
                                         TableSampler& sampler) {
  const GameGeneration& game = canvas.tiles().game().generation;
  const TerrainGenerator& generator = parent.generator;
  Random& random = sampler.random();
  const MutationKind mutation = regrows                            ? MutationKind::regrow
                                : generator.searches_whole_rooms() ? MutationKind::sculpt
                                : generator.finishes_rooms()
                                    ? MutationKind::shuffle
                                    : draw_mutation(game, parent, tile_weights, random);
  const std::vector<PlacedPiece>& placed = parent.origin.pieces;
  const std::string swapped = draw_piece_to_swap(mutation, parent.pieces, random);
  const std::vector<PlacedPiece> staying = pieces_that_stay(parent.origin, swapped, random);
  if (!regrows || !generator.places_inside_doors()) inherit_inside_doors(canvas, parent.room);
  if (!parent.pieces.inherit(canvas, parent.room, staying, swapped, sampler).empty())
    return std::nullopt;
  if (generator.finishes_rooms()) {
    const bool is_made =
        generator.vary(canvas, tile_weights, sampler, parent.room, regrows).empty();
    return is_made ? std::optional(mutation) : std::nullopt;
  }

  Room inherited =
      swapped.empty() ? parent.room : parent.pieces.without_pieces(parent.room, placed, canvas);
  if (generator.furnishes()) remove_learned_contents(inherited, canvas);
  const CellRect patch = regrows                                ? canvas.frame().inside
                         : mutation == MutationKind::swap_piece ? CellRect{}
                                                                : game.draw_patch(canvas, random);
  std::optional<RoomCanvas> donor;
  if (regrows || mutation == MutationKind::patch) {
    if (!generator.lay_terrain(donor.emplace(canvas), tile_weights, sampler).empty())
      return std::nullopt;
    settle_objects(*donor, tile_weights, !generator.lays_objects(), random);
  }
  inherit_objects(canvas, inherited, donor ? &*donor : nullptr, patch);
  game.mutate(canvas, inherited, donor ? &*donor : nullptr, patch, mutation, tile_weights, sampler);
  generator.furnish(canvas, tile_weights, random);
  return mutation;
}

}  // namespace roomsmith
