// Draws legs of each kind, in sizes that the game's physics allow.
#pragma once

#include "core/platformer/physics.h"
#include "generator/platformer/routes/leg.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

class LegShapes {
 public:
  LegShapes(const RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

  // Whether the game has the move and the tiles for it.
  bool is_available(LegKind kind) const;
  // `rise` is in rows upward. If it is given, the leg ends at just that height. Returns nothing if
  // no such leg can be made.
  std::optional<Leg> draw(LegKind kind, std::optional<int> rise);
  // The rows of air that a ledge needs over it.
  int headroom() const { return body_ + 1; }
  // Draws from a table of lengths, without counting the draw, since most legs are thrown away.
  int draw_length(std::string_view table);
  std::optional<Tile> draw_tile(LegKind kind);

 private:
  bool suits(Tile what, LegKind kind) const;
  int draw_rise(std::optional<int> rise, int least, int most) {
    return rise ? *rise : random_.between(least, most);
  }
  std::optional<Leg> leap(LegKind kind, std::optional<int> rise);
  std::optional<Leg> spring(std::optional<int> rise);
  std::optional<Leg> ferry(std::optional<int> rise);
  std::optional<Leg> ladder_or_lift(LegKind kind, std::optional<int> rise);
  std::optional<Leg> rope(std::optional<int> rise);
  std::optional<Leg> chimney(std::optional<int> rise);
  std::optional<Leg> bricks(std::optional<int> rise);

  const TileSet& tiles_;
  const TileWeights& tile_weights_;
  TableSampler& sampler_;
  Random& random_;
  const Physics& physics_;
  std::vector<Leg> leaps_;
  int body_;
  int jump_rows_;        // the rows that a jump gains for certain
  int widest_jump_ = 1;  // from the takeoff to a landing at the same height
};

}  // namespace roomsmith::platformer
