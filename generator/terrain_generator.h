#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// One entry of tables.generator. It lays terrain, which the game then repairs and furnishes.
// Any number of threads may share one.
class TerrainGenerator {
 public:
  virtual ~TerrainGenerator() = default;

  // Paints a blank canvas, drawing every choice from `sampler`. Returns why it failed, or an empty
  // string.
  virtual std::string lay_terrain(RoomCanvas& canvas, const TileWeights& tile_weights,
                                  TableSampler& sampler) const = 0;
  // May give a weight to tiles that the tables do not list.
  virtual void complete_weights(TileWeights& /*tile_weights*/) const {}
  // Whether moving the edge of an obstacle by a tile leaves its terrain in style.
  virtual bool can_be_sculpted() const { return true; }
  // Whether the examples' objects come with its terrain, and need not be added by weight.
  virtual bool lays_objects() const { return false; }
  // Whether it places items and enemies itself, with `furnish`, once the game has repaired the
  // room.
  virtual bool furnishes() const { return false; }
  virtual void furnish(RoomCanvas& /*canvas*/, const TileWeights& /*tile_weights*/,
                       Random& /*random*/) const {}
  // Why a finished room of this generator should not be kept, or nothing.
  virtual std::string rejection_reason(const Room& /*room*/) const { return ""; }

  // Whether it places inside doors itself. Otherwise they are there before it lays terrain.
  virtual bool places_inside_doors() const { return false; }

  // Whether `lay_terrain` goes through many drafts, and so costs as much as many attempts.
  virtual bool searches_whole_rooms() const { return false; }
  // Whether `lay_terrain` leaves a finished room, which a repair or a mutation would spoil. Such a
  // generator makes its own mutants with `vary`, which returns why it failed, or an empty string.
  virtual bool finishes_rooms() const { return searches_whole_rooms(); }
  virtual std::string vary(RoomCanvas& /*blank*/, const TileWeights& /*tile_weights*/,
                           TableSampler& /*sampler*/, const Room& /*parent*/,
                           bool /*regrows*/) const {
    return "";
  }
};

}  // namespace roomsmith
